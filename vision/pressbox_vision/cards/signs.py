"""Small signs beside the words. The reader of lines knows hollow ones, but passes over solid ones."""

from collections.abc import Iterable
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from pressbox_vision.cards import ink
from pressbox_vision.cards.phrase import Area, Letter, Phrase
from pressbox_vision.dice import Floats, Picture

SIDE = 32  # pixels, at which shapes are compared
OUTLINES = {  # in a square of side 1
    "◆": [(0.5, -0.06), (1.06, 0.5), (0.5, 1.06), (-0.06, 0.5)],  # print and blur take the points off
    "▼": [(-0.06, 0), (1.06, 0), (0.5, 1.1)],
    "△": [(-0.06, 1), (1.06, 1), (0.5, -0.1)],
    "●": [(0.5 + np.cos(turn) / 2, 0.5 + np.sin(turn) / 2) for turn in np.linspace(0, 2 * np.pi, 24)],
}
SMALLEST, LARGEST = 0.45 * ink.LETTER, 1.6 * ink.LETTER
MOST_OBLONG = 1.55
LEAST_OVERLAP = 0.8  # of a blot and the shape that it is taken for
CLEAR_LEAD = 0.06  # in overlap, of that shape over any other
LEAST_CONVEX = 0.89
NEIGHBOURS = 2 * ink.LETTER  # how far to each side a blot is compared with letters
TALLER, RAISED = 1.2, 0.1 * ink.LETTER  # they are so many times a star's height, and this much lower
ENDS_A_WORD = ink.LETTER // 3  # a blurred + is like a diamond, but follows its letter this closely
LINE = 1.6 * ink.LETTER  # the usual height of a line
INKED = 0.62  # of the paper's brightness
# In heights of a line:
LONGEST_STROKE, BESIDE_A_WORD, LEAST_BLOT = 1.4, 0.22, 0.025


def _shape(sign: str) -> Picture:
    corners = np.round(np.array(OUTLINES[sign]) * (SIDE - 1)).astype(np.int32)
    return cv2.fillPoly(np.zeros((SIDE, SIDE), np.uint8), [corners], 1)


def without_solid_signs(grey: Picture) -> tuple[Picture, list[Phrase]]:
    """The print with its solid signs rubbed out, and those signs. One of unsure shape may be any of them."""
    count, labels, stats, _ = cv2.connectedComponentsWithStats((grey < ink.DARK * 0.85).astype(np.uint8))
    shapes, cleaned, found = {sign: _shape(sign) > 0 for sign in OUTLINES}, grey.copy(), []
    for number, (x, y, width, height, _) in zip(range(1, count), stats[1:].tolist(), strict=True):
        short, long = sorted((width, height))
        if short < SMALLEST or long > min(LARGEST, MOST_OBLONG * short):
            continue
        if _is_raised(stats[number], stats[1:]):
            continue
        place = np.s_[y : y + height, x : x + width]
        blot = (labels[place] == number).astype(np.uint8)
        scaled = cv2.resize(blot * 255, (SIDE, SIDE)) > 127
        overlaps = {sign: (scaled & one).sum() / (scaled | one).sum() for sign, one in shapes.items()}
        best = max(overlaps, key=overlaps.__getitem__)
        is_a_plus = best == "◆" and labels[y : y + height, max(x - ENDS_A_WORD, 0) : x].any()
        if overlaps[best] >= LEAST_OVERLAP and not is_a_plus and _is_solid(grey[place], blot):
            chances = {sign: 1.0 for sign, its in overlaps.items() if its > overlaps[best] - CLEAR_LEAD}
            middle = y + height / 2
            found.append(Phrase((Letter(best, chances, x, middle - LINE / 2, x + width, middle + LINE / 2),)))
            around = np.s_[max(y - 2, 0) : y + height + 2, max(x - 2, 0) : x + width + 2]
            cleaned[around][np.isin(labels[around], (0, number))] = 255
    return cleaned, found


def _is_raised(blot: NDArray[Any], others: NDArray[Any]) -> bool:
    """Whether it is small and high beside the letters on its line, as a star is."""
    x, y, width, height, _ = blot
    lefts, tops, widths, heights, _ = others.T
    is_near = (lefts < x + width + NEIGHBOURS) & (lefts + widths > x - NEIGHBOURS)
    is_level = (tops < y + height / 2) & (tops + heights > y + height / 2)
    taller = is_near & is_level & (heights > TALLER * height) & (heights < LARGEST)
    return bool(taller.any() and np.median((tops + heights / 2)[taller]) - (y + height / 2) > RAISED)


def _is_solid(grey: Picture, blot: Picture) -> bool:
    """A blurred letter may fill up, but it stays paler where its hole was. A bold star has notches."""
    outline, _ = cv2.findContours(blot, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    whole = cv2.fillPoly(np.zeros_like(blot), [cv2.convexHull(outline[0])], 1)
    core = cv2.erode(whole, np.ones((5, 5), np.uint8), borderValue=(0,)) > 0
    is_convex = blot.sum() >= LEAST_CONVEX * whole.sum()
    return bool(is_convex and core.any() and grey[core].max() < ink.DARK / 2)


def has_unread_print(picture: Picture, area: Area, read: Iterable[Phrase], height: float) -> bool:
    """Whether there is ink in the area besides those phrases and any rules. `height` is that of a line."""
    reach = round(LONGEST_STROKE * height)
    left, top = (max(round(edge) - reach, 0) for edge in area[:2])
    around = picture[top : round(area[3]) + reach, left : round(area[2]) + reach]
    if not around.size:
        return False
    grey = cv2.cvtColor(around, cv2.COLOR_BGR2GRAY)
    paper = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, np.ones((reach, reach), np.uint8))
    dark = (grey < INKED * paper).astype(np.uint8)
    wider = np.ones((3, 3), np.uint8)
    thick = cv2.dilate(dark, wider)  # so that a rule may lean a little
    for shape in ((reach, 1), (1, 2 * reach)):
        dark[cv2.dilate(cv2.morphologyEx(thick, cv2.MORPH_OPEN, np.ones(shape, np.uint8)), wider) > 0] = 0

    def part(edges: Area | Floats) -> Picture:
        x, y, right, bottom = np.maximum(np.round(np.subtract(edges, (left, top, left, top))), 0).astype(int)
        return dark[y:bottom, x:right]

    across = (one for one in read if one and one.right > area[0] - reach and one.left < area[2] + reach)
    near = (one for one in across if one.bottom > area[1] and one.top < area[3])
    for word in (word for phrase in near for word in phrase.words()):
        part(np.add(word.area, np.array([-1, 0, 1, 0]) * BESIDE_A_WORD * height))[:] = 0
    return bool(part(area).sum() > LEAST_BLOT * height**2)
