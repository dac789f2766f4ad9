"""Choosing where a file goes, or comes from: a USB stick or a folder."""

import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pressbox.files import usb
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.picker import Picker
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option, draw_grid

OURS = "Pressbox"


def sticks(go: Callable[[Path], object], inside: str = OURS) -> list[Option]:
    found = [Option(path.name, partial(go, path / inside), "USB stick") for path in usb.usb_sticks()]
    return found or [Option("No USB stick is plugged in", None)]


def pick_folder(console: Console, title: str, save: Callable[[Path], None]) -> None:
    options = [
        *sticks(save),
        Option("Pressbox folder", partial(save, Path.home() / OURS), "in your home folder"),
        Option("Another folder", lambda: console.show(Browser(console, Path.home(), save))),
    ]
    console.show(Picker(console, title, options))


def pick_file(
    console: Console, title: str, files: re.Pattern[str], take: Callable[[Path], None], inside: str = OURS
) -> None:
    """It opens in the folder `inside`, where there is one."""

    def browse(folder: Path) -> None:
        console.show(Browser(console, folder if folder.is_dir() else folder.parent, take, files))

    home = Option("Home folder", partial(browse, Path.home() / inside))
    console.show(Picker(console, title, [*sticks(browse, inside), home]))


class Browser(Screen):
    """Picks a file whose name matches `files`, or with none a folder."""

    def __init__(
        self,
        console: Console,
        folder: Path,
        take: Callable[[Path], None],
        files: re.Pattern[str] | None = None,
    ) -> None:
        super().__init__(console)
        self._take, self._files = take, files
        self._go(folder)

    def _go(self, folder: Path) -> None:
        options = [Option("Up a folder", partial(self._go, folder.parent))] if folder != folder.parent else []
        for path in usb.listing(folder):
            if os.path.isdir(path):  # noqa: PTH112 (never raises)
                options.append(Option(path.name, partial(self._go, path), "folder"))
            elif self._files and self._files.search(path.name):
                options.append(Option(path.name, partial(self._pick, path), fill=theme.NAMED["green"]))
        self.folder, self.page, self._options = folder, 0, options

    def _pick(self, path: Path) -> None:
        self.console.back()
        self._take(path)

    def draw(self, sheet: Sheet, room: Box) -> None:
        shown, turners = self.paged(self._options, 15)
        here = [] if self._files else [Option("Save here", partial(self._pick, self.folder), fill=theme.GOLD)]
        draw_grid(
            sheet, self.frame(sheet, room, str(Path(*self.folder.parts[-3:])), *turners, *here), shown, 3, 5
        )
