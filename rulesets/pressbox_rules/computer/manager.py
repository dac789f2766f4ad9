"""The computer's decisions: substitutions, calls and choices. It is never shown another's secret."""

from bisect import bisect
from collections.abc import Collection, Sequence
from itertools import accumulate
from random import Random

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.state import SIDES, State
from pressbox_rules.baseball.teams import SLOTS, Side
from pressbox_rules.computer import bench, bullpen
from pressbox_rules.computer.reports import View, innings_left
from pressbox_rules.computer.worth import stakes, wins_a_run, worth_after, worth_now
from pressbox_rules.table.asks import Call
from pressbox_rules.table.forced_changes import LEAVING
from pressbox_rules.table.table import Table

WORTH_A_WALK = 0.008  # in chance of winning
FIRST_BASE_OPEN = ("-2-", "--3", "-23")


class Manager(View):
    def substitution(
        self, state: State, table: Table, sides: Collection[Side] = SIDES
    ) -> Substitution | None:
        """The next change that it would make before the pitch, if any."""
        behind, on_base = state.defence.runs - state.offence.runs, len(state.occupied)
        if state.inning < 4 and state.offence.runs + state.defence.runs < 4:
            return None
        change, to_come = None, state.setup.innings - state.inning
        # Between innings or in trouble, which is one runner only late or once a run is in.
        if state.fielding in sides and (
            on_base + (to_come < 2 or state.offence.line[-1] > 0) > 1 if on_base else not state.outs
        ):
            change = bullpen.pitching_change(self, state, table)
            if not (change or on_base) and (to_come < 1 or state.defence.pinch_men):
                change = bench.defensive_change(self, state, table)
        if (
            not change
            and ((to_come < 3 and behind >= 0) or state.batter.is_pitcher)
            and state.batting in sides
        ):
            change = bench.pinch_hitter(self, state, table)
            if not change and on_base and to_come < 2 and behind < 4:
                change = bench.pinch_runner(self, state, table)
        # The changes that the rules force come first.
        return change if change and not any(key.startswith(LEAVING) for key in state.marks) else None

    def call(self, state: State, table: Table, offered: Sequence[Call], chance: Random) -> Call | None:
        for call in offered:
            if (
                chance.random() < call.advice
                if call.advice
                else call.name == "walk" and self._walks(state, table)
            ):
                return call
        return None

    def share(self, state: State, table: Table, call: Call) -> float:
        """How often it makes that call here."""
        return call.advice or float(call.name == "walk" and self._walks(state, table))

    def _walks(self, state: State, table: Table) -> bool:
        """Late, with first base open, to face a much weaker batter or set up a force."""
        if state.bases not in FIRST_BASE_OPEN or innings_left(state) > 1:
            return False
        side, offence = state.batting, state.offence
        on_deck = state.team(side).player(offence.order[offence.due_up % SLOTS].player)
        weaker = self.report(table, side, state.batter).batting - self.report(table, side, on_deck).batting
        gain = weaker * wins_a_run(stakes(state), state.bases, state.outs)
        return gain - (worth_after(state, plays.free_pass(state)) - worth_now(state)) > WORTH_A_WALK


def by_shares(shares: Sequence[float], chance: Random) -> int:
    """An option's index. With no shares it is the first."""
    ends = list(accumulate(shares))
    return bisect(ends, chance.random() * ends[-1]) if ends and ends[-1] else 0
