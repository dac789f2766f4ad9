"""What a tower tells the app."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TowerDie:
    value: int
    kind: str | None = None  # None when the tower gave bare numbers, in the order asked
    colour: str | None = None
    sure: bool = True


@dataclass(frozen=True)
class TowerRoll:
    """A throw as the tower saw it. It may not fit the question."""

    dice: tuple[TowerDie, ...]


@dataclass(frozen=True)
class LateRoll:
    """A throw made for an earlier question and held up by a broken link. It must not answer this one."""

    dice: tuple[TowerDie, ...]


@dataclass(frozen=True)
class DiceDropped:
    """Dice fell through the tower. Only a camera can say what they show."""


@dataclass(frozen=True)
class ButtonPressed:
    pass


@dataclass(frozen=True)
class UnusedLine:
    """A line that could not be taken for dice, for the tower's builder to see."""

    text: str


@dataclass(frozen=True)
class LinkState:
    connected: bool
    text: str


TowerEvent = TowerRoll | LateRoll | DiceDropped | ButtonPressed | UnusedLine | LinkState
