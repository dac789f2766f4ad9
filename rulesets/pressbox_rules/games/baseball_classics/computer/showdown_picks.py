"""The computer's secret picks in a showdown. Both sides' mixes come only from what is on the table.

Each side answers the other's mix, leaning from a manager's habits towards what pays (a logit equilibrium),
so no call that makes sense is ever ruled out or certain.
"""

from collections.abc import Sequence
from itertools import product
from math import exp

from pressbox_rules.baseball.facts import THIRD
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Side
from pressbox_rules.games.baseball_classics.computer import habits, prospects
from pressbox_rules.games.baseball_classics.computer.prospects import bunt_gain, swing_gain
from pressbox_rules.games.baseball_classics.rules import calls, showdown, steals
from pressbox_rules.games.baseball_classics.rules.orders import NO_ORDERS, Orders, Plan, current_count
from pressbox_rules.table.table import Table

LEAN = 0.05  # runs of gain that make a call e times as likely
ROUNDS = 24
# Each call's weight in a manager's habits, where swinging away and calling no play weigh 1.
STEAL, HIT_AND_RUN = 1.5, 0.4  # times the rate of the open call
SQUEEZE, INFIELD_IN, AGAINST_A_STEAL, AGAINST_A_SQUEEZE = 0.05, 0.5, 0.06, 0.02


def mix(state: State, table: Table, side: Side) -> list[float]:
    """How often that side takes each of its options."""
    plans, replies = showdown.offence_may(state, table), showdown.defence_may(current_count(state))
    attack = [_offences_habit(state, table, plan) for plan in plans]
    guard = [_defences_habit(state, table, reply) for reply in replies]
    pays = [[0.0] * len(replies) for _ in plans]
    for row, column in product(range(len(plans)), range(len(replies))):
        if attack[row] and guard[column]:
            pays[row][column] = _gain(state, table, plans[row], replies[column])
    costs = [[-pay for pay in column] for column in zip(*pays, strict=True)]
    offence, defence = _scaled(attack), _scaled(guard)
    for done in range(ROUNDS):
        step = 2 / (done + 3)  # ever smaller, so that the mixes settle
        offence = _towards(offence, _lean(attack, pays, defence), step)
        defence = _towards(defence, _lean(guard, costs, offence), step)
    return offence if side is state.batting else defence


def _usual_steals(state: State, table: Table) -> float:
    return max((habits.usual_steals(state, table, group) for group in steals.groups(state, table)), default=0)


def _offences_habit(state: State, table: Table, plan: str) -> float:
    match plan:
        case "steal":
            return STEAL * _usual_steals(state, table)
        case "hit and run":
            return HIT_AND_RUN * habits.hit_and_run(state, table)
        case "bunt" | "suicide squeeze" if not habits.would_bunt(state, table):
            return 0.0
        case "bunt" | "suicide squeeze" if THIRD in state.occupied:
            return SQUEEZE
    return 1.0


def _defences_habit(state: State, table: Table, reply: str) -> float:
    if reply == "no play":
        return 1.0
    if reply == "infield in":
        return INFIELD_IN if calls.run_at_stake(state) else 0.0
    habit = AGAINST_A_STEAL if _usual_steals(state, table) else 0.0
    return habit + AGAINST_A_SQUEEZE if reply != "pickoff" and calls.run_at_stake(state) else habit


def _gain(state: State, table: Table, plan: str, reply: str) -> float:
    """After a steal, a pickoff try or no pitch, the at-bat is taken to go on with a swing."""
    consequence = table.charts["showdown"].cell(plan, reply).text
    count = showdown.count_after(current_count(state), plan, reply)
    swing, slowed = swing_gain(state, table, NO_ORDERS, count), consequence == "slowed steal"
    if consequence == "pickoff":
        base = habits.threat(state, table) or min(state.occupied)
        return swing + prospects.pickoff_gain(state, table, base)
    if consequence == "steal of home" and THIRD in state.occupied:
        return swing + min(prospects.throw_gains(state, table, (THIRD,)))
    if consequence in ("no pitch", "steal of home"):
        return swing
    if plan == "steal" or slowed:
        return swing + max(prospects.steal_gains(state, table, slowed).values(), default=0)
    if plan in ("bunt", "suicide squeeze"):
        return bunt_gain(state, table, Plan.SACRIFICE if plan == "bunt" else Plan.SUICIDE)
    called = Plan.HIT_AND_RUN if plan == "hit and run" else Plan.SWING
    orders = Orders(called, contact=plan == "contact play", infield_in=consequence == "infield in")
    return swing_gain(state, table, orders, count)


def _scaled(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]


def _lean(habit: Sequence[float], pays: Sequence[Sequence[float]], other: Sequence[float]) -> list[float]:
    """A side's habit, with more weight on each call the better it does against the other side's mix."""
    gains = [sum(pay * share for pay, share in zip(row, other, strict=True)) for row in pays]
    weighed = list(zip(gains, habit, strict=True))
    best = max(gain for gain, weight in weighed if weight)  # measuring from it keeps `exp` in range
    return _scaled([weight * exp((gain - best) / LEAN) if weight else 0.0 for gain, weight in weighed])


def _towards(mix: Sequence[float], reply: Sequence[float], step: float) -> list[float]:
    return [one + step * (other - one) for one, other in zip(mix, reply, strict=True)]
