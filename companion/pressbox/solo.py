"""Which benches the computer runs in a saved game, and what it makes of the game so far."""

from collections.abc import Collection

from pressbox.storage import Game
from pressbox_rules.baseball import narration
from pressbox_rules.baseball.facts import Mark, Substitution
from pressbox_rules.baseball.teams import Side
from pressbox_rules.manager.manager import Manager

BENCHES: dict[str, tuple[Side, ...]] = {
    "none": (),
    "away": (Side.AWAY,),
    "home": (Side.HOME,),
    "both": tuple(Side),
}
MARK = "computer manages"
ITS_MOVE = "The computer's move"
QUICK_PLAYED = "Quick-played by the computer"
NO_ADVICE = "The computer would make no change and no call here."


def name_of(sides: Collection[Side]) -> str:
    return next(name for name, its in BENCHES.items() if set(its) == set(sides))


def computers_sides(game: Game) -> tuple[Side, ...]:
    return BENCHES.get(game.state.marks.get(MARK, game.header.computer), ())


def handing_over(sides: Collection[Side]) -> Mark:
    return Mark(MARK, name_of(sides))


def caught_up(manager: Manager, game: Game) -> Manager:
    manager.new_game()
    for moment in game.moments():
        manager.see(moment.before, moment.fact)
    return manager


def latest_changes(game: Game) -> list[str]:
    """The substitutions on its benches since the last answer, for which cards must be swapped."""
    sides, latest = (
        computers_sides(game),
        sum(len(turn.facts) for step in game.steps[-1:] for turn in step.turns),
    )
    return [
        narration.describe(moment.before, moment.fact)
        for moment in game.moments()[len(game.facts) - latest :]
        if isinstance(moment.fact, Substitution)
        and moment.fact.side in sides
        and QUICK_PLAYED not in moment.why
    ]


def stand_ins(players: Collection[str]) -> str:
    who = next(iter(players)) if len(players) == 1 else f"{len(players)} players"
    return f"House cells stood in where Pressbox has not read the cards of {who}." if players else ""
