"""A card as it was read: what is sure, and what is left to be asked."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher

from pressbox_rules.baseball.teams import FIELD
from pressbox_rules.formats.rosters import positions_named
from pressbox_rules.table.parts.grid import PrintedFace
from pressbox_rules.table.parts.sheet_form import UNKNOWN, Field, Fields, bare
from pressbox_rules.table.ruleset import Ruleset
from pressbox_vision.dice import Picture

MOST_GUESSES = 3
SAME_NAME = 0.8  # how alike two readings of one name are


@dataclass(frozen=True)
class Doubt:
    key: str
    picture: Picture = field(repr=False, compare=False)
    guesses: tuple[str, ...] = ()  # legal texts, best first


@dataclass(frozen=True)
class ScannedCard:
    """`cells` has only what is sure, and `crops` the picture of each of those."""

    name: str
    cells: dict[str, str]
    doubts: tuple[Doubt, ...]
    picture: Picture = field(repr=False, compare=False)
    name_is_sure: bool = True
    year: str = ""
    team: str = ""
    positions: str = ""
    bats: str = ""
    throws: str = ""
    place: str = "the picture"
    may_lack_ratings: bool = False  # some print was hidden or illegible
    crops: dict[str, Picture] = field(default_factory=dict, repr=False, compare=False)
    is_bare: bool = False  # it has a name and little else, with no room for results
    lacks_banner: bool = False  # it is of a side with banners, and they were not read

    def settled(self, key: str, text: str) -> "ScannedCard":
        doubts = tuple(doubt for doubt in self.doubts if doubt.key != key)
        return replace(self, cells=self.cells | {key: text}, doubts=doubts)

    def _faces(self, ruleset: Ruleset) -> Iterator[PrintedFace]:
        for face in ruleset.printed:
            if any(key in self.cells for grid in face.grids for key in grid.rows):
                yield face

    def _is_partly_read(self, ruleset: Ruleset) -> bool:
        """A card that gives no position has lost its fielding too."""
        played = positions_named(self.positions) if self.positions else ()
        places = [at.short.casefold() for at in played if at in FIELD]
        faces = list(self._faces(ruleset))
        wanted = [key for face in faces for key in face.ratings]
        keys = {key for key in wanted if "{}" not in key or not played}
        keys.update(key.format(place) for key in wanted for place in places)
        # On a side with banners, a cell that counts as read out in play is asked about again for its marks.
        marked = {key for face in faces if face.banner for grid in face.grids for key in grid.rows}
        has_doubts = any(doubt.key not in marked for doubt in self.doubts)
        return has_doubts or self.may_lack_ratings or not keys <= self.cells.keys()

    def filled_in(self, ruleset: Ruleset) -> tuple[str, ...]:
        """The ratings that were not read, and that no game will ask for."""
        if self._is_partly_read(ruleset):
            return ()
        optional = dict.fromkeys(key for face in self._faces(ruleset) for key in face.optional)
        return tuple(key for key in optional if key not in self.cells)

    def fields(self, ruleset: Ruleset) -> Fields:
        """For `Reading.take`."""
        asked = [doubt.key for doubt in self.doubts]
        cells = ruleset.sheets.without_gaps(self.cells, asked)
        if any(face.banner for face in self._faces(ruleset)):
            # The rest of this side may be in another picture.
            asked += [key for whole in ruleset.sheets.wholes if cells.keys() & whole for key in whole]
        about = {"Name": self.name, "Year": self.year, "Team": self.team, "Positions": self.positions}
        about |= {"Bats": self.bats, "Throws": self.throws}
        if self._is_partly_read(ruleset):
            # The rules take a whole card's missing rating as average, but ask for that of one read out.
            about["Owned cells"] = ";".join(cells)
        texts = {f"card {key}": text for key, text in (dict.fromkeys(asked, UNKNOWN) | cells).items()}
        return [Field(heading, text, self.place) for heading, text in (about | texts).items() if text]


def filled_in_notes(cards: Iterable[ScannedCard], ruleset: Ruleset) -> list[str]:
    """Cards that lack the same ratings share a note."""
    names: dict[tuple[str, ...], list[str]] = {}
    for card in cards:
        if keys := card.filled_in(ruleset):
            names.setdefault(keys, []).append(card.name)
    return [
        f"Ratings not found, so Pressbox fills them in ({', '.join(keys)}): {', '.join(players)}."
        for keys, players in names.items()
    ]


def likeness(name: str, other: str) -> float:
    return SequenceMatcher(None, bare(name), bare(other)).ratio()


def agreed(first: ScannedCard, second: ScannedCard) -> ScannedCard | None:
    """A cell is kept if one picture is sure of it, and it is at least the other's best guess.

    None if they are not the same card.
    """
    one, other = _guesses(first), _guesses(second)
    both = first.cells.keys() & second.cells.keys()
    alike = sum(first.cells[key] == second.cells[key] for key in both)
    is_same_side = len(one.keys() & other.keys()) > min(len(one), len(other)) / 2  # sides share some ratings
    is_alike = (is_same_side and alike > len(both) / 2) or (first.is_bare and second.is_bare)
    if likeness(first.name, second.name) < SAME_NAME or not is_alike:
        return None
    pictures = (
        first.crops | second.crops | {doubt.key: doubt.picture for doubt in first.doubts + second.doubts}
    )
    sure = second.cells | first.cells
    cells = {key: text for key, text in sure.items() if one.get(key, ())[:1] == other.get(key, ())[:1]}
    doubts = []
    for key in (key for key in one | other if key not in cells):
        guesses = (*filter(None, [sure.get(key)]), *one.get(key, ()), *other.get(key, ()))
        doubts.append(
            Doubt(key, pictures.get(key, first.picture), tuple(dict.fromkeys(guesses))[:MOST_GUESSES])
        )
    best = second if second.name_is_sure and not first.name_is_sure else first
    names_differ = first.name_is_sure and second.name_is_sure and bare(first.name) != bare(second.name)
    return replace(
        best,
        cells=cells,
        doubts=tuple(doubts),
        name_is_sure=best.name_is_sure and not names_differ,
        may_lack_ratings=first.may_lack_ratings and second.may_lack_ratings,
        year=first.year or second.year,
        team=first.team or second.team,
        positions=max(first.positions, second.positions, key=len),
    )


def _guesses(card: ScannedCard) -> dict[str, tuple[str, ...]]:
    return {key: (text,) for key, text in card.cells.items()} | {one.key: one.guesses for one in card.doubts}
