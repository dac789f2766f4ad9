"""Getting a pitch and a swing (Routine of Play, steps 2 to 4): from the managers, or the solitaire deck."""

from collections.abc import Mapping, Sequence
from functools import cache

from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_strategy.computer import advice
from pressbox_rules.games.baseball_strategy.rules import steals
from pressbox_rules.games.baseball_strategy.rules.charts import PITCHES, PITCHOUT, SWINGS
from pressbox_rules.games.baseball_strategy.rules.field import Field
from pressbox_rules.games.baseball_strategy.rules.hitters import at_the_plate
from pressbox_rules.games.baseball_strategy.rules.options import REAL_CARDS, SOLITAIRE
from pressbox_rules.games.baseball_strategy.rules.steals import Attempt
from pressbox_rules.table.asks import Call
from pressbox_rules.table.ruleset import LOOK_UP
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import walk_call

# Solitaire Game: the deck of an ace, a first-line and a second-line pitcher, by his best pitch.
DECKS = {"A": "AABBCDEFG", "B": "BBCCDEF", "C": "CCDEFG"}
HINTS = {"7": "belts", "3": "singles", "5": "walks", "1": "hits hard"}
SWING_NAMES = tuple(f"Swing {swing}" for swing in SWINGS)
Swing = int | Attempt


def pitch_name(pitch: str) -> str:
    return "Pitchout G" if pitch == PITCHOUT else f"Pitch {pitch}"


@cache
def _names(pitches: str) -> tuple[str, ...]:
    return tuple(map(pitch_name, pitches))


def fight(state: State, table: Table, field: Field, pitches: str, best: str) -> tuple[str, Swing] | None:
    """None is an intentional walk.

    `pitches` are those he may throw now, and `best` is his best before any loss.
    """
    rules, hitter = table.rules, at_the_plate(state, table, field)
    most = hitter.most
    plan = advice.plan(state, table, field, hitter, pitches) if table.advising else advice.NO_PLAN
    if SOLITAIRE in rules:
        return _solitaire(state, table, [card for card in DECKS[best] if card in pitches], most, plan)
    # A replay's usual turn has no call to weigh: no steal is in mind, and no open base invites a walk.
    usual = not plan.runs and (state.runners[0] or not state.occupied)
    if usual and table.advising and not table.explaining and REAL_CARDS not in rules:
        return pitches[table.draw("", pitches, plan.pitches)], 1 + table.draw("", SWINGS, plan.swings)
    # Called before a secret pitch, a steal would be met by a pitchout every time.
    call: Attempt | str | None
    if REAL_CARDS in rules or LOOK_UP in state.setup.info:
        call = _call(state, table, {}, walk_call(state))
    else:
        call = table.call(walk_call(state))
    if isinstance(call, str):
        return None
    if REAL_CARDS in rules:
        pitch = _card_turned_up(state, table, pitches, plan)
    else:
        text, details = "Which pitch?", []
        if table.explaining:
            text, details = (
                f"{_matchup(state)}: which pitch?",
                [_dangers(table, one, most) for one in pitches],
            )
        pitch = pitches[table.choose_secretly(state.fielding, text, _names(pitches), (), details, plan.pitch)]
    if state.occupied and not call:
        call = _call(state, table, plan.runs)
    return pitch, call if isinstance(call, Attempt) else _swing(state, table, pitches, most, plan)


def _matchup(state: State) -> str:
    return f"{state.pitcher.surname} to {state.batter.surname}"


def _call(state: State, table: Table, advised: Mapping[Attempt, float], *walk: Call) -> Attempt | str | None:
    while True:
        name = table.call(*steals.calls(state, table, advised), *walk)
        if name is None or name == "walk":
            return name
        if attempt := steals.called(state, table, name, advised):
            return attempt
        advised = {}  # his printed card says that he is slow


def _card_turned_up(state: State, table: Table, pitches: str, plan: advice.Plan) -> str:
    barred = "".join(pitch for pitch in PITCHES + PITCHOUT if pitch not in pitches)
    options = [*_names(pitches), *["A card he may not use"] * bool(barred)]
    # The computer has no card to lay face down.
    choose = table.choose_secretly if table.advising else table.choose
    text = f"{_matchup(state)}: which card was turned up?"
    taken = choose(state.fielding, text, options, advice=lambda: (*plan.pitches, 0.0)[: len(options)])
    if taken < len(pitches):
        return pitches[taken]
    return barred[table.choose(state.fielding, "Which card?", _names(barred), advice=lambda: 0)]


def _swing(state: State, table: Table, pitches: str, most: int, plan: advice.Plan) -> int:
    side, text, details = state.batting, "Which swing?", []
    if table.explaining:
        text = f"Which swing for {state.batter.surname}?"
        details = [_rewards(table, swing, pitches) for swing in SWINGS[:most]]
    if REAL_CARDS not in table.rules or most == len(SWINGS):
        return 1 + table.choose(side, text, SWING_NAMES[:most], details, plan.swing)
    # The Offense Table, paragraph 4: the defence may let a barred swing stand.
    shown = [*SWING_NAMES[:most], "A barred swing, allowed to stand"]
    taken = table.choose(side, text, shown, details and [*details, ""], lambda: (*plan.swings, 0.0))
    if taken == most:
        taken += table.choose(side, text, SWING_NAMES[most:], advice=lambda: 0)
    return 1 + taken


def _results(table: Table, swings: Sequence[str], pitches: str) -> list[str] | None:
    """None while any of them is still to be read off a printed chart."""
    cells = [table.peek("offense", pitch, f"swing {swing}") for swing in swings for pitch in pitches]
    return [cell.text for cell in cells if cell] if all(cells) else None


def _dangers(table: Table, pitch: str, most: int) -> str:
    """With no board to look at, a manager needs to be told what he is guessing between."""
    results = _results(table, SWINGS[:most], pitch)
    beaten_by = [swing for swing, result in zip(SWINGS, results or (), strict=False) if result in HINTS]
    return f"loses to {' '.join(beaten_by)}" if beaten_by else ""


def _rewards(table: Table, swing: str, pitches: str) -> str:
    met = dict(zip(pitches, _results(table, [swing], pitches) or (), strict=False))
    on = {verb: [pitch for pitch in met if met[pitch] == result] for result, verb in HINTS.items()}
    return ", ".join(f"{verb} {' '.join(beaten)}" for verb, beaten in on.items() if beaten)


def _solitaire(
    state: State, table: Table, deck: Sequence[str], most: int, plan: advice.Plan
) -> tuple[str, Swing] | None:
    """A lost pitch, or a pitchout with the bases empty, would be drawn again, so `deck` lacks it."""
    pitches = "".join(dict.fromkeys(deck))
    if isinstance(call := _call(state, table, plan.runs, walk_call(state)), str):
        return None
    # No one can see the card, so it may as well be drawn after the swing is called.
    swing = call or _swing(state, table, pitches, most, plan)
    names, held = _names(pitches), [*map(deck.count, pitches)]
    if REAL_CARDS not in table.rules:
        return pitches[table.draw("The pitch deck", names, held)], swing
    text = f"Shuffle {' '.join(deck)}. Which turns up?"
    return pitches[
        table.choose(state.fielding, text, names, advice=lambda: [n / len(deck) for n in held])
    ], swing
