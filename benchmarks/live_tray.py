"""A rendered tray under a simulated webcam or Pi camera, which send JPEGs in real time as the real ones do.

Run as a program it stands in for rpicam-vid: live_tray.py FOLDER [its options].
"""

import itertools
import sys
import time
from collections import deque
from collections.abc import Iterator
from pathlib import Path

PI_RATE, WEBCAM_RATE, QUALITY = 15, 30, 90
TAKES = 3  # of each scene, so that the sensor's noise changes from frame to frame
NOISE = 4  # grey levels; a noisy JPEG is far slower to decode than a clean one
THROWS = ((1, 5, 3, 2), (0, 2, 6, 4), (1, 3, 1, 5))


def render(folder: Path) -> None:
    """Beforehand, so that drawing the tray is in no figure."""
    import cv2
    import numpy as np

    from tests.rig import classics_dice
    from training.tray import Tray

    tray = Tray(1, size=(1280, 960), floor=(0.32, 0.3, 0.3))
    scenes = {"bare": ([], None), "hand": ([], (0.5, 0.5))}
    scenes |= {f"throw{n}": (classics_dice(*faces, shift=n * 0.05), None) for n, faces in enumerate(THROWS)}
    for name, scene in scenes.items():
        picture = tray.render(*scene)[0]
        for take in range(TAKES):
            noisy = np.random.default_rng(take).normal(picture, NOISE).clip(0, 255).astype(np.uint8)
            cv2.imwrite(str(folder / f"{name}-{take}.jpg"), noisy, (cv2.IMWRITE_JPEG_QUALITY, QUALITY))


def takes(folder: Path, scene: str) -> Iterator[bytes]:
    return itertools.cycle([path.read_bytes() for path in sorted(folder.glob(f"{scene}-*.jpg"))])


def wait_for_frame(rate: int) -> None:
    time.sleep(1 / rate - time.monotonic() % (1 / rate))


class SimulatedWebcam:
    """What `Webcam` asks of OpenCV. As there, `grab` waits for a frame and `retrieve` decodes it."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._jpeg = folder, b""
        self._scene = takes(folder, "throw0")
        self._coming: deque[tuple[float, str]] = deque()

    def throw(self, number: int) -> None:
        """A hand clears the tray, and a second later the dice of THROWS[number] lie there."""
        now = time.monotonic()
        self._coming.extend([(now, "hand"), (now + 0.6, "bare"), (now + 1, f"throw{number}")])

    def grab(self) -> bool:
        wait_for_frame(WEBCAM_RATE)
        if self._coming and time.monotonic() >= self._coming[0][0]:
            self._scene = takes(self._folder, self._coming.popleft()[1])
        self._jpeg = next(self._scene)
        return True

    def retrieve(self) -> tuple[bool, object]:
        import cv2
        import numpy as np

        return True, cv2.imdecode(np.frombuffer(self._jpeg, np.uint8), cv2.IMREAD_COLOR)

    def get(self, setting: int) -> float:
        return 0

    def set(self, setting: int, value: float) -> bool:
        return True

    def release(self) -> None:
        """There is no device to give back."""


if __name__ == "__main__" and "--flush" in sys.argv:
    for jpeg in takes(Path(sys.argv[1]), "throw0"):
        wait_for_frame(PI_RATE)
        sys.stdout.buffer.write(jpeg)
        sys.stdout.buffer.flush()
