"""A camera that shows what it is given, for demos and tests."""

import queue
from collections.abc import Iterable, Iterator
from itertools import count

from pressbox_hardware import HardwareError
from pressbox_hardware.camera.frames import Camera, Frame, Picture


class ScriptedCamera(Camera):
    """Yields every picture it is shown, stamped at a steady rate, however slow the reader.

    A live one then waits for more until it is closed or unplugged. Otherwise it ends, as a file does.
    """

    def __init__(self, pictures: Iterable[Picture] = (), *, live: bool = True, rate: float = 15.0) -> None:
        self.live = live
        self._rate = rate
        self._script: queue.SimpleQueue[Picture | HardwareError | None] = queue.SimpleQueue()
        self._indexes = count()
        self._closed = False
        self.finer: Picture | None = None  # what a still would show
        self.show(*pictures)

    def show(self, *pictures: Picture) -> None:
        for picture in pictures:
            self._script.put(picture)

    def hold(self, picture: Picture, seconds: float) -> None:
        """Show one picture for a while of the camera's own time."""
        self.show(*[picture] * round(seconds * self._rate))

    def still(self) -> Picture | None:
        return self.finer

    def unplug(self) -> None:
        self._script.put(HardwareError("The camera was unplugged or stopped working."))

    def frames(self) -> Iterator[Frame]:
        while not self._closed and (self.live or not self._script.empty()):
            step = self._script.get()
            if isinstance(step, HardwareError):
                raise step
            if step is not None:
                index = next(self._indexes)
                yield Frame(step, index / self._rate, index)

    def close(self) -> None:
        self._closed = True
        self._script.put(None)
