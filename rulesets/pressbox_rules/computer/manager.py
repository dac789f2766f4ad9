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
from pressbox_rules.computer.scouting import innings_left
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
        quiet = state.inning <= QUIET_INNINGS and state.offence.runs + state.defence.runs <= QUIET_RUNS
        if quiet and (state.outs or state.occupied):
            return ()
        changes = self._in_the_field(state, table, by_odds) if state.fielding in sides else ()
        may_pinch = innings_left(state) < bench.MIDDLE or (state.batter.is_pitcher and not quiet)
        if not changes and may_pinch and state.batting in sides:
            changes = self._at_bat(state, table, by_odds)
        # The changes that the rules force come first.
        return changes if changes and not any(key.startswith(LEAVING) for key in state.marks) else ()

    def _in_the_field(self, state: State, table: Table, by_odds: bool) -> Changes:
        """It looks between innings, and in trouble: two men on, or one when it is late or a run is in."""
        on_base = len(state.occupied)
        between_innings = not (on_base or state.outs)
        tense = on_base == 1 and (innings_left(state) <= bench.LATE or state.offence.line[-1] > 0)
        if not (between_innings or on_base > 1 or tense):
            return ()
        if by_odds or state.team(state.fielding).habits.relievers is None:
            changes = bullpen.pitching_change(self, state, table, by_odds)
        else:
            changes = real_manager.pitching_change(self, state, table)
        if between_innings and not changes and (change := bench.defensive_change(self, state, table)):
            return (change,)
        return changes

    def _at_bat(self, state: State, table: Table, by_odds: bool) -> Changes:
        way = bench if by_odds or state.team(state.batting).habits.relievers is None else real_manager
        change = way.pinch_hitter(self, state, table)
        if not change and state.occupied:
            change = way.pinch_runner(self, state, table)
        return (change,) if change else ()


def by_shares(shares: Sequence[float], chance: Random) -> int:
    """An option's index. With no shares it is the first."""
    ends = list(accumulate(shares))
    return bisect(ends, chance.random() * ends[-1]) if ends and ends[-1] else 0
