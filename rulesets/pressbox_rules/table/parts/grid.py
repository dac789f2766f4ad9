"""How results are set out on a printed card, so that a picture of one can be read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True, eq=False)
class Grid:
    """One column of results. `rows` has each cell's key, in the printed order, with its labels."""

    title: str  # a word that may stand over it
    rows: Mapping[str, Sequence[str]]
    needs_title: bool = False  # it is known only by that word, and a card may lack it


@dataclass(frozen=True, eq=False)
class PrintedFace:
    """The columns on one kind of card. It says nothing of where they stand, which differs by decade.

    `ratings` and `optional` are for rules that fill in what a whole card lacks. In a key, `{}` is each of
    the player's positions.

    A face with a `banner` has the columns and labels of one that has none, and is known by those words over
    them. Two such faces that are listed together are the halves of one side.
    """

    grids: tuple[Grid, ...]
    pitching: bool = False
    ranges: bool = False  # a row is one line that may be blank or left off, and the rows check each other
    back: str = ""  # a pattern for words on its other side, which must not be taken for it
    unlabelled_lanes: int = 0  # its one grid may also be printed in this many even lanes, with no labels
    ratings: tuple[str, ...] = ()  # every such card has them, so one that was not read is asked for in play
    optional: tuple[str, ...] = ()  # ratings that many cards lack, so the import names those not read
    banner: str = ""  # a pattern
    # By key, a pattern with the value in a group.
    banner_ratings: Mapping[str, str] = field(default_factory=dict)
    marks: str = ""  # signs that may stand before a row's label, and are part of its cell
    short_forms: tuple[str, ...] = ()  # words of its results that the game's keys do not have
    unlikely: str = ""  # a pattern for a legal cell that no such face prints, and so is never sure
