"""A phone or a laptop in the place of a USB stick."""

from collections.abc import Callable, Sequence
from pathlib import Path

from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.link_code import draw_advice, draw_link
from pressbox.ui.kit import Box, Canvas, Option, by_room, theme
from pressbox.web.links import Role
from pressbox.wording import counted


class PhoneScreen(Screen):
    """The files link's code, beside a list. Opening it turns sharing on."""

    adapts = takes_files = True

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.sharing = console.share()

    def draw_beside_code(
        self, canvas: Canvas, body: Box, how: str, heading: str, lines: Sequence[str]
    ) -> None:
        left, code = body.columns(0, by_room(body, 250, 330, 380))
        advice, panel = left.rows(by_room(body, 72, 76, 90), 0)
        draw_advice(canvas, advice.inset(4, 0), self.sharing, how)
        canvas.panel(panel)
        first, *rows = panel.inset(10, 4).grid(1, by_room(body, 6, 8, 9), gap=0)
        canvas.label(first, heading, 21, bold=True)
        for words, row in zip(lines, rows, strict=False):
            canvas.label(row, words, 19, may_cut=True)
        draw_link(canvas, code, self.sharing, Role.FILES)


class FromPhone(PhoneScreen):
    """`browse` is given the folder that holds what has been sent, as it might be a stick."""

    def __init__(self, console: Console, browse: Callable[[Path], None]) -> None:
        super().__init__(console)
        self._browse = browse

    def _go_on(self) -> None:
        self.console.back()
        self._browse(self.sharing.box.inbox)

    def draw(self, canvas: Canvas, room: Box) -> None:
        names = [path.name for path in reversed(self.sharing.box.received)]
        go_on = Option("Go on", self._go_on if names else None, fill=theme.GOLD)
        body = self.frame(canvas, room, "From a phone or a laptop", go_on)
        how = "Point the phone's camera at the code, and send your files from its page."
        self.draw_beside_code(canvas, body, how, f"{counted(len(names), 'file')} sent", names)


class ToPhone(PhoneScreen):
    def draw(self, canvas: Canvas, room: Box) -> None:
        names = list(self.sharing.box.offered())
        body = self.frame(canvas, room, "To a phone or a laptop", aside="fetch them before you stop sharing")
        how = "Point the phone's camera at the code, and tap the file on its page."
        self.draw_beside_code(canvas, body, how, f"{counted(len(names), 'file')} to fetch", names)
