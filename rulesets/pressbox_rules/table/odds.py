"""Exact odds, from the dice."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from itertools import product

from pressbox_rules.table.asks import Die
from pressbox_rules.table.table import Table


@cache
def chances(*dice: Die) -> dict[int, Fraction]:
    """Of each total."""
    totals = Counter(map(sum, product(*(die.faces for die in dice))))
    return {total: Fraction(ways, totals.total()) for total, ways in sorted(totals.items())}


def chart_chance(
    table: Table, chart: str, column: str, dice: Sequence[Die], good: Callable[[str], bool]
) -> Fraction | None:
    """That the dice's total finds a good cell. None while a printed chart has cells not yet read."""
    chance = Fraction(0)
    for row, share in chances(*dice).items():
        if (cell := table.peek(chart, column, row)) is None:
            return None
        chance += share * good(cell.text)
    return chance


def percent(chance: Fraction | None, what: str = "safe") -> str:
    """As in `72% safe`. Only a certainty is 0 or 100."""
    if chance is None:
        return ""
    return f"{100 * chance if chance in (0, 1) else min(max(round(100 * chance), 1), 99)}% {what}"
