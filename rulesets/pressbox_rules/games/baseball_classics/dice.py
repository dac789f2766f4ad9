"""The four dice: a binary die, an odd-coloured d6 (the book's green) and a matching pair (its blue)."""

from typing import NamedTuple

from pressbox_rules.table.asks import Die
from pressbox_rules.table.table import Table

BINARY, ODD, PAIRED = Die("binary"), Die("d6", "odd"), Die("d6", "pair")
THREE_D6 = (ODD, PAIRED, PAIRED)
PITCHERS_CARD, BATTERS_CARD = 0, 1


class Throw(NamedTuple):
    """`odd` and `pair` are 0 when no rule needs the colours told apart."""

    row: int
    odd: int = 0
    pair: int = 0


def three(table: Table, text: str, apart: bool = False) -> Throw:
    return _throw(*table.roll(text, *_parts(apart)))


def four(table: Table, text: str, apart: bool = False) -> tuple[int, Throw]:
    binary, *totals = table.roll(text, (BINARY,), *_parts(apart))
    return binary, _throw(*totals)


def _parts(apart: bool) -> tuple[tuple[Die, ...], ...]:
    return ((ODD,), (PAIRED, PAIRED)) if apart else (THREE_D6,)


def _throw(first: int, pair: int = 0) -> Throw:
    return Throw(first + pair, first, pair) if pair else Throw(first)
