"""The six solids, each with circumradius 1."""

import itertools
import math
from dataclasses import dataclass

import numpy as np

from pressbox_vision.dice import Floats

GOLDEN = (1 + math.sqrt(5)) / 2


@dataclass(frozen=True)
class Solid:
    corners: Floats
    normals: Floats
    rights: Floats  # on each face, as its numeral is read
    ups: Floats
    centres: Floats
    inradius: float
    face_radius: float


def _solid(points: list[tuple[float, ...]], square: bool = False) -> Solid:
    corners = np.array(points) / np.linalg.norm(points, axis=1).max()
    faces = {}
    for a, b, c in itertools.combinations(corners, 3):
        normal = np.cross(b - a, c - a)
        normal *= math.copysign(1 / np.linalg.norm(normal), normal @ a)
        heights = (corners - a) @ normal
        if heights.max() < 1e-6:
            faces[tuple(np.flatnonzero(heights > -1e-6))] = normal
    normals = np.array(list(faces.values()))
    centres = np.array([corners[list(face)].mean(axis=0) for face in faces])
    ups, radii = [], []
    for face, centre in zip(faces, centres, strict=True):
        spokes = corners[list(face)] - centre
        up = spokes[np.linalg.norm(spokes, axis=1).round(6).argmax()]
        if square:  # a cube's numerals stand on an edge; the others point at a corner
            up = spokes[0] + spokes[1]
        ups.append(up / np.linalg.norm(up))
        radii.append(np.linalg.norm(spokes, axis=1).mean() * math.cos(math.pi / len(face)))
    inradius = float(normals[0] @ centres[0])
    return Solid(corners, normals, np.cross(ups, normals), np.array(ups), centres, inradius, float(radii[0]))


def _signed(*point: float) -> list[tuple[float, ...]]:
    """A point under every change of sign and cyclic change of axes."""
    flipped = itertools.product(*((k, -k) for k in point))
    return sorted({(*p[i:], *p[:i]) for p in flipped for i in range(3)})


def _trapezohedron() -> list[tuple[float, ...]]:
    rise = (1 - math.cos(math.pi / 5)) / (1 + math.cos(math.pi / 5))  # keeps each kite flat
    ring = [(math.cos(i * math.pi / 5), math.sin(i * math.pi / 5), rise * (-1) ** i) for i in range(10)]
    return [*ring, (0, 0, 1), (0, 0, -1)]


SOLIDS = {
    "cube": _solid(_signed(1, 1, 1), square=True),
    "d8": _solid(_signed(1, 0, 0)),
    "d20": _solid(_signed(0, 1, GOLDEN)),
    "d4": _solid([(1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1)]),
    "d10": _solid(_trapezohedron()),
    "d12": _solid(_signed(1, 1, 1) + _signed(0, 1 / GOLDEN, GOLDEN)),
}


def solid_name(kind: str) -> str:
    return "cube" if kind in ("binary", "d6") else kind
