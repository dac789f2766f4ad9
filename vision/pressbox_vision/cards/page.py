"""One piece of paper, turned upright, with the lines that are printed on it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean, median

import cv2
import numpy as np

from pressbox_vision.cards import ink, ocr, signs
from pressbox_vision.cards.outline import Outline, find_outlines
from pressbox_vision.cards.phrase import Area, Phrase
from pressbox_vision.dice import Floats, Picture, check_picture

FINDER_SCALE = 0.6  # lines are found in a smaller picture than they are read in
MOST_PIXELS = 12_000_000  # of a page, once its letters have their usual size
SMALLEST_SIDE = 32  # pixels
MOST_ZOOM = 4
MOST_LINES = 2500
CORE, SURE_CORE = 0.3, 0.5  # on the finder's map
WORD_GAP = 0.9  # the widest, in heights of a line
LINES_TO_TURN_BY, HEADLINES = 4, 5


@dataclass(frozen=True, eq=False)
class Page:
    """`hidden` is set where print could not be seen: under glare, or beyond the picture's edge."""

    picture: Picture
    lines: tuple[Phrase, ...]
    hidden: Picture | None = None
    zoom: float = 0.0  # how far a camera's picture was enlarged
    is_glared: bool = False  # a broad patch of the picture that it came from is burnt out

    @cached_property
    def line_height(self) -> float:
        return median(line.height for line in self.lines) if self.lines else 0.0

    def crop(self, left: float, top: float, right: float, bottom: float) -> Picture:
        return _part(self.picture, left, top, right, bottom).copy()

    def hides(self, left: float, top: float, right: float, bottom: float) -> bool:
        return self.hidden is not None and bool(_part(self.hidden, left, top, right, bottom).any())

    def has_unread_print(self, area: Area, read: Iterable[Phrase]) -> bool:
        """Whether there is ink in the area besides those phrases and any rules."""
        return signs.has_unread_print(self.picture, area, read, self.line_height)


def _part(picture: Picture, left: float, top: float, right: float, bottom: float) -> Picture:
    height, width = picture.shape[:2]
    x, y = min(max(int(left), 0), width - 1), min(max(int(top), 0), height - 1)
    return picture[y : max(int(bottom), y + 1), x : max(int(right), x + 1)]


@dataclass(frozen=True, eq=False)
class Sheet:
    """Paper before it is read. `boxes` are its lines' corners."""

    picture: Picture
    grey: Picture
    hidden: Picture
    zoom: float
    boxes: Sequence[Floats] = ()

    def turned(self, degrees: float) -> "Sheet":
        height, width = self.grey.shape
        warp = cv2.getRotationMatrix2D((width / 2, height / 2), degrees, 1)
        size = np.abs(warp[:, :2]) @ (width, height)
        warp[:, 2] += (size - (width, height)) / 2
        picture, grey, hidden = (
            cv2.warpAffine(one, warp, size.round().astype(int).tolist(), borderValue=(beyond,) * 3)
            for one, beyond in ((self.picture, 255), (self.grey, 255), (self.hidden, 0))
        )
        boxes = [_from_top_left(box @ warp[:, :2].T + warp[:, 2]) for box in self.boxes]
        return Sheet(picture, grey, hidden, self.zoom, boxes)


def read_pages(picture: Picture, with_signs: bool = False) -> Iterator[Page]:
    """Each piece of paper in the picture, or the whole picture if it is all paper.

    `with_signs` is for print that may have any of `ocr.SIGNS`.
    """
    if not _may_hold_print(picture):
        return
    sheet, is_glared = None, ink.is_glared(picture)
    for sheet in _sheets(picture):
        yield Page(sheet.picture, _read_lines(sheet, with_signs), sheet.hidden, sheet.zoom, is_glared)
    if sheet is None and is_glared:
        yield Page(picture, (), is_glared=True)


def _may_hold_print(picture: Picture) -> bool:
    """False for a tiny picture. Raises VisionError for any other that cannot be used."""
    if min(picture.shape[:2]) < SMALLEST_SIDE:
        return False
    check_picture(picture)
    return True


def _read_lines(sheet: Sheet, with_signs: bool) -> tuple[Phrase, ...]:
    grey = ink.without_rules(sheet.grey)
    grey, solid = signs.without_solid_signs(grey) if with_signs else (grey, [])
    boxes = ink.lengthened(grey, [part for box in sheet.boxes for part in ink.parted(grey, box)])
    lines = [ocr.read_line(grey, box, with_signs) for box in boxes]
    found = [box for box, line in zip(boxes, lines, strict=True) if line]
    lines += [ocr.read_line(grey, box, with_signs) for box in ink.missed(grey, found)[: len(found)]]
    return (*_joined(filter(None, lines)), *solid)


def _joined(parts: Iterable[Phrase]) -> tuple[Phrase, ...]:
    """Whole lines. In some types the finder takes each word for one."""
    lines: list[Phrase] = []
    for part in sorted(parts, key=lambda part: part.left):
        before = next((at for at, line in enumerate(lines) if _runs_on(line, part)), None)
        if before is None:
            lines.append(part)
        else:
            lines[before] = Phrase.joining((lines[before], part))
    return tuple(lines)


