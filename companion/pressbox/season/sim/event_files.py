"""A replay as Retrosheet's files: one of events for each home team and year, with TEAM and roster files."""

import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pressbox.files.atomic import save_new, writing_to
from pressbox.output.reports.retrosheet_files import add_lines, encoded, game_records
from pressbox.retrosheet.writer import write_game
from pressbox.season.sim.games import Played


class EventFiles:
    def __init__(self, drafts: Path) -> None:
        self.drafts = drafts
        self.shared: dict[str, dict[str, str]] = defaultdict(dict)  # each file's lines, by id

    def add(self, game: Played) -> None:
        files, year = write_game(game.setup, game.facts), game.setup.date[:4]
        with (self.drafts / f"{year}{game.id[:3]}").open("ab") as draft:
            draft.write(encoded(game_records(game.id, files)))
        rosters = {f"{team}{year}.ROS": lines for team, lines in files.rosters.items()}
        for name, lines in (rosters | {f"TEAM{year}": files.teams}).items():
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
