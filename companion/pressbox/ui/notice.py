"""The banner that needs no tap to clear."""

import time

from pressbox.devices.events import Status
from pressbox.ui.kit import Box, Canvas, theme

SECONDS = 8
PLUGGED_IN = {
    "camera": "Found a camera. To use it, tap Menu, Settings and Camera.",
    "tower": "Found what may be a dice tower. To use it, tap Menu, Settings and Dice tower.",
}
FILE_CAME = "A file has come from a phone. Tap Scan or Import, and then Use a phone."
OVERTAKEN = "That was not counted: a phone had moved the game on."


class Notice:
    def __init__(self) -> None:
        self.words, self._ends = "", 0.0
        self._troubles: dict[str, str] = {}  # by device, so that its notice can go when it is mended

    def say(self, words: str) -> None:
        self.words, self._ends = words, time.monotonic() + SECONDS

    def follow(self, status: Status) -> None:
        if not status.ok:
            self.say(status.text)
            self._troubles[status.source] = status.text
        elif self._troubles.pop(status.source, None) == self.words:
            self.words = ""

    @property
    def is_stale(self) -> bool:
        return bool(self.words) and time.monotonic() > self._ends

    def draw(self, canvas: Canvas, banner: Box) -> None:
        canvas.panel(banner, theme.GOLD)
        canvas.label(banner.inset(10, 1), self.words, 19, theme.BACKGROUND, bold=True, align="center")
