"""When to change pitchers, and for whom."""

from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.substitutions import pitchers_slot
from pressbox_rules.baseball.teams import PITCHER, Side
from pressbox_rules.computer.reports import Spare, View, innings_left, leverage
from pressbox_rules.table.parts.scout import Report
from pressbox_rules.table.stints import Stint
from pressbox_rules.table.table import Table

# Runs a batter. A fresh arm must be this much better, as using it now leaves fewer for later.
WORTH_A_CHANGE = 0.025
FAR_GONE = 0.08
SHELLED = 6  # runs
TIGHT, EASY = 1.5, 0.5  # leverage


def outs_left(view: View, state: State, table: Table, side: Side) -> float:
    """That the side's pitcher has in him. One who is doing well is given longer."""
    report = view.report(table, side, state.setup.teams[side].by_id[state.dugouts[side].pitcher])
    return _outs_left(report, state.setup.innings, table.stint(state, side))


def _outs_left(report: Report, innings: int, stint: Stint) -> float:
    started, outs, runs = stint.started, stint.outs, stint.runs
    if not started:
        return report.relief_outs + 0.5 - 1.5 * runs - outs
    usual = report.starting_outs * innings / 9
    return min(usual * (1.17 - 0.01 * runs * (runs + 2)) - outs, 3 * (SHELLED - runs))


def pitching_change(view: View, state: State, table: Table) -> Substitution | None:
    side, on_base, defence = state.fielding, len(state.occupied), state.defence
    if defence.pinch_men and defence.slot_of(defence.pitcher) != pitchers_slot(state):
        return _first_allowed(view, state, table, _in_turn(view, state, table))  # he was batted for
    stint = table.stint(state)
    if not stint.outs and stint.runs < 3:
        return None
    own = view.report(table, side, state.pitcher)
    weary, left = (
        view.scout.weariness(state, table),
        _outs_left(own, state.setup.innings, stint),
    )
    spent = left + 1 < on_base if on_base else left < 1
    closing = (
        not (on_base or stint.started or innings_left(state)) and 0 < defence.runs - state.offence.runs <= 3
    )
    if not (spent or weary or closing):
        return None
    arms = view.relievers(state, table, side)
    least = (own.pitching or 0) - weary + WORTH_A_CHANGE
    if not arms or not (spent or (arms[0][1].pitching or 0) > least):
        return None
    if len(arms) < 2 and weary < FAR_GONE and left > -6:  # the last man is kept for extra innings
        return None
    arms = _in_turn(view, state, table)
    return _first_allowed(view, state, table, arms) if spent or (arms[0][1].pitching or 0) > least else None


def _in_turn(view: View, state: State, table: Table) -> list[Spare]:
    """The best arm late in a close game, the worst in a rout, and a long man early."""
    arms, weight, late = view.relievers(state, table, state.fielding), leverage(state), innings_left(state)
    if weight < EASY:
        return arms[::-1]
    if late > 3:
        return sorted(arms[1:], key=lambda arm: -arm[1].relief_outs) + arms[:1]
    return arms[1:] + arms[:1] if late > 1 or (late > 0 and weight < TIGHT) else arms


def _first_allowed(view: View, state: State, table: Table, arms: list[Spare]) -> Substitution | None:
    return view.first_allowed(
        state, table, state.fielding, (one for one, _ in arms), pitchers_slot(state), PITCHER
    )
