"""When to change pitchers, and for whom."""

from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.substitutions import pitchers_slot
from pressbox_rules.baseball.teams import PITCHER, Player, Side
from pressbox_rules.manager.view import View, innings_left, leverage
from pressbox_rules.table.table import Table

# Runs a batter. A fresh arm must be this much better, as using it now leaves fewer for later.
WORTH_A_CHANGE = 0.025
FAR_GONE = 0.08
SHELLED = 6  # runs
TIGHT, EASY = 1.5, 0.5  # leverage


def relievers(state: State, side: Side) -> list[Player]:
    """Starters are kept back while anyone else is left."""
    pitchers, rotation = [one for one in state.bench(side) if one.is_pitcher], state.team(side).rotation
    return [one for one in pitchers if one.id not in rotation] or pitchers


def outs_left(view: View, state: State, table: Table, side: Side) -> float:
    """That the side's pitcher has in him. One who is doing well is given longer."""
    started, outs, runs = view.stint(state, side)
    report = view.report(table, side, state.setup.teams[side].by_id[state.dugouts[side].pitcher])
    if not started:
        return report.relief_outs + 0.5 - 1.5 * runs - outs
    usual = report.starting_outs * state.setup.innings / 9
    return min(usual * (1.17 - 0.01 * runs * (runs + 2)) - outs, 3 * (SHELLED - runs))


def pitching_change(view: View, state: State, table: Table) -> Substitution | None:
    """Between innings, or with men on base."""
    side, on_base = state.fielding, len(state.occupied)
    if state.defence.pinch_men and state.defence.slot_of(state.pitcher.id) != (slot := pitchers_slot(state)):
        return _best(view, state, table, slot)  # a pinch hitter has taken his place
    started, outs, runs = view.stint(state, side)
    if not outs and runs < 3:
        return None
    weary, left = view.scout.weariness(state, table), outs_left(view, state, table, side)
    spent = left + 1 < on_base if on_base else left < 1
    closing = not (on_base or started or innings_left(state)) and 0 < _lead(state) <= 3
    if not (spent or weary or closing):
        return None
    arms = len(relievers(state, side))
    if arms < 2 and weary < FAR_GONE and left > -6:  # the last man is kept for extra innings
        return None
    change = _best(view, state, table, pitchers_slot(state))
    if change is None or spent:
        return change
    reliever = view.report(table, side, state.team(side).player(change.player))
    gain = (reliever.pitching or 0) - (view.report(table, side, state.pitcher).pitching or 0) + weary
    return change if gain > WORTH_A_CHANGE else None


def _lead(state: State) -> int:
    return state.defence.runs - state.offence.runs


def _best(view: View, state: State, table: Table, slot: int) -> Substitution | None:
    """The best arm late in a close game, the worst in a rout, and a long man early."""
    side, weight = state.fielding, leverage(state)
    reports = {one.id: view.report(table, side, one) for one in relievers(state, side)}
    ranked = sorted(reports, key=lambda one: -(reports[one].pitching or 0))
    if weight < EASY:
        ranked.reverse()
    elif innings_left(state) > 3:
        ranked = sorted(ranked[1:], key=lambda one: -reports[one].relief_outs) + ranked[:1]
    elif innings_left(state) > 0 and (weight < TIGHT or innings_left(state) > 1):
        ranked = ranked[1:] + ranked[:1]
    changes = (Substitution(side, one, slot, PITCHER) for one in ranked)
    return next((change for change in changes if view.allows(state, table, change)), None)
