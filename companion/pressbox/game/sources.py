"""Finding games to read: a saved one by its id, or those in a Retrosheet event file."""

import os
from collections.abc import Iterator
from pathlib import Path

from pressbox.errors import PressboxError
from pressbox.retrosheet import RecordedGame, Refused, read_games


def recorded_games(source: str) -> Iterator[RecordedGame | Refused]:
    if os.path.lexists(source) or "." in source or os.sep in source:
        yield from read_games(Path(source))
        return
    from pressbox.storage import Store  # slow to load, and only saved games need it

    try:
        with Store.open() as store:
            game = store.load(source)
    except PressboxError as error:
        yield Refused(f"There is no file named {source!r}. {error}")
    else:
        yield RecordedGame(game.id, game.setup, tuple(game.facts))
