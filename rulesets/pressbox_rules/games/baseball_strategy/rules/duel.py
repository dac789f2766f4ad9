"""Getting a pitch and a swing (Routine of Play, steps 2 to 4): from the managers, or the solitaire deck."""

from collections.abc import Sequence
from functools import cache

from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_strategy.rules import steals
from pressbox_rules.games.baseball_strategy.rules.chart_forms import PITCHES, PITCHOUT, SWINGS
from pressbox_rules.games.baseball_strategy.rules.options import REAL_CARDS, SOLITAIRE
from pressbox_rules.games.baseball_strategy.rules.steals import Attempt
from pressbox_rules.games.baseball_strategy.rules.topics import Duel, WhichPitch, WhichSwing
from pressbox_rules.table.asks import Call
from pressbox_rules.table.ruleset import LOOK_UP
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import walk_call

# Solitaire Game: the deck of an ace, a first-line and a second-line pitcher, by his best pitch.
DECKS = {"A": "AABBCDEFG", "B": "BBCCDEF", "C": "CCDEFG"}
HINTS = {"7": "long hit", "3": "single", "5": "walk", "1": "hard hit"}  # by the Offense chart's result
SWING_NAMES = tuple(f"Swing {swing}" for swing in SWINGS)
WALK = "walk"
PITCH_PICKED = "Here comes the pitch"
Swing = int | Attempt


def pitch_name(pitch: str) -> str:
    return "Pitchout G" if pitch == PITCHOUT else f"Pitch {pitch}"


@cache
def _names(pitches: str) -> tuple[str, ...]:
    return tuple(map(pitch_name, pitches))


def pitch_and_swing(duel: Duel, best: str) -> tuple[str, Swing] | None:
    """None is an intentional walk. `best` is the pitcher's best pitch before any loss."""
    state, table = duel.state, duel.table
    if SOLITAIRE in table.rules:
        return _solitaire(state, table, duel, [card for card in DECKS[best] if card in duel.pitches])
    # A steal that was called before a secret pitch would be met by a pitchout every time. So it is offered
    # this early only with real cards and in a look-up, and even then the computer waits.
    if REAL_CARDS in table.rules or LOOK_UP in state.setup.info:
        call = _call(duel, walk_call(state), advised=False)
    else:
        call = table.call(walk_call(state))
    if isinstance(call, str):
        return None
    pitch = _card_turned_up(state, table, duel) if REAL_CARDS in table.rules else _pitch(state, table, duel)
    table.news = PITCH_PICKED
    if state.occupied and not call:
        call = _call(duel)
    return pitch, call if isinstance(call, Attempt) else _swing(state, table, duel, duel.pitches)


def too_soon_to_steal(table: Table) -> bool:
    """With real cards a steal is also offered before the pitch is picked, when a pitchout would meet it."""
    return REAL_CARDS in table.rules and SOLITAIRE not in table.rules and table.news != PITCH_PICKED


def _call(duel: Duel, *walk: Call, advised: bool = True) -> Attempt | str | None:
    """The calls are offered again if a runner's printed card turns out to say that he is slow."""
    while True:
        name = duel.table.call(*steals.calls(duel, advised), *walk)
        if name is None or name == WALK:
            return name
        if attempt := steals.called(duel, name):
            return attempt


def _pitch(state: State, table: Table, duel: Duel) -> str:
    text, names = f"{state.pitcher.surname} to {state.batter.surname}: which pitch?", _names(duel.pitches)
    details = [_dangers(table, pitch, duel.swings) for pitch in duel.pitches] if table.explaining else []
    advice = table.consult(state, WhichPitch(duel, len(names)))
    return duel.pitches[table.choose_secretly(state.fielding, text, names, (), details, advice)]


def _card_turned_up(state: State, table: Table, duel: Duel) -> str:
    barred = "".join(pitch for pitch in PITCHES + PITCHOUT if pitch not in duel.pitches)
    options = [*_names(duel.pitches), "A card he may not use"] if barred else _names(duel.pitches)
    # The computer has no card to lay face down, so its pitch is kept secret here.
    choose = table.choose_secretly if table.advising else table.choose
    text = f"{state.pitcher.surname} to {state.batter.surname}: which card was turned up?"
    taken = choose(state.fielding, text, options, advice=table.consult(state, WhichPitch(duel, len(options))))
    if taken < len(duel.pitches):
        return duel.pitches[taken]
    table.news = "Barred pitch"
    return barred[table.choose(state.fielding, "Which card?", _names(barred), advice=lambda: 0)]


def _swing(state: State, table: Table, duel: Duel, pitches: str) -> int:
    """`pitches` are those that he may meet."""
    text, options = f"Which swing for {state.batter.surname}?", SWING_NAMES[: duel.swings]
    details = [_rewards(table, swing, pitches) for swing in SWINGS[: duel.swings]] if table.explaining else []
    if REAL_CARDS in table.rules and duel.swings < len(SWINGS):  # The Offense Table, paragraph 4
        options += ("A barred swing, allowed to stand",)
        details.append("")
    advice = table.consult(state, WhichSwing(duel, len(options)))
    taken = table.choose(state.batting, text, options, details, advice)
    if taken == duel.swings:
        table.news = "Barred swing"
        taken += table.choose(state.batting, text, SWING_NAMES[duel.swings :], advice=lambda: 0)
    return 1 + taken


def _results(table: Table, swings: Sequence[str], pitches: str) -> list[str]:
    """The Offense chart's cells, or none while any of them is still to be read off a printed chart."""
    cells = [table.peek("offense", pitch, f"swing {swing}") for swing in swings for pitch in pitches]
    return [cell.text for cell in cells if cell] if all(cells) else []


def _dangers(table: Table, pitch: str, swings: int) -> str:
    """With no board to look at, a manager needs to be told what he is guessing between."""
    results = _results(table, SWINGS[:swings], pitch)
    beaten_by = [swing for swing, result in zip(SWINGS, results, strict=False) if result in HINTS]
    return f"hurt by swing {', '.join(beaten_by)}" if beaten_by else ""


def _rewards(table: Table, swing: str, pitches: str) -> str:
    results = dict(zip(pitches, _results(table, [swing], pitches), strict=False))
    beats = {words: [pitch for pitch in results if results[pitch] == good] for good, words in HINTS.items()}
    hints = {words: "/".join(beaten) for words, beaten in beats.items() if beaten}
    on = "on pitch" if len(hints) == 1 else "on"  # a key has two short lines
    return "; ".join(f"{words} {on} {beaten}" for words, beaten in hints.items())


def _solitaire(state: State, table: Table, duel: Duel, deck: Sequence[str]) -> tuple[str, Swing] | None:
    """A lost pitch, or a pitchout with the bases empty, would be drawn again, so `deck` lacks it."""
    call = _call(duel, walk_call(state))
    if isinstance(call, str):
        return None
    # No one can see the card, so it may as well be drawn after the swing is called.
    pitches = "".join(dict.fromkeys(deck))
    swing = call or _swing(state, table, duel, pitches)
    held = [deck.count(pitch) for pitch in pitches]
    if REAL_CARDS not in table.rules:
        return pitches[table.draw("The pitch deck", _names(pitches), held)], swing
    table.news = PITCH_PICKED
    text, shares = f"Shuffle {' '.join(deck)}. Which turns up?", [copies / len(deck) for copies in held]
    return pitches[table.choose(state.fielding, text, _names(pitches), advice=lambda: shares)], swing