def _runs_on(line: Phrase, part: Phrase) -> bool:
    last, first, height = line.letters[-1], part.letters[0], min(line.height, part.height)
    is_level = abs(last.top + last.bottom - first.top - first.bottom) < 0.5 * height
    return is_level and -0.3 * height < first.left - last.right < WORD_GAP * height


def headlines(picture: Picture) -> list[Phrase]:
    """The largest lines on the largest piece of paper, and its first ones, from the top down."""
    sheet = next(_sheets(picture), None) if _may_hold_print(picture) else None
    boxes = sorted(sheet.boxes, key=lambda box: box[:, 1].mean()) if sheet else []
    tall = sorted((-_sides(box)[1], at) for at, box in enumerate(boxes))
    chosen = {at for _, at in tall[:HEADLINES]} | set(range(min(HEADLINES, len(boxes))))
    return [line for at in sorted(chosen) if sheet and (line := ocr.read_line(sheet.grey, boxes[at]))]


def _sheets(picture: Picture) -> Iterator[Sheet]:
    outlines: Sequence[Outline | None] = find_outlines(picture) or [None]
    for outline in outlines:
        if (sheet := _flattened(picture, outline)) and (boxes := _boxes(sheet.grey)):
            yield _upright(replace(sheet, boxes=boxes))


def _flattened(picture: Picture, outline: Outline | None) -> Sheet | None:
    """With its letters at the size that reads best. None if nothing is printed on it."""
    warp, size = outline.flattening() if outline else (np.eye(3), picture.shape[1::-1])
    flat = cv2.warpPerspective(picture, warp, size, flags=cv2.INTER_CUBIC) if outline else picture
    if not (letters := ink.letter_size(cv2.cvtColor(flat, cv2.COLOR_BGR2GRAY))):
        return None
    zoom = min(ink.LETTER / letters, MOST_ZOOM, math.sqrt(MOST_PIXELS / math.prod(size)))
    size = max(round(size[0] * zoom), 2), max(round(size[1] * zoom), 2)
    flat = cv2.resize(flat, size, interpolation=cv2.INTER_AREA if zoom < 1 else cv2.INTER_CUBIC)
    warp = np.diag([zoom, zoom, 1]) @ warp
    frame = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32) * picture.shape[1::-1]
    seen, paper = (_filled(points, warp, size) for points in (frame, outline.edge if outline else frame))
    grey, glare = ink.evenly_lit(flat, paper)
    return Sheet(flat, ink.without_banners(grey), glare | (1 - seen), zoom)


def _filled(points: Floats, warp: Floats, size: Sequence[int]) -> Picture:
    """A mask of the shape after the warp, a little inside its edge."""
    moved = cv2.perspectiveTransform(points[None].astype(np.float32), warp).round().astype(np.int32)
    mask = cv2.fillPoly(np.zeros((size[1], size[0]), np.uint8), [moved], 1)
    return cv2.polylines(mask, [moved], True, 0, ink.LETTER // 2)


def _boxes(grey: Picture) -> list[Floats]:
    small = cv2.resize(grey, None, fx=FINDER_SCALE, fy=FINDER_SCALE, interpolation=cv2.INTER_AREA)
    chances = ocr.text_map(small)
    shapes, _ = cv2.findContours((chances > CORE).astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    boxes = []
    for shape in shapes[:MOST_LINES]:
        middle, (width, height), angle = cv2.minAreaRect(shape)
        x, y, across, down = cv2.boundingRect(shape)
        if min(width, height) >= 2 and chances[y : y + down, x : x + across].max() > SURE_CORE:
            width, height = width + 1, height + 1
            grown = 1.5 * width * height / (width + height)  # the finder marks a line's core alone
            boxes.append(cv2.boxPoints((middle, (width + grown, height + grown), angle)) / FINDER_SCALE)
    return boxes


def _sides(box: Floats) -> tuple[float, float]:
    return math.dist(box[0], box[1]), math.dist(box[0], box[3])


def _from_top_left(box: Floats) -> Floats:
    """A box that is nearly square, as round one letter, has no slope of its own and is made level."""
    box = np.roll(box, -int((np.roll(box, -1, axis=0) - box)[:, 0].argmax()), axis=0)
    width, height = _sides(box)
    if width > 2 * height:
        return box
    level: Floats = box.mean(axis=0) + np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (width, height) / 2
    return level


def _upright(sheet: Sheet) -> Sheet:
    long_sides = np.array([max(box[1] - box[0], box[3] - box[0], key=np.linalg.norm) for box in sheet.boxes])
    doubled = (long_sides[:, 0] + 1j * long_sides[:, 1]) ** 2  # so that a line's two directions are one
    sheet = sheet.turned(math.degrees(np.angle(doubled.sum())) / 2)
    by_length = sorted(sheet.boxes, key=lambda box: -_sides(box)[0])
    trial = by_length[len(by_length) // 5 :][:LINES_TO_TURN_BY]
    as_it_is, upside_down = (
        sum(_legibility(ocr.read_line(sheet.grey, np.roll(box, turn, axis=0))) for box in trial)
        for turn in (0, 2)
    )
    return sheet.turned(180) if upside_down > as_it_is else sheet


def _legibility(line: Phrase) -> float:
    return fmean(max(letter.chances.values()) for letter in line.letters) if line else 0.0
