"""What the reader says about a picture."""

from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

Picture = NDArray[Any]  # height x width x 3 bytes, blue first, as OpenCV gives them
Floats = NDArray[np.floating[Any]]
Box = tuple[int, int, int, int]
View = Literal["top", "oblique"]

VALUES = {"binary": range(2), "d6": range(1, 7), "d8": range(1, 9), "d20": range(1, 21)}
KINDS = tuple(VALUES)


class VisionError(Exception):
    """Something the player can put right. The message names the cause."""


@dataclass(frozen=True)
class SeenDie:
    kind: str  # one of KINDS, or "other"
    value: int  # a best guess unless sure; 0 for "other"
    sure: bool
    colour: str
    lab: tuple[float, float, float]  # the body's colour in CIELAB
    box: Box  # x, y, width, height
    guesses: tuple[int, ...] = ()  # best first
    cocked: bool = False  # only when it clearly leans
    marks: str = "numerals"  # or "pips"
    confidence: float = 1.0
    tilt: tuple[float, float] = (0.0, 0.0)  # degrees that the top face looks right of and below the lens


@dataclass(frozen=True)
class Throw:
    dice: tuple[SeenDie, ...]  # newly thrown
    resting: tuple[SeenDie, ...]  # lay still through it
    picture: Picture = field(repr=False, compare=False)
