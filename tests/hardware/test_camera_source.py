"""The camera's thread."""

import threading

import numpy as np

from pressbox.devices.camera import CameraSource
from pressbox.storage.settings import Settings
from pressbox_hardware.camera import ScriptedCamera
from pressbox_vision import Reader


def test_a_camera_that_is_turned_off_while_it_opens_is_let_go():
    camera, opening, events = ScriptedCamera([np.zeros((240, 320, 3), np.uint8)]), threading.Event(), []

    def open_slowly(name):
        opening.set()
        source._stopping.wait()
        return camera

    source = CameraSource(Settings(camera="pi"), events.append, opener=open_slowly, taught=False)
    source.start()
    opening.wait()
    source.stop()
    assert events == []
    assert list(camera.frames()) == []


class MarkedMidway(ScriptedCamera):
    """Dark felt on a pale table. The tray is marked once the table's brightness has been taken."""

    adjustable = True

    def __init__(self):
        picture = np.full((240, 320, 3), 170, np.uint8)
        picture[60:180, 80:240] = 60
        super().__init__([picture] * 90, live=False)
        self.source, self.changes = None, []

    def frames(self):
        for frame in super().frames():
            if frame.index == 45:
                self.source.tray = (0.25, 0.25, 0.75, 0.75)
            yield frame

    def adjust(self, change):
        self.changes.append(change)


def test_marking_the_tray_is_not_taken_for_a_change_of_light():
    camera = MarkedMidway()
    camera.source = CameraSource(Settings(camera="pi"), print)
    assert list(camera.source._throws(camera, Reader())) == []
    assert camera.changes == []
