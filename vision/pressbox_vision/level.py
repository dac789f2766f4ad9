"""Which face is on top, and whether the die leans.

A level face appears tilted by the camera's own tilt plus a share of its distance from the middle of
the frame. Neither is calibrated: both start from what the mounting suggests and are then fitted to
the other dice in view, which lie on the same table.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pressbox_vision.dice import Floats, View
from pressbox_vision.patches import Face
from pressbox_vision.pose import SeenFace

# Degrees: the camera's tilt across and down the picture, and the angle to the frame's farther edge.
EXPECTED = {"top": (0, 0, 17), "oblique": (0, -30, 20)}
SPREAD = {"top": (8, 9, 9), "oblique": (9, 17, 8)}
NOISE = {"top": 3.2, "oblique": 6.5}  # of one die's measured tilt


class Sample(NamedTuple):
    place: tuple[float, float]  # from the frame's middle, in halves of its longer side
    tilt: tuple[float, float]
    weight: float = 1.0


class Top(NamedTuple):
    face: Face
    chance: float  # that this face, not another, is uppermost
    lean: float  # degrees from level
    surprise: float  # the same, in standard deviations


def tilt_of(face: Face) -> tuple[float, float]:
    sine = min(math.hypot(face.nx, face.ny), 1) + 1e-9
    degrees = math.degrees(math.asin(min(sine, 1))) / sine
    return face.nx * degrees, face.ny * degrees


def _design(place: tuple[float, float]) -> Floats:
    return np.array([[1, 0, place[0]], [0, 1, place[1]]])


class Level:
    def __init__(self, view: View, samples: Sequence[Sample] = ()) -> None:
        self._noise = noise = NOISE[view]
        self._prior = np.diag(1 / np.square(SPREAD[view]))
        self._pull = self._prior @ EXPECTED[view]
        designs = np.array([_design(sample.place) for sample in samples]).reshape(-1, 2, 3)
        tilts = np.array([sample.tilt for sample in samples]).reshape(-1, 2)
        given = np.array([sample.weight for sample in samples])
        self._grams = designs.transpose(0, 2, 1) @ designs / noise**2
        self._pulls = np.einsum("nij,ni->nj", designs, tilts) / noise**2
        self._weights = given * 0.1
        for _ in range(5 if samples else 0):  # a leaning die must not tip the table
            misses = np.square(designs @ self._fit(self._weights)[0] - tilts).sum(axis=1)
            self._weights = given / (1 + (misses / (2.5 * noise) ** 2) ** 2)
        self._fit_of_all = self._fit(self._weights)

    def _fit(self, weights: Floats) -> tuple[Floats, Floats]:
        spread = np.linalg.inv(self._prior + np.einsum("n,nij->ij", weights, self._grams))
        return spread @ (self._pull + weights @ self._pulls), spread

    def top(self, faces: Sequence[SeenFace], place: tuple[float, float], own: int | None = None) -> Top:
        """`own` is the die's own sample, which is left out."""
        mean, spread = self._fit_of_all
        if own is not None:
            mean, spread = self._fit(self._weights * (np.arange(len(self._weights)) != own))
        design = _design(place)
        misses = np.array([tilt_of(seen.face) for seen in faces]) - design @ mean
        precision = np.linalg.inv(design @ spread @ design.T + np.eye(2) * self._noise**2)
        squares = ((misses @ precision) * misses).sum(axis=1)
        # Heavier tails than a Gaussian's, as cameras are not always mounted as stated.
        chances = (1 + squares / 16) ** -9 * [seen.strength**2 for seen in faces]
        best = int(chances.argmax())
        chance = chances[best] / chances.sum() * min(faces[best].strength / 0.4, 1)
        return Top(faces[best].face, float(chance), math.hypot(*misses[best]), math.sqrt(squares[best]))
