"""How a team's pitcher has done so far, from the game's facts, so that the umpire's plays count too."""

from dataclasses import dataclass, field
from functools import lru_cache

from pressbox_rules.baseball.facts import (
    HIT_BASES,
    PLATE_APPEARANCES,
    REMEMBERED_PLAYS,
    Adjustment,
    Event,
    Fact,
    Play,
    Substitution,
)
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position, Side
from pressbox_rules.games.baseball_strategy.scorepad import per_table
from pressbox_rules.table.table import Table

CHARGED_BASES = HIT_BASES | {Event.WALK: 1}
TOO_MANY_MEN, TOO_MANY_BASES = 4, 6  # Loss of Pitching Effectiveness, paragraph 1


@dataclass(slots=True)
class Outing:
    pitcher: str
    started: bool
    outs: int = 0
    this_inning: tuple[int, ...] = ()  # the bases of each hit and unintentional walk
    in_trouble: bool = False  # they come to four men or six bases
    loaded_with_none_out: bool = False  # kept only until the first run, which is all that it is needed for


@dataclass(slots=True)
class _Tally:
    """Both pitchers, as far as the facts have been read."""

    outings: list[Outing] = field(default_factory=list)
    read: int = 0
    fielding: int = Side.HOME
    outs: int = 0
    on_base: int = 0
    begun: bool = False


_tally = per_table(lambda table: _Tally())


def outing(state: State, side: Side, table: Table) -> Outing:
    """Counts outs itself and reads each fact once, as folding the game again would slow a season's replay."""
    tally, history = _tally(table), table.history
    if not tally.outings:
        tally.outings = [Outing(team.lineup.pitcher, started=True) for team in state.setup.teams]
        tally.fielding = Side.AWAY if state.setup.home_bats_first else Side.HOME
    while tally.read < len(history):
        _read(tally, history[tally.read])
        tally.read += 1
    return tally.outings[side]


def _read(tally: _Tally, fact: Fact) -> None:
    his, before = tally.outings[tally.fielding], tally.outs
    if isinstance(fact, Play):
        made, came_up, bases = _counts(fact)
        tally.outs += made
        tally.on_base += came_up
        if bases:
            his.this_inning += (bases,)
            his.in_trouble = len(his.this_inning) >= TOO_MANY_MEN or sum(his.this_inning) >= TOO_MANY_BASES
    elif isinstance(fact, Adjustment):
        tally.outs, tally.on_base = fact.outs, sum(map(bool, fact.runners))
    else:
        if isinstance(fact, Substitution) and _takes_over(fact, tally.outings[fact.side]):
            tally.outings[fact.side] = Outing(fact.player, started=not tally.begun)
        return
    tally.begun = True
    his.outs += tally.outs - before
    if tally.outs == 3:
        tally.outs, tally.on_base, tally.fielding = 0, 0, 1 - tally.fielding
        his.this_inning, his.in_trouble = (), False
    elif tally.on_base >= 3 and not tally.outs:
        his.loaded_with_none_out = True


@lru_cache(REMEMBERED_PLAYS)
def _counts(play: Play) -> tuple[int, bool, int]:
    return play.outs, play.event in PLATE_APPEARANCES, CHARGED_BASES.get(play.event, 0)


def _takes_over(change: Substitution, his: Outing) -> bool:
    return change.position is Position.PITCHER and change.player != his.pitcher
