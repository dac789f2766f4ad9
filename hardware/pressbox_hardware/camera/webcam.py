"""A USB webcam, through OpenCV."""

from collections.abc import Generator
from typing import Any, Protocol

import cv2

from pressbox_hardware.camera.frames import FRAME_TIMEOUT, Exposure, LiveCamera, Picture

WIDTH, HEIGHT = 1280, 960
METERING_FRAMES = 20
SETTLING_FRAMES = 5
BRIGHTNESS_SLACK = 0.25
MANUAL_EXPOSURE, AUTO_EXPOSURE = 1, 3  # Video4Linux's menu entries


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
        super().__init__(name, timeout)

    def _capture(self) -> Generator[Exposure | None]:
        try:
            # Most webcams reach this size at full rate only when they compress.
            self._device.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
            self._device.set(cv2.CAP_PROP_FRAME_WIDTH, WIDTH)
            self._device.set(cv2.CAP_PROP_FRAME_HEIGHT, HEIGHT)
            self._lock()
            while self._device.grab():
                picture = self._decode() if self._due else None
                yield None if picture is None else picture.view
        finally:
            self._unlock()  # a webcam keeps its settings for the next program
            self._device.release()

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
        for switch, off, setting in (
            (cv2.CAP_PROP_AUTO_EXPOSURE, MANUAL_EXPOSURE, cv2.CAP_PROP_EXPOSURE),
            (cv2.CAP_PROP_AUTO_WB, 0, cv2.CAP_PROP_WB_TEMPERATURE),
            (cv2.CAP_PROP_AUTOFOCUS, 0, cv2.CAP_PROP_FOCUS),
        ):
            value = self._device.get(setting)
            if self._device.set(switch, off):
                self._device.set(setting, value)
        locked = self._read(SETTLING_FRAMES)
        # Some webcams report a stale value while on automatic. Drifting is better than a dark picture.
        if locked is not None and not _look_alike(metered, locked):
            self._unlock()


def _look_alike(before: Picture, after: Picture) -> bool:
    channels = zip(cv2.mean(before)[:3], cv2.mean(after)[:3], strict=True)  # type: ignore[index, unused-ignore]
    return all(abs(new - old) <= BRIGHTNESS_SLACK * max(old, 16) for old, new in channels)
