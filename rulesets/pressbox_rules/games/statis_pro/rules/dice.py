"""The five dice, and arithmetic on the 64 numbers from 11 to 88 that the two d8 make."""

import re
from bisect import bisect_right
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Die
from pressbox_rules.table.odds import chances, percent
from pressbox_rules.table.table import Table

D6, TENS, ONES, D20 = Die("d6"), Die("d8", "tens"), Die("d8", "ones"), Die("d20")
FIVE_DICE = (D6, D6, TENS, ONES, D20)
# Each d6 is a part of its own, as clutch defence tells 1 and 6 from 3 and 4.
PARTS = tuple((die,) for die in FIVE_DICE)
NUMBERS = tuple(10 * tens + ones for tens in range(1, 9) for ones in range(1, 9))
NO_RANGE = "none"
SPECIAL_D20 = 20  # with anyone on base, it sets the cards aside


class Throw(Struct, frozen=True):
    """The at-bat roll."""

    d6s: tuple[int, int]
    total: int  # of the two d6
    number: int
    d20: int


def throw_five(table: Table, text: str) -> Throw:
    first, second, tens, ones, d20 = table.roll(text, *PARTS)
    return Throw((first, second), first + second, 10 * tens + ones, d20)


def roll_number(table: Table, text: str) -> int:
    tens, ones = table.roll(text, (TENS,), (ONES,))
    return 10 * tens + ones


def shifted(number: int, by: int) -> int:
    """Add in decimal. A sum that the dice cannot show becomes the next number below it, or 11."""
    return NUMBERS[max(bisect_right(NUMBERS, number + by) - 1, 0)]


@cache
def span(text: str) -> range:
    """The numbers of a cell such as `11-23`, `26` or `none`."""
    if text == NO_RANGE:
        return range(0)
    first, _, last = text.partition("-")
    return range(int(first), int(last or first) + 1)


def share(count: int) -> Fraction:
    return Fraction(count, len(NUMBERS))


def chance_of_total(totals: range) -> float:
    """The chance that the two d6 add up to one of these."""
    return float(sum(chances(D6, D6)[total] for total in totals))


class Rolls(NamedTuple):
    """How many of the 64 rolls a runner is safe on, and how many he is out on. On the rest he holds."""

    safe: int
    out: int

    @property
    def words(self) -> str:
        odds = f"{percent(share(self.safe))}, {percent(share(self.out), 'out')}"
        return f"{odds}, or he holds" if self.safe + self.out < len(NUMBERS) else odds


@cache
def count_rolls(safe: range, out: range, added: int = 0) -> Rolls:
    """`added` goes on each roll. A number in both ranges is an out."""
    numbers = [shifted(number, added) for number in NUMBERS]
    not_out = [number for number in numbers if number not in out]
    return Rolls(sum(number in safe for number in not_out), len(numbers) - len(not_out))


def chart_range(table: Table, chart: str, column: str, row: str) -> range:
    """The numbers in a cell, uncited. The running charts have no cell that the player is asked for."""
    return span(table.charts[chart].cell(column, row).text)


class RangeForm:
    """A card's cell that holds a range."""

    def parse(self, text: str) -> str:
        bare = re.sub(r"\s", "", text).replace("\N{EN DASH}", "-").casefold()
        if bare in (NO_RANGE, "-", "--"):
            return NO_RANGE
        if not re.fullmatch(r"[1-8]{2}(-[1-8]{2})?", bare):
            raise RulesError(f"{text[:40]!r} is not a range such as 18-26. Each digit runs from 1 to 8.")
        if not (numbers := span(bare)):
            raise RulesError(f"The range {bare} runs backwards.")
        return bare if len(numbers) > 1 else str(numbers[0])
