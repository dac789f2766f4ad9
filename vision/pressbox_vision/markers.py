"""Finds the markers on Pressbox's printed cards: ten squares by ten, a black border round 64 bits.

The last 16 bits check the first 48, and tell which way up the marker is.
docs/building/file-formats.md has the format.
"""

import binascii
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np

from pressbox_vision.dice import Box, Floats, Picture
from pressbox_vision.patches import shrink

CHECK_SEED = 0x5042
WIDE_BIT = 1 << 45
# A card round its marker, in the marker's widths from its top left corner, with some to spare.
LEFT, WIDE_LEFT, TOP, RIGHT, BOTTOM = -2.6, -4.45, -0.4, 1.4, 4.95
SEARCHED = 1280 * 960  # pixels; a larger picture is searched at a smaller size
MOST_READ = 12_500_000  # pixels; a larger picture is shrunk before anything else, to save memory
LEAST_SIDE = 17  # pixels
LEAST_CONTRAST = 10  # grey levels
MOST_CANDIDATES = 80
DOUBTFUL = 3  # the bits nearest to grey, which are also tried the other way
CELL = 4  # samples across each square
_UNIT = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
_ROWS, _COLUMNS = np.mgrid[:12, :12]
_RING = np.minimum(np.minimum(_ROWS, 11 - _ROWS), np.minimum(_COLUMNS, 11 - _COLUMNS))  # 0 is the paper
_PLANE = np.stack([np.ones((12, 12)), _ROWS, _COLUMNS], axis=-1)
_SLOPE_OF_PAPER = np.linalg.pinv(_PLANE[_RING == 0])


@dataclass(frozen=True)
class SeenCard:
    code: int  # 48 bits, which the app gives a meaning
    corners: Floats = field(repr=False, compare=False)  # the marker's, clockwise from its top left

    @property
    def outline(self) -> Floats:
        """Of the whole card. The marker is too small to tell its perspective, so that is left out."""
        left = WIDE_LEFT if self.code & WIDE_BIT else LEFT
        one, two, three, four = self.corners
        axes = np.array([two - one + three - four, four - one + three - two]) / 2
        reach = np.array([(left, TOP), (RIGHT, TOP), (RIGHT, BOTTOM), (left, BOTTOM)]) - 0.5
        return np.asarray(self.corners.mean(axis=0) + reach @ axes, np.float32)

    def covers(self, box: Box) -> bool:
        x, y, width, height = box
        return cv2.pointPolygonTest(self.outline, (x + width / 2, y + height / 2), False) >= 0


def on_a_card(box: Box, cards: Sequence[SeenCard]) -> bool:
    return any(card.covers(box) for card in cards)


def find_cards(picture: Picture, smallest: float = 0) -> list[SeenCard]:
    """In reading order. A card that is in view twice is there twice.

    The search is quicker if no marker can be less than `smallest` pixels across.
    """
    height, width = picture.shape[:2]
    step = max(math.ceil(math.sqrt(height * width / MOST_READ)), min(smallest / LEAST_SIDE, 2))
    if step > 1:
        picture = shrink(picture, max(int(width / step), 1), max(int(height / step), 1))
    grey = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
    cards: list[SeenCard] = []
    for corners in _squares(grey):
        middle = corners.mean(axis=0).tolist()
        if any(cv2.pointPolygonTest(card.corners, middle, False) > 0 for card in cards):
            continue
        if card := _read(grey, corners):
            cards.append(card)
    return _in_reading_order([SeenCard(card.code, (card.corners + 0.5) * step - 0.5) for card in cards])


def _in_reading_order(cards: list[SeenCard]) -> list[SeenCard]:
    rows: list[list[SeenCard]] = []
    for card in sorted(cards, key=lambda card: card.corners[0][1]):
        if not rows or card.corners[0][1] - rows[-1][0].corners[0][1] > math.dist(*card.corners[:2]):
            rows.append([])
        rows[-1].append(card)
    return [card for row in rows for card in sorted(row, key=lambda card: card.corners[0][0])]


