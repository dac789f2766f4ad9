"""A runner's exact chance, counting the errors and overthrows that would save him."""

from collections.abc import Container
from fractions import Fraction
from functools import cache

from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_classics.rules import fielding
from pressbox_rules.games.baseball_classics.rules.dice import ODD, PAIR, THREE_D6
from pressbox_rules.games.baseball_classics.rules.options import TEAM_FIELDING
from pressbox_rules.table.odds import chances, percent
from pressbox_rules.table.table import Table


def rows_saying(table: Table, chart: str, column: str, words: Container[str]) -> tuple[int, ...] | None:
    """The rows of a column that have one of these words. None while a printed chart has unread cells."""
    rows = []
    for row in chances(*THREE_D6):
        if (cell := table.peek(chart, column, row)) is None:
            return None
        if cell.text in words:
            rows.append(row)
    return tuple(rows)


@cache
def chance(rows: tuple[int, ...], error_rows: tuple[int, ...] = (), overthrown_to: int = 0) -> Fraction:
    """That the roll finds one of `rows`, or leads to an error, or has a pair of `overthrown_to` or less."""
    error = sum(chances(*THREE_D6)[row] for row in error_rows)
    total = Fraction(0)
    for pair, share in chances(*PAIR).items():
        saved = error if pair in fielding.TRICKY_PAIRS else 0
        if pair <= overthrown_to:
            saved = Fraction(1)
        total += share * sum(1 if odd + pair in rows else saved for odd in ODD.faces) / len(ODD.faces)
    return total


def of_being_safe(
    state: State, table: Table, chart: str, column: str, words: Container[str], overthrown_to: int | None = 0
) -> str:
    """`overthrown_to` is None when the catcher's rating is not known."""
    rows = rows_saying(table, chart, column, words)
    if rows is None:
        return ""
    errors: tuple[int, ...] | None = ()
    if TEAM_FIELDING in table.rules:
        colour = fielding.known_colour(state, table)
        errors = rows_saying(table, "errors", colour, ("error",)) if colour else None
    if errors is None or overthrown_to is None:
        return percent(chance(rows), "safe if no error")
    return percent(chance(rows, errors, overthrown_to))
