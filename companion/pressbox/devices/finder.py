"""Noticing which cameras and towers are plugged in. They are only listed: none is opened or spoken to."""

import logging
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from pressbox.devices.events import Status
from pressbox.storage.settings import FIND_TOWER, Settings

LOOK_SECONDS = 2.0
DEVICES = Path("/dev")
NAMED_CAMERAS, NAMED_PORTS = DEVICES / "v4l/by-id", DEVICES / "serial/by-id"


class Found(NamedTuple):
    """Any USB serial device may be a tower. `identity` tells it from another that is later on its port."""

    kind: Literal["camera", "tower"]  # the setting that `source` is for
    source: str
    label: str
    identity: str


Find = Callable[[], Sequence[Found]]


def plugged_in() -> Sequence[Found]:
    folders = (DEVICES, NAMED_CAMERAS, NAMED_PORTS)
    names = frozenset(path.name for folder in folders for path in folder.glob("*"))
    if not names:  # Windows has no device files to show a change
        _listed.cache_clear()
    return _listed(names)


@lru_cache(maxsize=1)
def _listed(names: frozenset[str]) -> Sequence[Found]:
    """Listing is slow, so it is done again only when the system's device files have changed."""
    from pressbox_hardware.tower import find_ports

    cameras = _cameras() if any(name.startswith("video") for name in names) else ()
    return (*cameras, *towers_on(find_ports(), NAMED_PORTS))


def _cameras() -> list[Found]:
    from pressbox_hardware.camera import list_cameras  # it loads OpenCV, which is large

    return [Found("camera", camera.source, camera.label, camera.source) for camera in list_cameras()]


def towers_on(ports: Sequence[str], named_ports: Path) -> Iterator[Found]:
    """Linux has a link to each port, named for the device's maker, model and serial number."""
    names = {link.resolve(): link.name for link in named_ports.glob("*")}
    for port in ports:
        yield Found("tower", port, "a USB device", names.get(Path(port), port))


def unused(found: Sequence[Found], settings: Settings, statuses: Mapping[str, Status]) -> list[Found]:
    """Those of a kind that the player has none of, or whose own has been unplugged."""
    sources = {device.source for device in found}

    def is_lacking(kind: str, own: str | None) -> bool:
        failing = kind in statuses and not statuses[kind].ok
        return own is None or (failing and own not in (*sources, FIND_TOWER))

    lacking = {"camera": is_lacking("camera", settings.camera), "tower": is_lacking("tower", settings.tower)}
    return [device for device in found if lacking[device.kind]]


class Finder:
    """Keeps `found` up to date from a thread of its own."""

    def __init__(self, find: Find = plugged_in, every: float = LOOK_SECONDS) -> None:
        self.found: Sequence[Found] = ()
        self._find, self._every = find, every
        self._stopping = threading.Event()

    def start(self) -> None:
        threading.Thread(target=self._run, name="finder", daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()

    def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                self.found = tuple(self._find())
            except OSError as error:  # as when a device is pulled out while it is being listed
                logging.getLogger(__name__).warning("Devices could not be listed: %s", error)
            self._stopping.wait(self._every)
