"""Running the touch app."""

import os
import re

from pressbox.dice.devices import Devices
from pressbox.errors import PressboxError
from pressbox.ui.window import on_key, open_window
from pressbox_hardware import system

TICK_SECONDS = 0.05
RECORDING_PACE = 2.0  # time to read one outcome before a recording's next throw


def _asked_size() -> tuple[int, int] | None:
    text = os.environ.get("PRESSBOX_WINDOW")
    if not text:
        return None
    if not (size := re.fullmatch(r"([1-9][0-9]{2,3})x([1-9][0-9]{2,3})", text)):
        raise PressboxError(f"PRESSBOX_WINDOW is a size such as 800x480, not {text[:20]!r}.")
    return int(size[1]), int(size[2])


def run(camera: str | None, tower: str | None) -> None:
    size = _asked_size()
    window = open_window(size or (800, 480), fullscreen=not size and system.pi_model() is not None)

    # These draw text as they load, so the window comes first.
    from kivy.base import runTouchApp
    from kivy.clock import Clock

    from pressbox.ui.console import Console
    from pressbox.ui.screens.home import Home

    overrides = {name: value for name, value in (("camera", camera), ("tower", tower)) if value}
    console = Console(window, Devices(RECORDING_PACE), overrides)
    window.add_widget(console.sheet)
    window.bind(on_key_down=lambda _, code, *rest: on_key(console, code))
    console.start(Home(console))
    Clock.schedule_interval(lambda _: console.tick(), TICK_SECONDS)
    try:
        runTouchApp()
    finally:
        console.stop()
