"""How often the computer makes each call that it is offered."""

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import SLOTS
from pressbox_rules.computer import bench
from pressbox_rules.computer.scouting import Scouting, innings_left
from pressbox_rules.computer.worth import stakes, wins_a_run, worth_after, worth_now
from pressbox_rules.table.asks import Call
from pressbox_rules.table.table import Table

WORTH_A_WALK = 0.008  # in chance of winning
FIRST_BASE_OPEN = ("-2-", "--3", "-23")


class Caller(Scouting):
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
