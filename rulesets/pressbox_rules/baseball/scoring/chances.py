"""Win probability, from how many more runs real teams scored in each base-out state.

The two teams are taken to be equal, so a tie after the last inning is an even chance.
"""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from importlib import resources
from itertools import chain, repeat
from operator import mul

from pressbox_rules.baseball.advance import apply
from pressbox_rules.baseball.facts import Fact
from pressbox_rules.baseball.state import State, start
from pressbox_rules.baseball.teams import Setup, Side

SAFE_LEAD = 30  # beyond which the game is taken as won
# For each of "0 ---" to "2 123", the chance of 0, 1, 2... more runs in the half-inning.
RunTable = dict[str, Sequence[float]]


class Model:
    def __init__(self, runs: RunTable) -> None:
        self.runs = runs
        # By half-innings left, then by lead: the chance of the side that bats last, between innings.
        lost, tied, won = [0.0] * SAFE_LEAD, [0.5], [1.0] * SAFE_LEAD
        self._between = [lost + tied + won]

    def win_probability(self, state: State) -> float:
        last = Side.AWAY if state.setup.home_bats_first else Side.HOME
        lead = state.score[last] - state.score[last.other]
        if state.over:
            chance = self.between(0, lead)
        else:
            halves = 2 * max(state.setup.innings - state.inning, 0) + (0 if state.bottom else 1)
            chance = self.after(situation(state), halves, lead)
        return min(1.0, max(0.0, chance if last is Side.HOME else 1 - chance))

    def after(self, now: str, halves: int, lead: int) -> float:
        """The half-inning is played out from `now`, and then `halves` more."""
        sign = -1 if halves % 2 else 1  # whether a run now is against the side that bats last, or for it
        self.between(halves, lead)  # fills in the rows as far as `halves`
        ends = self._between[halves]
        lead = max(-SAFE_LEAD, min(lead, SAFE_LEAD)) + SAFE_LEAD
        reached = chain(ends[lead::sign], repeat(ends[-1 if sign > 0 else 0]))
        return float(sum(map(mul, self.runs[now], reached)))

    def between(self, halves: int, lead: int) -> float:
        while (known := len(self._between)) <= halves:
            leads = range(-SAFE_LEAD, SAFE_LEAD + 1)
            self._between.append([self.after("0 ---", known - 1, lead) for lead in leads])
        return self._between[halves][max(-SAFE_LEAD, min(lead, SAFE_LEAD)) + SAFE_LEAD]


def situation(state: State) -> str:
    return f"{state.outs} {state.bases}"


@cache
def fitted_model() -> Model:
    """As written by scripts/fit_win_probability.py."""
    text = resources.files(__package__).joinpath("runs_by_state.json").read_text(encoding="utf-8")
    return Model(json.loads(text)["runs"])


def win_probability(state: State) -> float:
    """The home team's chance. A finished game gives 1, 0, or 0.5 for a tie."""
    return fitted_model().win_probability(state)


def win_probabilities(setup: Setup, facts: Iterable[Fact]) -> list[tuple[State, float]]:
    """The points of a graph: before the first pitch, then after each fact that changed the situation."""
    state = start(setup)
    points = [(state, win_probability(state))]
    for fact in facts:
        before, state = state, apply(state, fact)
        if (chance := win_probability(state)) != points[-1][1] or state.plays != before.plays:
            points.append((state, chance))
    return points
