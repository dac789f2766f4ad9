"""The computer's secret picks in a showdown. Both sides' mixes come only from what is on the table.

Each side answers the other's mix, leaning from a manager's habits towards what pays (a logit equilibrium),
so no call that makes sense is ever ruled out or certain.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import exp
from operator import mul

from pressbox_rules.baseball.facts import THIRD
from pressbox_rules.baseball.teams import Side
from pressbox_rules.computer.calls import bunt_share, steal_share
from pressbox_rules.games.baseball_classics.computer import habits
from pressbox_rules.games.baseball_classics.computer.prospects import Prospects, pickoff_gain
from pressbox_rules.games.baseball_classics.rules import calls, showdown
from pressbox_rules.games.baseball_classics.rules.orders import NO_ORDERS, Count, Orders, Plan, current_count

LEAN = 0.05  # runs of gain that make a call e times as likely
ROUNDS = 24
# Each call's weight in a manager's habits, where swinging away and calling no play weigh 1.
STEAL, BUNT, HIT_AND_RUN = 1.2, 3, 0.4  # times the rate of the open call
INFIELD_IN, AGAINST_A_STEAL, AGAINST_A_SQUEEZE = 0.5, 0.06, 0.02
Row = tuple[float, ...]  # a number for each of one side's calls


def mix(prospects: Prospects, side: Side) -> list[float]:
    """How often that side takes each of its options. One that is no habit at all is never weighed."""
    state, count = prospects.state, current_count(prospects.state)
    plans, replies = showdown.offence_may(state, prospects.table), showdown.defence_may(count)
    steals = steal_share(state, habits.steal(state, prospects.table))
    attack = {plan: habit for plan in plans if (habit := _offences_habit(prospects, plan, steals))}
    guard = {reply: habit for reply in replies if (habit := _defences_habit(prospects, reply, steals))}
    pays = tuple(tuple(_gain(prospects, count, plan, reply) for reply in guard) for plan in attack)
    offence, defence = _settled(tuple(attack.values()), tuple(guard.values()), pays)
    shares = dict(zip((*attack, *guard), (*offence, *defence), strict=True))
    return [shares.get(call, 0.0) for call in (plans if side is state.batting else replies)]


def _offences_habit(prospects: Prospects, plan: str, steals: float) -> float:
    match plan:
        case "steal":
            return STEAL * steals
        case "hit and run":
            return HIT_AND_RUN * habits.hit_and_run(prospects.state, prospects.table)
        case "bunt" | "suicide squeeze":
            return BUNT * bunt_share(prospects.state, habits.bunt(prospects.state, prospects.table))
    return 1.0


def _defences_habit(prospects: Prospects, reply: str, steals: float) -> float:
    if reply == "no play":
        return 1.0
    run_at_stake = calls.run_at_stake(prospects.state)
    if reply == "infield in":
        return INFIELD_IN if run_at_stake else 0.0
    habit = AGAINST_A_STEAL if steals else 0.0
    return habit + AGAINST_A_SQUEEZE if reply != "pickoff" and run_at_stake else habit


def _gain(prospects: Prospects, count: Count, plan: str, reply: str) -> float:
    """After a steal, a pickoff try or no pitch, the at-bat is taken to go on with a swing."""
    consequence = prospects.table.charts["showdown"].cell(plan, reply).text
    occupied, count = prospects.state.occupied, showdown.count_after(count, plan, reply)
    swing, slowed = prospects.swing(NO_ORDERS, count), consequence == "slowed steal"
    if consequence == "pickoff":
        base = habits.threat(prospects.state, prospects.table) or min(occupied)
        return swing + pickoff_gain(prospects.now, base)
    if consequence == "steal of home" and THIRD in occupied:
        return swing + min(prospects.throws((THIRD,)))
    if consequence in ("no pitch", "steal of home"):
        return swing
    if plan == "steal" or slowed:
        return swing + max(prospects.steals(slowed), default=0)
    if plan in ("bunt", "suicide squeeze"):
        return prospects.bunt(Plan.SACRIFICE if plan == "bunt" else Plan.SUICIDE)
    called = Plan.HIT_AND_RUN if plan == "hit and run" else Plan.SWING
    orders = Orders(called, contact=plan == "contact play", infield_in=consequence == "infield in")
    return prospects.swing(orders, count)


@lru_cache(1)  # the defence asks straight after the offence
def _settled(attack: Row, guard: Row, pays: tuple[Row, ...]) -> tuple[list[float], list[float]]:
    """Both sides' mixes, from their habits and what each plan gains against each reply."""
    costs = [[-pay for pay in column] for column in zip(*pays, strict=True)]
    offence, defence = _scaled(attack), _scaled(guard)
    for done in range(ROUNDS):
        step = 2 / (done + 3)  # ever smaller, so that the mixes settle
        offence = _towards(offence, _lean(attack, pays, defence), step)
        defence = _towards(defence, _lean(guard, costs, offence), step)
    return offence, defence


def _scaled(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]


def _lean(habit: Row, pays: Sequence[Sequence[float]], other: Sequence[float]) -> list[float]:
    """A side's habit, with more weight on each call the better it does against the other side's mix."""
    gains = [sum(map(mul, row, other)) for row in pays]
    best = max(gains)  # measuring from it keeps `exp` in range
    return _scaled([weight * exp((gain - best) / LEAN) for gain, weight in zip(gains, habit, strict=True)])


def _towards(mix: Sequence[float], reply: Sequence[float], step: float) -> list[float]:
    return [one + step * (other - one) for one, other in zip(mix, reply, strict=True)]
