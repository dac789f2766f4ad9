"""What the hardware tests share."""

import os
import shutil
import time
from pathlib import Path

import pytest

from pressbox_hardware.tower import LinkState, TowerLink

REPO = Path(__file__).resolve().parents[2]
PATIENCE = 30.0  # only a failing test waits this long


def tool(name):
    """A program that .ci/install-hardware-tools installs. CI may not skip for want of it."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    found = shutil.which(name) or shutil.which(name, path=cache / "pressbox-tools/bin")
    if not found:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"needs {name}: run .ci/install-hardware-tools")
    return found


def until(condition, meanwhile=lambda: time.sleep(0.005)):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        meanwhile()
    return result


class Console:
    """The real driver, and all that it has said."""

    def __init__(self, port, **options):
        self._events = []
        self.link = TowerLink(port, self._events.append, **options)

    def __enter__(self):
        self.link.start()
        until(lambda: self._events)
        return self

    def __exit__(self, *_):
        self.link.stop()

    @property
    def state(self):
        return [event for event in self._events if isinstance(event, LinkState)][-1]

    @property
    def heard(self):
        return [event for event in self._events if not isinstance(event, LinkState)]

    @property
    def values(self):
        return [[die.value for die in roll.dice] for roll in self.heard]
