"""The one window, and the console's place in it."""

import os
import sys
from pathlib import Path
from typing import Any

from kivy import kivy_options
from kivy.config import Config

from pressbox.errors import PressboxError

# Left to choose, SDL ends by drawing off screen, and the app would run unseen. Kivy's wheel has no Wayland.
VISIBLE_DRIVERS = "x11,wayland,kmsdrm"
KEYS = {
    8: "backspace",
    13: "enter",
    271: "enter",
    27: "escape",
    275: "right",
    276: "left",
    268: "r",
    269: "backspace",
}
KEYS |= {first + digit: str(digit) for first in (48, 256) for digit in range(10)}  # the top row and the pad
KEYS |= {ord("r"): "r", ord("u"): "backspace"}


def open_window(size: tuple[int, int], fullscreen: bool = False) -> Any:
    # The default providers read one touch panel twice, so that every tap would land twice.
    for provider in Config.options("input"):
        Config.remove_option("input", provider)
    Config.set("input", "mouse", "mouse,disable_multitouch")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # or the first tap would only give focus
    if sys.platform == "linux" and os.environ.get("SDL_VIDEODRIVER", "") in ("", "wayland"):
        os.environ["SDL_VIDEODRIVER"] = VISIBLE_DRIVERS
    kivy_options["window"] = ("sdl2",)  # the next that Kivy would try ends the program if it fails
    Config.set("kivy", "exit_on_escape", "0")
    Config.set("graphics", "width", size[0])
    Config.set("graphics", "height", size[1])
    Config.set("graphics", "maxfps", os.environ.get("KCFG_GRAPHICS_MAXFPS", 30))
    if sys.platform == "linux" and not Path("/dev/dri").exists():
        Config.set("graphics", "multisamples", 0)  # with no GPU, smoothing edges doubles a frame's cost
    if fullscreen:
        Config.set("graphics", "fullscreen", "auto")
    try:
        from kivy.core.window import Window
    except SystemExit:
        Window = None
    if Window is None:
        where = os.environ.get("DISPLAY", "this display")
        raise PressboxError(f"No window would open on {where}. `pressbox doctor` says what is missing.")
    Window.set_title("Pressbox")
    return Window


def on_key(console: Any, code: int) -> bool:
    if code in KEYS:
        console.key(KEYS[code])
    return code in KEYS
