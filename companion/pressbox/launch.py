"""Opening the touch app, or saying why it cannot open."""

import os
import sys
from pathlib import Path

from pressbox.errors import PressboxError
from pressbox_hardware import system

NO_DISPLAY = "There is no display to open the touch app on. Play in the terminal with: pressbox play --text"


def has_display() -> bool:
    """With none, SDL would quietly draw off screen and the app would run unseen."""
    if sys.platform != "linux" or os.environ.get("SDL_VIDEODRIVER"):
        return True
    if os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        return True
    return bool(system.screens()) and not os.environ.get("SSH_CONNECTION") and Path("/dev/dri").exists()


def open_touch_app(camera: str | None = None, tower: str | None = None) -> None:
    if not has_display():
        raise PressboxError(NO_DISPLAY)
    from pressbox.ui.start import run

    run(camera, tower)
