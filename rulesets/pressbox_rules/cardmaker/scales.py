"""Small sums for turning a figure into a rating."""

from bisect import bisect
from collections.abc import Sequence
from itertools import pairwise

TINY = 1e-9  # divides in place of a total that is nothing


def clamp(number: float, least: float, most: float) -> float:
    return max(least, min(number, most))


def grade(number: float, edges: Sequence[float], grades: Sequence[str]) -> str:
    """The first grade for a number below the first edge, and one further for each edge that it reaches."""
    return grades[bisect(edges, number)]


def interpolate(x: float, points: Sequence[tuple[float, float]]) -> float:
    """The y on the lines that join the (x, y) points. Beyond either end it is that end's."""
    if x <= points[0][0]:
        return points[0][1]
    for (left, low), (right, high) in pairwise(points):
        if x < right:
            return low + (high - low) * (x - left) / (right - left)
    return points[-1][1]
