"""Running the touch app."""

import gc
import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NoReturn

from pressbox.devices.evidence import start_log
from pressbox.devices.hub import Devices
from pressbox.errors import PressboxError
from pressbox.ui.window import on_key, open_window
from pressbox_hardware import system

if TYPE_CHECKING:
    from pressbox.ui.app import Console

TICK_SECONDS = 0.05
REFUSAL_SECONDS = 5
RECORDING_PACE = 2.0  # time to read one outcome before a recording's next throw


def _asked_size() -> tuple[int, int] | None:
    text = os.environ.get("PRESSBOX_WINDOW")
    if not text:
        return None
    if not (size := re.fullmatch(r"([1-9][0-9]{2,3})x([1-9][0-9]{2,3})", text)):
        raise PressboxError(f"PRESSBOX_WINDOW is a size such as 800x480, not {text[:20]!r}.")
    return int(size[1]), int(size[2])


def _open() -> Any:
    size = _asked_size()
    return open_window(size or (800, 480), fullscreen=not size and system.pi_model() is not None)


def _after_first_frame(window: Any, action: Callable[[], object]) -> None:
    from kivy.clock import Clock

    def shown(*_: object) -> None:
        window.unbind(on_flip=shown)
        Clock.schedule_once(lambda _: action())

    window.bind(on_flip=shown)


def refuse(words: str) -> NoReturn:
    """Says why on the screen too, for whoever started the app from an icon and has no terminal."""
    with suppress(PressboxError):
        window = _open()
        from kivy.base import runTouchApp, stopTouchApp
        from kivy.clock import Clock

        from pressbox.ui.kit import Canvas

        def draw(*_: object) -> None:
            room = canvas.wipe()
            canvas.label(room.inset(40), words, 30, align="center")
            canvas.target(room, "Close", stopTouchApp)

        canvas = Canvas(lambda _: stopTouchApp())
        canvas.bind(size=draw)
        window.add_widget(canvas)
        _after_first_frame(window, lambda: Clock.schedule_once(lambda _: stopTouchApp(), REFUSAL_SECONDS))
        runTouchApp()
    if os.environ.get("PRESSBOX_KEPT_RUNNING"):  # hardware/pi/keep-running would take a failure for a crash
        print(words, file=sys.stderr)
        sys.exit(0)
    raise PressboxError(words)


def warm_up() -> None:
    """Load the next screens while the player reaches for the first button."""
    import pressbox.ui.new_game.new_game
    import pressbox.ui.play.screen  # noqa: F401

    gc.collect()
    gc.freeze()  # or every full collection walks all of Kivy, which is a stutter in the middle of a game


def run(camera: str | None, tower: str | None, opening: "Callable[[Console], None] | None" = None) -> None:
    """`opening` may show a screen on top of the first one."""
    start_log()
    window = _open()

    # These draw text as they load, so the window comes first.
    from kivy.base import runTouchApp
    from kivy.clock import Clock

    from pressbox.retrosheet.codes import GAME_LOGS
    from pressbox.ui.app import Console
    from pressbox.ui.home import Home

    overrides = {name: value for name, value in (("camera", camera), ("tower", tower)) if value}
    console = Console(window, Devices(RECORDING_PACE), overrides, log_address=GAME_LOGS)
    window.add_widget(console.canvas)
    window.bind(on_key_down=lambda _, code, *rest: on_key(console, code))
    console.start(Home(console))
    if opening:
        console.perform(lambda: opening(console))

    def once_shown() -> None:
        console.plug_in()
        warm_up()
        Clock.schedule_interval(lambda _: console.tick(), TICK_SECONDS)

    _after_first_frame(window, once_shown)
    try:
        runTouchApp()
    finally:
        console.stop()
