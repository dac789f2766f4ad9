"""Importing SABR's download by touch."""

import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from pressbox.files import usb
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.folder_picker import Browser, from_a_phone
from pressbox.ui.kit import Box, Canvas, Option

DOWNLOAD = re.compile(r"\.zip$|^teams\.csv$", re.IGNORECASE)
TICKS_BETWEEN_LOOKS = 30
MOST_STICKS = 3
HOW = (
    "Newer seasons and the Negro leagues come from SABR's Lahman database. On another computer, download the "
    "comma-delimited version from sabr.org/lahman-database onto a USB stick, and plug the stick in here. "
    "Then choose the zip, or Teams.csv if it is unzipped."
)


class MoreSeasons(Screen):
    adapts = True

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self._sticks, self._ticks = usb.usb_sticks(), 0

    def tick(self) -> bool:
        """The stick may be plugged in after the words are read."""
        self._ticks += 1
        before = self._sticks
        if self._ticks % TICKS_BETWEEN_LOOKS == 0:
            self._sticks = usb.usb_sticks()
        return self._sticks != before

    def draw(self, canvas: Canvas, room: Box) -> None:
        places = [
            Option(one.name, partial(self._browse, one), "USB stick") for one in self._sticks[:MOST_STICKS]
        ]
        home = Option("Home folder", partial(self._browse, Path.home()))
        bar = *(places or [Option("No USB stick", None)]), home, from_a_phone(self.console, self._browse)
        body = self.frame(canvas, room, "More seasons", *bar)
        canvas.panel(body)
        canvas.label(body.inset(20), HOW, 23)

    def _browse(self, folder: Path) -> None:
        console = self.console
        browser = Browser(
            console, folder, lambda path: console.show(ImportingSeasons(console, path)), DOWNLOAD
        )
        console.back()
        console.show(browser)


def _import(path: Path) -> str:
    """A game log is welcome here too. These are loaded late, to keep the launch quick."""
    from pressbox.retrosheet import CREDIT, game_log, log_file
    from pressbox.teams.game_logs import shelf
    from pressbox.teams.majors import sabr

    if log_file.looks_like_a_log(path):
        return f"{shelf.keep([(path.name, game_log.read_log(path))]).summary}\n{CREDIT}"
    return sabr.summary(sabr.import_download(path))


class ImportingSeasons(Screen):
    """On a thread, so that the screen stays alive. It has no Back: the outcome must be seen."""

    adapts = True

    def __init__(self, console: Console, path: Path) -> None:
        super().__init__(console)
        self._name = path.name
        worker = ThreadPoolExecutor(1)
        self._work = worker.submit(_import, path)
        worker.shutdown(wait=False)

    def tick(self) -> bool:
        if not self._work.done():
            return False
        self.console.back()
        self.console.tell("Imported", self._work.result())
        return True

    def draw(self, canvas: Canvas, room: Box) -> None:
        words = f"Reading {self._name}\nThis may take a minute or two. Leave the stick in."
        canvas.remark(room, words, 24)
