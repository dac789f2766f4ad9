"""Stealing or Taking an Extra Base on a Hit: the odds that the two share. Most tries end with a hold."""

from functools import lru_cache

from pressbox_rules.games.statis_pro.rules.dice import NUMBERS, share, shifted, span
from pressbox_rules.table.odds import percent
from pressbox_rules.table.table import Table


def printed(table: Table, chart: str, column: str, row: str) -> range:
    """Uncited. These charts have no cell that the player is asked for."""
    return span(table.charts[chart].cells[column, row].text)


@lru_cache(512)
def counts(safe: range, out: range, added: int = 0) -> tuple[int, int]:
    """How many of the 64 rolls are safe, and how many out, with that much added to each."""
    numbers = [shifted(number, added) for number in NUMBERS]
    outs = sum([number in out for number in numbers])
    return sum([number in safe and number not in out for number in numbers]), outs


def odds_in_words(safes: int, outs: int) -> str:
    return f"{percent(share(safes))}, {percent(share(outs), 'out')}"
