"""One turn: a manager's call, or else the five dice."""

from collections.abc import Sequence

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import Event, Fact
from pressbox_rules.baseball.state import State
from pressbox_rules.games.statis_pro.rules import at_bat
from pressbox_rules.games.statis_pro.rules.bunts import bunt, bunt_call
from pressbox_rules.games.statis_pro.rules.hit_and_run import hit_and_run, hit_and_run_call
from pressbox_rules.games.statis_pro.rules.matchup import matchup
from pressbox_rules.games.statis_pro.rules.steals import STEALERS, steal, steal_call
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import walk_call


def play(state: State, table: Table) -> Sequence[Fact]:
    met = matchup(state, table)
    if state.occupied:
        calls = steal_call(state, table), hit_and_run_call(state, table, met), bunt_call(state, table, met)
        made = table.call(*filter(None, calls), walk_call(state))
    else:  # the computer never walks a man with the bases empty
        made = table.call(walk_call(state)) if table.explaining else None
    match made:
        case "walk":
            return [plays.free_pass(state, Event.INTENTIONAL_WALK)]
        case "steal" if base := STEALERS.get(state.bases):
            return steal(state, table, base)
        case "hit-and-run":
            return hit_and_run(state, table)
        case "bunt":
            return [bunt(state, table)]
    return at_bat.swing(state, table, met)
