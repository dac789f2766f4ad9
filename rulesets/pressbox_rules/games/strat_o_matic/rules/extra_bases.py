"""Runners who try for one more base, on a hit or a fly."""

from fractions import Fraction
from functools import partial

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import BASE_NAMES, Event, Move, Play
from pressbox_rules.baseball.running import fielder, with_extra_base
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import OUTFIELD, Position
from pressbox_rules.computer.worth import worth_after
from pressbox_rules.games.strat_o_matic.rules import ratings
from pressbox_rules.games.strat_o_matic.rules.dice import D20_SIDES, within
from pressbox_rules.games.strat_o_matic.rules.switches import ARMS
from pressbox_rules.table.odds import percent
from pressbox_rules.table.table import Advice, Table

TWO_OUT_BONUS = 2


def hit_bonus(state: State) -> int:
    return TWO_OUT_BONUS if state.outs == 2 else 0


def arm(state: State, table: Table, by: Position) -> int:
    """What the outfielder adds to the runner's number. If the card names none, it is the centre fielder."""
    if ARMS not in table.rules:
        return 0
    player = fielder(state, by if by in OUTFIELD else Position.CENTRE_FIELD)
    return int(ratings.rating(table, state.fielding, player, "outfield arm"))


def sent(state: State, table: Table, held: Play, start: int, to: int, lead_in: str, bonus: int = 0) -> bool:
    """Whether his manager sends the runner who began on `start`. `held` is the play if he does not."""
    faces = _safe_faces(state, table, start, bonus)
    if faces == D20_SIDES and ratings.is_known(table, state.batting, state.player_on(start), "running"):
        return True  # he cannot be thrown out, so no one is asked
    text = f"{lead_in} Does {state.player_on(start).surname} run?"
    options = (f"Hold at {BASE_NAMES[to - 1]}", f"Try for {BASE_NAMES[to]}")
    details = ("", _odds(state, table, start, bonus))
    advice = partial(worth_trying, state, held, start, faces / D20_SIDES)
    return bool(table.choose(state.batting, text, options, details, advice))


def worth_trying(state: State, held: Play, start: int, chance: float) -> bool:
    safe = worth_after(state, with_extra_base(held, start))
    out = worth_after(state, with_extra_base(held, start, out=True))
    return chance * safe + (1 - chance) * out > worth_after(state, held)


def beats_throw(state: State, table: Table, start: int, to: int, bonus: int = 0, lead_in: str = "") -> bool:
    """He is safe on a d20 within his running rating."""
    top = min(ratings.running(state, table, start) + bonus, D20_SIDES)
    text = f"{lead_in} {state.player_on(start).surname} runs for {BASE_NAMES[to]}: safe on 1-{top}"
    return within(table, text.lstrip(), top)


def target(state: State, table: Table, text: str) -> int:
    """The base of the runner whom the defence throws for, when the batter is out and all are going."""

    def worth_of(base: int) -> float:
        others = plays.advances(other for other in state.occupied if other != base)
        safe, out = (
            worth_after(state, Play(Event.OUT, (plays.BATTER_OUT, Move(base, base + 1, caught), *others)))
            for caught in (False, True)
        )
        return out + (safe - out) * (_safe_faces(state, table, base) / D20_SIDES)

    odds = {base: _odds(state, table, base) for base in state.occupied}
    return throw_for(state, table, text, odds, lambda: state.occupied.index(min(odds, key=worth_of)))


def throw_for(state: State, table: Table, text: str, odds: dict[int, str], advice: Advice | None) -> int:
    """The base of the runner whom the defence picks. `odds` has the words to show beside each."""
    labels = [f"{BASE_NAMES[base + 1].capitalize()}, for {state.player_on(base).surname}" for base in odds]
    return list(odds)[table.choose(state.fielding, text, labels, list(odds.values()), advice)]


def _safe_faces(state: State, table: Table, start: int, bonus: int = 0) -> int:
    return min(max(ratings.guess_running(state, table, start) + bonus, 0), D20_SIDES)


def _odds(state: State, table: Table, start: int, bonus: int = 0) -> str:
    if not table.explaining or not ratings.is_known(table, state.batting, state.player_on(start), "running"):
        return ""
    return percent(Fraction(_safe_faces(state, table, start, bonus), D20_SIDES))
