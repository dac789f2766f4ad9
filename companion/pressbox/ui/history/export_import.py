"""Exporting to a USB stick or a folder, and importing from one, by touch."""

import re
from pathlib import Path

from pressbox.game.game_import import Imported, import_games
from pressbox.storage import Game
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.folder_picker import pick_file, pick_format
from pressbox.ui.kit import Box, Canvas, theme

FORMATS = {
    "pdf": ("Scorecard", "PDF, to print"),
    "html": ("Report", "a web page"),
    "csv": ("Spreadsheet", "CSV"),
    "json": ("Data", "JSON"),
    "retrosheet": ("Event files", "in Retrosheet's format"),
}
EVENT_FILE = re.compile(r"\.(ev|ed).$|\.txt$", re.IGNORECASE)


def pick_export(console: Console, game: Game) -> None:
    def write(form: str, folder: Path) -> str:
        from pressbox.output.reports import export  # loaded late, to keep the launch quick

        done = export(game.id, game.setup, game.facts, form, folder)
        names = ", ".join(path.name for path in done.paths)
        return " ".join([f"{names}\nin {done.paths[0].parent}\n", *done.warnings])

    pick_format(console, FORMATS, write)


def pick_import(console: Console) -> None:
    pick_file(
        console, "Import from where?", EVENT_FILE, lambda path: console.show(Importing(console, path)), ""
    )


class Importing(Screen):
    """A game each tick, so the screen stays alive and Back stops it."""

    adapts = True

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

    def draw(self, canvas: Canvas, room: Box) -> None:
        shown, turners = self.paged(self.report.refusals + self.report.warnings, 4)
        doing = "Imported" if self.done else "Importing"
        body = self.frame(canvas, room, f"{doing} {self.path.name}", *turners)
        canvas.panel(body)
        summary, *lines = body.inset(16, 8).grid(1, 5, gap=2)
        canvas.label(summary, str(self.report), 26, bold=True)
        for words, line in zip(shown, lines, strict=False):
            canvas.label(line, words.replace(str(self.path), self.path.name), 18, theme.BAD)
