"""The computer's decisions: substitutions, calls and choices. It is never shown another's secret."""

from bisect import bisect
from collections.abc import Collection, Sequence
from itertools import accumulate
from random import Random

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import SIDES, SLOTS, Side
from pressbox_rules.computer import bench, bullpen
from pressbox_rules.computer.scouting import Scouting, innings_left
from pressbox_rules.computer.worth import stakes, wins_a_run, worth_after, worth_now
from pressbox_rules.table.asks import Call
from pressbox_rules.table.forced_changes import LEAVING
from pressbox_rules.table.table import Table

QUIET_INNINGS, QUIET_RUNS = 3, 3  # no one is taken out so early in a game with so few runs
WORTH_A_WALK = 0.008  # in chance of winning
FIRST_BASE_OPEN = ("-2-", "--3", "-23")


class Manager(Scouting):
    def substitution(
        self, state: State, table: Table, sides: Collection[Side] = SIDES
    ) -> Substitution | None:
        """The next change that it would make before the pitch, if any."""
        if state.inning <= QUIET_INNINGS and sum(state.score) <= QUIET_RUNS:
            return None
        change = self._in_the_field(state, table) if state.fielding in sides else None
        may_pinch = innings_left(state) < bench.MIDDLE or state.batter.is_pitcher
        if not change and may_pinch and state.batting in sides:
            change = bench.pinch_hitter(self, state, table) or bench.pinch_runner(self, state, table)
        # The changes that the rules force come first.
        return change if change and not any(key.startswith(LEAVING) for key in state.marks) else None

    def _in_the_field(self, state: State, table: Table) -> Substitution | None:
        """It looks between innings, and in trouble: two men on, or one when it is late or a run is in."""
        on_base = len(state.occupied)
        if not on_base and not state.outs:
            return bullpen.pitching_change(self, state, table) or bench.defensive_change(self, state, table)
        tense = innings_left(state) <= bench.LATE or state.offence.line[-1] > 0
        if on_base > 1 or (on_base and tense):
            return bullpen.pitching_change(self, state, table)
        return None

    def share(self, state: State, table: Table, call: Call) -> float:
        """How often it makes that call here."""
        return call.advice or float(self.walks(state, table, call))

    def walks(self, state: State, table: Table, call: Call) -> bool:
        """It walks a batter late, with first base open, to face a much weaker one or set up a force."""
        if call.name != "walk" or state.bases not in FIRST_BASE_OPEN or innings_left(state) > bench.LATE:
            return False
        side, offence = state.batting, state.offence
        on_deck = state.team(side).player(offence.order[offence.due_up % SLOTS].player)
        weaker = self.report(table, side, state.batter).batting - self.report(table, side, on_deck).batting
        gain = weaker * wins_a_run(stakes(state), state.bases, state.outs)
        cost = worth_after(state, plays.free_pass(state)) - worth_now(state)
        return gain - cost > WORTH_A_WALK


def by_shares(shares: Sequence[float], chance: Random) -> int:
    """An option's index. With no shares it is the first."""
    ends = list(accumulate(shares))
    return bisect(ends, chance.random() * ends[-1]) if ends and ends[-1] else 0
