"""The camera, the lights, and dice laid on the table."""

import math
from random import Random

import numpy as np

from pressbox_vision.dice import Floats
from pressbox_vision.patches import foreshortening
from training.raycast import STAGE, Record, record
from training.shapes import SOLIDS, Solid

_SOLIDS = list(SOLIDS.values())


def solid_of(die: Record) -> Solid:
    return _SOLIDS[int(die["shape"])]


def _leaning(tilt: float, heading: float) -> Floats:
    """The rotation that tips the z axis by `tilt` towards `heading`."""
    c, s, x, y = math.cos(tilt), math.sin(tilt), math.cos(heading), math.sin(heading)
    k = 1 - c
    return np.array(
        [[1 - k * x * x, -k * x * y, s * x], [-k * x * y, 1 - k * y * y, s * y], [-s * x, -s * y, c]]
    )


class Table:
    """A lit table, seen from `distance` die radii away and `tilt` radians off the vertical."""

    def __init__(
        self, rng: Random, size: tuple[int, int], pixels: float, distance: float, tilt: float, heading: float
    ) -> None:
        # The table's own frame has z up; `heading` is where that points in the picture.
        self.frame = np.diag([1.0, -1.0, -1.0]) @ _leaning(tilt, -heading)
        self.up = self.frame[:, 2]
        lights = [self.frame @ _leaning(rng.uniform(0, most), rng.uniform(0, 7))[:, 2] for most in (1.0, 1.4)]
        ambient = rng.uniform(0.2, 0.8)
        share = rng.uniform(0.5, 1)
        self.stage = record(
            STAGE,
            up=self.up,
            light=lights,
            tint=[rng.uniform(0.85, 1.1) for _ in range(3)],
            floor=self.up[2] * distance,
            focal=pixels * distance,
            cx=size[0] / 2,
            cy=size[1] / 2,
            power=((1.1 - ambient) * share, (1.1 - ambient) * (1 - share)),
            spread=[0.01 * 25 ** rng.random() for _ in range(2)],
            ambient=ambient,
            glare=0.2 * 15 ** rng.random(),
            shadow=rng.uniform(0.05, 0.6),
            softness=rng.uniform(0.15, 1.6),
            room=rng.uniform(0, 50),
        )

    def under(self, x: float, y: float, height: float = 0.6) -> Floats:
        """The point on the table below what is seen at a pixel, `height` above it."""
        way = np.array([x - self.stage["cx"], y - self.stage["cy"], self.stage["focal"]])
        point: Floats = way * (self.stage["floor"] + height) / min(way @ self.up, -1) - self.up * height
        return point

    def lay(
        self, die: Record, spot: Floats, face: int, turn: float, lean: float = 0, towards: float = 0
    ) -> None:
        """Put a die on the table with a face up (down for a d4), or leaning by `lean` radians."""
        solid = solid_of(die)
        basis = np.array([solid.rights[face], solid.ups[face], solid.normals[face]])
        if len(solid.normals) == 4:
            basis[1:] *= -1
        c, s = math.cos(turn), math.sin(turn)
        pose = _leaning(lean, towards) @ np.array([[c, -s, 0], [s, c, 0], [0, 0, 1]]) @ basis
        die["axes"] = (self.frame @ pose).T
        die["at"] = spot - self.up * (solid.corners @ pose[2]).min() * die["radius"]

    def project(self, points: Floats) -> Floats:
        middle = np.array([self.stage["cx"], self.stage["cy"]])
        pixels: Floats = points[..., :2] / points[..., 2:] * self.stage["focal"] + middle
        return pixels

    def faces(self, die: Record) -> Floats:
        """A `Face` and then its mark for each face of a die on the camera's axis; zeros if turned away."""
        solid, axes = solid_of(die), die["axes"].astype(float)
        centres = die["at"] + solid.centres @ axes * die["radius"]
        step = axes * die["radius"] * solid.face_radius * 0.01
        middle, right, down = self.project(
            np.array([centres, centres + solid.rights @ step, centres - solid.ups @ step])
        )
        jacobians = np.stack([right - middle, down - middle], axis=2) * 100
        normals, table = solid.normals @ axes, np.zeros((20, 7))
        for i in np.flatnonzero(normals[:, 2] < -0.3):
            (a, b), (c, d) = np.linalg.solve(foreshortening(*normals[i, :2]), jacobians[i])
            radius, turn = math.hypot(a + d, c - b) / 2, math.atan2(c - b, a + d)
            table[i] = (*middle[i], radius, turn, *normals[i, :2], die["marks"][i])
        return table
