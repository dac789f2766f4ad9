"""Solving a two-player zero-sum game, by the simplex method."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

TINY, NEAR = 1e-9, 1e-12
PATIENCE = 30  # pivots


class Solution(NamedTuple):
    value: float
    rows: tuple[float, ...]  # how often to play each, for the side that wants the payoff high
    columns: tuple[float, ...]


def solve(payoffs: Sequence[Sequence[float]]) -> Solution:
    """Maximise sum(y) where A y <= 1, A being the payoffs made positive. Its dual gives the rows' mix."""
    height, width = len(payoffs), len(payoffs[0])
    shift = 1 - min(map(min, payoffs))
    tableau = [[*(payoff + shift for payoff in row), 1.0] for row in payoffs]
    tableau.append([-1.0] * width + [0.0])
    # The variables in and out of the basis: the game's columns are numbered first, then its rows.
    free, basic = list(range(width)), list(range(width, width + height))
    for pivots in count():
        costs = tableau[-1][:-1]
        if min(costs) >= -TINY:
            break
        # The steepest is quickest. Taking the lowest-numbered (Bland's rule) stops tied payoffs cycling.
        if pivots < PATIENCE:
            column = costs.index(min(costs))
        else:
            _, column = min((free[at], at) for at, cost in enumerate(costs) if cost < -TINY)
        _, _, row = min(
            [
                (line[-1] / line[column] // NEAR, variable, at)
                for at, (variable, line) in enumerate(zip(basic, tableau, strict=False))
                if line[column] > TINY
            ]
        )
        _pivot(tableau, row, column)
        free[column], basic[row] = basic[row], free[column]
    total = tableau[-1][-1]
    of_rows = dict(zip(free, tableau[-1], strict=False))
    of_columns = {variable: line[-1] for variable, line in zip(basic, tableau, strict=False)}
    return Solution(
        1 / total - shift,
        tuple(_share(of_rows.get(width + at, 0), total) for at in range(height)),
        tuple(_share(of_columns.get(at, 0), total) for at in range(width)),
    )


def _share(part: float, total: float) -> float:
    return part / total if part > TINY else 0.0


def _pivot(tableau: list[list[float]], row: int, column: int) -> None:
    pivot = tableau[row][column]
    scaled = [entry / pivot for entry in tableau[row]]
    scaled[column] = 1 / pivot
    for at, line in enumerate(tableau):
        if at != row and (factor := line[column]):
            line[column] = 0.0
            tableau[at] = [entry - factor * part for entry, part in zip(line, scaled, strict=True)]
    tableau[row] = scaled
