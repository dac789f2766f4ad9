"""Works the real app with no display and no finger, for tests and for the pictures in the docs."""

import os
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pressbox.devices.finder import Finder
from pressbox.devices.hub import Devices
from pressbox.play.cues import Cue
from pressbox.ui.window import on_key, open_window

LARGEST = (1280, 1280)  # an off-screen window can shrink but not grow
POLL_SECONDS = 0.005
PAGE_NUMBER = re.compile(r"Page \d+ of \d+$", re.MULTILINE)


class Robot:
    def __init__(
        self,
        size: tuple[int, int] = (800, 480),
        devices: Devices | None = None,
        on_screen: bool = False,
        **parts: Any,
    ) -> None:
        if not on_screen:
            os.environ["SDL_VIDEODRIVER"] = "offscreen"
        self.window = open_window(size if on_screen else LARGEST)
        from kivy.base import EventLoop

        from pressbox.ui.app import Console
        from pressbox.ui.home import Home

        self._loop = EventLoop
        self._loop.ensure_window()
        self._seconds = 0.0
        self.sounds: list[Cue] = []
        parts.setdefault("finder", Finder(find=list))  # whatever is really plugged in must not be offered
        parts.setdefault("share_at", "127.0.0.1:0")  # nor may it listen to the network
        self.console = Console(self.window, devices or Devices(), play_sound=self.sounds.append, **parts)
        self.canvas = self.console.canvas
        self.canvas.size_hint = (None, None)
        self.canvas.size = size
        self.window.add_widget(self.canvas)
        self.console.start(Home(self.console))
        self.console.plug_in()

    def close(self) -> None:
        self.console.stop()
        self.window.remove_widget(self.canvas)
        self.window.rotation = 0

    @property
    def says(self) -> str:
        return "\n".join(self.canvas.texts)

    @property
    def targets(self) -> list[Any]:
        return list(reversed(self.canvas.children))

    @property
    def buttons(self) -> list[str]:
        return [target.name for target in self.targets]

    def tap(self, *names: str) -> None:
        """Tap each in turn, on whichever page of a list it is. `Out*` is the first that starts so."""
        for name in names:
            if (target := self._find(name) or self._leaf_to(name)) is None:
                raise LookupError(f"No {name!r} among {self.buttons}. The screen says: {self.canvas.texts}")
            self.tap_at(*target.center)

    def _find(self, name: str) -> Any:
        matches = (
            one
            for one in self.targets
            if one.name == name or (name.endswith("*") and one.name.startswith(name[:-1]))
        )
        return next(matches, None)

    def _leaf_to(self, name: str) -> Any:
        for way in ("Next", "Previous"):
            while PAGE_NUMBER.search(self.says) and (turner := self._find(way)):
                self.tap_at(*turner.center)
                if target := self._find(name):
                    return target
        return None

    def tap_at(self, x: float, y: float, after: float = 1) -> None:
        """`after` is the seconds since the last tap, by a clock of its own, so that it need not wait."""
        from kivy.input.providers.mouse import MouseMotionEvent

        width, height = self.window.size
        touch = MouseMotionEvent(
            "robot", 1, [x / (width - 1), y / (height - 1), "left"], is_touch=True, type_id="touch"
        )
        self._seconds += after
        touch.time_start = self._seconds
        self._loop.post_dispatch_input("begin", touch)
        self._loop.post_dispatch_input("end", touch)

    def press(self, *codes: int) -> None:
        for code in codes:
            on_key(self.console, code)

    def wait_for(self, done: Callable[[], object], seconds: float = 30) -> None:
        deadline = time.monotonic() + seconds
        while not done():
            if time.monotonic() > deadline:
                raise TimeoutError(f"Still waiting. The screen says: {self.canvas.texts}")
            time.sleep(POLL_SECONDS)
            self.console.tick()

    def photograph(self, path: Path) -> None:
        self.canvas.advance(1)
        self.canvas.export_as_image().save(str(path), flipped=False)
