"""What a player can do in a game. Every face turns its taps, keys or lines into these."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from pressbox.devices.events import Laid, Pressed, Shown, Thrown
from pressbox_rules.baseball.facts import Fact
from pressbox_rules.baseball.results import Result
from pressbox_rules.baseball.teams import Side
from pressbox_rules.table.asks import Answer, Read


class Command(Enum):
    UNDO = auto()
    UNCOVER = auto()  # lift the cover from a secret choice, or answer here one that a page has
    ROLL_FOR_ME = auto()
    QUICK_INNING = auto()
    QUICK_GAME = auto()
    COLLECT_READING = auto()  # of a card that was laid in the tray, once it is ready


class Faces(NamedTuple):
    """Some of the open roll's dice, each by its place in the roll."""

    by_place: Mapping[int, int]


class Total(NamedTuple):
    """The total of one part of the open roll."""

    part: int
    total: int


class Fix(NamedTuple):
    """Puts right one die, or one total, of the roll that the game's step number `step` holds."""

    step: int
    place: int
    number: int


class ThisDie(NamedTuple):
    """Answers a `WhichDie` with a candidate's place among them, or with None for none of them."""

    candidate: int | None


class Enter(NamedTuple):
    """A substitution, a play entered by hand or an umpire's ruling."""

    facts: Sequence[Fact]
    why: Sequence[str] = ()


class Amend(NamedTuple):
    """Takes the place of the result, or the card's cell, that was entered last."""

    entry: Result | Read


class HandOver(NamedTuple):
    """The computer is to manage these sides, and people the others."""

    sides: tuple[Side, ...]


DiceAction = Faces | Total | Fix | ThisDie
Action = Answer | Result | Amend | Command | DiceAction | Enter | HandOver | Thrown | Shown | Laid | Pressed
