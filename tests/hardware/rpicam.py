"""A stand-in for rpicam-vid and the camera behind it, as libcamera's and rpicam-apps' sources describe them.

It picks the listed mode nearest to the one asked for, and some modes crop. Its meter lifts the picture's
mean to 0.16, whatever that burns out. Its lens locks on to anything with contrast, but on bare felt it
searches from infinity and fails.
"""

import math
from contextlib import closing
from itertools import count, islice, pairwise

import cv2
import numpy as np

from pressbox.devices.camera_operator import CameraOperator
from pressbox_hardware.camera import Camera, Frame
from pressbox_hardware.camera.rpicam import Rpicam
from pressbox_vision import Reader, Watcher
from training.tray import Tray

# The lens's degrees across, and each mode's size with the width of the sensor that it sees.
SENSORS = {
    "imx708": (66, {(1536, 864): 3072, (2304, 1296): 4608, (4608, 2592): 4608}),
    "imx219": (62.2, {(640, 480): 1280, (1640, 1232): 3280, (1920, 1080): 1920, (3280, 2464): 3280}),
    "ov5647": (53.5, {(640, 480): 2560, (1296, 972): 2592, (1920, 1080): 1928, (2592, 1944): 2592}),
}
TRAYS = {"green": (0.18, 0.33, 0.12), "black": (0.14, 0.14, 0.14), "white": (0.9, 0.9, 0.9)}
SCENE_DEGREES = 30.5  # across a picture that is shown to it
METER_TARGET, GAMMA = 0.16, 2.2
WHITE_EXPOSURE = 20_000  # the microseconds that just fill a white pixel under a lamp of 1
APERTURE = 0.00263  # metres: 4.74 mm at f/1.8
LOCKS_BY, GIVES_UP_AT, FRAMES_A_DIOPTRE, NEAREST = 12, 20, 5, 12
SCANNING, FOCUSED, FAILED = 1, 2, 3
READ_NOISE, SHOT_NOISE = 0.0003, 0.008  # at a gain of 1, as shares of white
RATE = 15
LINEAR = ((np.arange(256) / 255) ** GAMMA).astype(np.float32)


