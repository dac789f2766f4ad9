"""The one interface behind which the camera and the tower sit."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Protocol, Self

from pressbox.storage.settings import Colour

READABLE_KINDS = ("binary", "d6", "d8", "d20")  # by a camera or tower; other dice are entered by hand


@dataclass(frozen=True)
class Wanted:
    """What the game is waiting for from a device. With no `missing` dice it waits for no throw."""

    ticket: int = 0  # names the question, so that a late reading cannot answer the next one
    missing: tuple[str, ...] = ()  # kinds, in the order asked
    kinds: frozenset[str] | None = None  # the kinds that may be in the tray
    fresh: bool = False  # a roll is open and none of the dice that a device can read is in
    previews: bool = False  # a screen is showing what the camera sees
    cards: bool = False  # a marked card would be of use, so a recording may go on to its next
    not_yet: frozenset[int] = frozenset()  # unless it is one of these
    reading: bool = False  # a card that is laid down is to be read, so it is worth a still


@dataclass(frozen=True)
class Sighting:
    """One die as a device saw it. Its `kind` is None when a tower sent a bare number."""

    kind: str | None
    value: int
    sure: bool = True
    colour: Colour = field(default_factory=Colour)
    guesses: tuple[int, ...] = ()
    cocked: bool = False
    numerals: bool = False
    confidence: float = 1.0
    picture: Any = field(default=None, repr=False, compare=False)  # blue first, as the camera gives it
    learn: Callable[[str, int], None] | None = field(default=None, repr=False, compare=False)  # kind, value


@dataclass(frozen=True)
class Thrown:
    """Dice in the order sent, or from the top of the picture down."""

    source: str
    ticket: int | None
    dice: tuple[Sighting, ...]


@dataclass(frozen=True)
class Shown:
    """Marked cards that have just come into the camera's view, each as its marker's number."""

    codes: tuple[int, ...]


class SeenCard(Protocol):
    """A printed card where it lies, as far as it can be compared with another."""

    def is_like(self, other: Self) -> bool: ...

    def lies_apart_from(self, other: Self) -> bool: ...


@dataclass(frozen=True, eq=False)
class Laid:
    """A printed card has come to rest in the tray. With no `paper`, one was wanted and none can be seen."""

    paper: SeenCard | None
    jpeg: bytes = field(repr=False)  # of the card alone, or else of the tray
    slid: bool = False  # it lay elsewhere in the tray just before
    marked: bool = False

    @property
    def is_unmarked_and_new(self) -> bool:
        return self.paper is not None and not (self.slid or self.marked)

    def shows_same_card(self, other: "Laid") -> bool:
        return bool(self.paper and other.paper and self.paper.is_like(other.paper))

    def lies_apart_from(self, other: "Laid") -> bool:
        return bool(self.paper and other.paper and self.paper.lies_apart_from(other.paper))


@dataclass(frozen=True)
class Status:
    source: str
    ok: bool
    text: str


@dataclass(frozen=True)
class Pressed:
    """A real button: `undo`, `confirm` or `shutdown`."""

    button: str


DeviceEvent = Thrown | Shown | Laid | Status | Pressed
Post = Callable[[DeviceEvent], None]


class DiceSource(Protocol):
    """Works on its own thread and posts what it finds. None of these waits on the device."""

    def start(self) -> None: ...

    def want(self, wanted: Wanted) -> None: ...

    def stop(self) -> None: ...
