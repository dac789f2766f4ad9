"""How far each game has got in a recording, so that a resumed game does not count its throws twice."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec import Struct

from pressbox.errors import PressboxError
from pressbox.files.atomic import save
from pressbox.files.data_folder import data_folder
from pressbox.files.json_file import load_json

if TYPE_CHECKING:
    from pressbox.game.corrections import SavedGame

VERSION = 1
FILE_NAME = f".bookmarks-{VERSION}.json"  # disposable: without it a recording starts from its beginning
MOST_GAMES, MOST_BYTES = 50, 500_000


class Mark(Struct, frozen=True):
    """The last throw that a game was given."""

    file: bytes
    stamp: int  # when the file was last changed, which tells a new file that has the old name
    place: int  # a number that rises through the recording
    entries: int  # in the game's log at the time


class Bookmark:
    """`follow` is called from the game's thread, and the rest from the camera's."""

    def __init__(self, source: str) -> None:
        self._source = Path(source)
        self._book: SavedGame | None = None
        self._last = -1

    def follow(self, book: "SavedGame") -> None:
        game, self._book, self._last = book.game, book, -1
        if (mark := _marks().get(game.id)) is None:
            return
        with suppress(OSError, ValueError):
            file = Path(os.fsdecode(mark.file))
            if self._source.resolve() in (file, file.parent) and file.stat().st_mtime_ns == mark.stamp:
                counted = game.entries != mark.entries or any(face is not None for face in game.held)
                self._last = mark.place if counted else mark.place - 1

    def has_passed(self, place: int) -> bool:
        return place <= self._last

    def keep(self, file: Path, place: int) -> None:
        """Called just before the throw at this place is given to the game."""
        if self._book is None:
            return
        game, marks = self._book.game, _marks()
        marks.pop(game.id, None)
        with suppress(OSError):  # a disk that refuses this refuses the throw too
            whole = self._source.resolve()
            file = whole if file == self._source else whole / file.name
            marks[game.id] = Mark(os.fsencode(file), file.stat().st_mtime_ns, place, game.entries)
            latest = dict(list(marks.items())[-MOST_GAMES:])
            save(data_folder() / FILE_NAME, msgspec.json.encode(latest))


def _marks() -> dict[str, Mark]:
    try:
        return load_json(data_folder() / FILE_NAME, dict[str, Mark], VERSION, MOST_BYTES)
    except PressboxError:
        return {}
