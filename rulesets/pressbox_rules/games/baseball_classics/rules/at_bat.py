"""The batter swings away: the roll, whose card it is read on, and what changes the result."""

from msgspec.structs import replace

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import Event, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_classics.rules import card_lookup, crowd, dice, fatigue, results
from pressbox_rules.games.baseball_classics.rules.dice import PITCHERS_CARD
from pressbox_rules.games.baseball_classics.rules.options import CROWD_NOISE, FATIGUE, SHOWDOWN, TEAM_FIELDING
from pressbox_rules.games.baseball_classics.rules.orders import Count, Orders, Plan
from pressbox_rules.table.table import Table

COLOURS_MATTER = (TEAM_FIELDING, CROWD_NOISE, FATIGUE)


def swing(state: State, table: Table, orders: Orders, count: Count, dropped: bool = False) -> Play:
    """`dropped`: the simulator has said that the catcher will not hold a third strike."""
    apart = not table.rules.isdisjoint(COLOURS_MATTER)
    text = (
        f"{state.batter.surname} against {state.pitcher.surname}{in_force(orders)}"
        if table.explaining
        else ""
    )
    card, throw = dice.four(table, text, apart)
    if stage := fatigue.read_stage(state, table):
        card = fatigue.card(table, stage, throw.odd)
    if throw.pair in crowd.DOME_PAIRS and stage < fatigue.SPENT:
        card = crowd.card(state, table, card, throw.pair)
    result = card_lookup.result(state, table, card, throw.row)
    open_to_a_hole = card == PITCHERS_CARD and (result[0] == "[" or result == "Triple Play")
    if open_to_a_hole and (hole := _hole(state, table, orders, count)):
        table.why.append(f"{hole}: {result} becomes a Single (rulebook)")
        result = "Single"
    elif result[0] == "[":
        result = card_lookup.unbracket(table, result, card)
    if SHOWDOWN in table.rules:
        result = _showdown_change(table, result, orders, count)
    if dropped and result == "Strikeout":
        moves = (*plays.advances(state.occupied), plays.BATTER_SAFE)
        loose = tuple(replace(move, cause=Event.PASSED_BALL) for move in moves)
        return Play(Event.STRIKEOUT, loose, note="Strike three gets away from the catcher.")
    return results.play_for(result, state, table, orders, throw)


def in_force(orders: Orders) -> str:
    """The calls that are on, to follow a roll's text."""
    calls = [orders.plan.value] * (orders.plan is not Plan.SWING) + ["contact"] * orders.contact
    calls += ["infield in"] * orders.infield_in + ["holding"] * bool(orders.held)
    return f" ({', '.join(calls)})" if calls else ""


def _hole(state: State, table: Table, orders: Orders, count: Count) -> str:
    """Why the infield is out of place, if it is (pages 38, 39 and 42)."""
    if orders.held or (count.pickoffs and state.occupied):
        return "Runner held"
    if orders.infield_in and SHOWDOWN not in table.rules and results.going_on_contact(state, table, orders):
        return "Infield in"
    return ""


def _showdown_change(table: Table, result: str, orders: Orders, count: Count) -> str:
    """Page 55. What the pitchouts and pickoffs have cost lasts for the whole at-bat (page 56)."""
    if count.pitchouts >= {"Groundout*": 2, "Double Play": 3}.get(result, 4):
        cause, changed = f"{count.pitchouts} pitchouts", "Walk"
    elif result == "Groundout*" and (count.pickoffs >= 2 or count.rattled):
        cause, changed = "Pickoff tries", "Walk"
    elif result == "Groundout*" and orders.infield_in:
        cause, changed = "Infield in", "Single"
    else:
        return result
    table.why.append(f"{cause}: {result} becomes a {changed} (rulebook)")
    return changed
