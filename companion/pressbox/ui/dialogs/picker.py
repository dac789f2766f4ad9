"""A list to pick from."""

from collections.abc import Sequence

from pressbox.ui.app import Console, Screen, closing
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option, draw_grid


class Picker(Screen):
    """Unless it `stays`, it closes when an option is picked, and then carries that out."""

    def __init__(
        self, console: Console, title: str, options: Sequence[Option], empty: str = "", stays: bool = False
    ) -> None:
        super().__init__(console)
        self.title, self.options, self.empty = title, options, empty
        if not stays:
            self.options = [closing(console, option) for option in options]

    def draw(self, sheet: Sheet, room: Box) -> None:
        across = 2 if len(self.options) <= 10 else 3
        shown, turners = self.paged(self.options, across * 5)
        body = self.frame(sheet, room, self.title, *turners)
        if not shown:
            sheet.label(body, self.empty, 22, theme.QUIET, align="center")
        draw_grid(sheet, body, shown, across, 5)
