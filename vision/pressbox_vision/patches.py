"""The small pictures that the nets see. Training cuts them with these same functions."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from pressbox_vision.dice import Floats, Picture

PORTRAIT = 104  # pixels across the working picture of one die
PORTRAIT_DIE = 76  # and across the die in it
POSE = 48
POSE_MARGIN = 1.25  # the pose net's view, in widths of the die
GRID = 12
GLYPH = 32
HUGE = 50_000_000  # bytes of a picture

SHAPES = ("none", "cube", "d8", "d20", "other")
NO_DIE, OTHER = SHAPES.index("none"), SHAPES.index("other")
CORNERS = {"cube": 4, "d8": 3, "d20": 3}
REACH = {4: 1.02, 3: 1.3}  # half a glyph patch, in radii of the face's inscribed circle

# The glyph net's answers: the numerals 0 to 20, then these.
PIPS = 20  # plus their number
EMBLEM = 27
TURNED = {4: 28, 3: 29}  # not upright; one for each shape, as a cube's 6 upside down is a d20's 9
GLYPHS = 30
MARKS = {4: (*range(7), *range(PIPS + 1, PIPS + 7), EMBLEM), 3: (*range(1, 21), EMBLEM)}


class Face(NamedTuple):
    """Where a face lies in a picture."""

    x: float
    y: float
    radius: float  # of its inscribed circle, were it square to the lens
    turn: float  # radians
    nx: float  # its normal, rightwards
    ny: float  # and downwards


def rotation(angle: float) -> Floats:
    cos, sin = math.cos(angle), math.sin(angle)
    return np.array([[cos, -sin], [sin, cos]])


def foreshortening(nx: float, ny: float) -> Floats:
    k = 1 / (1 + math.sqrt(max(1 - nx * nx - ny * ny, 0.02)))
    return np.array([[1 - k * nx * nx, -k * nx * ny], [-k * nx * ny, 1 - k * ny * ny]])


def cut(picture: Picture, x: float, y: float, axes: Floats, side: int) -> Picture:
    """The square about (x, y) whose edges' midpoints lie at plus and minus the columns of `axes`."""
    # Twice the size and then halved, because warping alone would alias.
    step = axes / side
    start = np.array([x, y]) - 0.5 - step.sum(axis=1) * (side - 0.5)
    large = cv2.warpAffine(
        picture,
        np.column_stack([step, start]),
        (2 * side, 2 * side),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE,
    )
    return cv2.resize(large, (side, side), interpolation=cv2.INTER_AREA)


def straighten(picture: Picture, face: Face, reach: float, side: int = GLYPH) -> Picture:
    axes = foreshortening(face.nx, face.ny) @ rotation(face.turn) * (face.radius * reach)
    return cut(picture, face.x, face.y, axes, side)


def shrink(picture: Picture, width: int, height: int) -> Picture:
    """Resize without aliasing. Halving is OpenCV's fast path, so do as much as possible that way."""
    if picture.size > HUGE:  # even half of it would take much memory
        return cv2.resize(picture, (width, height), interpolation=cv2.INTER_AREA)
    while picture.shape[1] >= 1.6 * width and picture.shape[0] >= 1.6 * height:
        picture = cv2.resize(picture, (picture.shape[1] // 2, picture.shape[0] // 2))
    return cv2.resize(picture, (width, height))


def portrait(picture: Picture, x: float, y: float, size: float) -> tuple[Picture, float, float, float]:
    """One die at the working size; its left and top in the picture; the picture's pixels to one of its."""
    side = max(round(size * PORTRAIT / PORTRAIT_DIE), 4)
    height, width = picture.shape[:2]
    left = min(max(round(x - side / 2), 1 - side), width - 1)
    top = min(max(round(y - side / 2), 1 - side), height - 1)
    inside = picture[max(top, 0) : top + side, max(left, 0) : left + side]
    pads = (max(-top, 0), max(top + side - height, 0), max(-left, 0), max(left + side - width, 0))
    square = cv2.copyMakeBorder(inside, *pads, cv2.BORDER_REPLICATE) if any(pads) else inside
    return shrink(square, PORTRAIT, PORTRAIT), left, top, side / PORTRAIT


def standardise(patches: Sequence[Picture]) -> Floats:
    """A batch for a net, with each patch's mean colour removed and its contrast evened."""
    batch = np.ascontiguousarray(np.stack(patches).transpose(0, 3, 1, 2), dtype=np.float32)
    batch -= batch.mean(axis=(2, 3), keepdims=True)
    flat = batch.reshape(len(batch), -1)
    flat /= np.sqrt(np.einsum("ij,ij->i", flat, flat) / flat.shape[1])[:, None] + 3
    return batch


_MIDDLE = np.exp(
    -(np.square(np.mgrid[-1 : 1 : GLYPH * 1j, -1 : 1 : GLYPH * 1j]).sum(axis=0).ravel() ** 2) / 0.25
)
_MIDDLE = (_MIDDLE / _MIDDLE.sum()).astype(np.float32)


def whiten(patches: Sequence[Picture]) -> Floats:
    """A batch for the glyph net, with the colours of each face's middle spread evenly in every direction.

    Gold paint on grey marble then stands out as plainly as black on white.
    """
    pixels = np.ascontiguousarray(np.stack(patches).transpose(0, 3, 1, 2), np.float32).reshape(
        len(patches), 3, -1
    )
    pixels -= (pixels @ _MIDDLE)[..., None]
    spreads, axes = np.linalg.eigh((pixels * _MIDDLE) @ pixels.transpose(0, 2, 1))
    gains = (spreads + 0.06 * spreads[:, -1:] + 6) ** -0.5
    batch: Floats = (((axes * gains[:, None]) @ axes.transpose(0, 2, 1)) @ pixels).clip(-3, 3)
    return batch.reshape(-1, 3, GLYPH, GLYPH)
