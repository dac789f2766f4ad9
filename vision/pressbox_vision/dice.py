"""What the reader says about a picture."""

from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

Picture = NDArray[Any]  # height x width x 3 bytes, blue first, as OpenCV gives them
Floats = NDArray[Any]
Box = tuple[int, int, int, int]
View = Literal["top", "oblique"]

VALUES = {"binary": range(2), "d6": range(1, 7), "d8": range(1, 9), "d20": range(1, 21)}
KINDS = tuple(VALUES)
SMALLEST = 16  # pixels across a picture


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
    evidence: Any = field(default=None, repr=False, compare=False)  # for a watcher to remember


@dataclass(frozen=True)
class Throw:
    dice: tuple[SeenDie, ...]  # newly thrown
    resting: tuple[SeenDie, ...]  # lay still through it
    picture: Picture = field(repr=False, compare=False)


def check_picture(picture: Picture) -> None:
    if picture.ndim != 3 or picture.shape[2] != 3 or picture.dtype != np.uint8:
        raise VisionError(
            f"A picture must be height x width x 3 bytes, not {picture.shape} of {picture.dtype}."
        )
    if min(picture.shape[:2]) < SMALLEST:
        height, width = picture.shape[:2]
        raise VisionError(f"The picture is {width}x{height}; reading dice needs {SMALLEST} pixels each way.")
