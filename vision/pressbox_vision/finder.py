"""Finds where dice may be. The pose net has the last word on whether they are dice."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from pressbox_vision.dice import Box, Floats, Picture
from pressbox_vision.nets import Net, sigmoid
from pressbox_vision.patches import shrink

# The net knows dice from 10 to 56 pixels. These are the widths of the copies that it sees of a 4:3 frame.
USUAL = (288, 110, 42)
FINE = (416,)  # for dice from 2.5% of the width; it costs twice as much as all the others
SMALL = 13  # pixels; a smaller die is seen better in the next larger copy
SPECK = 7
PLAIN = 0.85  # the score of a spot that is surely something
STRIDE = 8
LIKELY = 0.12  # the score of a spot that is worth a look
MOST = 60
LARGEST = 0.85  # of the frame; anything larger is the tray


class Spot(NamedTuple):
    x: float  # the middle
    y: float
    width: float
    height: float
    score: float = 1.0

    @classmethod
    def of(cls, box: Box) -> "Spot":
        return cls(box[0] + box[2] / 2, box[1] + box[3] / 2, box[2], box[3])

    @property
    def size(self) -> float:
        return max(self.width, self.height)

    def distance(self, other: "Spot") -> float:
        return math.hypot(self.x - other.x, self.y - other.y)

    def matches(self, other: "Spot") -> bool:
        return self.distance(other) < 0.25 * self.size and 0.75 < other.size / self.size < 1.33

    def box_in(self, picture: Picture) -> Box:
        height, width = picture.shape[:2]
        left = min(max(round(self.x - self.width / 2), 0), width - 1)
        top = min(max(round(self.y - self.height / 2), 0), height - 1)
        right, bottom = (
            min(round(self.x + self.width / 2), width),
            min(round(self.y + self.height / 2), height),
        )
        return left, top, max(right - left, 1), max(bottom - top, 1)


def find(net: Net, picture: Picture, copies: Sequence[int] = USUAL) -> list[Spot]:
    height, width = picture.shape[:2]
    level, votes = picture, list[Floats]()
    for across in copies:
        scale = _scale(picture, across)
        level = shrink(level, max(round(width * scale), 1), max(round(height * scale), 1))
        votes.append(_votes(net, level, picture, SMALL if votes else SPECK))
    return [spot for spot in _gather(np.concatenate(votes)) if spot.size < LARGEST * max(width, height)]


def came_easily(dice: Sequence[Spot], picture: Picture) -> bool:
    """If not, the usual copies may have missed others."""
    small = SMALL / _scale(picture, USUAL[0])
    return bool(dice) and all(spot.size > small and spot.score > PLAIN for spot in dice)


def _scale(picture: Picture, across: int) -> float:
    """A tiny picture is not enlarged without limit."""
    return across / max(math.sqrt(picture.shape[0] * picture.shape[1] * 4 / 3), USUAL[0])


def _votes(net: Net, level: Picture, picture: Picture, least: float) -> Floats:
    """A spot in the picture from each cell of its small copy that sees a die."""
    padded = cv2.copyMakeBorder(level, 0, -level.shape[0] % 16, 0, -level.shape[1] % 16, cv2.BORDER_REPLICATE)
    planes = np.array([cv2.split(padded)], np.float32)
    cells = net(planes / 64 - 2)[0][0]
    scores = sigmoid(cells[0] - 3)
    rows, columns = np.nonzero((scores > LIKELY) & (cells[3:].max(axis=0) > math.log(least / 24)))
    dx, dy, wide, tall = cells[1:, rows, columns]
    middles = [(columns + 0.5 + dx) * STRIDE, (rows + 0.5 + dy) * STRIDE]
    votes = np.column_stack([*middles, 24 * np.exp(wide), 24 * np.exp(tall), scores[rows, columns]])
    across, down = picture.shape[1] / level.shape[1], picture.shape[0] / level.shape[0]
    votes[:, :4] *= (across, down, across, down)
    return votes


def _gather(votes: Floats) -> list[Spot]:
    spots: list[Spot] = []
    while len(votes) and len(spots) < MOST:
        best = votes[votes[:, 4].argmax()]
        size, sizes = best[2:4].max(), votes[:, 2:4].max(axis=1)
        gaps = np.hypot(votes[:, 0] - best[0], votes[:, 1] - best[1]) / size
        same = (gaps < 0.42) & (sizes < size * 1.6) & (sizes > size / 1.6)
        close = votes[same & (gaps < 0.22)]
        x, y, width, height = (close[:, 4] @ close[:, :4] / close[:, 4].sum()).tolist()
        spots.append(Spot(x, y, width, height, float(best[4])))
        votes = votes[~same]
    return spots
