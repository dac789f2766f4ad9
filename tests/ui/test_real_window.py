"""The installed command, a real X window and real pointer events."""

import os
import shutil
import subprocess
import time
from contextlib import ExitStack

import pytest

from pressbox.storage import Store
from pressbox.storage.settings import Settings, save_settings
from pressbox.storage.store import FILE_NAME
from tests.app.table import PRESSBOX


@pytest.fixture
def desktop():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x480x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        environment = {key: value for key, value in os.environ.items() if key != "SDL_VIDEODRIVER"}
        yield environment | {"DISPLAY": f":{server.stdout.readline().strip()}", "SDL_AUDIODRIVER": "dummy"}
        server.terminate()


def wait_for(done):
    deadline = time.monotonic() + 90
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.3)


@pytest.mark.parametrize("rotation", [0, 180])
def test_taps_and_keys_reach_a_real_window_once_each(desktop, home, rotation):
    def xdotool(*words):
        subprocess.run(
            ["xdotool", *map(str, words)], env=desktop, check=True, capture_output=True, timeout=90
        )

    def tap(x, y):
        xdotool("mousemove", *((800 - x, 480 - y) if rotation else (x, y)), "click", 1)

    def plays():
        return store.load(store.summaries()[0].id).state.plays

    save_settings(Settings(rotation=rotation))
    with subprocess.Popen([PRESSBOX], env=desktop) as app, ExitStack() as stack:
        try:
            wait_for((home / FILE_NAME).exists)  # the last thing that starting does
            store = stack.enter_context(Store.open())
            tap(400, 260)  # New game
            tap(700, 444)  # Play ball
            wait_for(store.summaries)
            tap(616, 444)  # the intentional walk
            wait_for(plays)
            xdotool("key", "1", "6", "6", "1")
            wait_for(lambda: plays() > 1)
            time.sleep(0.5)
            assert plays() == 2
        finally:
            app.kill()