def _squares(grey: Picture) -> Iterator[Floats]:
    """Dark four-sided outlines, clockwise, the largest first."""
    scale = min(1.0, math.sqrt(SEARCHED / grey.size))
    small = grey if scale == 1 else cv2.resize(grey, None, None, scale, scale, cv2.INTER_AREA)
    smooth = cv2.GaussianBlur(small, (3, 3), 0)
    window = max(small.shape) // 40 | 1
    around = cv2.boxFilter(small, -1, (window, window))
    dark = cv2.compare(smooth, cv2.convertScaleAbs(around, alpha=0.88, beta=-2), cv2.CMP_LT)
    outlines = cv2.findContours(dark, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    found = []
    for outline in outlines:
        # The outer edge of a dark shape runs one way, and a hole in it the other.
        if len(outline) < 4 or (area := -cv2.contourArea(outline, True)) < LEAST_SIDE**2:
            continue
        hull = cv2.convexHull(outline)
        corners = cv2.approxPolyDP(hull, 0.16 * math.sqrt(area), True)
        if len(corners) == 4 and area > 0.8 * cv2.contourArea(hull):
            sides = [math.dist(corners[n, 0], corners[n - 1, 0]) for n in range(4)]
            if max(sides) < 2.2 * min(sides):
                found.append((area, corners[:, 0].astype(np.float32)))
    for _, corners in sorted(found, key=lambda one: -one[0])[:MOST_CANDIDATES]:
        yield (corners + 0.5) / scale - 0.5


def _flat(grey: Picture, corners: Floats, cell: int) -> Floats:
    """The marker and a square's width of paper round it, seen straight on."""
    flat_corners = (_UNIT * 10 + 1) * cell - 0.5
    warp = cv2.getPerspectiveTransform(flat_corners, corners.astype(np.float32))
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpPerspective(grey, warp, (12 * cell, 12 * cell), None, flags, cv2.BORDER_REPLICATE)


def _sharpened(grey: Picture, corners: Floats) -> Floats:
    """Blur rounds the corners, so they are taken from where the four edges cross."""
    cell = 8
    flat = cv2.blur(_flat(grey, corners, cell).astype(np.float32), (3, 3))
    ends = []
    for turn in range(4):
        # The steepest fall from paper to ink, along each half of the edge that is now on top.
        halves = np.rot90(flat, turn)[: 2 * cell, 2 * cell : 10 * cell].reshape(2 * cell, 2, -1).mean(axis=2)
        fall = np.maximum(halves[:-1] - halves[1:], 0) ** 3 + 1e-6
        near, far = (np.arange(1, 2 * cell) @ fall / fall.sum(axis=0) - cell) / (10 * cell)
        ends.append((near - 0.75 * (far - near), far + 0.75 * (far - near)))
    (top, top_end), (right, right_end), (bottom, bottom_end), (left, left_end) = ends
    moved = [(left_end, top), (1 - right, top_end), (1 - right_end, 1 - bottom), (left, 1 - bottom_end)]
    warp = cv2.getPerspectiveTransform(_UNIT, corners.astype(np.float32))
    return cv2.perspectiveTransform(np.array([moved], np.float32), warp).reshape(4, 2)


def _read(grey: Picture, rough: Floats) -> SeenCard | None:
    if _shades(grey, rough, 0.5) is None:
        return None
    corners = _sharpened(grey, rough)
    if (shades := _shades(grey, corners, 0.85)) is None:
        return None
    # Blur greys a lone square, so each is also pushed away from its neighbours.
    sharp = 2 * shades - cv2.blur(shades, (3, 3))
    for bits in (shades[2:-2, 2:-2], sharp[2:-2, 2:-2]):
        for turn in range(4):
            if (code := _checked(np.rot90(bits, turn).ravel())) is not None:
                return SeenCard(code, np.roll(corners, -turn, axis=0))
    return None


def _shades(grey: Picture, corners: Floats, framed: float) -> Floats | None:
    """Each square, below nought for ink. None unless that share of the border and the paper is as printed."""
    flat = _flat(grey, corners, CELL).reshape(12, CELL, 12, CELL)
    squares = flat[:, 1:-1, :, 1:-1].mean(axis=(1, 3))
    paper, ink = squares[_RING == 0], squares[_RING == 1]
    if paper.mean() - ink.mean() < LEAST_CONTRAST:
        return None
    lit = squares / np.maximum(_PLANE @ (_SLOPE_OF_PAPER @ paper), 1)
    shades: Floats = lit - (1 + lit[_RING == 1].mean()) / 2
    right = min((shades[_RING == 0] > 0).mean(), (shades[_RING == 1] < 0).mean())
    mixed = 0.12 < (shades[2:-2, 2:-2] < 0).mean() < 0.88
    return shades if right >= framed and mixed else None


def _checked(shades: Floats) -> int | None:
    """Codes differ in at least four bits, so flipping three cannot turn a true reading into another."""
    words = [int.from_bytes(np.packbits(shades < 0).tobytes())]
    sureness = np.abs(shades)
    for place in np.argsort(sureness)[:DOUBTFUL]:
        if sureness[place] < 0.4 * np.median(sureness):
            words += [word ^ (1 << 63 - int(place)) for word in words]
    return next((word >> 16 for word in words if not binascii.crc_hqx(word.to_bytes(8), CHECK_SEED)), None)
