"""Finds where dice may be. The pose net has the last word on whether they are dice."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from pressbox_vision.dice import Box, Floats, Picture
from pressbox_vision.nets import Net, sigmoid
from pressbox_vision.patches import shrink

AREA = 416 * 312  # the net knows dice from 10 to 56 pixels: here, from 2.5% of the frame's width
STEP = 0.33  # each smaller copy finds larger dice
STRIDE = 8
LIKELY = 0.3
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

    def box_in(self, picture: Picture) -> Box:
        height, width = picture.shape[:2]
        left = min(max(round(self.x - self.width / 2), 0), width - 1)
        top = min(max(round(self.y - self.height / 2), 0), height - 1)
        right, bottom = (
            min(round(self.x + self.width / 2), width),
            min(round(self.y + self.height / 2), height),
        )
        return left, top, max(right - left, 1), max(bottom - top, 1)


def find(net: Net, picture: Picture) -> list[Spot]:
    height, width = picture.shape[:2]
    scale = min(math.sqrt(AREA / (width * height)), 1.5)
    level, votes = picture, []
    for least in (7, 14, 14):  # smaller dice are seen better in the copy before
        level = shrink(level, max(round(width * scale), 1), max(round(height * scale), 1))
        votes.append(_votes(net, level, least) * (*(width / level.shape[1], height / level.shape[0]) * 2, 1))
        scale *= STEP
    return [spot for spot in _gather(np.concatenate(votes)) if spot.size < LARGEST * max(width, height)]


def _votes(net: Net, level: Picture, least: float) -> Floats:
    """A spot from each cell that sees a die."""
    padded = cv2.copyMakeBorder(level, 0, -level.shape[0] % 16, 0, -level.shape[1] % 16, cv2.BORDER_REPLICATE)
    cells = net(cv2.dnn.blobFromImage(padded, 1 / 64, mean=(128, 128, 128)).astype(np.float32, copy=False))[
        0
    ][0]
    scores = sigmoid(cells[0] - 3)
    rows, columns = np.nonzero((scores > LIKELY) & (cells[3:].max(axis=0) > math.log(least / 24)))
    dx, dy, wide, tall = cells[1:, rows, columns]
    middles = [(columns + 0.5 + dx) * STRIDE, (rows + 0.5 + dy) * STRIDE]
    return np.column_stack([*middles, 24 * np.exp(wide), 24 * np.exp(tall), scores[rows, columns]])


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
