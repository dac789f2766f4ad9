"""What the game's facts add up to. Read from them, so that the umpire's entries count as well."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from pressbox_rules.baseball.facts import PLATE_APPEARANCES, Adjustment, Event, Fact, Play, Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import PITCHER, Position

Work = tuple[int, int, int]


class Stint(Struct, frozen=True):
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


class _Tally(Struct, frozen=True):
    """`work` is for the top and the bottom of the innings: their outs, slips and plays."""

    facts: list[Fact]
    half: int = 0
    outs: int = 0
    work: tuple[Work, Work] = ((0, 0, 0), (0, 0, 0))
    changes: tuple[tuple[Substitution, tuple[Work, Work]], ...] = ()  # of pitcher and catcher


_latest = [_Tally([])]


@lru_cache(1 << 11)
def _work(play: Play) -> Work:
    played = play.event is not Event.NO_PLAY
    return play.outs, played * (len(play.misplays) + (play.event is Event.HIT_BY_PITCH)), played


def _tally(history: Sequence[Fact]) -> _Tally:
    """Carried on from the last one asked for, if these facts begin with its facts."""
    tally, facts = _latest[0], list(history)
    if facts == tally.facts:
        return tally
    if facts[: len(tally.facts)] != tally.facts:
        tally = _Tally([])
    half, outs, work, changes = tally.half, tally.outs, tally.work, tally.changes
    for fact in facts[len(tally.facts) :]:
        if isinstance(fact, Play):
            made, slips, played = _work(fact)
        elif isinstance(fact, Adjustment):
            made, slips, played = fact.outs - outs, 0, 0
        else:
            if isinstance(fact, Substitution) and fact.position in (PITCHER, Position.CATCHER):
                changes += ((fact, work),)
            continue
        before = work[half % 2]
        after = before[0] + made, before[1] + slips, before[2] + played
        work = (work[0], after) if half % 2 else (after, work[1])
        outs += made
        if outs == 3:
            half, outs = half + 1, 0
    _latest[0] = tally = _Tally(facts, half, outs, work, changes)
    return tally


def stint(state: State, history: Sequence[Fact], position: Position = PITCHER) -> Stint:
    """Of the pitcher or the catcher."""
    tally, side, since = _tally(history), state.fielding, (0, 0, 0)
    if tally.changes:
        lineup = state.team(side).lineup
        holder = lineup.pitcher
        if position is not PITCHER:
            holder = next((spot.player for spot in lineup.order if spot.position is position), holder)
        for change, work in tally.changes:
            if change.side is side and change.position is position and change.player != holder:
                holder, since = change.player, work[state.bottom]
    outs, slips, _ = tally.work[state.bottom]
    return Stint(not (since[0] or since[2]), outs - since[0], slips - since[1])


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
