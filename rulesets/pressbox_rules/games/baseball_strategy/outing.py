"""How a team's pitcher has done so far, from the game's facts, so that the umpire's plays count too."""

from collections.abc import Sequence

from msgspec import Struct

from pressbox_rules.baseball.facts import (
    HIT_BASES,
    PLATE_APPEARANCES,
    Adjustment,
    Event,
    Fact,
    Play,
    Substitution,
)
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position, Setup, Side

CHARGED_BASES = HIT_BASES | {Event.WALK: 1}


class Outing(Struct, frozen=True):
    pitcher: str
    started: bool
    outs: int = 0
    this_inning: tuple[int, ...] = ()  # the bases of each hit and unintentional walk
    loaded_with_none_out: bool = False  # kept only until the first run, which is all that it is needed for


class _Tally(Struct, frozen=True):
    """Both pitchers, as far as `facts` go."""

    setup: Setup
    facts: tuple[Fact, ...]
    outings: list[Outing]
    fielding: int
    outs: int = 0
    on_base: int = 0
    begun: bool = False


_latest: _Tally | None = None


def outing(state: State, side: Side, history: Sequence[Fact]) -> Outing:
    """It reads on from the last call where the game has only grown, and afresh after an undo."""
    global _latest
    tally, setup, facts = _latest, state.setup, tuple(history)
    if tally is None or tally.setup is not setup or facts[: len(tally.facts)] != tally.facts:
        starters = [Outing(team.lineup.pitcher, started=True) for team in setup.teams]
        tally = _Tally(setup, (), starters, Side.AWAY if setup.home_bats_first else Side.HOME)
    if len(facts) > len(tally.facts):
        tally = _latest = _read_on(tally, facts)
    return tally.outings[side]


def _read_on(tally: _Tally, facts: tuple[Fact, ...]) -> _Tally:
    outings, fielding, begun = tally.outings.copy(), tally.fielding, tally.begun
    outs, on_base = tally.outs, tally.on_base
    for fact in facts[len(tally.facts) :]:
        before, his = outs, outings[fielding]
        allowed = his.this_inning
        if isinstance(fact, Play):
            outs += fact.outs
            on_base += fact.event in PLATE_APPEARANCES
            if fact.event in CHARGED_BASES:
                allowed += (CHARGED_BASES[fact.event],)
        elif isinstance(fact, Adjustment):
            outs, on_base = fact.outs, sum(map(bool, fact.runners))
        else:
            if isinstance(fact, Substitution) and _takes_over(fact, outings[fact.side]):
                outings[fact.side] = Outing(fact.player, started=not begun)
            continue
        begun, loaded = True, his.loaded_with_none_out or (on_base >= 3 and not outs)
        outings[fielding] = Outing(
            his.pitcher, his.started, his.outs + outs - before, allowed if outs < 3 else (), loaded
        )
        if outs == 3:
            outs, on_base, fielding = 0, 0, 1 - fielding
    return _Tally(tally.setup, facts, outings, fielding, outs, on_base, begun)


def _takes_over(change: Substitution, his: Outing) -> bool:
    return change.position is Position.PITCHER and change.player != his.pitcher
