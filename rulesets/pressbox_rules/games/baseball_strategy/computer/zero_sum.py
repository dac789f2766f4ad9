"""Solving a two-player zero-sum game, by the simplex method."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

TINY, NEAR = 1e-9, 1e-12  # what counts as zero, and how close two ratios are when they tie
PATIENCE = 30  # the pivots that are tried before cycling is suspected


class Solution(NamedTuple):
    value: float
    rows: tuple[float, ...]  # how often to play each, for the side that wants the payoff high
    columns: tuple[float, ...]


def solve(payoffs: Sequence[Sequence[float]]) -> Solution:
    """Maximise sum(y) where A y <= 1, A being the payoffs made positive. Its dual gives the rows' mix."""
    height, width = len(payoffs), len(payoffs[0])
    shift = 1 - min(map(min, payoffs))
    # By columns, as there are fewer of them. Each ends with its cost, and the last holds the limits.
    tableau = [[payoff + shift for payoff in column] + [-1.0] for column in zip(*payoffs, strict=True)]
    tableau.append([1.0] * height + [0.0])
    # The variables in and out of the basis: the game's columns are numbered first, then its rows.
    free, basic = list(range(width)), list(range(width, width + height))
    for pivots in count():
        costs = [line[-1] for line in tableau[:-1]]
        if (steepest := min(costs)) >= -TINY:
            break
        # The steepest is quickest. Taking the lowest-numbered (Bland's rule) stops tied payoffs cycling.
        if pivots < PATIENCE:
            column = costs.index(steepest)
        else:
            _, column = min((free[at], at) for at, cost in enumerate(costs) if cost < -TINY)
        entering, limits = tableau[column], tableau[-1]
        bounded = [at for at in range(height) if entering[at] > TINY]
        _, _, row = min((limits[at] / entering[at] // NEAR, basic[at], at) for at in bounded)
        _pivot(tableau, row, column)
        free[column], basic[row] = basic[row], free[column]
    total = tableau[-1][-1]
    of_rows = dict(zip(free, costs, strict=True))
    of_columns = dict(zip(basic, tableau[-1], strict=False))
    return Solution(
        1 / total - shift,
        _shares(of_rows, range(width, width + height), total),
        _shares(of_columns, range(width), total),
    )


def _shares(parts: dict[int, float], variables: range, total: float) -> tuple[float, ...]:
    return tuple(parts[one] / total if parts.get(one, 0) > TINY else 0.0 for one in variables)


def _pivot(tableau: list[list[float]], row: int, column: int) -> None:
    factors = tableau[column]
    pivot = factors[row]
    tableau[column] = [0.0] * len(factors)
    tableau[column][row] = 1.0
    for at, line in enumerate(tableau):
        if part := line[row] / pivot:
            tableau[at] = [entry - factor * part for entry, factor in zip(line, factors, strict=True)]
            tableau[at][row] = part
