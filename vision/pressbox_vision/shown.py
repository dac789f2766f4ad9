"""Which marked cards are newly shown, and which have only been lying there."""

import math
from collections import deque
from dataclasses import dataclass

import cv2
import numpy as np

from pressbox_vision.dice import Picture
from pressbox_vision.markers import SeenCard, find_cards

GLANCE = 0.35  # seconds between looks while things move, as a card in a hand may never be still
WITHDRAWN = 1.0  # seconds out of sight, after which a card in a hand may be shown again
MOST_WAITING = 50
UNMOVED = 0.12  # in marker widths
_PATCH = np.array([(-3, -4), (27, -4), (27, 36), (-3, 36)], np.float32)  # its edges fall outside


@dataclass
class _Known:
    card: SeenCard
    face: Picture | None = None  # how it looked when it lay clear of any hand
    covered: bool = False
    missed: float | None = None  # since when a card in a hand has not been found


class CardsInView:
    """`shown` gathers the cards as they appear, for whoever takes them."""

    def __init__(self) -> None:
        self.shown: deque[SeenCard] = deque(maxlen=MOST_WAITING)
        self._known: dict[int, _Known] = {}
        self._looked = 0.0

    def glance(self, picture: Picture, seconds: float) -> None:
        if not 0 <= seconds - self._looked < GLANCE:
            self.look(picture, seconds, False)

    def look(self, picture: Picture, seconds: float, clear: bool) -> list[SeenCard]:
        """`clear` is a still tray with no hand in it. Gives every card there, its marker covered or not."""
        self._looked, found = seconds, find_cards(picture)
        codes = {card.code: card for card in found}
        for code, card in codes.items():
            old = self._known.get(code)
            if old is None or (old.covered and not _same_place(old.card, card)):
                self.shown.append(card)
                old = None
            if old and old.face is not None and not clear:
                old.covered = False  # it is being picked up, or has been nudged
            else:
                self._known[code] = _Known(card, _face(picture, card) if clear else None)
        for code in self._known.keys() - codes.keys():
            old = self._known[code]
            if old.face is None:
                old.missed = seconds if old.missed is None else old.missed
                if clear or not 0 <= seconds - old.missed < WITHDRAWN:
                    del self._known[code]
            elif clear:
                old.covered = True
                if not _lies_there(old, picture, found):
                    del self._known[code]
        return found + [old.card for code, old in self._known.items() if code not in codes and old.covered]


def _same_place(one: SeenCard, other: SeenCard) -> bool:
    return bool(np.abs(one.corners - other.corners).max() < UNMOVED * math.dist(*one.corners[:2]))


def _lies_there(old: _Known, picture: Picture, found: list[SeenCard]) -> bool:
    """Under another card, or with a die on its marker."""
    assert old.face is not None
    if any(_same_place(old.card, card) for card in found):
        return False  # another has taken its place
    x, y = old.card.corners.mean(axis=0)
    likeness = cv2.matchTemplate(_face(picture, old.card), old.face, cv2.TM_CCOEFF_NORMED)[0, 0]
    return bool(likeness > 0.5) or any(card.covers((round(x), round(y), 0, 0)) for card in found)


def _face(picture: Picture, card: SeenCard) -> Picture:
    warp = cv2.getPerspectiveTransform(card.outline, _PATCH * 4)
    flat = cv2.cvtColor(cv2.warpPerspective(picture, warp, (96, 128)), cv2.COLOR_BGR2GRAY)
    return cv2.resize(flat, (24, 32), interpolation=cv2.INTER_AREA)
