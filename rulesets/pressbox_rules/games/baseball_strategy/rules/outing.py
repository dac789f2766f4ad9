"""How a team's pitcher has done so far, from the game's facts, so that the umpire's plays count too."""

from collections.abc import Sequence
from dataclasses import dataclass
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
from pressbox_rules.baseball.teams import Position, Setup, Side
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


class Tally:
    """Both pitchers. It counts outs itself, as folding the game again would slow a season's replay."""

    def __init__(self, setup: Setup, history: Sequence[Fact]) -> None:
        self._outings = [Outing(team.lineup.pitcher, started=True) for team in setup.teams]
        self._fielding = int(not setup.home_bats_first)
        self._history, self._read, self._outs, self._on_base, self._begun = history, 0, 0, 0, False

    def outing(self, side: Side) -> Outing:
        """It reads only the facts that are new."""
        for fact in self._history[self._read :]:
            self._read += 1
            his, before = self._outings[self._fielding], self._outs
            if type(fact) is Play:
                made, came_up, bases = _counts(fact)
                self._outs += made
                self._on_base += came_up
                if bases:
                    allowed = his.this_inning = (*his.this_inning, bases)
                    his.in_trouble = len(allowed) >= TOO_MANY_MEN or sum(allowed) >= TOO_MANY_BASES
            elif type(fact) is Adjustment:
                self._outs, self._on_base = fact.outs, sum(map(bool, fact.runners))
            else:
                if type(fact) is Substitution and _takes_over(fact, self._outings[fact.side]):
                    self._outings[fact.side] = Outing(fact.player, started=not self._begun)
                continue
            self._begun = True
            his.outs += self._outs - before
            if self._outs == 3:
                self._outs, self._on_base, self._fielding = 0, 0, 1 - self._fielding
                his.this_inning, his.in_trouble = (), False
            elif self._on_base >= 3 and not self._outs:
                his.loaded_with_none_out = True
        return self._outings[side]


_latest: tuple[Table, Tally] | None = None


def tally(state: State, table: Table) -> Tally:
    """Kept for as long as one table lasts: a play where people sit, but a whole game in a replay."""
    global _latest
    kept = _latest
    if kept is None or kept[0] is not table:
        kept = _latest = table, Tally(state.setup, table.history)
    return kept[1]


def outing(state: State, side: Side, table: Table) -> Outing:
    return tally(state, table).outing(side)


@lru_cache(REMEMBERED_PLAYS)
def _counts(play: Play) -> tuple[int, bool, int]:
    return play.outs, play.event in PLATE_APPEARANCES, CHARGED_BASES.get(play.event, 0)


def _takes_over(change: Substitution, his: Outing) -> bool:
    return change.position is Position.PITCHER and change.player != his.pitcher
