"""Choosing where a file goes, or comes from: a USB stick or a folder."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pressbox import folders
from pressbox.ui.console import Console
from pressbox.ui.kit.screen import Option, Picker
from pressbox.ui.screens.files import Browser

OURS = "Pressbox"


def _sticks(go: Callable[[Path], object]) -> list[Option]:
    sticks = [Option(path.name, partial(go, path / OURS), "USB stick") for path in folders.usb_sticks()]
    return sticks or [Option("No USB stick is plugged in", None)]


def pick_folder(console: Console, title: str, save: Callable[[Path], None]) -> None:
    options = [
        *_sticks(save),
        Option("Pressbox folder", partial(save, Path.home() / OURS), "in your home folder"),
        Option("Another folder", lambda: console.show(Browser(console, Path.home(), save))),
    ]
    console.show(Picker(console, title, options))


def pick_file(console: Console, title: str, files: re.Pattern[str], take: Callable[[Path], None]) -> None:
    """It opens in Pressbox's own folder, where there is one."""

    def browse(folder: Path) -> None:
        console.show(Browser(console, folder if folder.is_dir() else folder.parent, take, files))

    home = Option("Home folder", partial(browse, Path.home() / OURS))
    console.show(Picker(console, title, [*_sticks(browse), home]))
