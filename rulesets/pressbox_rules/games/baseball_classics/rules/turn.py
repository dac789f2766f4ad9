"""One turn, in the order of page 40: the managers' calls, the simulator's roll, then the play."""

from pressbox_rules.baseball.facts import Fact
from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_classics.rules import bunts, calls, play_action, roles, showdown, steals
from pressbox_rules.games.baseball_classics.rules.at_bat import swing
from pressbox_rules.games.baseball_classics.rules.options import PLAY_ACTION, SHOWDOWN
from pressbox_rules.games.baseball_classics.rules.orders import BUNTS, Orders, Plan, current_count
from pressbox_rules.table.table import Table


def play(state: State, table: Table) -> list[Fact]:
    if facts := play_action.weather(state, table) or roles.limits(state, table):
        return facts
    count = current_count(state)
    if SHOWDOWN in table.rules:
        called, count = showdown.declare(state, table, count)
    else:
        called = calls.declare(state, table, count)
    if not isinstance(called, Orders):
        return called
    event = play_action.roll(state, table, called)
    if event != play_action.SWING_AWAY and (facts := play_action.interruption(state, table, called, event)):
        return [count.mark(state), *facts] if count.pitchouts else facts
    if called.plan is Plan.STEAL:
        steal = steals.attempt(state, table, called.stealing)
        # Page 56: after a showdown's steal the batter hits, with no new showdown.
        return [count.mark(state, must_swing=True), steal] if SHOWDOWN in table.rules else [steal]
    if called.plan in BUNTS:
        return bunts.attempt(state, table, called, count)
    if PLAY_ACTION in table.rules:
        table.news = "Swing away"
    return [swing(state, table, called, count, dropped=event == play_action.DROPPED_STRIKE)]
