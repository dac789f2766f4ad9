"""Opening the touch app, or saying why it cannot open."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout

from pressbox.errors import PressboxError
from pressbox.files.data_folder import data_folder
from pressbox_hardware import system

if TYPE_CHECKING:
    from pressbox.ui.app import Console

LOCK = ".touch-app.lock"
NO_DISPLAY = "There is no display to open the touch app on. Play in the terminal with: pressbox play --text"
ALREADY_OPEN = "Pressbox is already open. Use that window, or quit it first. Nothing has been changed."


def has_display() -> bool:
    """With none, SDL would quietly draw off screen and the app would run unseen."""
    if sys.platform != "linux" or os.environ.get("SDL_VIDEODRIVER"):
        return True
    if os.environ.get("DISPLAY"):  # Kivy's own SDL cannot draw on Wayland without it
        return True
    return bool(system.screens()) and not os.environ.get("SSH_CONNECTION") and Path("/dev/dri").exists()


@contextmanager
def only_copy() -> Iterator[bool]:
    """Whether no other touch app has the data folder. The claim ends with the process, however it ends."""
    with ExitStack() as stack:
        alone = True
        try:
            stack.enter_context(FileLock(data_folder() / LOCK, blocking=False))
        except Timeout:
            alone = False
        except OSError:
            pass  # opening the saves will say what is wrong with the folder
        yield alone


def open_touch_app(
    camera: str | None = None, tower: str | None = None, opening: "Callable[[Console], None] | None" = None
) -> None:
    """`opening` may show a screen on top of the first one."""
    if not has_display():
        raise PressboxError(NO_DISPLAY)
    from pressbox.ui.start import refuse, run

    with only_copy() as alone:
        if not alone:  # two would fight over the camera, the tower and the settings
            refuse(ALREADY_OPEN)
        run(camera, tower, opening)
