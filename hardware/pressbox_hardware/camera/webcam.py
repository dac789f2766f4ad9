"""A USB webcam, through OpenCV."""

import math
import sys
from collections.abc import Generator
from typing import Any, Protocol

import cv2

from pressbox_hardware.camera.frames import FRAME_TIMEOUT, Adjustment, Exposure, LiveCamera, Picture

WIDTH, HEIGHT = 1280, 960
LARGEST_STILL = 4096, 3072  # a webcam gives the size that it has which is nearest to this
METERING_FRAMES = 20
FOCUSING_FRAMES = 60
SETTLING_FRAMES = 5
BRIGHTNESS_SLACK = 0.25
SHARPNESS_SLACK = 0.25
# Video4Linux has menu entries, and counts exposure in time. Windows has a switch, and counts doublings.
WINDOWS = sys.platform == "win32"
MANUAL_EXPOSURE, AUTO_EXPOSURE = (0, 1) if WINDOWS else (1, 3)


class Capture(Protocol):
    """The part of cv2.VideoCapture that is used."""

    def grab(self) -> bool: ...
    def retrieve(self) -> tuple[bool, Any]: ...
    def get(self, setting: int, /) -> float: ...
    def set(self, setting: int, value: float, /) -> bool: ...
    def release(self) -> None: ...


class Webcam(LiveCamera):
    def __init__(self, device: Capture, name: str, timeout: float = FRAME_TIMEOUT) -> None:
        self._device = device
        self._light_held, self._has_larger_size = False, True
        super().__init__(name, timeout)

    def _capture(self) -> Generator[Exposure | None]:
        try:
            # Most webcams reach this size at full rate only when they compress.
            self._device.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
            self._set_size(WIDTH, HEIGHT)
            self._lock()
            while self._device.grab():
                if change := self._take_adjustment():
                    self._apply(change)
                    continue
                picture = self._decode() if self._due else None
                yield None if picture is None else picture.view
        finally:
            self._unlock()  # a webcam keeps its settings for the next program
            self._device.release()

    def _set_size(self, width: int, height: int) -> None:
        self._device.set(cv2.CAP_PROP_FRAME_WIDTH, width)
        self._device.set(cv2.CAP_PROP_FRAME_HEIGHT, height)

    def _take_still(self) -> Picture | None:
        """A webcam that turns out to have no larger size is not asked again."""
        if not self._has_larger_size:
            return None
        self._set_size(*LARGEST_STILL)
        still = self._read(SETTLING_FRAMES)
        self._set_size(WIDTH, HEIGHT)
        usual = self._read(SETTLING_FRAMES)
        self._has_larger_size = still is not None and usual is not None and still.size > usual.size
        return still if self._has_larger_size else None

    def _read(self, count: int) -> Picture | None:
        """The last of the next `count` frames."""
        return self._decode() if all(self._device.grab() for _ in range(count)) else None

    def _decode(self) -> Picture | None:
        ok, picture = self._device.retrieve()
        return picture if ok else None

    def _unlock(self) -> None:
        self._device.set(cv2.CAP_PROP_AUTO_EXPOSURE, AUTO_EXPOSURE)
        self._device.set(cv2.CAP_PROP_AUTO_WB, 1)
        self._device.set(cv2.CAP_PROP_AUTOFOCUS, 1)

    def _lock(self) -> None:
        """Let the camera meter the tray, then hold that, so that a passing hand shifts no colour."""
        self._unlock()
        metered = self._read(METERING_FRAMES)
        if metered is None:
            return
        self._light_held = self._hold(cv2.CAP_PROP_AUTO_EXPOSURE, MANUAL_EXPOSURE, cv2.CAP_PROP_EXPOSURE)
        self._hold(cv2.CAP_PROP_AUTO_WB, 0, cv2.CAP_PROP_WB_TEMPERATURE)
        held = self._hold_focus(metered)
        # Some webcams report a stale value while on automatic. Drifting is better than a dark picture.
        if held is not None and not _look_alike(metered, held):
            self._unlock()
            self._light_held = False

    def _hold(self, switch: int, off: int, setting: int) -> bool:
        value = self._device.get(setting)
        return self._device.set(switch, off) and self._device.set(setting, value)

    def _hold_focus(self, focused: Picture) -> Picture | None:
        """Unless that blurs the picture, as a stale value would. Gives the picture as it was when held."""
        self.can_focus = self._hold(cv2.CAP_PROP_AUTOFOCUS, 0, cv2.CAP_PROP_FOCUS)
        held = self._read(SETTLING_FRAMES)
        if held is not None and _sharpness(held) < (1 - SHARPNESS_SLACK) * _sharpness(focused):
            self._device.set(cv2.CAP_PROP_AUTOFOCUS, 1)
        return held

    def _apply(self, change: Adjustment) -> None:
        if change.afresh:
            self._lock()
        elif change.focus:
            self._device.set(cv2.CAP_PROP_AUTOFOCUS, 1)
            if (focused := self._read(FOCUSING_FRAMES)) is not None:
                self._hold_focus(focused)
        if change.light != 1 and self._light_held:
            now = self._device.get(cv2.CAP_PROP_EXPOSURE)
            wanted = now + math.log2(change.light) if WINDOWS else max(now * change.light, 1)
            self._device.set(cv2.CAP_PROP_EXPOSURE, round(wanted))
            self._read(SETTLING_FRAMES)
        if change.still:
            self._stills.put(self._take_still())


def _sharpness(picture: Picture) -> float:
    """How much fine detail there is. Halving the picture first leaves out most of the sensor's noise."""
    grey = cv2.pyrDown(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY))
    return float(cv2.Laplacian(grey, cv2.CV_32F).std())


def _look_alike(before: Picture, after: Picture) -> bool:
    channels = zip(cv2.mean(before)[:3], cv2.mean(after)[:3], strict=True)  # type: ignore[index, unused-ignore]
    return all(abs(new - old) <= BRIGHTNESS_SLACK * max(old, 16) for old, new in channels)