class StandInRpicam:
    """`scene` is how the table looks in white light, `lamp` how bright that is, and `dioptres` how near."""

    def __init__(self, scene, sensor="imx708", dioptres=2.8):
        self.scene, self.sensor, self.dioptres, self.lamp = scene, sensor, dioptres, 1.0
        self.runs = []
        self._noise = None

    def run(self, words):
        options = dict(pairwise([*words, ""]))
        self.runs.append(options)
        if "--list-cameras" in options:
            width, height = max(SENSORS[self.sensor][1])
            yield f"Available cameras\n0 : {self.sensor} [{width}x{height} 10-bit] (/base)\n".encode()
        elif "--metadata" in options:
            for frame in range(int(options["--timeout"]) * int(options["--framerate"]) // 1000):
                yield self._metadata(options, frame).encode()
        else:
            while True:
                scene, lamp, jpeg = self.scene, self.lamp, self._jpeg(options)
                while scene is self.scene and lamp == self.lamp:
                    yield jpeg

    def _exposure(self, options):
        if "--shutter" in options:
            return float(options["--shutter"]), float(options["--gain"])
        wanted = METER_TARGET * WHITE_EXPOSURE / (self.lamp * LINEAR[self.scene[::16, ::16]].mean())
        shutter = min(wanted, 1e6 / float(options["--framerate"]))
        return shutter, min(wanted / shutter, 16)

    def _lens(self, options, frame):
        if "--lens-position" in options:
            return float(options["--lens-position"]), 0
        if np.ptp(cv2.resize(self.scene, (48, 36), interpolation=cv2.INTER_AREA), axis=(0, 1)).max() > 60:
            return (self.dioptres, FOCUSED) if frame >= LOCKS_BY else (1.0, SCANNING)
        if frame < GIVES_UP_AT:
            return 1.0, SCANNING
        position = (frame - GIVES_UP_AT) // FRAMES_A_DIOPTRE
        return (position, SCANNING) if position <= NEAREST else (0.0, FAILED)

    def _metadata(self, options, frame):
        shutter, gain = self._exposure(options)
        text = (
            f"ExposureTime={shutter:.0f}\nAnalogueGain={gain:f}\nDigitalGain=1.0\nColourGains=[ 1.9, 1.7 ]\n"
        )
        if self.sensor == "imx708":
            text += "LensPosition={:f}\nAfState={}\n".format(*self._lens(options, frame))
        return text + "\n"

    def _jpeg(self, options):
        size = int(options["--width"]), int(options["--height"])
        span = self._span(options)
        height, width = self.scene.shape[:2]
        zoom = size[0] / span * 2 * math.tan(math.radians(SCENE_DEGREES / 2)) / width
        placing = np.array(
            [[zoom, 0, (size[0] - zoom * width) / 2], [0, zoom, (size[1] - zoom * height) / 2]]
        )
        light = cv2.LUT(cv2.warpAffine(self.scene, placing, size, borderMode=cv2.BORDER_REPLICATE), LINEAR)
        if self.sensor == "imx708":
            blur = APERTURE * abs(self._lens(options, 10**6)[0] - self.dioptres) * size[0] / span
            light = cv2.GaussianBlur(light, (0, 0), max(blur / 4, 0.1))  # a disc's width is four sigmas
        shutter, gain = self._exposure(options)
        light *= self.lamp * shutter * gain / WHITE_EXPOSURE
        if self._noise is None:
            self._noise = np.random.default_rng(0).standard_normal((*light.shape[:2], 1), np.float32)
        light += self._noise * cv2.sqrt(light * (gain * SHOT_NOISE**2) + (gain * READ_NOISE) ** 2)
        picture = cv2.convertScaleAbs(cv2.pow(light.clip(0, 1), 1 / GAMMA), alpha=255)
        _, jpeg = cv2.imencode(".jpg", picture, (cv2.IMWRITE_JPEG_QUALITY, int(options["--quality"])))
        return jpeg.tobytes()

    def _span(self, options):
        """The width of the table that is in view, for each metre that it is away."""
        degrees, modes = SENSORS[self.sensor]
        asked = [int(side) for side in options["--mode"].split(":")]
        # As in rpicam-apps, a mode of another shape scores badly.
        mode = min(modes, key=lambda m: math.dist(m, asked) + 1500 * abs(m[0] / m[1] - asked[0] / asked[1]))
        share = float(options["--roi"].split(",")[2]) if "--roi" in options else 1
        return 2 * math.tan(math.radians(degrees / 2)) * modes[mode] / max(modes.values()) * share


class SteppedPiCamera(Camera):
    """The driver's dealings with the stand-in, with no thread: time passes only as frames are taken."""

    live = adjustable = True

    def __init__(self, stand_in, view="pi-mast"):
        self._rpicam = Rpicam(view, stand_in.run)
        self.can_focus = self._rpicam.can_focus
        self.adjustments, self._change = [], None

    def adjust(self, change):
        self._change = change
        self.adjustments.append(change)

    def frames(self):
        indexes, last = count(), None
        while True:
            with closing(self._rpicam.stream()) as stream:
                while not self._change:
                    if (jpeg := next(stream)) is not last:
                        picture, last = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR), jpeg
                    index = next(indexes)
                    yield Frame(picture, index / RATE, index)
            self._rpicam.adjust(self._change)
            self._change = None

    def close(self):
        """There is no device to give back."""


class Table:
    """A tray under that camera, watched as the app watches it. It starts empty."""

    def __init__(self, tray="green", view="pi-mast", sensor="imx708", dioptres=2.8, seed=0):
        self._tray = Tray(seed, (960, 720), die_share=0.083, field=SCENE_DEGREES, floor=TRAYS[tray])
        self._bare, self._reaching = self.scene([]), self.scene([], hand=(0.5, 0.5))
        self.stand_in = StandInRpicam(self._bare, sensor, dioptres)
        self.camera = SteppedPiCamera(self.stand_in, view)
        self.operator = CameraOperator(self.camera, Watcher(Reader()))
        self._frames = self.camera.frames()

    def scene(self, dice, hand=None):
        return self._tray.render(dice, hand)[0]

    def wait(self, seconds, scene=None):
        """The dice of each throw that is reported meanwhile."""
        if scene is not None:
            self.stand_in.scene = scene
        throws = []
        for frame in islice(self._frames, round(seconds * RATE)):
            self.picture = frame.picture
            throws.append(self.operator.feed(frame.picture, frame.seconds))
        return [throw.dice for throw in throws if throw]

    def throw(self, dice, seconds=1.5):
        """A hand clears the tray, and these land and lie there."""
        return (
            self.wait(0.2, self._reaching) + self.wait(0.2, self._bare) + self.wait(seconds, self.scene(dice))
        )
