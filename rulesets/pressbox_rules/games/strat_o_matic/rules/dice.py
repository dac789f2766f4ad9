"""The dice, and the throws that every part of the game makes."""

from pressbox_rules.table.asks import Die
from pressbox_rules.table.table import Table

WHITE = Die("d6", "white")
PAIR = (Die("d6", "pair"), Die("d6", "pair"))
D6, D20 = Die("d6"), Die("d20")


def d6(table: Table, text: str) -> int:
    return table.roll(text, (D6,))[0]


def two_d6(table: Table, text: str) -> int:
    return table.roll(text, (D6, D6))[0]


def d20(table: Table, text: str) -> int:
    return table.roll(text, (D20,))[0]


def within(table: Table, text: str, top: int) -> bool:
    """A d20 no higher than `top`. There is no roll when every face gives the same."""
    return d20(table, text) <= top if 0 < top < 20 else top > 0


def odd(table: Table, text: str) -> bool:
    return d6(table, text) % 2 == 1
