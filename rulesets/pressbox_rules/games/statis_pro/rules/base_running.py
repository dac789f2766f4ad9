"""Stealing or Taking an Extra Base on a Hit: the odds that the two share. Most tries end with a hold."""

from functools import cache
from typing import NamedTuple

from pressbox_rules.games.statis_pro.rules.dice import NUMBERS, share, shifted, span
from pressbox_rules.table.odds import percent
from pressbox_rules.table.table import Table


class Rolls(NamedTuple):
    """How many of the 64 rolls a runner is safe on, and how many he is out on."""

    safe: int
    out: int

    @property
    def words(self) -> str:
        return f"{percent(share(self.safe))}, {percent(share(self.out), 'out')}"


@cache
def count_rolls(safe: range, out: range, added: int = 0) -> Rolls:
    """`added` goes on each roll. A number in both ranges is an out."""
    numbers = [shifted(number, added) for number in NUMBERS]
    not_out = [number for number in numbers if number not in out]
    return Rolls(sum(number in safe for number in not_out), len(numbers) - len(not_out))


def chart_range(table: Table, chart: str, column: str, row: str) -> range:
    """The numbers in a cell, uncited. The running charts have no cell that the player is asked for."""
    return span(table.charts[chart].cell(column, row).text)
