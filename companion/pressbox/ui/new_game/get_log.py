"""Getting one of Retrosheet's game logs by touch: from its site, or from a file."""

import re
from collections.abc import Iterator
from pathlib import Path

from pressbox.retrosheet import CREDIT
from pressbox.retrosheet.game_log import GameLog, read_log
from pressbox.teams.game_logs import shelf
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.folder_picker import pick_file
from pressbox.ui.dialogs.progress import Progress, work
from pressbox.ui.kit import Box, Callback, Canvas, Option, by_room, theme

LOG_FILES = re.compile(r"\.(zip|txt|csv|xlsx)$", re.IGNORECASE)


class GetLog(Screen):
    """With no year it gets every World Series. It closes before `done` is called."""

    adapts = True

    def __init__(self, console: Console, year: int | None, done: Callback) -> None:
        super().__init__(console)
        self.year, self._done = year, done

    def draw(self, canvas: Canvas, room: Box) -> None:
        console, what = self.console, self.year or "every World Series"
        from_file = Option(
            "From a file", lambda: pick_file(console, "Where is it?", LOG_FILES, self._read, "")
        )
        download = Option("Download", self._download if console.log_address else None, fill=theme.GOLD)
        body = self.frame(canvas, room, f"The real games of {what}", from_file, download)
        canvas.panel(body)
        words, notice = body.inset(by_room(room, 12, 20, 20)).rows(0, 90)
        how = (
            f"Retrosheet's free game log has the real dates, lineups and scores of {what}. Tap Download."
            f"\nWith no network, get {shelf.file_name(self.year)} from retrosheet.org/gamelogs on another"
            " computer, bring it on a USB stick, and tap From a file."
        )
        canvas.label(words, how, 23)
        canvas.label(notice, CREDIT, 19, theme.GOLD)

    def key(self, name: str) -> None:
        if name == "enter" and self.console.log_address:
            self._download()

    def _download(self) -> None:
        from pressbox.teams.game_logs.download import downloading  # loaded late, as it is seldom wanted

        logs: list[GameLog] = []

        def steps() -> Iterator[Progress | None]:
            yield "Asking Retrosheet for the games.", None
            logs.append((yield from downloading(self.console.log_address, self.year)))

        work(self.console, "Downloading", steps(), lambda: self._keep(shelf.file_name(self.year), logs[0]))

    def _read(self, path: Path) -> None:
        self._keep(path.name, read_log(path))

    def _keep(self, name: str, log: GameLog) -> None:
        added = shelf.keep([(name, log)])
        if not (self.year in added.seasons if self.year else added.postseasons):
            wanted = shelf.file_name(self.year)
            self.console.tell("That is another log", f"{added.summary} The one to get is {wanted}.")
            return
        self.console.leave(self)
        self._done()
        self.console.notify(added.summary)
