"""Printed cards lying in the tray, marked or not: when one is laid down or slid, and what it covers."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from weakref import WeakSet

import cv2
import numpy as np

from pressbox.devices.events import Laid
from pressbox_vision import Picture, SeenDie
from pressbox_vision.cards import Outline, find_outlines
from pressbox_vision.markers import find_cards

SHORTEST, LONGEST = 1.2, 2.1  # a card's length, in its widths
MOST_COVERED = 0.6  # of the picture. Paper that covers more is what the dice are thrown on.
FACE = 256, 384  # pixels across and down, of the copy by which one card is told from another
EDGE, SLACK = 16, 6  # pixels of a face: left off all round, and by which two faces may be out of line
PRINT_DEPTH = 14  # grey levels by which ink is darker than what is round it
SMALLEST_MARK = 12  # pixels of a face
FEWEST_MARKS = 65  # a pale tray with dice in it has fewer
PATCH, PRINTED_PATCH = 26, 5  # pixels across, and the spread of levels in one that has print
UNLIKE_PERCENT = 10  # of the patches, which glare may spoil
SAME_FACE = 0.75  # a correlation
SLID = 0.08  # in card lengths: less than this moves no glare off a word
MARGIN = 0.1  # in card lengths, of the floor that is kept round a card's picture
JPEG_QUALITY = 95


@dataclass(frozen=True, eq=False)
class Paper:
    """One card where it lies. Its `face` is its print alone, small and squared up, either way up."""

    outline: Outline
    face: Picture

    @property
    def length(self) -> float:
        return max(_sides(self.outline))

    def is_like(self, other: "Paper") -> bool:
        ways = (other.face, cv2.rotate(other.face, cv2.ROTATE_180))
        return any(_likeness(self.face, way) > SAME_FACE for way in ways)

    def lies_apart_from(self, other: "Paper") -> bool:
        corners, others = self.outline.corners, other.outline.corners
        furthest = max(min(math.dist(corner, one) for one in others) for corner in corners)
        return furthest > SLID * self.length

    def cut_from(self, picture: Picture) -> Picture:
        """With any neighbour painted over in the floor's colour."""
        floor = np.percentile(picture[::8, ::8], 10, axis=(0, 1))
        corners, margin = self.outline.corners, MARGIN * self.length
        corner = np.maximum(corners.min(axis=0) - margin, 0).astype(int)
        (left, top), (right, bottom) = corner, (corners.max(axis=0) + margin).astype(int)
        part = picture[top:bottom, left:right].copy()
        edge = [(self.outline.edge - corner).astype(np.int32)]
        kept = cv2.fillPoly(np.zeros(part.shape[:2], np.uint8), edge, (1,))
        cv2.polylines(kept, edge, True, (1,), round(margin / 3))
        part[kept == 0] = floor
        return part


def _sides(outline: Outline) -> tuple[float, float]:
    first, second, third, _ = outline.corners
    return math.dist(first, second), math.dist(second, third)


def _likeness(face: Picture, other: Picture) -> float:
    """That of some of the least alike patches, as cards of one set have most of their print in common."""
    scores = []
    for top, left in product(*(range(SLACK, side - PATCH - SLACK + 1, PATCH) for side in face.shape)):
        patch = other[top : top + PATCH, left : left + PATCH]
        around = face[top - SLACK : top + PATCH + SLACK, left - SLACK : left + PATCH + SLACK]
        if patch.std() > PRINTED_PATCH:
            scores.append(cv2.matchTemplate(around, patch, cv2.TM_CCOEFF_NORMED).max())
    return float(np.percentile(scores, UNLIKE_PERCENT)) if scores else 0


def find_papers(picture: Picture) -> list[Paper]:
    """Those that have a card's shape, size and amount of print."""
    papers, largest = [], MOST_COVERED * math.prod(picture.shape[:2])
    for outline in find_outlines(picture):
        short, long = sorted(_sides(outline))
        if SHORTEST < long / short < LONGEST and long * short < largest:
            face = _face(picture, outline)
            if _count_marks(face) >= FEWEST_MARKS:
                papers.append(Paper(outline, cv2.GaussianBlur(face, (0, 0), 1)))
    return papers


def _count_marks(face: Picture) -> int:
    _, _, shapes, _ = cv2.connectedComponentsWithStats((face < -PRINT_DEPTH).astype(np.uint8))
    return int(np.count_nonzero(shapes[1:, cv2.CC_STAT_AREA] >= SMALLEST_MARK))


def _face(picture: Picture, outline: Outline) -> Picture:
    across, down = _sides(outline)
    corners = np.roll(outline.corners, 1 if across > down else 0, axis=0)
    double = 2 * FACE[0], 2 * FACE[1]
    square = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * double
    flat = cv2.warpPerspective(
        picture, cv2.getPerspectiveTransform(corners, square.astype(np.float32)), double
    )
    grey = cv2.resize(cv2.cvtColor(flat, cv2.COLOR_BGR2GRAY), FACE, interpolation=cv2.INTER_AREA)
    inside = grey[EDGE:-EDGE, EDGE:-EDGE].astype(np.float32)
    return 200 * (inside / (cv2.blur(inside, (9, 9)) + 1) - 1)  # as if the paper's level were 200


def off_paper(dice: Sequence[SeenDie], picture: Picture) -> tuple[SeenDie, ...]:
    """Nothing on a card is a die."""
    papers = find_papers(picture) if dice else []
    return tuple(die for die in dice if not any(paper.outline.covers(die.box) for paper in papers))


class PaperWatch:
    """Give it each frame of the tray. `take_still` gives the tray more finely, if the camera can."""

    def __init__(self, take_still: Callable[[], Picture | None]) -> None:
        self._take_still = take_still
        self._lying: list[Paper] | None = None
        self._read: WeakSet[Paper] = WeakSet()
        self._looked = self._reading = False

    def feed(self, picture: Picture, at_rest: bool, reading: bool) -> Iterator[Laid]:
        """When `reading` begins, a card that lies there unread counts as just laid."""
        if reading and not self._reading:
            self._lying, self._looked = [one for one in self._lying or () if one in self._read], False
        if at_rest and not self._looked:
            yield from self._look(picture, reading)
        self._looked, self._reading = at_rest, reading

    def _look(self, picture: Picture, reading: bool) -> Iterator[Laid]:
        papers, before = find_papers(picture), self._lying
        if before is None:  # the camera has just started
            self._lying = papers
            return
        if reading and not (papers or before):
            yield Laid(None, _jpeg(picture))
        self._lying, moved = [], []
        for paper in papers:
            was = next(filter(paper.is_like, before), None)
            unmoved = was if was and not paper.lies_apart_from(was) else None
            self._lying.append(unmoved or paper)  # so that small slides add up
            if not unmoved:
                moved.append((paper, was is not None))
        still = None
        if moved and reading:
            still = self._take_still()
            self._read.update(paper for paper, _ in moved)
        slid_first = sorted(moved, key=lambda one: not one[1])
        for paper, slid in slid_first:
            part = paper.cut_from(picture)
            finer = None if still is None else _finer(paper, still)
            yield Laid(paper, _jpeg(part if finer is None else finer), slid, bool(find_cards(part)))


def _finer(paper: Paper, still: Picture) -> Picture | None:
    """None if a hand has got in the way, or the still is no better."""
    same = next(filter(paper.is_like, find_papers(still)), None)
    return same.cut_from(still) if same and same.length > paper.length else None


def _jpeg(picture: Picture) -> bytes:
    """A tenth of the size, since many may be waiting to be read."""
    return cv2.imencode(".jpg", picture, (cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY))[1].tobytes()
