"""The computer's secret picks in a showdown. Both sides' mixes come from what is on the table.

Each side answers the other's mix, leaning from a manager's habits towards what pays (a logit equilibrium),
so no call that makes sense is ever ruled out or certain.
"""

from collections.abc import Sequence
from math import exp

from pressbox_rules.baseball.facts import THIRD
from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_classics.computer import advice, outlook, prospects
from pressbox_rules.games.baseball_classics.computer.outlook import Spot, Tactics
from pressbox_rules.games.baseball_classics.rules import ratings, steals
from pressbox_rules.games.baseball_classics.rules.card_odds import NAMES
from pressbox_rules.games.baseball_classics.rules.options import EXTRA_BASES, TEAM_FIELDING
from pressbox_rules.games.baseball_classics.rules.orders import Count, Plan
from pressbox_rules.table.table import Table

LEAN = 0.05  # runs of gain that make a call e times as likely
ROUNDS = 24
WALK, STARRED, DOUBLE_PLAY = (NAMES.index(name) for name in ("Walk", "Groundout*", "Double Play"))


class Showdown:
    def __init__(self, state: State, table: Table, count: Count) -> None:
        self.state, self.table, self.count = state, table, count
        self.now, self.cards = outlook.spot(state), prospects.matchup(state, table)
        self.colours = ratings.stealers(state, table)
        self.groups = steals.groups(state.occupied, self.colours)

    def mixes(self, offence: Sequence[str], defence: Sequence[str]) -> tuple[list[float], list[float]]:
        attack, guard = [self._attacks(plan) for plan in offence], [self._guards(plan) for plan in defence]
        scale = outlook.a_run(self.now) * LEAN
        pays = [
            [
                self._worth(plan, reply) / scale if one and other else 0.0
                for reply, other in zip(defence, guard, strict=True)
            ]
            for plan, one in zip(offence, attack, strict=True)
        ]
        costs = [[-pay for pay in column] for column in zip(*pays, strict=True)]
        ours, theirs = _scaled(attack), _scaled(guard)
        for done in range(ROUNDS):
            step = 2 / (done + 3)
            ours = _towards(ours, _lean(attack, pays, theirs), step)
            theirs = _towards(theirs, _lean(guard, costs, ours), step)
        return ours, theirs

    def _attacks(self, plan: str) -> float:
        state, table, now = self.state, self.table, self.now
        match plan:
            case "steal":
                return 1.5 * max(advice.steal_habit(state, table, now, group) for group in self.groups)
            case "hit and run":
                return 0.4 * advice.hit_and_run(state, table, now, self.colours)
            case "bunt" | "suicide squeeze":
                habit = 0.05 if THIRD in now.bases else 1.0
                return habit * advice.would_bunt(state, table, now, self.count.strikes)
        return 1.0

    def _guards(self, plan: str) -> float:
        now = self.now
        if plan == "infield in":
            return 0.5 * (THIRD in now.bases and now.outs < 2)
        if plan == "no play":
            return 1.0
        could_run = any(advice.steal_habit(self.state, self.table, now, group) for group in self.groups)
        return 0.06 * could_run + 0.02 * (plan != "pickoff" and THIRD in now.bases and now.outs < 2)

    def _swing(self, now: Spot, plan: str, reply: str) -> float:
        """With what the pitchouts and pickoffs, this one included, cost the rest of the at-bat."""
        pitchouts = self.count.pitchouts + reply.endswith("pitchout")
        pickoffs = self.count.pickoffs + (reply == "pickoff")
        more = EXTRA_BASES in self.table.rules
        tactics = Tactics(plan == "hit and run", plan == "contact play", reply == "infield in", True, more)
        worths, worth = outlook.results(now, tactics), prospects.swing(now, tactics, self.cards)
        rattled = pitchouts > 1 or pickoffs > 1 or self.count.rattled or (plan, reply) == ("steal", "pickoff")
        for result, walks in ((STARRED, rattled), (DOUBLE_PLAY, pitchouts > 2)):
            share = (self.cards[0][result] + self.cards[1][result]) / 2
            worth += walks * share * (worths[WALK] - worths[result])
        return worth + (advice.hole(self.state, self.table, now) if pickoffs else 0)

    def _worth(self, plan: str, reply: str) -> float:
        """After no pitch the at-bat is taken to go on with a swing."""
        state, table, now = self.state, self.table, self.now
        consequence = table.charts["showdown"].cell(plan, reply).text
        waiting = self._swing(now, "swing away", reply)
        if consequence == "pickoff":
            base = advice.threat(now.bases, self.colours) or now.bases[-1]
            return waiting + advice.pickoff_gain(now, base, TEAM_FIELDING in table.rules)
        if consequence == "no pitch":
            return waiting
        if consequence == "steal of home":
            groups: Sequence[tuple[int, ...]] = [(THIRD,)] if THIRD in now.bases else []
        elif plan == "steal" or consequence == "slowed steal":
            groups = self.groups
        elif plan in ("bunt", "suicide squeeze"):
            kind = Plan.SACRIFICE if plan == "bunt" else Plan.SUICIDE
            plain = self._swing(now, "swing away", "no play") - prospects.swing(now, Tactics(), self.cards)
            return prospects.bunt(state, table, now, kind) + min(plain, 0)
        else:
            return self._swing(now, plan, reply)
        slowed = consequence == "slowed steal"
        worths = [advice.steal_worth(state, table, now, group, slowed) for group in groups]
        stolen = max(worths, default=outlook.worth(now)) - outlook.worth(now)
        return stolen + self._swing(now, "steal", "no play" if reply == "infield in" else reply)


def _scaled(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]


def _lean(habits: Sequence[float], pays: Sequence[Sequence[float]], other: Sequence[float]) -> list[float]:
    worths = [sum([pay * share for pay, share in zip(row, other, strict=True)]) for row in pays]
    best = max(worth for worth, habit in zip(worths, habits, strict=True) if habit)
    return _scaled([habit and habit * exp(worth - best) for worth, habit in zip(worths, habits, strict=True)])


def _towards(mix: Sequence[float], reply: Sequence[float], step: float) -> list[float]:
    return [one + step * (other - one) for one, other in zip(mix, reply, strict=True)]
