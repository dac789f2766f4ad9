"""Choosing where a file goes, or comes from: a USB stick, a folder or a phone."""

import os
import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from pressbox.files import usb
from pressbox.ui.app import Console, Screen
from pressbox.ui.kit import Box, Callback, Canvas, Option, theme

OURS = "Pressbox"


def _sticks(go: Callable[[Path], object], inside: str) -> list[Option]:
    found = [Option(path.name, partial(go, path / inside), "USB stick") for path in usb.usb_sticks()]
    return found or [Option("No USB stick is plugged in", None)]


def phone_option(console: Console, action: Callback) -> Option:
    return Option("Use a phone", action, "or a laptop" if console.sharing else "turns sharing on")


def from_a_phone(console: Console, browse: Callable[[Path], None]) -> Option:
    """`browse` is given the folder of the files that have been sent."""

    def wait_for_files() -> None:
        from pressbox.ui.dialogs.phone_files import FromPhone  # loaded late, as is all of sharing

        console.show(FromPhone(console, browse))

    return phone_option(console, wait_for_files)


def _to_a_phone(console: Console, save: Callable[[Path], None]) -> Option:
    def save_for_fetching() -> None:
        from pressbox.ui.dialogs.phone_files import ToPhone

        console.show(screen := ToPhone(console))
        save(screen.sharing.box.outbox)

    return phone_option(console, save_for_fetching)


def pick_folder(console: Console, title: str, save: Callable[[Path], None]) -> None:
    options = [
        *_sticks(save, OURS),
        Option("Pressbox folder", partial(save, Path.home() / OURS), "in your home folder"),
        Option("Another folder", console.opens(Browser, Path.home(), save)),
        _to_a_phone(console, save),
    ]
    console.pick(title, options)


def pick_format(
    console: Console, formats: Mapping[str, tuple[str, str]], export: Callable[[str, Path], str]
) -> None:
    """Each format has its button's words and detail. `export` writes to a folder, and says what it did."""

    def save(form: str, folder: Path) -> None:
        console.tell("Exported", export(form, folder))

    options = [
        Option(words, partial(pick_folder, console, "Export to where?", partial(save, form)), detail)
        for form, (words, detail) in formats.items()
    ]
    console.pick("Export as what?", options)


def pick_source(console: Console, title: str, browse: Callable[[Path], None], inside: str = "") -> None:
    home = Option("Home folder", partial(browse, Path.home() / inside))
    console.pick(title, [*_sticks(browse, inside), home, from_a_phone(console, browse)])


def pick_file(
    console: Console, title: str, files: re.Pattern[str], take: Callable[[Path], None], inside: str = OURS
) -> None:
    """It opens in the folder `inside`, where there is one."""

    def browse(folder: Path) -> None:
        console.show(Browser(console, folder if folder.is_dir() else folder.parent, take, files))

    pick_source(console, title, browse, inside)


class FolderScreen(Screen):
    """Walks from folder to folder. `files` are those in this one whose names match the pattern."""

    adapts = True

    def __init__(self, console: Console, folder: Path, pattern: re.Pattern[str] | None) -> None:
        super().__init__(console)
        self.pattern = pattern
        self._go(folder)

    def _go(self, folder: Path) -> None:
        sharing = self.console.sharing
        self.from_a_phone = bool(sharing and folder == sharing.box.inbox)  # no other folder leads to it
        is_top = self.from_a_phone or folder == folder.parent
        ways = [] if is_top else [Option("Up a folder", partial(self._go, folder.parent))]
        files = []
        for path in usb.listing(folder):
            if os.path.isdir(path):  # noqa: PTH112 (never raises)
                ways.append(Option(path.name, partial(self._go, path), "folder"))
            elif self.pattern and self.pattern.search(path.name):
                files.append(path)
        self.folder, self.ways, self.files, self.page = folder, ways, files, 0

    def place(self, depth: int) -> str:
        """The folder's name, after those of the few above it."""
        return self.folder.name if self.from_a_phone else str(Path(*self.folder.parts[-depth:]))


class Browser(FolderScreen):
    """Picks a file whose name matches the pattern, or with none a folder."""

    def __init__(
        self,
        console: Console,
        folder: Path,
        take: Callable[[Path], None],
        pattern: re.Pattern[str] | None = None,
    ) -> None:
        super().__init__(console, folder, pattern)
        self._take = take

    def _pick(self, path: Path) -> None:
        self.console.back()
        self._take(path)

    def draw(self, canvas: Canvas, room: Box) -> None:
        files = [Option(path.name, partial(self._pick, path), fill=theme.GREEN) for path in self.files]
        here = (
            None if self.pattern else Option("Save here", partial(self._pick, self.folder), fill=theme.GOLD)
        )
        self.draw_list(canvas, room, self.place(3), self.ways + files, here, across=3)
