"""Exporting to a USB stick or a folder, and importing from one, by touch."""

import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pressbox import folders
from pressbox.importing import Imported, import_games
from pressbox.storage import Game
from pressbox.ui.console import Console
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.screen import Message, Option, Picker, Screen, draw_grid
from pressbox.ui.kit.sheet import Sheet

FORMATS = {
    "pdf": ("Scorecard", "PDF, to print"),
    "html": ("Report", "one HTML page"),
    "csv": ("Spreadsheet", "CSV"),
    "json": ("Data", "JSON"),
    "retrosheet": ("Event files", "Retrosheet, for Chadwick"),
}
EVENT_FILE = re.compile(r"\.(ev|ed).$|\.txt$", re.IGNORECASE)


def _places(go: Callable[[Path], object]) -> list[Option]:
    sticks = [Option(path.name, partial(go, path), "USB stick") for path in folders.usb_sticks()]
    return sticks or [Option("No USB stick is plugged in", None)]


def pick_export(console: Console, game: Game) -> None:
    options = [
        Option(words, partial(_pick_folder, console, game, form), detail)
        for form, (words, detail) in FORMATS.items()
    ]
    console.show(Picker(console, "Export as what?", options))


def _pick_folder(console: Console, game: Game, form: str) -> None:
    def save(folder: Path) -> None:
        from pressbox.reports import export  # the PDF library is slow to load

        done = export(game.id, game.setup, game.facts, form, folder)
        os.sync()  # a stick is pulled out as soon as the screen says so
        names = ", ".join(path.name for path in done.paths)
        console.show(
            Message(console, "Exported", " ".join([f"{names}\nin {done.paths[0].parent}\n", *done.warnings]))
        )

    options = [
        *_places(lambda stick: save(stick / "Pressbox")),
        Option("Pressbox folder", partial(save, Path.home() / "Pressbox"), "in your home folder"),
        Option("Another folder", lambda: console.show(Browser(console, Path.home(), save))),
    ]
    console.show(Picker(console, "Export to where?", options))


def pick_import(console: Console) -> None:
    def browse(folder: Path) -> None:
        console.show(
            Browser(console, folder, lambda path: console.show(Importing(console, path)), EVENT_FILE)
        )

    console.show(
        Picker(
            console,
            "Import from where?",
            [*_places(browse), Option("Home folder", partial(browse, Path.home()))],
        )
    )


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
        for path in folders.listing(folder):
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


class Importing(Screen):
    """A game each tick, so the screen stays alive and Back stops it."""

    def __init__(self, console: Console, path: Path) -> None:
        super().__init__(console)
        self.path, self.report, self.done = path, Imported(), False
        self._work = import_games(console.store, path, self.report)

    def tick(self) -> bool:
        if self.done:
            return False
        self.done = True  # and it stays so if the saving fails
        self.done = next(self._work, "finished") == "finished"
        return True

    def draw(self, sheet: Sheet, room: Box) -> None:
        shown, turners = self.paged(self.report.refusals + self.report.warnings, 4)
        body = self.frame(
            sheet, room, f"{'Imported' if self.done else 'Importing'} {self.path.name}", *turners
        )
        sheet.panel(body)
        summary, *lines = body.inset(16, 8).grid(1, 5, gap=2)
        sheet.label(summary, str(self.report), 26, bold=True)
        for words, line in zip(shown, lines, strict=False):
            sheet.label(line, words.replace(str(self.path), self.path.name), 18, theme.BAD)
