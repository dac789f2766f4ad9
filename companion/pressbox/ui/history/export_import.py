"""Exporting to a USB stick or a folder, and importing from one, by touch."""

import os
import re
from functools import partial
from pathlib import Path

from pressbox.game.game_import import Imported, import_games
from pressbox.storage import Game
from pressbox.ui.app import Console, Message, Screen
from pressbox.ui.dialogs.folder_picker import pick_file, pick_folder
from pressbox.ui.dialogs.picker import Picker
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option

FORMATS = {
    "pdf": ("Scorecard", "PDF, to print"),
    "html": ("Report", "one HTML page"),
    "csv": ("Spreadsheet", "CSV"),
    "json": ("Data", "JSON"),
    "retrosheet": ("Event files", "Retrosheet, for Chadwick"),
}
EVENT_FILE = re.compile(r"\.(ev|ed).$|\.txt$", re.IGNORECASE)


def pick_export(console: Console, game: Game) -> None:
    options = [
        Option(words, partial(_pick_folder, console, game, form), detail)
        for form, (words, detail) in FORMATS.items()
    ]
    console.show(Picker(console, "Export as what?", options))


def _pick_folder(console: Console, game: Game, form: str) -> None:
    def save(folder: Path) -> None:
        from pressbox.output.reports import export

        done = export(game.id, game.setup, game.facts, form, folder)
        os.sync()  # a stick is pulled out as soon as the screen says so
        names = ", ".join(path.name for path in done.paths)
        console.show(
            Message(console, "Exported", " ".join([f"{names}\nin {done.paths[0].parent}\n", *done.warnings]))
        )

    pick_folder(console, "Export to where?", save)


def pick_import(console: Console) -> None:
    def take(path: Path) -> None:
        console.show(Importing(console, path))

    pick_file(console, "Import from where?", EVENT_FILE, take, inside="")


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
