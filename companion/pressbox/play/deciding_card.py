"""Why a play came out as it did: the column that decided it, and every reason."""

from collections.abc import Iterable
from dataclasses import dataclass

from pressbox_rules.table.cards import Origin


@dataclass(frozen=True)
class CardRow:
    label: str  # the roll that finds it, as in "7" or "11-24"
    text: str  # empty if it has not been read off the printed card
    tone: str  # green, yellow, blue, red or empty


@dataclass(frozen=True)
class DecidingCard:
    """One column of a card or a chart. `lit` is the index of the row that was rolled."""

    title: str
    rows: tuple[CardRow, ...]
    lit: int
    origin: Origin


@dataclass(frozen=True)
class Reason:
    text: str
    origin: Origin | None


def reasons_of(why: Iterable[str]) -> tuple[Reason, ...]:
    return tuple(_reason(line) for line in dict.fromkeys(why))


def _reason(line: str) -> Reason:
    for origin in Origin:
        if line.endswith(f" ({origin})"):
            return Reason(line.removesuffix(f" ({origin})"), origin)
    return Reason(line, None)
