"""One turn: a manager's call, or else the five dice."""

from collections.abc import Sequence

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import Event, Fact
from pressbox_rules.baseball.state import State
from pressbox_rules.games.statis_pro.rules.at_bat import swing
from pressbox_rules.games.statis_pro.rules.bunts import bunt, bunt_call
from pressbox_rules.games.statis_pro.rules.hit_and_run import AFTER_A_FOUL, hit_and_run, hit_and_run_call
from pressbox_rules.games.statis_pro.rules.steals import steal, steal_call
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import walk_call


def play(state: State, table: Table) -> Sequence[Fact]:
    calls = steal_call(state, table), hit_and_run_call(state, table), bunt_call(state, table)
    match table.call(*filter(None, calls), walk_call(state)):
        case "walk":
            return [plays.free_pass(state, Event.INTENTIONAL_WALK)]
        case "steal":
            return steal(state, table)
        case "hit-and-run":
            return hit_and_run(state, table) or swing(state, table, lowered_by=AFTER_A_FOUL)
        case "bunt":
            return bunt(state, table)
    return swing(state, table)
