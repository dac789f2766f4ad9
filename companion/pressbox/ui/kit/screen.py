"""What every screen has in common, and the two simplest: a message, and a list to pick from."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, TypeVar

from pressbox.devices.events import Pressed, Shown, Thrown, Wanted
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Action, Sheet
from pressbox.ui.kit.theme import Ink

if TYPE_CHECKING:
    from pressbox.ui.app import Console

Item = TypeVar("Item")
BAR = 56


@dataclass(frozen=True)
class Option:
    words: str
    action: Action | None
    detail: str = ""
    chosen: bool = False
    fill: Ink = theme.KEY

    def draw(self, sheet: Sheet, box: Box, size: float = 20) -> None:
        sheet.button(
            box, self.words, self.action, self.fill, detail=self.detail, chosen=self.chosen, size=size
        )


class Screen:
    """After every tap, key and device event, the console has the top screen `follow` and then `draw`."""

    def __init__(self, console: "Console") -> None:
        self.console = console
        self.page = 0

    def follow(self) -> None:
        """Do whatever a change calls for besides drawing. By default that is to tell the devices."""
        devices, game = self.console.devices, self.console.controller
        devices.want(self.wants(game.wanted if game else Wanted()))
        devices.light_lamps(game.session.state if game else None)

    def draw(self, sheet: Sheet, room: Box) -> None:
        raise NotImplementedError

    def key(self, name: str) -> None:
        """A digit, a letter, `enter`, `backspace`, `left` or `right`."""

    def wants(self, for_the_game: Wanted) -> Wanted:
        """What devices are to look for while this screen is up."""
        return Wanted(kinds=for_the_game.kinds)

    def hear(self, event: Thrown | Pressed) -> None:
        if isinstance(event, Thrown) and self.console.controller and event.dice:
            self.console.notify("That throw was not counted. Go back to the game first.")

    def see(self, shown: Shown) -> None:
        """Marked cards have been shown to the camera."""
        if self.console.controller:
            self.console.notify("That card was not counted. Go back to the game first.")

    def tick(self) -> bool:
        """Called many times a second. True asks to be drawn again."""
        return False

    def close(self) -> None:
        """It has been left for good."""

    def frame(self, sheet: Sheet, room: Box, title: str, *options: Option) -> Box:
        """A title, and a bar with Back and these options. Gives the room between them."""
        top, body, bar = room.rows(34, 0, BAR, gap=6)
        sheet.label(top.inset(6, 0), title, 25, bold=True)
        draw_bar(sheet, bar, Option("Back", self.console.back), *options)
        return body

    def paged(self, items: Sequence[Item], size: int) -> tuple[Sequence[Item], list[Option]]:
        """This page's items, and the buttons that turn it, if there is more than one."""
        pages = max(1, math.ceil(len(items) / size))
        page = min(self.page, pages - 1)

        def turn(words: str, to: int) -> Option:
            action = (lambda: setattr(self, "page", to)) if 0 <= to < pages else None
            return Option(words, action, f"page {to + 1} of {pages}" if action else "")

        turners = [turn("Previous", page - 1), turn("Next", page + 1)] if pages > 1 else []
        return items[page * size : (page + 1) * size], turners


def draw_bar(sheet: Sheet, bar: Box, *options: Option, least: int = 4, gap: float = 8) -> None:
    """Side by side, each as wide as if there were at least `least`."""
    cells = bar.columns(*[0] * max(len(options), least), gap=gap)
    if options[-1].fill is theme.GOLD:  # the way forward is always in the corner
        cells[len(options) - 1] = cells[-1]
    for option, cell in zip(options, cells, strict=False):
        option.draw(sheet, cell)


def draw_grid(sheet: Sheet, box: Box, options: Sequence[Option], across: int, down: int) -> None:
    for option, cell in zip(options, box.grid(across, down), strict=False):
        option.draw(sheet, cell)


class Picker(Screen):
    """Unless it `stays`, it closes when an option is picked, and then carries that out."""

    def __init__(
        self, console: "Console", title: str, options: Sequence[Option], empty: str = "", stays: bool = False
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


class Message(Screen):
    def __init__(self, console: "Console", title: str, words: str, *options: Option) -> None:
        super().__init__(console)
        self.title, self.words, self.options = title, words, options

    def draw(self, sheet: Sheet, room: Box) -> None:
        body = self.frame(
            sheet, room, self.title, *(closing(self.console, option) for option in self.options)
        )
        sheet.panel(body)
        sheet.label(body.inset(20), self.words, 23)


def closing(console: "Console", option: Option) -> Option:
    action = option.action
    if action is None:
        return option

    def close_and_act() -> None:
        console.back()
        action()

    return replace(option, action=close_and_act)
