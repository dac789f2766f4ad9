"""Keeps a live camera exposed and focused for the dice, making each change between throws."""

import math
from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from pressbox_hardware.camera import Adjustment, Camera
from pressbox_vision import Picture, SeenDie, Throw, Watcher, advice

REST_SECONDS = 0.3  # after the watcher has finished with a throw
CHECK_SECONDS = 1.0
GAMMA = 2.2
DRIFT = 1.5  # the light has changed when the tray is this many times brighter or darker
BIGGEST_STEP = 8.0
DARKER, BRIGHTER = 0.4, 2.0
BURNT, BURNT_SHARE, DIM = 250, 0.3, 100  # levels of 255, and how much of a die's middle is burnt out
DARKEST_TRAY, BRIGHTEST_TRAY = 0.005, 0.6  # shares of white; the dice do not push the tray beyond these
NO_EFFECT = 1.1  # a change of exposure that moves the tray by less has met the camera's limit
FOCUS_WAIT, FOCUS_BACKOFF = 5.0, 4  # seconds; dice that always look soft must not keep the lens hunting
SETTLING_SECONDS = 2.0  # after a change, in which dice that only look different may be taken for a throw
SAME_LOOK, GLANCE = 0.9, 12  # a correlation, between pictures of a die this many pixels across


class CameraOperator:
    """Give it each frame in the watcher's place.

    The tray is always in view, so its brightness is held steady. The dice say what that brightness should be.
    """

    def __init__(self, camera: Camera, watcher: Watcher) -> None:
        self._camera, self._watcher = camera, watcher
        self._afresh = False
        self._check_at = 0.0
        self._tray_wanted: float | None = None
        self._tray_when_changed: float | None = None
        self._focus_at, self._focus_wait = 0.0, FOCUS_WAIT
        self._before: Picture | None = None  # the last frame before the latest change
        self._settled_at: float | None = None

    def start_afresh(self) -> None:
        """Have the light and the focus measured again once the tray is at rest. Safe from any thread."""
        self._afresh = True

    def feed(self, picture: Picture, seconds: float) -> Throw | None:
        throw = self._watcher.feed(picture, seconds)
        if self._before is not None:
            self._settled_at = self._settled_at or seconds + SETTLING_SECONDS
            if seconds > self._settled_at or picture.shape != self._before.shape:
                self._before = None
            elif throw:
                throw = _without_unmoved(throw, self._before)
        if throw or not self._watcher.at_rest:
            self._check_at = seconds + REST_SECONDS
        elif self._camera.adjustable and seconds >= self._check_at:
            self._check_at = seconds + CHECK_SECONDS
            if change := self._needed_change(picture, seconds):
                self._before, self._settled_at = picture, None
                self._camera.adjust(change)
        return throw

    def _needed_change(self, picture: Picture, seconds: float) -> Adjustment | None:
        if self._afresh:
            self._afresh, self._tray_wanted, self._tray_when_changed = False, None, None
            self._focus_wait = FOCUS_WAIT
            return Adjustment(afresh=True)
        dice = self._watcher.in_view
        light = self._light_needed(picture, dice)
        focus = self._camera.can_focus and seconds >= self._focus_at and advice.are_soft(picture, dice)
        if focus:
            self._focus_at = seconds + self._focus_wait
            self._focus_wait *= FOCUS_BACKOFF
        return Adjustment(light, focus) if focus or light != 1 else None

    def _light_needed(self, picture: Picture, dice: Sequence[SeenDie]) -> float:
        """What to multiply the exposure by."""
        tray = _tray_brightness(picture)
        if self._tray_when_changed and _apart(tray, self._tray_when_changed) < NO_EFFECT and tray < 1:
            return 1
        self._tray_when_changed = None
        wanted = self._tray_wanted or _within_reason(tray)
        if _apart(tray, wanted) < DRIFT:
            step = _step_for(picture, dice)
            if step == 1 or _apart(tray, _within_reason(tray * step)) < DRIFT:
                self._tray_wanted = wanted
                return 1
            wanted = _within_reason(tray * step)
        self._tray_wanted, self._tray_when_changed = wanted, tray
        return min(max(wanted / tray, 1 / BIGGEST_STEP), BIGGEST_STEP)


def _apart(one: float, other: float) -> float:
    return max(one / other, other / one)


def _within_reason(tray: float) -> float:
    return min(max(tray, DARKEST_TRAY), BRIGHTEST_TRAY)


def _tray_brightness(picture: Picture) -> float:
    """As a share of white. Dice cover too little of the picture to move its median."""
    level = float(np.median(picture[::16, ::16].max(axis=2)))
    return math.pow(max(level, 1) / 255, GAMMA)


def _step_for(picture: Picture, dice: Sequence[SeenDie]) -> float:
    """Nearly every die has something pale on it, if only its marks. That should be bright but not burnt."""
    middles = [_middle(picture, die).max(axis=2) for die in dice]
    if any(np.mean(middle >= BURNT) > BURNT_SHARE for middle in middles):
        return DARKER
    if middles and all(np.percentile(middle, 98) < DIM for middle in middles):
        return BRIGHTER
    return 1


def _middle(picture: Picture, die: SeenDie) -> Picture:
    x, y, width, height = die.box
    return cv2.getRectSubPix(picture, (width // 2 + 1, height // 2 + 1), (x + width / 2, y + height / 2))


def _without_unmoved(throw: Throw, before: Picture) -> Throw | None:
    """A die that lay there before the change, too blurred or burnt to be known, has not been thrown."""
    unmoved = tuple(die for die in throw.dice if _likeness(die, before, throw.picture) > SAME_LOOK)
    thrown = tuple(die for die in throw.dice if die not in unmoved)
    return replace(throw, dice=thrown, resting=throw.resting + unmoved) if thrown else None


def _likeness(die: SeenDie, one: Picture, other: Picture) -> float:
    """Of the die's place in two pictures, so coarsely that focus and exposure hardly count."""
    x, y, width, height = die.box
    size, middle = (width * 3 // 2, height * 3 // 2), (x + width / 2, y + height / 2)
    first, second = (
        cv2.resize(cv2.getRectSubPix(picture, size, middle), (GLANCE, GLANCE), interpolation=cv2.INTER_AREA)
        for picture in (one, other)
    )
    return float(cv2.matchTemplate(first, second, cv2.TM_CCOEFF_NORMED)[0, 0])
