"""What can be told of print without reading it: its size, rules and banners, glare, and missed marks."""

from collections.abc import Sequence

import cv2
import numpy as np

from pressbox_vision.dice import Floats, Picture

LETTER = 18  # pixels: a page is scaled until its usual letter is this tall
FEWEST_LETTERS = 12
DARK, PALE = 165, 200  # on evenly lit paper, which is 255
BURNT_OUT = 248  # paper this bright in all three colours may have lost its print
BROAD_GLARE = 0.2  # of a picture's width and height
SHORTEST_RULE, SHORTEST_BANNER = 4 * LETTER, 7 * LETTER
STEPS = 32  # samples in the height of a line


def _box(width: int, height: int) -> Picture:
    return np.ones((height, width), np.uint8)


def _paper(grey: Picture, reach: int) -> Picture:
    """The picture without its print."""
    return cv2.blur(cv2.morphologyEx(grey, cv2.MORPH_CLOSE, _box(reach, reach)), (reach // 2, reach // 2))


def letter_size(grey: Picture) -> float:
    """In pixels, whichever way up the print is. 0 if there is none."""
    even = cv2.divide(grey, _paper(grey, max(min(grey.shape) // 25, 9)), scale=255)
    level, _ = cv2.threshold(even, 0, 1, cv2.THRESH_OTSU)
    marks = cv2.connectedComponentsWithStats((even < min(level, 215)).astype(np.uint8))[2][1:]
    sides = marks[marks[:, cv2.CC_STAT_AREA] >= 8][:, [cv2.CC_STAT_WIDTH, cv2.CC_STAT_HEIGHT]]
    if len(sides) < FEWEST_LETTERS:
        return 0.0
    # Letters that run together vary in length, so their height is the side that varies less.
    low, usual, high = np.percentile(sides, (20, 65, 85), axis=0)
    return float(usual[(high / low).argmin()])


def evenly_lit(picture: Picture, paper: Picture) -> tuple[Picture, Picture]:
    """Black print on white, with nothing off the paper; and a mask of the glare."""
    grey = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
    even = cv2.divide(grey, _paper(grey, 2 * LETTER + 1), scale=255)
    even[paper == 0] = 255
    darkest = min(float(np.percentile(even[::2, ::2], 0.7)), 200)
    even = cv2.LUT(even, np.interp(np.arange(256), (darkest, 255), (0, 255)).round().astype(np.uint8))
    dimmest = cv2.min(cv2.min(picture[..., 0], picture[..., 1]), picture[..., 2])
    burnt = (cv2.blur(dimmest, (5, 5)) >= BURNT_OUT) & (paper > 0)
    is_scan = _is_white_all_over(burnt, even)
    return even, np.zeros_like(grey) if is_scan else burnt.astype(np.uint8)


def _is_white_all_over(burnt: Picture, even: Picture) -> bool:
    """A scanner makes paper pure white too, but right up to print that is still black."""
    near = cv2.dilate(burnt.astype(np.uint8), _box(LETTER // 2, LETTER // 2)) > 0
    return bool(burnt.mean() > 0.15 and (even[near] < DARK / 2).sum() > 0.2 * (even < DARK / 2).sum())


def is_glared(picture: Picture) -> bool:
    """Whether a broad patch is burnt out. A scan's blank paper is as white, but it reaches the edges."""
    side = 200
    burnt = cv2.resize(picture, (side, side), interpolation=cv2.INTER_AREA).min(axis=2) >= BURNT_OUT
    edges = np.concatenate([burnt[0], burnt[-1], burnt[:, 0], burnt[:, -1]])
    patch = round(BROAD_GLARE * side)
    return bool(edges.mean() < 0.5 and cv2.erode(burnt.astype(np.uint8), _box(patch, patch)).any())


def without_banners(grey: Picture) -> Picture:
    """White print on a dark bar is made black on white. The finder misses a lone figure on such a bar."""
    shapes, _ = cv2.findContours((grey < DARK).astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    banners = np.zeros_like(grey)
    for shape in shapes:
        across, along = sorted(cv2.minAreaRect(shape)[1])
        is_long = across > LETTER and along > max(4 * across, SHORTEST_BANNER)
        if is_long and cv2.contourArea(shape) > 0.75 * across * along:
            inside = cv2.fillPoly(np.zeros_like(grey), [shape], 1)
            if np.median(grey[inside > 0]) < DARK / 2:
                banners |= inside
    cleaned = grey.copy()
    cleaned[cv2.dilate(banners, _box(5, 5)) > 0] = 255
    within = cv2.erode(banners, _box(5, 5)) > 0
    if within.any():
        bar, white = np.percentile(grey[within], (60, 99.8))
        cleaned[within] = np.interp(grey[within], (bar, max(white, DARK)), (255, 0))
    return cleaned


def without_rules(grey: Picture) -> Picture:
    """The lines between columns would be read as `1` or `l`."""
    dark = cv2.dilate((grey < PALE).astype(np.uint8), _box(2, 1))
    rules = cv2.morphologyEx(dark, cv2.MORPH_OPEN, _box(1, SHORTEST_RULE))
    blocks = cv2.morphologyEx(rules, cv2.MORPH_OPEN, _box(LETTER // 2, 1))
    cleaned = grey.copy()
    cleaned[cv2.dilate(rules - blocks, _box(3, 3)) > 0] = 255
    return cleaned


def _level_rules(dark: Picture) -> Picture:
    return cv2.dilate(cv2.morphologyEx(dark, cv2.MORPH_OPEN, _box(2 * LETTER, 1)), _box(5, 5))


def _uncovered(grey: Picture, boxes: Sequence[Floats]) -> Picture:
    """A mask of the print that is in none of the boxes, and is no rule."""
    dark = (grey < DARK).astype(np.uint8)
    dark[_level_rules(dark) > 0] = 0
    for box in boxes:
        cv2.fillConvexPoly(dark, box.round().astype(np.int32), 0)
    return dark


def parted(grey: Picture, box: Floats) -> list[Floats]:
    """The box, or two if it has one line over another, as a short label over its value may be found."""
    along, down = box[1] - box[0], box[3] - box[0]
    width, height = (max(round(float(np.linalg.norm(side))), 1) for side in (along, down))
    warp = np.column_stack([along / width, down / height, box[0]])
    strip = cv2.warpAffine(grey, warp, (width, height), flags=cv2.WARP_INVERSE_MAP, borderValue=(255,))
    has_ink = np.pad((strip < PALE).any(axis=1), 1)
    bands = np.flatnonzero(np.diff(has_ink)).reshape(-1, 2).tolist()
    lines = [(top, bottom) for top, bottom in bands if bottom - top >= LETTER / 3]
    if len(lines) != 2 or lines[0][0] == 0 or lines[1][1] == height:  # a neighbour may stick in
        return [box]
    boxes = []
    for top, bottom in lines:
        pad = 0.35 * (bottom - top)
        upper, lower = (box[0] + down * at / height for at in (top - pad, bottom + pad))
        boxes.append(np.array([upper, upper + along, lower + along, lower]))
    return boxes


def lengthened(grey: Picture, boxes: Sequence[Floats]) -> list[Floats]:
    """Each line's box, taking in any mark at its ends. The finder may stop short of a star or a bracket."""
    dark, longer = _uncovered(grey, boxes), []
    for box in boxes:
        down = box[3] - box[0]
        along = np.array([down[1], -down[0]])  # as long as the line is high
        before, after = (way * _reach(dark, box[at], way, down) for at, way in ((0, -along), (1, along)))
        longer.append(box + np.array([before, after, after, before]))
    return longer


def _reach(dark: Picture, corner: Floats, way: Floats, down: Floats) -> float:
    """How far that way the print goes on without a gap, in heights of the line."""
    warp = np.column_stack([way / STEPS, down / STEPS, corner])
    strip = cv2.warpAffine(dark, warp, (STEPS, STEPS), flags=cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP)
    reach = 0
    for step in np.flatnonzero(strip[STEPS // 6 : -STEPS // 4].sum(axis=0) > 1).tolist():
        if step <= reach + STEPS // 8:
            reach = step + STEPS // 6
    return reach / STEPS


def missed(grey: Picture, boxes: Sequence[Floats]) -> list[Floats]:
    """Boxes round print that is in none of these. The finder often passes over a letter on its own."""
    joined = cv2.morphologyEx(_uncovered(grey, boxes), cv2.MORPH_CLOSE, _box(LETTER, 1))
    near_rules = cv2.dilate(_level_rules((grey < DARK).astype(np.uint8)), _box(LETTER // 2, 3))
    found = []
    for x, y, width, height, area in cv2.connectedComponentsWithStats(joined)[2][1:].tolist():
        is_sized = 0.6 * LETTER <= height <= 1.6 * LETTER and area >= 1.5 * LETTER
        place = np.s_[y : y + height, x : x + width]
        if is_sized and grey[place].min() < 0.7 * DARK and not near_rules[place].any():
            pad = 0.35 * height
            left, top, right, bottom = x - 2 * pad, y - pad, x + width + 2 * pad, y + height + pad
            found.append(np.array([(left, top), (right, top), (right, bottom), (left, bottom)]))
    return found
