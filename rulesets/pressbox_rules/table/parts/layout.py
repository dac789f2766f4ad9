"""How a card looks, for paper and for the screen. A game arranges its cells in formats/layout.py."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from msgspec import Struct
from msgspec.structs import replace

from pressbox_rules.baseball.teams import FIELD, Player, Position
from pressbox_rules.table.asks import Vocabulary
from pressbox_rules.table.cards import Card, CellForm

LONGEST_COLUMN = 12


class Entry(Struct, frozen=True):
    """One rating or one line of results. `key` is the cell that a tap edits; `text` is empty if unknown.

    An entry with no key is worked out from the others.
    """

    label: str
    text: str
    key: str = ""
    tone: str = ""  # green, yellow, blue or red, as in a `Word`


class Column(Struct, frozen=True):
    title: str
    entries: tuple[Entry, ...]


class CardFace(Struct, frozen=True):
    """One printed card. A player may have two, such as `Pitching` and `Batting`.

    A face with a `banner`, such as `vs. lefties`, is a part of the card's advanced side.
    """

    title: str
    ratings: tuple[Entry, ...]
    columns: tuple[Column, ...]
    banner: str = ""

    @property
    def name(self) -> str:
        return f"{self.title} {self.banner}".strip()

    @property
    def entries(self) -> tuple[Entry, ...]:
        return (*self.ratings, *(entry for column in self.columns for entry in column.entries))


Layout = Callable[[Player, Card], tuple[CardFace, ...]]


class Piece(Struct, frozen=True):
    """Something in the box that a manager turns up, such as a pitch card. Its marker is made from `name`."""

    name: str
    kind: str  # printed small
    sign: str  # and large
    text: str = ""
    copies: int = 1


def option_named(options: Sequence[str], shown: Sequence[str]) -> str | None:
    """The last piece shown whose name is one of the options."""
    return next((name for name in reversed(shown) if name in options), None)


@dataclass(frozen=True)
class Paper:
    """What someone with no box prints besides cards. `answer` picks the option that the pieces shown mean."""

    wide: bool = False  # its cards need half as much width again
    # How to play, and what the cards' words mean: each panel's title, and its lines by their labels.
    guide: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    pieces: tuple[Piece, ...] = ()
    pieces_name: str = ""
    answer: Callable[[Sequence[str], Sequence[str]], str | None] = option_named
    apart: tuple[str, ...] = ()  # charts that one of the game's extras prints, and the guide does not


@dataclass(frozen=True)
class Cells:
    """Makes entries from one card."""

    card: Card
    forms: Mapping[str, CellForm]

    def entry(self, label: str, key: str) -> Entry:
        text = self.card.cells.get(key, "")
        return Entry(label, text, key, tone_of(self.forms.get(key), text))

    def entries(self, labels: Mapping[str, str]) -> tuple[Entry, ...]:
        """`labels` is by key."""
        return tuple(self.entry(label, key) for key, label in labels.items())

    def has(self, prefix: str) -> bool:
        return any(key.startswith(prefix) for key in self.card.cells)

    def positions(self, player: Player, key: Callable[[Position], str]) -> list[Position]:
        """Where he is listed or rated. A man with neither may be rated anywhere."""
        listed = [position for position in player.positions if position in FIELD]
        rated = [position for position in FIELD if key(position) in self.card.cells]
        return list(dict.fromkeys(listed + rated)) or ([] if player.positions else list(FIELD[1:]))

    def complete(self, *faces: CardFace) -> tuple[CardFace, ...]:
        """A cell that no face has placed goes among the first one's ratings, so that none is hidden."""
        placed = {entry.key for face in faces for entry in face.entries}
        rest = self.entries({key: key.capitalize() for key in self.card.cells if key not in placed})
        return (replace(faces[0], ratings=faces[0].ratings + rest), *faces[1:])


def tone_of(form: CellForm | None, text: str) -> str:
    words = form.words if isinstance(form, Vocabulary) else ()
    return next((word.tone for word in words if word.text == text), "")


def plain_layout(forms: Mapping[str, CellForm]) -> Layout:
    """For a game with no layout of its own: every cell, in the game's order."""

    def layout(player: Player, card: Card) -> tuple[CardFace, ...]:
        cells = Cells(card, forms)
        entries = cells.entries({key: key.capitalize() for key in forms})
        starts = range(0, len(entries), LONGEST_COLUMN)
        columns = tuple(Column("", entries[start : start + LONGEST_COLUMN]) for start in starts)
        return cells.complete(CardFace("Pitching" if player.is_pitcher else "Batting", (), columns))

    return layout
