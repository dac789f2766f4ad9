"""The computer's decisions: substitutions, calls and choices. It is never shown another's secret."""

from collections.abc import Collection, Sequence
from random import Random

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.expectancy import stakes, wins_a_run, worth_after, worth_now
from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.state import SIDES, State
from pressbox_rules.baseball.teams import SLOTS, Side
from pressbox_rules.manager import bench, bullpen
from pressbox_rules.manager.view import View, innings_left
from pressbox_rules.table.asks import Call
from pressbox_rules.table.bench import LEAVING
from pressbox_rules.table.table import Table

WORTH_A_WALK = 0.008  # in chance of winning


class Manager(View):
    def substitution(
        self, state: State, table: Table, sides: Collection[Side] = SIDES
    ) -> Substitution | None:
        """The next change that it would make before the pitch, if any."""
        for key in state.marks:
            if key.startswith(LEAVING):  # the rules' own changes come first
                return None
        change = None
        if state.fielding in sides:
            change = bullpen.pitching_change(self, state, table)
            if not (change or state.outs or any(state.runners)) and state.inning > 3:
                change = bench.defensive_change(self, state, table)
        if not change and state.batting in sides:
            change = bench.pinch_hitter(self, state, table) or bench.pinch_runner(self, state, table)
        return change

    def call(self, state: State, table: Table, offered: Sequence[Call], chance: Random) -> Call | None:
        for call in offered:
            if (
                chance.random() < call.advice
                if call.advice
                else call.name == "walk" and self._walks(state, table)
            ):
                return call
        return None

    def _walks(self, state: State, table: Table) -> bool:
        """Late, with first base open, to face a much weaker batter or set up a force."""
        if state.runners[0] or innings_left(state) > 1 or not any(state.runners):
            return False
        side, offence = state.batting, state.offence
        on_deck = state.team(side).player(offence.order[offence.due_up % SLOTS].player)
        weaker = self.report(table, side, state.batter).batting - self.report(table, side, on_deck).batting
        gain = weaker * wins_a_run(stakes(state), state.bases, state.outs)
        return gain - (worth_after(state, plays.free_pass(state)) - worth_now(state)) > WORTH_A_WALK


def by_shares(shares: Sequence[float], chance: Random) -> int:
    """An option's index. With no shares it is the first."""
    return chance.choices(range(len(shares)), shares)[0] if any(shares) else 0
