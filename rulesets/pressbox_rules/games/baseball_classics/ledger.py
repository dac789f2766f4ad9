"""What the game's facts add up to. Read from them, so that the umpire's entries count as well."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pressbox_rules.baseball.facts import PLATE_APPEARANCES, Adjustment, Event, Fact, Play, Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position


class Stint(NamedTuple):
    """A fielder's time at his position. `slips` are his team's errors and hit batters in that time."""

    started: bool
    outs: int
    slips: int


def _timeline(history: Sequence[Fact]) -> Iterator[tuple[int, int, Fact]]:
    """Each fact, after its half-inning (from 0) and the outs it made."""
    half = outs = 0
    for fact in history:
        made = (
            fact.outs if isinstance(fact, Play) else fact.outs - outs if isinstance(fact, Adjustment) else 0
        )
        yield half, made, fact
        outs += made
        if outs == 3:
            half, outs = half + 1, 0


def under_way(history: Sequence[Fact]) -> bool:
    return any(isinstance(fact, Play) and fact.event is not Event.NO_PLAY for fact in history)


def stint(state: State, history: Sequence[Fact], position: Position) -> Stint:
    side = state.fielding
    lineup = state.team(side).lineup
    holder = next((spot.player for spot in lineup.order if spot.position is position), lineup.pitcher)
    started, fielded, outs, slips = True, False, 0, 0
    for half, made, fact in _timeline(history):
        if isinstance(fact, Substitution):
            if fact.side is side and fact.position is position and fact.player != holder:
                holder, started, outs, slips = fact.player, not (fielded or outs), 0, 0
        elif half % 2 == state.bottom:
            outs += made
            if isinstance(fact, Play) and fact.event is not Event.NO_PLAY:
                fielded = True
                slips += len(fact.misplays) + (fact.event is Event.HIT_BY_PITCH)
    return Stint(started, outs, slips)


def heaviest_load(state: State, history: Sequence[Fact]) -> int:
    """No stint has more outs and slips than this, which is far quicker to find than the stint."""
    plunked = Event.HIT_BY_PITCH
    hit_batters = sum([type(fact) is Play and fact.event is plunked for fact in history])
    return 3 * (state.inning - 1) + state.outs + state.defence.errors + hit_batters


def benches_warned(history: Sequence[Fact]) -> bool:
    """Page 41: a batter was hit straight after a home run, or in answer to one of the other team's."""
    hit_in: list[int] = []
    previous = None
    for half, _, fact in _timeline(history):
        if not (isinstance(fact, Play) and fact.event in PLATE_APPEARANCES):
            continue
        if fact.event is Event.HIT_BY_PITCH:
            answers = any((half - old) % 2 and half // 2 - old // 2 <= 1 for old in hit_in)
            if answers or previous is Event.HOME_RUN:
                return True
            hit_in.append(half)
        previous = fact.event
    return False
