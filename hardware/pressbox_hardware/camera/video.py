"""A video file, played as fast as it is read."""

import os
import threading
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import cv2

from pressbox_hardware import HardwareError
from pressbox_hardware.camera.frames import Camera, Frame
from pressbox_hardware.camera.pictures import check_size

USUAL_RATE = 30.0
TEXT_ART = cv2.VideoWriter.fourcc(*"ansi")  # FFmpeg will play any .txt file as a film of its letters

# FFmpeg would print its own account of a bad file. It reads this once, when it is first used.
os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")


class VideoFile(Camera):
    live = False

    def __init__(self, path: Path) -> None:
        self._unreadable = f"{path} is not a video that can be played, or it is damaged."
        self._using = threading.Lock()
        # An absolute path, so that a name is never taken for a network address.
        self._video = cv2.VideoCapture(str(path.resolve()), cv2.CAP_FFMPEG)
        self._closed = False
        if not self._video.isOpened() or self._video.get(cv2.CAP_PROP_FOURCC) == TEXT_ART:
            raise HardwareError(self._unreadable)
        width, height = self._video.get(cv2.CAP_PROP_FRAME_WIDTH), self._video.get(cv2.CAP_PROP_FRAME_HEIGHT)
        check_size(path, int(width), int(height))
        rate = self._video.get(cv2.CAP_PROP_FPS)
        self._step = 1 / (rate if 0 < rate <= 1000 else USUAL_RATE)

    def frames(self) -> Iterator[Frame]:
        seconds = 0.0
        for index in count():
            with self._using:
                if self._closed:
                    return
                ok, picture = self._video.read()
                stamp = self._video.get(cv2.CAP_PROP_POS_MSEC) / 1000
            if not ok:
                if index == 0:
                    raise HardwareError(self._unreadable)
                return
            if index:
                seconds = stamp if stamp > seconds else seconds + self._step  # some files have no stamps
            yield Frame(picture, seconds, index)

    def close(self) -> None:
        with self._using:
            self._closed = True
            self._video.release()
