"""Is a die fair? Pearson's chi-squared test, and how many throws it takes to say."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from pressbox_rules.table.asks import faces_of

ALARM = 0.01  # one fair die in a hundred is called loaded at any one look
LEAST_FOR_A_FACE = 5  # below this the test's approximation does not hold
BIAS = 0.5  # the fault to be found: one face comes up half as often again as it should
# By degrees of freedom, the non-centrality that finds a fault four times in five at the ALARM level.
NONCENTRALITY = {1: 11.68, 5: 18.24, 7: 20.23, 19: 28.53}
LINE_BASE, LINE_SLOPE = 7.5, 4.8  # for other dice, a line through those against the root of the degrees


@dataclass(frozen=True)
class Fairness:
    throws: int
    needed: int
    chance: float | None  # that a fair die would be at least this uneven

    @property
    def verdict(self) -> str:
        if self.chance is not None and self.chance < ALARM:
            return "Looks loaded. A fair die is this uneven less than one time in a hundred."
        if self.throws < self.needed:
            more = self.needed - self.throws
            return f"Too soon to say: the test needs {more} more throws, {self.needed} in all."
        return "Looks fair. A face that came up half as often again would probably have shown by now."


def fairness(kind: str, counts: Mapping[int, int]) -> Fairness:
    faces = faces_of(kind)
    freedom, throws = len(faces) - 1, sum(counts.values())
    noncentrality = NONCENTRALITY.get(freedom, LINE_BASE + LINE_SLOPE * math.sqrt(freedom))
    needed = math.ceil(noncentrality * freedom / BIAS**2)
    expected = throws / len(faces)
    if expected < LEAST_FOR_A_FACE:
        return Fairness(throws, needed, None)
    statistic = sum((counts.get(face, 0) - expected) ** 2 / expected for face in faces)
    return Fairness(throws, needed, _tail(statistic, freedom))


def _tail(statistic: float, freedom: int) -> float:
    """The chi-squared distribution's upper tail, built up two degrees of freedom at a time."""
    half, odd = statistic / 2, freedom % 2
    total = math.erfc(math.sqrt(half)) if odd else 0.0
    term = half ** (odd / 2) * math.exp(-half) / math.gamma(odd / 2 + 1)
    for degrees in range(odd + 2, freedom + 1, 2):
        total, term = total + term, term * statistic / degrees
    return total
