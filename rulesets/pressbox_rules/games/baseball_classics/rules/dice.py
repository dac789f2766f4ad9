"""The four dice: a binary die, an odd-coloured d6 (the book's green) and a matching pair (its blue)."""

from msgspec import Struct

from pressbox_rules.table.asks import Die
from pressbox_rules.table.table import Table

BINARY, ODD, PAIRED = Die("binary"), Die("d6", "odd"), Die("d6", "pair")
PAIR, THREE_D6 = (PAIRED, PAIRED), (ODD, PAIRED, PAIRED)
# All four dice, grouped by the totals that a rule needs.
FOUR, FOUR_APART = ((BINARY,), THREE_D6), ((BINARY,), (ODD,), PAIR)
PITCHERS_CARD, BATTERS_CARD = 0, 1  # the faces of the binary die


class Throw(Struct, frozen=True):
    """`odd` and `pair` are 0 when no rule needs the colours told apart."""

    row: int
    odd: int = 0
    pair: int = 0


def three(table: Table, text: str, apart: bool = False) -> Throw:
    if not apart:
        return Throw(*table.roll(text, THREE_D6))
    odd, pair = table.roll(text, (ODD,), PAIR)
    return Throw(odd + pair, odd, pair)


def four(table: Table, text: str, apart: bool = False) -> tuple[int, Throw]:
    if not apart:
        binary, row = table.roll(text, *FOUR)
        return binary, Throw(row)
    binary, odd, pair = table.roll(text, *FOUR_APART)
    return binary, Throw(odd + pair, odd, pair)
