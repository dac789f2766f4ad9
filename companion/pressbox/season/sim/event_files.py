"""A replay as Retrosheet's files: one of events for each home team and year, with TEAM and roster files."""

import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from pressbox.files.atomic import save_new, writing_to
from pressbox.output.reports.retrosheet_files import add_lines, encoded, game_records
from pressbox.retrosheet.writer import write_game
from pressbox.season.sim.games import Played


class Written(NamedTuple):
    """One game's part of the files."""

    file: str
    records: bytes
    shared: dict[str, list[str]]  # lines for the TEAM and roster files, by the file's name


def written(game: Played) -> Written:
    files, year = write_game(game.setup, game.facts), game.setup.date[:4]
    rosters = {f"{team}{year}.ROS": lines for team, lines in files.rosters.items()}
    records = encoded(game_records(game.id, files))
    return Written(f"{year}{game.id[:3]}", records, rosters | {f"TEAM{year}": files.teams})


class EventFiles:
    def __init__(self, drafts: Path) -> None:
        self.drafts = drafts
        self.shared: dict[str, dict[str, str]] = defaultdict(dict)  # each file's lines, by id

    def add(self, game: Written) -> None:
        with (self.drafts / game.file).open("ab") as draft:
            draft.write(game.records)
        for name, lines in game.shared.items():
            self.shared[name].update((line.partition(",")[0], line) for line in lines)


@contextmanager
def event_files(folder: Path) -> Iterator[EventFiles]:
    """Nothing appears in the folder until every game has been played, and nothing there is replaced."""
    with writing_to(folder), tempfile.TemporaryDirectory(dir=folder, prefix=".pressbox-") as drafts:
        files = EventFiles(Path(drafts))
        yield files
        for name, lines in files.shared.items():
            add_lines(folder / name, list(lines.values()))
        for draft in sorted(files.drafts.iterdir()):
            save_new(folder, draft.name, {".EVN": draft.read_bytes()})
