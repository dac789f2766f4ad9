"""The double switch, which keeps a new pitcher from coming to bat at once."""

from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.substitutions import Changes
from pressbox_rules.baseball.teams import PINCH_HITTER, PITCHER, SLOTS, can_play
from pressbox_rules.computer.scouting import LAST_FOUR, Scouting, innings_left, runs_behind
from pressbox_rules.table.table import Table

SOON = 4  # batters
JUST_BATTED = 3  # the men who may come out
NEARLY_AS_GOOD = 0.05  # runs a plate appearance
BENCH_KEPT = 2  # men, for pinch-hitting


def double_switch(scouting: Scouting, state: State, table: Table, plain: Substitution) -> Changes:
    """In place of that pitching change, where the new man would soon bat, late in a game."""
    side, defence = state.fielding, state.defence
    bats_again = innings_left(state) > 0 or not (state.bottom or runs_behind(state) > 0)
    bats_soon = plain.slot and (plain.slot - defence.due_up) % SLOTS < SOON
    if not (bats_again and bats_soon and innings_left(state) <= LAST_FOUR):
        return ()
    spares, team = scouting.spares(state, table, side), state.team(side)
    if len(spares) <= BENCH_KEPT:
        return ()
    for back in range(JUST_BATTED):
        slot = (defence.due_up - 2 - back) % SLOTS + 1
        spot = defence.order[slot - 1]
        if spot.position >= PINCH_HITTER:
            continue
        least = scouting.report(table, side, team.player(spot.player)).batting - NEARLY_AS_GOOD
        fit = [one for one in spares if one.report.batting > least and can_play(one.player, spot.position)]
        if fielder := scouting.first_allowed(state, table, side, fit, plain.slot, spot.position):
            return Substitution(side, plain.player, slot, PITCHER), fielder
    return ()
