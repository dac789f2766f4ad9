"""One turn: a manager's call, or else the five dice."""

from collections.abc import Sequence

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import Event, Fact
from pressbox_rules.baseball.state import State
from pressbox_rules.games.statis_pro import at_bat, base_running
from pressbox_rules.games.statis_pro.bunts import bunt, bunt_call
from pressbox_rules.games.statis_pro.hit_and_run import hit_and_run, hit_and_run_call
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import walk_call

WITH_RUNNERS = (base_running.steal_call, hit_and_run_call, bunt_call)


def play(state: State, table: Table) -> Sequence[Fact]:
    offered = [offer(state, table) for offer in WITH_RUNNERS] if any(state.runners) else []
    match table.call(*filter(None, offered), walk_call(state)):
        case "walk":
            return [plays.free_pass(state, Event.INTENTIONAL_WALK)]
        case "steal" if base := base_running.stealer(state):
            return base_running.steal(state, table, base)
        case "hit-and-run":
            return hit_and_run(state, table)
        case "bunt":
            return [bunt(state, table)]
    return at_bat.swing(state, table)
