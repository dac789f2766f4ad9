"""The dice, and the throws that every part of the game makes."""

from pressbox_rules.table.asks import Die
from pressbox_rules.table.table import Table

WHITE = Die("d6", "white")
PAIR = (Die("d6", "pair"), Die("d6", "pair"))
D6, D20 = Die("d6"), Die("d20")
D20_SIDES = len(D20.faces)


def d6(table: Table, text: str) -> int:
    return table.roll(text, (D6,))[0]


def two_d6(table: Table, text: str) -> int:
    return table.roll(text, (D6, D6))[0]


def d20(table: Table, text: str) -> int:
    return table.roll(text, (D20,))[0]


def within(table: Table, text: str, top: int) -> bool:
    """Whether a d20 is no higher than `top`. There is no roll when every face gives the same."""
    if 0 < top < D20_SIDES:
        return d20(table, text) <= top
    return top > 0


def on_a_d20(top: int) -> float:
    """The chance of a number no higher than `top`."""
    return 0.0 if top <= 0 else 1.0 if top >= D20_SIDES else top / D20_SIDES
