"""A Raspberry Pi camera module, as MJPEG from rpicam-vid: OpenCV cannot open one itself."""

import os
import subprocess
import tempfile
import threading
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import islice

import cv2
import numpy as np

from pressbox_hardware import HardwareError
from pressbox_hardware.camera.frames import FRAME_TIMEOUT, Exposure, LiveCamera, Picture
from pressbox_hardware.camera.rpicam import Rpicam

PROGRAM = "rpicam-vid"
MAX_JPEG_BYTES = 8_000_000
SETTLING_FRAMES = 2  # before a still, in which the lens comes back to its place
JPEG_START, JPEG_END = b"\xff\xd8\xff", b"\xff\xd9"


class PiCamera(LiveCamera):
    def __init__(
        self, view: str = "pi", program: Sequence[str] = (PROGRAM,), timeout: float = FRAME_TIMEOUT
    ) -> None:
        self._view, self._program = view, program
        self._process: subprocess.Popen[bytes] | None = None
        self._starting = threading.Lock()
        super().__init__("The Pi camera", timeout)

    def _interrupt(self) -> None:
        with self._starting:
            if self._process:
                self._process.kill()

    def _capture(self) -> Generator[Exposure | None]:
        rpicam = Rpicam(self._view, self._run)
        self.can_focus = rpicam.can_focus
        while True:
            with closing(rpicam.stream()) as stream:
                for jpeg in split_jpegs(stream):
                    if change := self._take_adjustment():
                        break
                    yield partial(_decode, jpeg) if self._due else None
                else:
                    return
            rpicam.adjust(change)
            if change.still:
                self._stills.put(_still(rpicam))

    def _run(self, options: list[str]) -> Generator[bytes]:
        """The program's output as it comes."""
        with tempfile.TemporaryFile() as log:
            with self._starting:
                if self._closed:
                    return
                try:
                    process = self._process = subprocess.Popen(
                        [*self._program, *options],
                        stdin=subprocess.DEVNULL,
                        stdout=subprocess.PIPE,
                        stderr=log,
                    )
                except OSError as error:
                    raise HardwareError(f"Cannot start {self._program[0]}: {error.strerror}.") from error
            with process:
                assert process.stdout
                try:
                    yield from iter(partial(os.read, process.stdout.fileno(), 1 << 16), b"")
                except GeneratorExit:
                    process.kill()
                    raise
            if process.returncode:
                log.seek(max(0, log.seek(0, os.SEEK_END) - 300))
                said = log.read().decode(errors="replace").strip().rpartition("\n")[2] or "no reason given"
                raise HardwareError(f"The Pi camera stopped ({said}). Check its ribbon cable and the power.")


def _still(rpicam: Rpicam) -> Picture | None:
    """A Pi with too little memory for it refuses, and the stream's frames then have to do."""
    try:
        with closing(rpicam.still()) as run:
            jpeg = next(islice(split_jpegs(run), SETTLING_FRAMES, None), None)
    except HardwareError:
        return None
    return _decode(jpeg) if jpeg else None


def split_jpegs(chunks: Iterable[bytes]) -> Iterator[bytes]:
    held = bytearray()
    for chunk in chunks:
        held += chunk
        while (end := held.find(JPEG_END)) >= 0:
            if (start := held.rfind(JPEG_START, 0, end)) >= 0:
                yield bytes(held[start : end + 2])
            del held[: end + 2]
        if len(held) > MAX_JPEG_BYTES:
            held.clear()


def _decode(jpeg: bytes) -> Picture | None:
    return cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)
