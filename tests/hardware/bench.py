"""What the hardware tests share."""

import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from pressbox_hardware.tower import LinkState, TowerLink, UnusedLine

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


@contextmanager
def pressbox(*words, home=None, **options):
    """The real command, on pipes. It is stopped at the end, or if it hangs."""
    command = [sys.executable, "-c", "from pressbox.cli.main import main; main()", *map(str, words)]
    if home:
        options["env"] = os.environ | {"PRESSBOX_HOME": home}
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, **options
    ) as process:
        watchdog = threading.Timer(10 * PATIENCE, process.kill)
        watchdog.start()
        try:
            yield process
        finally:
            process.terminate()
            process.wait()
            watchdog.cancel()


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
        return [event for event in self._events if not isinstance(event, LinkState | UnusedLine)]

    @property
    def values(self):
        return [[die.value for die in roll.dice] for roll in self.heard]
