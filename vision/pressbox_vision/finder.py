"""Finds where dice may be. The pose net has the last word on whether they are dice."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from pressbox_vision.dice import Box, Floats, Picture
from pressbox_vision.nets import Net, sigmoid
from pressbox_vision.patches import shrink

# The net knows dice from 10 to 56 pixels. These are the widths of the copies that it sees of a 4:3 frame.
FINE = 416  # for dice from 2.5% of the width; it is most of the work, so it is seen only in doubt
COARSE = (288, 110, 42)
SMALL = 13  # pixels; a smaller die is seen better in the next larger copy
SPECK = 7
PLAIN = 0.85  # the score of a spot that is surely something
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
    base = picture
    while base.shape[0] * base.shape[1] > 1.6 * FINE**2 and min(base.shape[:2]) > 3:
        base = shrink(base, base.shape[1] // 2, base.shape[0] // 2)
    scale = min(FINE / math.sqrt(width * height * 4 / 3), 1.5) / FINE

    def copy(source: Picture, across: int) -> Picture:
        return shrink(source, max(round(width * scale * across), 1), max(round(height * scale * across), 1))

    level, votes = base, []
    for across in COARSE:
        level = copy(level, across)
        votes.append(_votes(net, level, picture, SMALL if votes else SPECK))
    spots, small = _gather(np.concatenate(votes)), SMALL / (scale * COARSE[0])
    if not spots or any(spot.size < small or spot.score < PLAIN for spot in spots):
        votes[0] = votes[0][votes[0][:, 2:4].max(axis=1) > small]
        spots = _gather(np.concatenate([*votes, _votes(net, copy(base, FINE), picture, SPECK)]))
    return [spot for spot in spots if spot.size < LARGEST * max(width, height)]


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
