"""Works out a die's shape and where its faces lie, from one or more looks at it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pressbox_vision import patches
from pressbox_vision.dice import Floats, Picture
from pressbox_vision.finder import Spot
from pressbox_vision.nets import Net, sigmoid, softmax
from pressbox_vision.patches import GRID, NO_DIE, POSE, POSE_MARGIN, SHAPES, Face

# Quarter turns and mirroring of each look, so that their errors differ.
LOOKS = ((0, 1), (2, -1), (1, 1), (3, -1), (2, 1), (0, -1))
FULL = 1.6  # the weight of votes, for its size, from which a face is beyond doubt
FINDERS_SAY = 6  # how much the finder's doubt counts against there being a die
_CELLS = (np.indices((GRID, GRID))[::-1].reshape(2, -1).T + 0.5) * 2 / GRID - 1


class SeenFace(NamedTuple):
    face: Face  # in the portrait
    strength: float  # how plainly it is a face of this die, from 0 to 1


class Candidate:
    """One possible die, and what each look at it has shown."""

    def __init__(self, picture: Picture, spot: Spot) -> None:
        self._picture = picture
        self._shapes: list[Floats] = []
        self._votes: list[Floats] = []  # weight, x, y, log radius, nx, ny, then two (cos, sin) pairs
        self._trust: list[float] = []
        self.shapes: Floats = np.zeros(len(SHAPES))  # the chance of each, by this picture alone
        self.spot = spot
        self.recentre()

    def recentre(self) -> None:
        self.portrait, left, top, self.scale = patches.portrait(
            self._picture, self.spot.x, self.spot.y, self.spot.size
        )
        self.corner = np.array([left, top])

    @property
    def looks(self) -> int:
        return len(self._shapes)

    @property
    def box_in_portrait(self) -> Floats:
        size = np.array(self.spot[2:4])
        box: Floats = np.array([*(self.spot[:2] - size / 2 - self.corner), *size]) / self.scale
        return box

    @property
    def plain(self) -> bool:
        """Whether the last look was well placed and left no doubt of the shape."""
        return self._trust[-1] > 0.7 and self.shapes.max() > 0.99

    def axes_of(self, look: int) -> Floats:
        quarters, mirror = LOOKS[look % len(LOOKS)]
        return patches.rotation(quarters * math.pi / 2) * (mirror, 1) * (self.spot.size * POSE_MARGIN / 2)

    def crop(self, look: int) -> Picture:
        x, y = (np.array(self.spot[:2]) - self.corner) / self.scale
        return patches.cut(self.portrait, x, y, self.axes_of(look) / self.scale, POSE)

    def add(self, look: int, spot: Spot, axes: Floats, cells: Floats, whole: Floats) -> None:
        """Keep what the net said of a crop, turned back into the picture's frame."""
        quarters, mirror = LOOKS[look % len(LOOKS)]
        half, heat = spot.size * POSE_MARGIN / 2, sigmoid(cells[:, 0])
        seen = heat > 0.15
        cells = cells[seen]
        middles = (_CELLS[seen] + cells[:, 1:3] / 4) @ axes.T + spot[:2]
        threes = (cells[:, 6:8] * (1, mirror)) @ patches.rotation(3 * quarters * math.pi / 2).T
        parts = [heat[seen], middles, cells[:, 3] + math.log(half / 3), cells[:, 4:6] @ axes.T / half]
        self._votes.append(np.column_stack([*parts, threes, cells[:, 8:] * (1, mirror)]))
        self._shapes.append(whole[: len(SHAPES)])
        shift, stretch = whole[len(SHAPES) : -2], whole[-2:].clip(-0.7, 0.7)
        # A look at a badly placed box counts for less.
        self._trust.append(1 / (1 + (float(shift @ shift) + float(stretch.max()) ** 2) / 0.15**2))
        logits = np.array(self._trust) @ np.array(self._shapes) / sum(self._trust)
        logits[NO_DIE] += math.log1p(FINDERS_SAY * (1 - spot.score) / spot.score)
        self.shapes = softmax(logits)
        x, y = axes @ shift + spot[:2]
        width, height = np.abs(axes) @ np.exp(stretch) * 2 / POSE_MARGIN
        self.spot = Spot(float(x), float(y), float(width), float(height), spot.score)

    def faces(self, corners: int) -> list[SeenFace]:
        """Cells that point at the same middle are one face."""
        votes = np.concatenate(self._votes)
        weights = votes[:, 0] ** 2 * np.repeat(self._trust, [len(look) for look in self._votes])
        found: list[SeenFace] = []
        while len(votes) and len(found) < 7:
            seed = votes[weights.argmax()]
            if seed[0] < 0.3:
                break
            gaps = np.hypot(votes[:, 1] - seed[1], votes[:, 2] - seed[2]) / math.exp(seed[3])
            gaps += np.hypot(votes[:, 4] - seed[4], votes[:, 5] - seed[5])
            inner = weights * (gaps < 0.65)
            _, x, y, radius, nx, ny, *waves = (inner @ votes / inner.sum()).tolist()
            cos, sin = waves[:2] if corners == 3 else waves[2:]
            x, y = (x - self.corner[0]) / self.scale, (y - self.corner[1]) / self.scale
            face = Face(x, y, math.exp(radius) / self.scale, math.atan2(sin, cos) / corners, nx, ny)
            # Cells on an edge point between its two faces. They are few for the size that they claim.
            cells = (math.exp(radius) * GRID / POSE_MARGIN / self.spot.size) ** 2
            expected = FULL * cells * math.sqrt(max(1 - nx * nx - ny * ny, 0.1)) * sum(self._trust)
            found.append(SeenFace(face, min(float(inner.sum()) / expected, 1)))
            votes, weights = votes[gaps > 1.1], weights[gaps > 1.1]
        return found


def look(net: Net, candidates: Sequence[Candidate], times: int = 1) -> None:
    jobs = [(c, n, c.spot, c.axes_of(n)) for c in candidates for n in range(c.looks, c.looks + times)]
    if not jobs:
        return
    grids, wholes = net(patches.standardise([candidate.crop(number) for candidate, number, _, _ in jobs]))
    for (candidate, number, spot, axes), grid, whole in zip(jobs, grids, wholes, strict=True):
        candidate.add(number, spot, axes, grid.reshape(len(grid), -1).T, whole)
