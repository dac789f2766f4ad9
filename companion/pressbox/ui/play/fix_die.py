"""Putting right a die that was misread or mistapped."""

from collections.abc import Callable, Sequence
from functools import partial

from pressbox.ui.app import Console
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.screen import Screen
from pressbox.ui.play.pad import Digits, Entry, draw_keys

Fixable = tuple[Entry, Callable[[int], None]]
MOST_ACROSS = 10


class FixDice(Screen):
    """A row of faces for each die, with the one that was taken ringed."""

    def __init__(self, console: Console, dice: Sequence[Fixable]) -> None:
        super().__init__(console)
        self.dice, self._digits = dice, Digits()

    def draw(self, sheet: Sheet, room: Box) -> None:
        body = self.frame(sheet, room, "Tap what it really shows")
        across = min(max(len(entry.values) for entry, _ in self.dice), MOST_ACROSS)
        depths = [-(-len(entry.values) // across) for entry, _ in self.dice]
        side = min(body.width / across, body.height / sum(depths), 130)
        cells = Box.around(*body.centre, side * across, side * sum(depths)).grid(across, sum(depths), gap=5)
        for (entry, fix), depth in zip(self.dice, depths, strict=True):
            draw_keys(sheet, cells, entry, partial(self._give, fix), dim=False)
            cells = cells[depth * across :]

    def key(self, name: str) -> None:
        entry, fix = self.dice[0]
        if len(self.dice) == 1 and (value := self._digits.press(name, entry.values)) is not None:
            self._give(fix, value)

    def _give(self, fix: Callable[[int], None], value: int) -> None:
        self.console.back()
        fix(value)
