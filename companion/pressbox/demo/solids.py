"""The shapes of the drawn dice, and the marks on their faces."""

import math
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import product

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from pressbox_rules.table.asks import faces_of
from pressbox_vision.dice import Floats, Picture

GOLDEN = (1 + math.sqrt(5)) / 2
TILE = 64  # pixels across one face's marks
REACH = 1.25  # from the middle of a tile to its edge, in radii of the largest circle on the face
FINER = 4  # marks are drawn this many times too large, and then shrunk
FONT = files("reportlab") / "fonts" / "VeraBd.ttf"
TYPE_SIZES = {"binary": 1.7, "d8": 1.75, "d20": 1.3}  # in those same radii
PIP_SPREAD, PIP_RADIUS = 0.5, 0.19
CORNER_PIPS = ((-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0))  # in the order that they are added


@dataclass(frozen=True)
class Solid:
    """Its corners are 1 from its middle. Each face has three axes: right and up as it is read, and out."""

    corners: Floats
    axes: Floats
    depth: float  # from the middle to a face
    face_radius: float
    values: tuple[int, ...]
    marks: Picture  # each face's tile in a row, with 255 for paint


def _directions(*points: tuple[float, float, float]) -> Floats:
    """Every mirror image and turn of these points. The first is opposite the last, and so on inwards."""
    mirrored = [image for point in points for image in product(*((part, -part) for part in point))]
    every = np.array(sorted({image[turn:] + image[:turn] for image in mirrored for turn in range(3)}))
    directions: Floats = (every / np.linalg.norm(every, axis=1, keepdims=True)).astype(np.float32)
    return directions


@cache
def solid_of(kind: str) -> Solid:
    if kind == "d20":
        corners, normals = _directions((0, 1, GOLDEN)), _directions((1, 1, 1), (0, GOLDEN, 1 / GOLDEN))
    elif kind == "d8":
        corners, normals = _directions((1, 0, 0)), _directions((1, 1, 1))
    else:
        corners, normals = _directions((1, 1, 1)), _directions((1, 0, 0))
    depth = float((corners @ normals[0]).max())
    if len(normals) == 6:  # a cube's numerals stand on an edge, and the others point at a corner
        ups, face_radius = np.roll(normals, 1, axis=1), depth
    else:
        ups = corners[(normals @ corners.T).argmax(axis=1)] - normals * depth
        ups, face_radius = ups / np.linalg.norm(ups[0]), float(np.linalg.norm(ups[0])) / 2
    values = tuple(faces_of(kind)) * (len(normals) // len(faces_of(kind)))
    marks = np.hstack([_tile(kind, value) for value in values])
    axes = np.stack([np.cross(ups, normals), ups, normals], axis=1)
    return Solid(corners, axes, depth, face_radius, values, marks)


def _tile(kind: str, value: int) -> Picture:
    side = TILE * FINER
    sheet, middle, radius = Image.new("L", (side, side)), side / 2, side / 2 / REACH
    pen = ImageDraw.Draw(sheet)
    if kind == "d6":
        pips = list(CORNER_PIPS[: value - value % 2])
        if value % 2:
            pips.append((0, 0))
        for across, down in pips:
            x, y = (middle + steps * PIP_SPREAD * radius for steps in (across, down))
            reach = PIP_RADIUS * radius
            pen.ellipse((x - reach, y - reach, x + reach, y + reach), 255)
    else:
        font = ImageFont.truetype(str(FONT), TYPE_SIZES[kind] * radius)
        words = f"{value}." if value in (6, 9) else str(value)
        left, top, right, bottom = pen.textbbox((0, 0), words, font)
        pen.text((middle - (left + right) / 2, middle - (top + bottom) / 2), words, 255, font)
    return cv2.resize(np.asarray(sheet), (TILE, TILE), interpolation=cv2.INTER_AREA)
