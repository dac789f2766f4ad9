"""What to ask of rpicam-vid: the sensor's mode and crop, and the exposure and focus to hold."""

import math
import os
import re
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace

from pressbox_hardware.camera.frames import HEADROOM, Adjustment

Run = Callable[[list[str]], Generator[bytes]]  # the program's output for some options; closing it ends it

VIEWS = ("pi", "pi-mast")
ALWAYS = "--nopreview --codec mjpeg --quality 90"
STREAMING = "--framerate 15 --timeout 0 --flush --output -"
STILL = "--framerate 10 --buffer-count 2 --timeout 3000 --flush --output -"
# On bare felt a search for focus takes some 100 frames. Metering ends sooner when it can.
METERING = f"--framerate 30 --timeout 4000 --metadata - --metadata-format txt --output {os.devnull}"
METERING_FRAMES = 20
FOCUSED, FAILED = 2, 3  # libcamera's AfState
LONGEST_SHUTTER, SHORTEST_SHUTTER, MOST_GAIN = 33_000, 100, 16  # microseconds, and times

WIDEST_PICTURE = 1536
BINNED_FROM = 2000  # a sensor wider than this has a half-size mode. Its other small modes crop the view.
LENS_DEGREES = {"imx708": 66, "imx708_wide": 102, "imx219": 62.2, "ov5647": 53.5}  # across the picture
MAST_DEGREES = 30.5  # the tray and 2 cm around it, so that spare dice may lie further off
MAST_WIDTH, MAST_HEIGHT = 960, 720
MAST_FOCUS = 2.8  # dioptres: the printed mast holds the lens 354 mm from the top of a die


@dataclass(frozen=True)
class Sensor:
    name: str = "imx708"
    width: int = 4608
    height: int = 2592

    @property
    def can_focus(self) -> bool:
        """Camera Module 3 in all its forms. Another that can focus says so in its metadata."""
        return self.name.startswith("imx708")

    def options(self, view: str, still: bool = False) -> str:
        """The mode that sees the whole sensor, and the part of it to keep. A still has its every pixel."""
        binning = 2 if self.width > BINNED_FROM and not still else 1
        mode = f"--mode {self.width // binning}:{self.height // binning}"
        degrees = LENS_DEGREES.get(self.name.removesuffix("_noir"))
        if view == "pi-mast" and degrees:
            across = math.tan(math.radians(MAST_DEGREES / 2)) / math.tan(math.radians(degrees / 2))
            down = across * (self.width / self.height) * (MAST_HEIGHT / MAST_WIDTH)
            width = round(self.width * across / 64) * 64 if still else MAST_WIDTH
            size = f"--width {width} --height {width * MAST_HEIGHT // MAST_WIDTH}"
            return f"{mode} {size} --roi {_middle(across, down)}"
        width = self.width if still else min(WIDEST_PICTURE, self.width // binning)
        return f"{mode} --width {width} --height {round(width * self.height / self.width / 2) * 2}"


@dataclass(frozen=True)
class Light:
    exposure: float  # the shutter's microseconds times the gain
    red: float
    blue: float

    def times(self, factor: float) -> "Light":
        exposure = min(max(self.exposure * factor, SHORTEST_SHUTTER), LONGEST_SHUTTER * MOST_GAIN)
        return replace(self, exposure=exposure)

    @property
    def options(self) -> str:
        shutter = min(self.exposure, LONGEST_SHUTTER)
        gain = self.exposure / shutter
        return f"--shutter {shutter:.0f} --gain {gain:.3g} --awbgains {self.red:g},{self.blue:g}"


class Rpicam:
    """The program takes no orders while it runs, so each change of exposure or focus is a new run."""

    def __init__(self, view: str, run: Run) -> None:
        self._run = run
        sensor = first_sensor(b"".join(run(["--list-cameras"]))) or Sensor()
        self._video_size, self._still_size = sensor.options(view), sensor.options(view, still=True)
        # By default only the very middle is focused on, and dice lie anywhere.
        self._window = f"--autofocus-window {_middle(0.6, 0.6)}" if sensor.can_focus else ""
        self._light: Light | None = None  # None is automatic, which still reads dice
        self._focus = MAST_FOCUS if sensor.can_focus else None  # until a better one is found
        self._measure(light=True, focus=view != "pi-mast")

    @property
    def can_focus(self) -> bool:
        return self._focus is not None

    def stream(self) -> Generator[bytes]:
        return self._start(self._video_size, STREAMING, self._held_light, self._held_focus)

    def still(self) -> Generator[bytes]:
        """A few frames of the same view, at the sensor's own size. Call it between streams."""
        return self._start(self._still_size, STILL, self._held_light, self._held_focus)

    def adjust(self, change: Adjustment) -> None:
        """Call it between streams."""
        if change.afresh or change.focus:
            self._measure(light=change.afresh, focus=True)
        if self._light:
            self._light = self._light.times(change.light)

    @property
    def _held_light(self) -> str:
        return self._light.options if self._light else ""

    @property
    def _held_focus(self) -> str:
        return "" if self._focus is None else f"--lens-position {self._focus:g}"

    def _start(self, *options: str) -> Generator[bytes]:
        return self._run(" ".join([ALWAYS, *options]).split())

    def _measure(self, light: bool, focus: bool) -> None:
        """Leave the camera to itself for a moment, and keep what it comes to."""
        light_options = "" if light else self._held_light
        focus_options = self._window if focus else self._held_focus
        last: dict[str, list[float]] = {}
        with closing(self._start(self._video_size, METERING, light_options, focus_options)) as run:
            for count, last in enumerate(_frames(run), 1):
                searching = "LensPosition" in last and last.get("AfState") not in ([FOCUSED], [FAILED])
                if count >= METERING_FRAMES and not (focus and searching):
                    break
        if light:
            self._light = _metered(last)
        if lens := last.get("LensPosition"):
            # A search that has failed, or has not ended, may have left the lens anywhere.
            self._focus = lens[0] if focus and last.get("AfState") == [FOCUSED] else self._focus or MAST_FOCUS


def first_sensor(listing: bytes) -> Sensor | None:
    """From what --list-cameras prints."""
    found = re.search(r"(?m)^0 : (\S+) \[([1-9][0-9]*)x([1-9][0-9]*)", listing.decode(errors="replace"))
    return Sensor(found[1], int(found[2]), int(found[3])) if found else None


def _middle(across: float, down: float) -> str:
    return f"{(1 - across) / 2:.3f},{(1 - down) / 2:.3f},{across:.3f},{down:.3f}"


def _frames(chunks: Iterable[bytes]) -> Iterator[dict[str, list[float]]]:
    """The numbers in each frame's metadata, by name. A blank line ends a frame."""
    rest = b""
    for chunk in chunks:
        *whole, rest = (rest + chunk).split(b"\n\n")
        for frame in whole:
            lines = (line.partition("=") for line in frame.decode(errors="replace").splitlines())
            yield {name: _numbers(value) for name, _, value in lines}


def _numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(r"[0-9]+\.?[0-9]*", text)]


def _metered(frame: dict[str, list[float]]) -> Light | None:
    try:
        (shutter,), (gain,), (red, blue) = frame["ExposureTime"], frame["AnalogueGain"], frame["ColourGains"]
        (boost,) = frame.get("DigitalGain", [1.0])
    except (KeyError, ValueError):
        return None
    return Light(shutter * gain * boost, red, blue).times(HEADROOM)
