"""How a card looks, for paper and for the screen. Each game arranges its own cells in `layout.py`."""

from collections.abc import Callable

from msgspec import Struct

from pressbox_rules.baseball.teams import Player
from pressbox_rules.table.cards import Card


class Entry(Struct, frozen=True):
    """One rating or one line of results. `key` is the cell that a tap edits; `text` is empty if unknown."""

    label: str
    text: str
    key: str = ""
    tone: str = ""  # green, yellow, blue or red, as in a `Word`


class Column(Struct, frozen=True):
    title: str
    entries: tuple[Entry, ...]


class CardFace(Struct, frozen=True):
    """One printed card. A player may have two, such as `Pitching` and `Batting`."""

    title: str
    ratings: tuple[Entry, ...]
    columns: tuple[Column, ...]


Layout = Callable[[Player, Card], tuple[CardFace, ...]]
