"""A Raspberry Pi camera module, as MJPEG from rpicam-vid: OpenCV cannot open one itself."""

import os
import re
import subprocess
import tempfile
import threading
from collections.abc import Generator, Iterable, Iterator, Sequence
from functools import partial

import cv2
import numpy as np

from pressbox_hardware import HardwareError
from pressbox_hardware.camera.frames import FRAME_TIMEOUT, Exposure, LiveCamera, Picture

PROGRAM = "rpicam-vid"
# Half of Camera Module 3's sensor each way. Its smaller mode would crop the view.
STREAM = "--nopreview --codec mjpeg --quality 90 --framerate 15 --mode 2304:1296"
VIEWS = {
    "pi": "--width 1536 --height 864",
    # From the printed mast the tray fills only the middle, and spare dice may lie around it.
    "pi-mast": "--width 960 --height 720 --roi 0.29,0.22,0.42,0.56",
}
METERING = f"--timeout 2000 --metadata - --metadata-format txt --output {os.devnull}"
MAX_JPEG_BYTES = 8_000_000
JPEG_START, JPEG_END = b"\xff\xd8\xff", b"\xff\xd9"


class PiCamera(LiveCamera):
    def __init__(
        self, view: str = "pi", program: Sequence[str] = (PROGRAM,), timeout: float = FRAME_TIMEOUT
    ) -> None:
        self._command = [*program, *STREAM.split(), *VIEWS[view].split()]
        self._process: subprocess.Popen[bytes] | None = None
        self._starting = threading.Lock()
        super().__init__("The Pi camera", timeout)

    def _interrupt(self) -> None:
        with self._starting:
            if self._process:
                self._process.kill()

    def _capture(self) -> Generator[Exposure | None]:
        locks = locking_options(b"".join(self._run(METERING.split())))
        for jpeg in split_jpegs(self._run([*locks, "--timeout", "0", "--flush", "--output", "-"])):
            yield partial(_decode, jpeg) if self._due else None

    def _run(self, options: list[str]) -> Iterator[bytes]:
        """The program's output as it comes."""
        with tempfile.TemporaryFile() as log:
            with self._starting:
                if self._closed:
                    return
                try:
                    process = self._process = subprocess.Popen(
                        [*self._command, *options],
                        stdin=subprocess.DEVNULL,
                        stdout=subprocess.PIPE,
                        stderr=log,
                    )
                except OSError as error:
                    raise HardwareError(f"Cannot start {self._command[0]}: {error.strerror}.") from error
            with process:
                assert process.stdout
                yield from iter(partial(os.read, process.stdout.fileno(), 1 << 16), b"")
            if process.returncode:
                log.seek(max(0, log.seek(0, os.SEEK_END) - 300))
                said = log.read().decode(errors="replace").strip().rpartition("\n")[2] or "no reason given"
                raise HardwareError(f"The Pi camera stopped ({said}). Check its ribbon cable and the power.")


def locking_options(metadata: bytes) -> list[str]:
    """Options that hold the shutter, gain, white balance and focus which a metering run ended on."""
    last = {}
    for line in metadata.decode(errors="replace").splitlines():
        name, _, value = line.partition("=")
        last[name] = [float(number) for number in re.findall(r"[0-9]+\.?[0-9]*", value)]
    try:
        (shutter,), (gain,), (red, blue) = last["ExposureTime"], last["AnalogueGain"], last["ColourGains"]
        (boost,) = last.get("DigitalGain", [1.0])
    except (KeyError, ValueError):
        return []  # automatic exposure still reads dice
    options = f"--shutter {shutter:.0f} --gain {gain * boost:g} --awbgains {red:g},{blue:g}"
    if focus := last.get("LensPosition"):
        options += f" --lens-position {focus[0]:g}"
    return options.split()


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
