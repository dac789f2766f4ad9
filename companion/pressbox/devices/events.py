"""The one interface behind which the camera and the tower sit."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Protocol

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


@dataclass(frozen=True)
class Status:
    source: str
    ok: bool
    text: str


@dataclass(frozen=True)
class Pressed:
    """A real button: `undo`, `confirm` or `shutdown`."""

    button: str


DeviceEvent = Thrown | Shown | Status | Pressed
Post = Callable[[DeviceEvent], None]


class DiceSource(Protocol):
    """Works on its own thread and posts what it finds. None of these waits on the device."""

    def start(self) -> None: ...

    def want(self, wanted: Wanted) -> None: ...

    def stop(self) -> None: ...
