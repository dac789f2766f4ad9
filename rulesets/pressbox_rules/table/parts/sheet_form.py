"""How a game's cards go into tables and come out of them."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, Protocol

from pressbox_rules.baseball.teams import Player
from pressbox_rules.table.asks import Vocabulary

UNKNOWN = "?"  # in a file, a cell that is to be asked for in play
FEWEST_RESULTS = 2  # one heading may be a result's by chance


class Field(NamedTuple):
    """One thing that a file says of a card. `place` is where, as in `row 4, column K (HR)`."""

    heading: str
    text: str
    place: str


Fields = list[Field]  # all that a file says of one card


class Flaw(NamedTuple):
    """A gap or an overlap, and the cell nearest to it."""

    key: str
    cause: str


@dataclass
class Remarks:
    """Faults stop an import. Notes say what it left out."""

    faults: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def fault(self, place: str, cause: object) -> None:
        self.faults.append(f"{place}: {cause}")

    def note(self, place: str, words: str) -> None:
        self.notes.append(f"{place}: {words}")


class Pad(NamedTuple):
    """Keys that spell a cell, row by row."""

    rows: tuple[tuple[str, ...], ...]
    example: str


class TypedCards(Protocol):
    """A game's own way of typing cards as plain text."""

    def recognises(self, lines: Sequence[str]) -> bool: ...

    def read(self, file: str, lines: Sequence[str], remarks: Remarks) -> list[Fields]: ...

    def write(self, row: Mapping[str, str]) -> str:
        """One card, from its texts by heading."""


@lru_cache(maxsize=4096)  # every row of a sheet asks about the same headings
def bare(heading: str) -> str:
    """`Hit & Run` is `hitandrun`."""
    return re.sub(r"[\W_]", "", heading.casefold().replace("&", "and"))


class SheetForm:
    """What serves any game: a column for each cell, headed by its key. Headings are given `bare`."""

    typed: TypedCards | None = None
    wholes: Sequence[Sequence[str]] = ()  # results that go together, so that one left blank is a gap
    sides: Sequence[Collection[str]] = ()  # results that may come apart from the rest of a card, front first
    ratings_line = ""  # the heading for a whole printed line of ratings; a pitcher's has `pitcher ` first
    aliases: Mapping[str, Sequence[str]] = {}  # other headings, and the cells that each may mean
    pitchers_aliases: Mapping[str, Sequence[str]] = {}  # those that differ on a pitcher's row
    pitchers_headings: Sequence[str] = ()  # a row with one of these filled in is a pitcher's
    pitchers_need_headings = False  # without one, a pitcher's row is his batting
    pitchers_cell = ""  # a card with this cell and no position is a pitcher's
    compound: Sequence[str] = ()  # headings that `unpack` takes apart

    def columns(self, cells: Iterable[str]) -> list[str]:
        """Those of the game's cells that a blank card has."""
        return list(cells)

    def gives_results(self, keys: Collection[str]) -> bool:
        """Whether these cells are the heart of a card, and not just a few ratings beside statistics."""
        results = {key for whole in self.wholes for key in whole}
        return not results or len(results.intersection(keys)) >= FEWEST_RESULTS

    def unpack(self, record: Fields, remarks: Remarks) -> Fields:
        """With one field for each thing, where the game's files put several in one cell."""
        return record

    def spellings(self, key: str, text: str) -> Iterator[str]:
        """Other ways to read a cell that its form refuses. An empty one means that it is as good as blank."""
        return iter(())

    def finish(self, player: Player, cells: dict[str, str]) -> dict[str, str]:
        return cells

    def numbered(self, number: str, cells: Mapping[str, str]) -> str:
        """A name for a card that has only a number."""
        return f"Card {number}"

    def flaws(self, cells: Mapping[str, str]) -> Iterable[Flaw]:
        return ()

    def without_gaps(self, cells: dict[str, str], unknown: Collection[str]) -> dict[str, str]:
        """The cells in a form that has no flaws, although the unknown ones are left out."""
        return cells

    def displaced(self, cells: Iterable[str], arriving: Iterable[str]) -> list[str]:
        """The keys that must go when another card's cells are laid over these."""
        return []

    def repeated(self, cells: Mapping[str, str]) -> set[str]:
        """The keys that only say again what the card's other side says."""
        return set()

    def shows_side_in_play(self, cells: Collection[str], rules: frozenset[str]) -> bool:
        """False if these cells are all on a side that a game with those optional rules does not read."""
        return True

    def pad(self, key: str) -> Pad | Vocabulary | None:
        """What a cell is entered with by touch, if not its own words or a pad of figures."""
        return None
