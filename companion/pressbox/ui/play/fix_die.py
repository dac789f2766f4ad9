"""Putting right a die that was misread or mistapped."""

from collections.abc import Callable

from pressbox.ui.console import Console
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.screen import Screen
from pressbox.ui.kit.sheet import Sheet
from pressbox.ui.play.pad import Digits, Entry, draw_keys


class FixDie(Screen):
    def __init__(self, console: Console, entry: Entry, fix: Callable[[int], None]) -> None:
        super().__init__(console)
        self.entry, self._fix, self._digits = entry, fix, Digits()

    def draw(self, sheet: Sheet, room: Box) -> None:
        body = self.frame(sheet, room, "What does it really show?")
        across = min(len(self.entry.values), 7)
        down = -(-len(self.entry.values) // across)
        side = min(body.width / across, body.height / down, 130)
        draw_keys(
            sheet,
            Box.around(*body.centre, side * across, side * down).grid(across, down),
            self.entry,
            self._give,
        )

    def key(self, name: str) -> None:
        if (value := self._digits.press(name, self.entry.values)) is not None:
            self._give(value)

    def _give(self, value: int) -> None:
        self.console.back()
        self._fix(value)
