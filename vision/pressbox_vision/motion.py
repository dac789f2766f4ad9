"""What can be told from small copies of the frames: movement, hands, and bare table."""

import math
from collections import deque

import cv2
import numpy as np

from pressbox_vision.dice import Floats, Picture
from pressbox_vision.finder import Spot

AREA = 192 * 144
# On a logarithmic scale a shadow or a change of exposure adds a constant, which blurring takes away.
_LOG = (np.log1p(np.arange(256) / 24) * 100).astype(np.uint8)
CHANGE, CHANGED_PIXELS = 22, 10
SWAY = 3  # pixels of the small copy
_NEIGHBOURS = np.ones((3, 3), np.uint8)


def small_copy(picture: Picture) -> Picture:
    height, width = picture.shape[:2]
    scale = min(math.sqrt(AREA / (width * height)), 1)
    size = max(round(width * scale), 2), max(round(height * scale), 2)
    # Sampling sixteen pixels for each is enough to quieten noise, and far cheaper than reading them all.
    return cv2.resize(cv2.resize(picture, (size[0] * 2, size[1] * 2)), size)


def texture(small: Picture) -> Picture:
    levels = cv2.LUT(small, _LOG)
    return cv2.addWeighted(levels, 1, cv2.blur(levels, (7, 7)), -1, 128)


def moved(one: Picture, other: Picture) -> bool:
    """Between two textures. A camera that trembles or sways a little is not movement."""
    if not _differ(one, other):
        return False
    first, second = (cv2.cvtColor(each, cv2.COLOR_BGR2GRAY).astype(np.float32) - 128 for each in (one, other))
    (dx, dy), _ = cv2.phaseCorrelate(first, second)
    if not math.hypot(dx, dy) < SWAY:
        return True
    steadied = cv2.warpAffine(one, np.array([[1, 0, dx], [0, 1, dy]]), (one.shape[1], one.shape[0]))
    inside = (slice(SWAY + 2, -SWAY - 2),) * 2
    return _differ(steadied[inside], other[inside])


def _differ(one: Picture, other: Picture) -> bool:
    changed = cv2.absdiff(one, other)
    if np.count_nonzero(changed > CHANGE) <= CHANGED_PIXELS:
        return False
    # Edges shimmer: allow what a shift of under a pixel would explain.
    first, second = (cv2.morphologyEx(each, cv2.MORPH_GRADIENT, _NEIGHBOURS) for each in (one, other))
    return int(np.count_nonzero(cv2.subtract(changed, cv2.min(first, second) // 2) > CHANGE)) > CHANGED_PIXELS


class Stillness:
    """Since when nothing has moved. Each frame is held against the first still one, so creeping counts."""

    def __init__(self, small: Picture, seconds: float) -> None:
        self.since, self._first = seconds, texture(small)
        self._recent: deque[tuple[float, Picture]] = deque(maxlen=10)

    def broken_by(self, small: Picture, seconds: float) -> bool:
        now = texture(small)
        self._recent.append((seconds, now))
        if seconds >= self.since and not moved(now, self._first):
            return False
        # A die's last creep need not start the wait again: go back as far as the frames agree.
        self.since, self._first = seconds, now
        for earlier, frame in list(self._recent)[-2::-1]:
            if earlier > seconds or moved(now, frame):
                break
            self.since, self._first = earlier, frame
        while self._recent[0][1] is not self._first:
            self._recent.popleft()
        return True


def hands(small: Picture, empty: Picture) -> Picture:
    """A mask of skin-coloured things that reach in from the edge and were not there in `empty`."""
    now, before = (cv2.LUT(picture, _LOG).astype(np.int16) for picture in (small, empty))
    change = now - before
    change -= np.median(change[::4, ::4], axis=(0, 1)).astype(np.int16)  # exposure and white balance
    blue, green, red = change.transpose(2, 0, 1)
    new = (np.abs(red - green) > 12) | (np.abs(red - blue) > 16) | (green > 25)  # a shadow only darkens
    blue, green, red = now.transpose(2, 0, 1)
    skin = (red > green + 5) & (green > blue - 14) & (red < green + 75)
    mask = cv2.morphologyEx((new & skin).astype(np.uint8), cv2.MORPH_OPEN, _NEIGHBOURS)
    found = np.zeros_like(mask)
    for outline in cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        x, y, width, height = cv2.boundingRect(outline)
        at_edge = min(x, y, mask.shape[1] - x - width, mask.shape[0] - y - height) <= 1
        if at_edge and cv2.contourArea(outline) > 0.015 * mask.size:
            cv2.fillPoly(found, [outline], (1,))
    return found


def window(small: Picture, spot: Spot, scale: float, reach: float) -> Picture:
    """The square within `reach` die sizes of a spot; `scale` is the small copy's to the frame's."""
    side = max(round(spot.size * scale * reach * 2), 3)
    return cv2.getRectSubPix(small, (side, side), (spot.x * scale - 0.5, spot.y * scale - 0.5))


class Floor:
    """Tells bare table from a die, or a hand, near one die."""

    def __init__(self, small: Picture, spot: Spot, scale: float) -> None:
        self._scale = scale
        around = cv2.LUT(window(small, spot, scale, 1.2), _LOG)
        edges = np.array([around[0], around[-1], around[:, 0], around[:, -1]])
        # Each edge may be the floor, as the others may lie on a wall or in its shade.
        self._colours = np.vstack([np.median(edges, axis=(0, 1)), np.median(edges, axis=1)])[:, None]
        self._limits = np.minimum(0.4 * self._differences(small, spot), 9)

    def _differences(self, small: Picture, spot: Spot) -> Floats:
        change = cv2.LUT(window(small, spot, self._scale, 0.27), _LOG).reshape(-1, 3) - self._colours
        shade = change.mean(axis=(1, 2), keepdims=True).clip(-35, 12)
        differences: Floats = np.abs(change - shade).mean(axis=(1, 2))
        return differences

    def bare(self, small: Picture, spot: Spot) -> bool:
        return bool((self._differences(small, spot) < self._limits).any())
