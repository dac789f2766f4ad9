"""When to change pitchers, and for whom, by the odds."""

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.substitutions import Changes, pitchers_slot
from pressbox_rules.baseball.teams import PITCHER
from pressbox_rules.computer.double_switch import double_switch
from pressbox_rules.computer.scouting import (
    EASY,
    LAST_FOUR,
    SAVE_LEAD,
    TIGHT,
    Scouting,
    Spare,
    innings_left,
    leverage,
    runs_behind,
)
from pressbox_rules.table.parts.scout import Report
from pressbox_rules.table.stints import Stint
from pressbox_rules.table.table import Table

# In runs a batter. A fresh arm must be this much better, as using it now leaves fewer for later.
WORTH_A_CHANGE = 0.025
# The last reliever is kept for extra innings until the pitcher is this weary, or this many outs overdue.
FAR_GONE, FAR_OVERDUE = 0.08, 6
SHELLED, ROUGH_START = 6, 3  # runs: the second is enough to lift a man who has yet to get an out
SHUTOUT_STRETCH = 1.17  # a starter who has allowed nothing lasts this many times his usual outs
SHORT_START = 15  # outs: a man who usually gets fewer is not expected to finish
OUTS_A_RELIEVERS_RUN = 1.5


def outs_left(state: State, stint: Stint, report: Report) -> float:
    """How many more a pitcher has in him. One who is doing well is given longer."""
    if not stint.started:
        return report.relief_outs + 0.5 - OUTS_A_RELIEVERS_RUN * stint.runs - stint.outs
    usual = report.starting_outs * state.setup.innings / 9
    if not stint.runs and usual >= SHORT_START:  # a shutout is his to finish
        usual = max(usual, 3 * state.setup.innings)
    share = SHUTOUT_STRETCH - 0.01 * stint.runs * (stint.runs + 2)  # each run costs more than the last
    return min(usual * share - stint.outs, 3 * (SHELLED - stint.runs))


def was_batted_for(state: State) -> bool:
    defence = state.defence
    return defence.pinch_men and defence.slot_of(defence.pitcher) != pitchers_slot(state)


def pitching_change(scouting: Scouting, state: State, table: Table, by_odds: bool) -> Changes:
    """As advice `by_odds`, it is a single change and takes no notice of a shutout."""
    if not (was_batted_for(state) or _should_leave(scouting, state, table, by_odds)):
        return ()
    return bring_in(scouting, state, table, _in_turn(scouting, state, table), may_switch=not by_odds)


def bring_in(scouting: Scouting, state: State, table: Table, arms: list[Spare], may_switch: bool) -> Changes:
    """The first of these whom the book allows."""
    change = scouting.first_allowed(state, table, state.fielding, arms, pitchers_slot(state), PITCHER)
    if change is None:
        return ()
    return (may_switch and double_switch(scouting, state, table, change)) or (change,)


def _should_leave(scouting: Scouting, state: State, table: Table, by_odds: bool) -> bool:
    side, stint, on_base = state.fielding, table.stint(state), len(state.occupied)
    if not stint.outs and stint.runs < ROUGH_START:
        return False
    report = scouting.report(table, side, state.pitcher)
    weariness, left = scouting.ruleset.scout.weariness(state, table), outs_left(state, stint, report)
    spent = left < on_base - 1 if on_base else left < 1
    if stint.started and not (stint.runs or by_odds) and weariness < FAR_GONE:
        weariness = 0
    last_inning_begins = innings_left(state) == 0 and not on_base
    closing = last_inning_begins and not stint.started and 0 < runs_behind(state) <= SAVE_LEAD
    if not (spent or weariness or closing):
        return False
    arms = scouting.relievers(state, table, side)
    if not arms or (len(arms) == 1 and weariness < FAR_GONE and left > -FAR_OVERDUE):
        return False
    own = (report.pitching or 0) - weariness
    return spent or _in_turn(scouting, state, table)[0].runs_saved > own + WORTH_A_CHANGE


def _in_turn(scouting: Scouting, state: State, table: Table) -> list[Spare]:
    """The best arm late in a close game, the worst in a rout, and a long man early."""
    arms, to_come = scouting.relievers(state, table, state.fielding), innings_left(state)
    edge = scouting.against_those_due(state, table)
    arms = sorted(arms, key=lambda arm: -arm.runs_saved - edge(arm))
    best, others = arms[:1], arms[1:]
    if leverage(state) < EASY:
        return arms[::-1]
    if to_come > LAST_FOUR:
        return sorted(others, key=lambda arm: -arm.report.relief_outs) + best
    if to_come > 1 or (to_come == 1 and leverage(state) < TIGHT):
        return others + best
    return arms
