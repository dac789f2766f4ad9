"""The managers' calls, as a screen offers them."""

from collections.abc import Iterable

from pressbox.storage import Game
from pressbox_rules.baseball.facts import PLATE_APPEARANCES, Event, Play
from pressbox_rules.baseball.narration import listed
from pressbox_rules.table.asks import Call, Called

LIKELIEST = ("steal", "bunt", "hit-and-run", "infield-in")
WALK = "walk"
STEALS = frozenset({Event.STOLEN_BASE, Event.CAUGHT_STEALING})
# Calls that leave the batter at the plate when they are carried out, and the events that show it.
CARRIED_OUT = {"steal": STEALS, "hit-and-run": STEALS, "pickoff": frozenset(Event)}


def in_order(calls: Iterable[Call]) -> tuple[Call, ...]:
    """The likeliest first, then a game's own as it gives them, and last the intentional walk."""

    def place(call: Call) -> int:
        if call.name in LIKELIEST:
            return LIKELIEST.index(call.name)
        return len(LIKELIEST) + (1 if call.name == WALK else 0)

    return tuple(sorted(calls, key=place))


def lapsed(game: Game, offered: Iterable[Call]) -> str:
    """A call lasts for one pitch. This names any that came to nothing, if the same man is still up."""
    made = _last_calls(game)
    if game.under_way or not made:
        return ""
    moments = game.moments_made_by(game.steps[game.settled - 1])
    events = {moment.fact.event for moment in moments if isinstance(moment.fact, Play)}
    if events & PLATE_APPEARANCES or game.state.over or moments[0].before.batting is not game.state.batting:
        return ""
    names = [name for name in made if events.isdisjoint(CARRIED_OUT.get(name, ()))]
    if not names:
        return ""
    calls = listed([name.replace("-", " ") for name in names])
    words = f"The {calls} call is off." if len(names) == 1 else f"The {calls} calls are off."
    return f"{words} You may call again." if any(call.name in names for call in offered) else words


def _last_calls(game: Game) -> list[str]:
    """Those that people made for the last play, or before whatever took its place."""
    names = []
    for at in reversed(range(game.settled)):
        step = game.steps[at]
        if step.turns and at < game.settled - 1:
            break
        if isinstance(step.answer, Called):
            names.append(step.answer.name)
    return list(dict.fromkeys(reversed(names)))
