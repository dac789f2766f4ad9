"""What the night's earlier throws have shown of the dice in use."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from pressbox_vision.colour import SAME_DIE, Lab, colour_gap
from pressbox_vision.dice import Floats, SeenDie
from pressbox_vision.finder import Spot
from pressbox_vision.layout import Sighting, chances_by_layout
from pressbox_vision.patches import OTHER, SHAPES

KEPT = 400  # dice, oldest out first
KEPT_OF_ONE = 80  # throws that go to make one die's layout
FEWEST = 3  # throws before a die is known
SAME_SIZE = 1.3  # times larger or smaller
STRANGE_SIZE = 1.7
FAMILIAR = 10  # how many times likelier a known die is than a stranger of its colour and size


@dataclass(frozen=True)
class Evidence:
    """What the nets made of a die before anything remembered was weighed in."""

    shapes: Floats
    sighting: Sighting | None


@dataclass(frozen=True)
class _Thrown:
    lab: Lab
    size: float
    sure: bool
    evidence: Evidence


class Memory:
    """Lasts as long as its watcher, and is never saved."""

    def __init__(self) -> None:
        self._thrown: deque[_Thrown] = deque(maxlen=KEPT)

    def learn(self, dice: Iterable[SeenDie]) -> None:
        for die in dice:
            if die.evidence and not die.cocked:
                self._thrown.append(_Thrown(die.lab, Spot.of(die.box).size, die.sure, die.evidence))

    def shape_odds(self, lab: Lab, size: float) -> Floats:
        """How much likelier each of SHAPES is for what dice of this colour and size have been."""
        alike = [old.evidence.shapes for old in self._coloured(lab) if _within(SAME_SIZE, old.size, size)]
        if len(alike) < FEWEST:
            return np.ones(len(SHAPES))
        shares = np.mean(alike[-KEPT_OF_ONE:], axis=0)
        odds: Floats = 1 + FAMILIAR * shares
        # A d10 often passes for a d8, but a d8 seldom for a d10.
        odds[OTHER] *= 1 + (FAMILIAR * shares[OTHER]) ** 2
        return odds

    def is_strange(self, die: SeenDie) -> bool:
        """Whether it is like no sure die so far in colour, and far from them all in size."""
        known, size = [old for old in self._thrown if old.sure], Spot.of(die.box).size
        return len(known) >= FEWEST and not any(
            _within(STRANGE_SIZE, old.size, size) or colour_gap(old.lab, die.lab) < SAME_DIE for old in known
        )

    def chances(self, lab: Lab, sighting: Sighting) -> Floats:
        """Of each value on top, by the layout of the die of this colour and kind."""
        earlier = [old.evidence.sighting for old in self._coloured(lab)]
        same_kind = [old for old in earlier if old and old.faces.shape == sighting.faces.shape]
        return chances_by_layout(same_kind[-KEPT_OF_ONE:], sighting)

    def _coloured(self, lab: Lab) -> list[_Thrown]:
        return [old for old in self._thrown if colour_gap(old.lab, lab) < SAME_DIE]


def _within(times: float, one: float, other: float) -> bool:
    return one / times < other < one * times
