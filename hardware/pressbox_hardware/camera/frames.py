"""What every camera is, and the part that all live ones share."""

import math
import queue
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from typing import Any, Self

from numpy.typing import NDArray

from pressbox_hardware import HardwareError

Picture = NDArray[Any]  # height x width x 3 bytes, blue first
Exposure = Callable[[], Picture | None]  # decoded only if somebody takes it; None if it is damaged

FRAME_TIMEOUT = 3.0
START_TIMEOUTS = 4  # a camera meters the light before its first frame, and may after an adjustment
HEADROOM = 0.5  # of the metered exposure: a meter makes any felt mid-grey, which burns out pale dice


@dataclass(frozen=True, eq=False)
class Frame:
    picture: Picture
    seconds: float
    index: int


@dataclass(frozen=True)
class Adjustment:
    """A change to what a camera holds."""

    light: float = 1.0  # times the exposure
    focus: bool = False  # search for focus
    afresh: bool = False  # measure the light, the colour and the focus again
    still: bool = False  # take one picture with all of the sensor's pixels


class Camera(ABC):
    live: bool
    adjustable = False  # whether `adjust` may do anything
    can_focus = False  # known by the first frame
    gap = 0.0  # a live camera drops, undecoded, the frames that come within so many seconds of the last

    @abstractmethod
    def frames(self) -> Iterator[Frame]:
        """Frames until the source ends or is closed. Raises HardwareError if the source fails."""

    @abstractmethod
    def close(self) -> None:
        """End `frames`. Safe from any thread, and more than once."""

    def adjust(self, change: Adjustment) -> None:  # noqa: B027 (most cameras have nothing to adjust)
        """Call it between frames. The next one is taken after the change, which may take seconds."""

    def still(self) -> Picture | None:
        """A finer picture than its frames, if it has one. Call it between frames. It may take seconds."""
        return None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class LiveCamera(Camera):
    """Drains a device on its own thread and keeps only the newest frame, so a slow reader never lags."""

    live = adjustable = True

    def __init__(self, name: str, timeout: float) -> None:
        self._name = name
        self._timeout = timeout
        self._changed = threading.Condition()
        self._newest: tuple[Exposure, float, int] | None = None
        self._failure: str | None = None
        self._adjustment: Adjustment | None = None
        self._stills: queue.SimpleQueue[Picture | None] = queue.SimpleQueue()  # `_capture` fills it
        self._patience = timeout  # how long to wait for the next frame
        self._closed = False
        self._offered = -math.inf
        self._thread = threading.Thread(target=self._drain, name="camera", daemon=True)
        self._thread.start()

    @abstractmethod
    def _capture(self) -> Generator[Exposure | None]:
        """Every frame, or None for one that is not `_due`. Releases the device when it ends or is closed."""

    @property
    def _due(self) -> bool:
        return time.monotonic() >= self._offered + self.gap

    def _interrupt(self) -> None:
        """Wake `_capture` if it may be waiting on the device."""

    def _take_adjustment(self) -> Adjustment | None:
        """`_capture` asks at each frame, and makes any change before it yields another."""
        with self._changed:
            change, self._adjustment = self._adjustment, None
            return change

    def adjust(self, change: Adjustment) -> None:
        with self._changed:
            self._adjustment, self._newest, self._patience = change, None, self._timeout * START_TIMEOUTS

    def still(self) -> Picture | None:
        with self._changed:
            if self._closed or self._failure:
                return None
            self._stills = stills = queue.SimpleQueue[Picture | None]()
            self.adjust(replace(self._adjustment or Adjustment(), still=True))
        try:
            return stills.get(timeout=self._patience)
        except queue.Empty:
            return None

    def frames(self) -> Iterator[Frame]:
        deadline = time.monotonic() + self._timeout * START_TIMEOUTS
        while taken := self._take(deadline):
            develop, seconds, index = taken
            if (picture := develop()) is not None:
                self._patience = self._timeout
                yield Frame(picture, seconds, index)
                deadline = time.monotonic() + self._patience

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._stills.put(None)
            self._changed.notify_all()
        self._interrupt()
        # The device must be free before it can be opened again, but a frozen one must not hold us up.
        self._thread.join(1.0)

    def _take(self, deadline: float) -> tuple[Exposure, float, int] | None:
        with self._changed:
            left = deadline - time.monotonic()
            self._changed.wait_for(lambda: self._closed or self._newest or self._failure, left)
            if self._closed:
                return None
            taken, self._newest = self._newest, None
            if taken and left > 0:
                return taken
            raise HardwareError(
                self._failure or f"{self._name} stopped sending pictures. Check its cable and the power."
            )

    def _drain(self) -> None:
        started = time.monotonic()
        failure = f"{self._name} was unplugged or stopped working."
        try:
            with closing(self._capture()) as exposures:
                for index, exposure in enumerate(exposures):
                    with self._changed:
                        if self._closed:
                            return
                        if exposure and not self._adjustment:
                            self._offered = time.monotonic()
                            self._newest = (exposure, self._offered - started, index)
                            self._changed.notify_all()
        except HardwareError as error:
            failure = str(error)
        finally:
            with self._changed:
                self._failure = failure
                self._stills.put(None)
                self._changed.notify_all()
