"""Reading Retrosheet event files."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pressbox.retrosheet.fact_reader import FactReader
from pressbox.retrosheet.records import GameRecords, Malformed, games_in
from pressbox.retrosheet.rosters import Rosters
from pressbox.retrosheet.setup_reader import read_setup
from pressbox_rules.baseball.facts import Fact
from pressbox_rules.baseball.teams import Setup
from pressbox_rules.files.text import text_stream


@dataclass(frozen=True)
class RecordedGame:
    id: str
    setup: Setup
    facts: tuple[Fact, ...]
    warning: str = ""


@dataclass(frozen=True)
class Refused:
    """A game or a whole file that could not be read. The message names the file, the line and the cause."""

    message: str


def read_games(path: Path) -> Iterator[RecordedGame | Refused]:
    """Each game in file order. A bad one is refused and the rest still load; nothing is raised."""
    rosters = Rosters(path.parent)
    try:
        with text_stream(path.open("rb")) as file:
            games = games_in(file)
            preamble, found = next(games), False
            for game in games:
                if not found and (stray := _stray_record(preamble)):
                    yield Refused(f"{path}, line {stray}: A game must begin with an id record.")
                found = True
                yield _read(path, game, rosters)
            if not found:
                yield Refused(f"{path}, line 1: {_why_no_games(preamble)}")
    except OSError as error:
        yield Refused(f"{path}: {error.strerror or error}.")


def _read(path: Path, game: GameRecords, rosters: Rosters) -> RecordedGame | Refused:
    name = (game.id or "")[:40]
    try:
        if game.fault:
            raise game.fault
        setup = read_setup(game, rosters)
        reader = FactReader(setup)
        reader.read(game)
    except Malformed as fault:
        return Refused(
            f"{path}, line {fault.line}, game {name if name.isprintable() else repr(name)}: {fault}"
        )
    warning = f"{path}, line {game.records[-1].line}, game {name}: {reader.warning}" if reader.warning else ""
    return RecordedGame(name, setup, tuple(reader.facts), warning)


def _stray_record(preamble: GameRecords) -> int | None:
    """Comments and titles may come before the first game, but not parts of one."""
    return next((line for line, fields in preamble.records if fields[0] in ("info", "start", "play")), None)


def _why_no_games(preamble: GameRecords) -> str:
    first = preamble.records[0].fields[0] if preamble.records else ""
    if first.startswith(("PK\x03\x04", "\x1f")):
        return "This is a compressed file or a workbook. Give the event files inside it."
    if first.startswith(("id;", "id\t")):
        return "The fields of an event file must be separated by commas."
    if not preamble.records and not preamble.fault:
        return "The file is empty."
    return "This is not a Retrosheet event file: no line begins with 'id,'."
