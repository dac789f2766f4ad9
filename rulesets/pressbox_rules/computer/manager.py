"""The computer's decisions: substitutions, calls and choices. It is never shown another's secret."""

from bisect import bisect
from collections.abc import Collection, Sequence
from itertools import accumulate
from random import Random

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.substitutions import Changes
from pressbox_rules.baseball.teams import SIDES, Side
from pressbox_rules.computer import bench, bullpen, real_manager
from pressbox_rules.computer.calls import Caller
from pressbox_rules.computer.scouting import LAST_THREE, LAST_TWO
from pressbox_rules.table.forced_changes import LEAVING
from pressbox_rules.table.table import Table

QUIET_INNINGS, QUIET_RUNS = 3, 3  # only an opener is taken out so early in a game with so few runs


class Manager(Caller):
    def changes(
        self, state: State, table: Table, sides: Collection[Side] = SIDES, by_odds: bool = False
    ) -> Changes:
        """The next change that it would make before the pitch, if any. A double switch is two.

        A team with habits is run as it really was, unless the best play `by_odds` is wanted.
        """
        on_base, to_come = len(state.occupied), state.setup.innings - state.inning
        quiet = state.inning <= QUIET_INNINGS and state.offence.runs + state.defence.runs <= QUIET_RUNS
        changes: Changes = ()
        # It looks between innings, and in trouble: two men on, or one when it is late or a run is in.
        trouble = on_base and not quiet and (on_base > 1 or to_come <= LAST_TWO or state.offence.line[-1])
        if (trouble or not (on_base or state.outs)) and state.fielding in sides:
            changes = self._in_the_field(state, table, by_odds)
        may_pinch = to_come <= LAST_THREE or (state.batter.is_pitcher and not quiet)
        if may_pinch and not changes and state.batting in sides:
            changes = self._at_bat(state, table, by_odds)
        # The changes that the rules force come first.
        return changes if changes and not any(key.startswith(LEAVING) for key in state.marks) else ()

    def _in_the_field(self, state: State, table: Table, by_odds: bool) -> Changes:
        if by_odds or state.setup.teams[state.fielding].habits.relievers is None:
            changes = bullpen.pitching_change(self, state, table, by_odds)
        else:
            changes = real_manager.pitching_change(self, state, table)
        if changes or state.occupied:
            return changes
        change = bench.defensive_change(self, state, table)
        return (change,) if change else ()

    def _at_bat(self, state: State, table: Table, by_odds: bool) -> Changes:
        way = bench if by_odds or state.setup.teams[state.batting].habits.relievers is None else real_manager
        change = way.pinch_hitter(self, state, table)
        if not change and state.occupied:
            change = way.pinch_runner(self, state, table)
        return (change,) if change else ()


def by_shares(shares: Sequence[float], chance: Random) -> int:
    """An option's index. With no shares it is the first."""
    ends = list(accumulate(shares))
    return bisect(ends, chance.random() * ends[-1]) if ends and ends[-1] else 0
