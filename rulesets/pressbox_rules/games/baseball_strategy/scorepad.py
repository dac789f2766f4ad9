"""Sums kept for as long as one table lasts: a play where people sit, but a whole game in a replay."""

from collections.abc import Callable
from typing import TypeVar

from pressbox_rules.table.table import Table

Kept = TypeVar("Kept")


def per_table(make: Callable[[Table], Kept]) -> Callable[[Table], Kept]:
    latest: tuple[Table, Kept] | None = None

    def kept(table: Table) -> Kept:
        nonlocal latest
        found = latest
        if found is None or found[0] is not table:
            found = latest = table, make(table)
        return found[1]

    return kept
