"""Finding cameras, and opening one by the name a player gives it."""

import functools
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import cv2

from pressbox_hardware import HardwareError
from pressbox_hardware.camera.frames import Camera
from pressbox_hardware.camera.picam import PROGRAM, PiCamera
from pressbox_hardware.camera.rpicam import VIEWS, first_sensor
from pressbox_hardware.camera.video import VideoFile
from pressbox_hardware.camera.webcam import Webcam

NUMBERED_WEBCAMS = 3


@dataclass(frozen=True)
class CameraChoice:
    source: str
    label: str


def open_camera(source: str) -> Camera:
    """Open "pi" or "pi-mast", a webcam's number or device, or a video file."""
    if source in VIEWS:
        if not shutil.which(PROGRAM):
            raise HardwareError(f"The Pi camera needs {PROGRAM} (sudo apt install rpicam-apps-lite).")
        return PiCamera(source)
    # OpenCV would print its own account of each failure that is explained below.
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    if re.fullmatch(r"[0-9]{1,3}", source):
        if sys.platform != "linux":
            return _webcam(cv2.VideoCapture(int(source)), f"Camera {source}")
        source = f"/dev/video{int(source)}"
    path = Path(source)
    if not os.access(path, os.F_OK):
        if source.startswith("/dev/"):
            raise HardwareError(f"There is no camera at {source}. Is it plugged in?")
        raise HardwareError(f"There is no camera or video file called {source}.")
    if not os.access(path, os.R_OK):
        advice = " Join the video group and log in again." if path.is_char_device() else ""
        raise HardwareError(f"You have no permission to read {source}.{advice}")
    if path.is_char_device():
        return _webcam(cv2.VideoCapture(str(path.resolve()), cv2.CAP_V4L2), f"The camera at {source}")
    if not path.is_file():
        raise HardwareError(f"{source} is not a camera or a video file.")
    return VideoFile(path)


def list_cameras(root: Path = Path("/")) -> list[CameraChoice]:
    """The cameras that are plugged in now. None is opened."""
    choices = list(_pi_cameras())
    # A Pi has a dozen video devices that are codecs. Only real webcams are listed by id.
    for link in sorted((root / "dev/v4l/by-id").glob("usb-*-video-index0")):
        label = link.name.removeprefix("usb-").removesuffix("-video-index0").replace("_", " ")
        choices.append(CameraChoice(str(link), label))
    return choices


def numbered_webcams() -> list[CameraChoice]:
    """Windows and macOS cannot list webcams without opening each, so the player tries them by number."""
    numbers = range(0 if sys.platform == "linux" else NUMBERED_WEBCAMS)
    return [CameraChoice(str(number), f"Webcam {number + 1}") for number in numbers]


@functools.cache  # a ribbon is plugged in only with the power off
def _pi_cameras() -> tuple[CameraChoice, ...]:
    try:
        listing = subprocess.run([PROGRAM, "--list-cameras"], capture_output=True, timeout=5)
    except (OSError, subprocess.TimeoutExpired):
        return ()
    if sensor := first_sensor(listing.stdout + listing.stderr):
        whole = CameraChoice("pi", f"Pi camera ({sensor.name})")
        return whole, CameraChoice("pi-mast", "Pi camera on the mast")
    return ()


def _webcam(device: cv2.VideoCapture, name: str) -> Camera:
    if not device.isOpened():
        raise HardwareError(f"{name} would not open. It may be in use, or not be a USB webcam.")
    return Webcam(device, name)
