"""The computer's decisions: substitutions, calls and choices. It is never shown another's secret."""

from bisect import bisect
from collections.abc import Collection, Sequence
from itertools import accumulate
from random import Random

from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import SIDES, Side
from pressbox_rules.computer import bench, bullpen
from pressbox_rules.computer.calls import Caller
from pressbox_rules.computer.scouting import innings_left
from pressbox_rules.table.forced_changes import LEAVING
from pressbox_rules.table.table import Table

QUIET_INNINGS, QUIET_RUNS = 3, 3  # no one is taken out so early in a game with so few runs


class Manager(Caller):
    def changes(
        self, state: State, table: Table, sides: Collection[Side] = SIDES
    ) -> tuple[Substitution, ...]:
        """The next change that it would make before the pitch, if any. A double switch is two."""
        if state.inning <= QUIET_INNINGS and sum(state.score) <= QUIET_RUNS:
            return ()
        change = self._in_the_field(state, table) if state.fielding in sides else None
        may_pinch = innings_left(state) < bench.MIDDLE or state.batter.is_pitcher
        if not change and may_pinch and state.batting in sides:
            change = bench.pinch_hitter(self, state, table) or bench.pinch_runner(self, state, table)
        # The changes that the rules force come first.
        return (change,) if change and not any(key.startswith(LEAVING) for key in state.marks) else ()

    def _in_the_field(self, state: State, table: Table) -> Substitution | None:
        """It looks between innings, and in trouble: two men on, or one when it is late or a run is in."""
        on_base = len(state.occupied)
        if not on_base and not state.outs:
            return bullpen.pitching_change(self, state, table) or bench.defensive_change(self, state, table)
        tense = innings_left(state) <= bench.LATE or state.offence.line[-1] > 0
        if on_base > 1 or (on_base and tense):
            return bullpen.pitching_change(self, state, table)
        return None


def by_shares(shares: Sequence[float], chance: Random) -> int:
    """An option's index. With no shares it is the first."""
    ends = list(accumulate(shares))
    return bisect(ends, chance.random() * ends[-1]) if ends and ends[-1] else 0
