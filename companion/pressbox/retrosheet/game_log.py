"""Retrosheet's game logs: one game a line, with its score and starting lineups, as text or in a zip."""

import csv
import datetime
import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path, PurePosixPath

from msgspec import Struct

from pressbox.errors import PressboxError
from pressbox.wording import printable
from pressbox_rules.files.text import decode

VERSION = 1  # of a GameLog as Pressbox keeps it
MOST_BYTES = 40_000_000  # packed or unpacked; a season has under 3 million
MOST_FILES = 500  # in a zip
MOST_GAMES = 5000  # in one year
LONGEST_LINE = 5000
MOST_TITLES = 10  # lines before the first game
LONGEST_WORD = 60
FIELDS, MOST_SCHEDULE_FIELDS = 161, 13
# Where things are in a line, counted from 0. A pair is the visitors' and the home team's.
DATE, NUMBER, FORFEIT, PARK, WINNER, LOSER, SAVER, REMARKS = 0, 1, 14, 16, 93, 95, 97, 159
TEAMS, LEAGUES, GAME_COUNTS, RUNS, PITCHERS, LINEUPS = (3, 6), (4, 7), (5, 8), (9, 10), (101, 103), (105, 132)
NUMBERS = {"0": 0, "1": 1, "2": 2, "3": 3, "A": 1, "B": 2}  # a letter is for a doubleheader of three teams
SEPTEMBER, MOST_POSTSEASON_GAMES, FIRST_INTERLEAGUE_YEAR = 9, 25, 1997
LATEST_CLOSING_DAY = 10, 7  # of any season since then
WANTED = "A game log has a name such as gl1961.zip."
RETROSHEETS_NAME = re.compile(r"^gl\w+\.|^\d{4}(schedule|sked)|\.ev\w$", re.IGNORECASE)
DATED_LINE = re.compile(r'^"?(\d{8}|date)"?[,;\t]', re.IGNORECASE | re.MULTILINE)
PLAIN_PACKING = zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED  # others unpack a whole block, whatever is declared
# What zipfile raises for a damaged file. RuntimeError also covers one that needs a password.
UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError)


class LoggedTeam(Struct, frozen=True, array_like=True):
    """All the ids are Retrosheet's. `order` is of players and positions, and is empty if it is not known."""

    code: str
    runs: int
    pitcher: str
    order: tuple[tuple[str, int], ...]
    decided: tuple[str, ...] = ()  # its pitchers who won, lost or saved the game


class LoggedGame(Struct, frozen=True, omit_defaults=True):
    """A suspended game has the date on which it began, and the score with which it ended."""

    date: datetime.date
    teams: tuple[LoggedTeam, LoggedTeam]
    number: int = 0  # in a doubleheader, from 1
    park: str = ""
    forfeit: str = ""  # V or H for the team that was given the game, or T for neither
    home_bats_first: bool = False
    postseason: bool = False


class GameLog(Struct):
    version: int = VERSION
    games: list[LoggedGame] = []
    names: dict[str, str] = {}  # of the starters, by id


def looks_like_a_log(path: Path) -> bool:
    """Or like another of Retrosheet's files that might be taken for one, going by its name or first lines."""
    names, head = [path.name], b""
    with suppress(OSError, IndexError, *UNREADABLE):
        if path.is_file() and zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                names += [PurePosixPath(name).name for name in archive.namelist()]
                if (first := archive.infolist()[0]).compress_type in PLAIN_PACKING:
                    head = archive.open(first).read(LONGEST_LINE)
        elif path.is_file():
            with path.open("rb") as file:
                head = file.read(LONGEST_LINE)
    named = path.suffix.casefold() == ".txt" or any(map(RETROSHEETS_NAME.search, names))
    return named or bool(DATED_LINE.search(decode(head)))


def read_log(path: Path) -> GameLog:
    try:
        if path.exists() and not path.is_file():
            raise PressboxError(f"{path} is not a file. {WANTED}")
        with path.open("rb") as file:
            return parse_log(file.read(MOST_BYTES + 1), str(path))
    except OSError as error:
        raise PressboxError(f"{path} cannot be read: {error.strerror or error}.") from error


def parse_log(data: bytes, name: str) -> GameLog:
    """A game that is there twice is taken once. Raises PressboxError, naming the line."""
    log, games = GameLog(), {}
    _check_size(len(data), name)
    for place, text in _logs_in_zip(data, name) if data.startswith(b"PK") else [(name, decode(data))]:
        for line, row in _rows(text, place):
            try:
                game = _game(row, log.names)
            except ValueError as error:
                raise PressboxError(f"{place}, line {line}: {error}") from error
            games[game.date, game.number, game.teams[1].code, game.teams[0].code] = game
    if not games:
        raise PressboxError(f"{name} has no games in it. {WANTED}")
    if max(Counter(date.year for date, *_ in games).values()) > MOST_GAMES:
        raise PressboxError(f"{name} has more than the limit of {MOST_GAMES:,} games in one year.")
    log.games = in_order(list(games.values()))
    return log


def in_order(games: Sequence[LoggedGame]) -> list[LoggedGame]:
    """By date, with a doubleheader's second game after the day's others."""
    return sorted(games, key=lambda game: (game.date, max(game.number, 1)))


def _check_size(size: int, name: str) -> None:
    if size > MOST_BYTES:
        raise PressboxError(f"{name} is over the limit of {MOST_BYTES // 10**6} MB for a game log.")


def _logs_in_zip(data: bytes, name: str) -> list[tuple[str, str]]:
    """Its game logs, or failing any its first file, so that the message can say what that is."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [one for one in archive.infolist() if not one.is_dir()]
            if len(members) > MOST_FILES:
                raise PressboxError(f"{name} holds more than the limit of {MOST_FILES} files.")
            _check_size(sum(one.file_size for one in members), name)
            if any(one.compress_type not in PLAIN_PACKING for one in members):
                raise PressboxError(f"{name} is packed in an unusual way. Unzip it, and use the text file.")
            files = [(one.filename, archive.open(one).read(one.file_size)) for one in members]
    except UNREADABLE as error:
        raise PressboxError(f"{name} is damaged, or locked with a password. Download it again.") from error
    logs = [file for file in files if _begins_as_a_log(file[1])] or files[:1]
    return [(f"{name}, {printable(inside)[:LONGEST_WORD]}", decode(content)) for inside, content in logs]


def _separator(text: str) -> str:
    return max(",;\t", key=text.count)


def _begins_as_a_log(data: bytes) -> bool:
    first = decode(data[:LONGEST_LINE]).strip().partition("\n")[0]
    return first.count(_separator(first)) >= FIELDS - 1


def _rows(text: str, name: str) -> Iterator[tuple[int, list[str]]]:
    """Blank lines are passed over, and so are any title and headings that someone has added."""
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip(" \t,;\x1a\0")]
    separator = _separator("".join(line for _, line in lines[:MOST_TITLES]))

    def cells(line: str) -> list[str]:
        row = next(csv.reader([line[:LONGEST_LINE].replace("\0", "")], delimiter=separator))
        return [cell.strip().removesuffix(".0") for cell in row]

    opening = [cells(line) for _, line in lines[:MOST_TITLES]]
    if opening and all(len(row) < FIELDS for row in opening):
        raise PressboxError(f"{name} {_what_it_is(opening[0])}. {WANTED}")
    titles = len(list(takewhile(_is_title, opening)))
    for number, line in lines[titles:]:
        if len(row := cells(line)) < FIELDS:
            raise PressboxError(f"{name}, line {number}: {len(row)} fields, not {FIELDS}. Is it cut short?")
        yield number, row


def _is_title(row: Sequence[str]) -> bool:
    """It may have a year. A game has more figures, however it has been spoilt."""
    return sum(map(str.isdecimal, row)) <= 1


def _what_it_is(first_row: Sequence[str]) -> str:
    opening = first_row[0].strip().casefold() if first_row else ""
    dated = opening == "date" or (len(opening) == len("YYYYMMDD") and opening.isdecimal())
    if dated and LEAGUES[1] < len(first_row) <= MOST_SCHEDULE_FIELDS:
        return "is a schedule, not a game log: it has no lineups or scores"
    if opening == "id":
        return "is an event file, not a game log"
    return "is not one of Retrosheet's game logs"


def _count(cell: str, what: str) -> int:
    if not (cell.isascii() and cell.isdecimal() and len(cell) <= 3):
        raise ValueError(f"{cell[:20]!r} is not {what}.")
    return int(cell)


def _word(cell: str) -> str:
    return printable(cell[:LONGEST_WORD])


def _game(row: Sequence[str], names: dict[str, str]) -> LoggedGame:
    try:
        date = datetime.date.fromisoformat(row[DATE])
    except ValueError:
        raise ValueError(f"{row[DATE][:20]!r} is not a date.") from None
    if row[NUMBER] not in NUMBERS:
        raise ValueError(f"{row[NUMBER][:20]!r} is not a game's number in its day.")
    if row[TEAMS[0]] == row[TEAMS[1]]:
        raise ValueError(f"{row[TEAMS[0]][:20]!r} cannot play itself.")
    teams = _team(row, 0, names), _team(row, 1, names)
    forfeit = row[FORFEIT] if row[FORFEIT] in ("V", "H", "T") else ""
    home_first, late = "HTBF" in row[REMARKS], _is_postseason(row, date)
    return LoggedGame(date, teams, NUMBERS[row[NUMBER]], _word(row[PARK]), forfeit, home_first, late)


def _is_postseason(row: Sequence[str], date: datetime.date) -> bool:
    """No field says so, but the teams' games are counted from 1 again, or the leagues meet out of season."""
    recounted = all(row[at].isdecimal() and float(row[at]) <= MOST_POSTSEASON_GAMES for at in GAME_COUNTS)
    could_not_meet = date.year < FIRST_INTERLEAGUE_YEAR or (date.month, date.day) > LATEST_CLOSING_DAY
    leagues_meet = row[LEAGUES[0]] != row[LEAGUES[1]] and could_not_meet
    return date.month >= SEPTEMBER and (recounted or leagues_meet)


def _team(row: Sequence[str], side: int, names: dict[str, str]) -> LoggedTeam:
    runs, against = (_count(row[RUNS[one]], "a score") for one in (side, 1 - side))
    starters = [at for at in range(LINEUPS[side], LINEUPS[side] + 27, 3) if row[at]]
    for at in (PITCHERS[side], *starters):
        if row[at] and row[at] not in names:
            names[_word(row[at])] = _word(row[at + 1])
    order = tuple((_word(row[at]), _count(row[at + 2] or "0", "a position")) for at in starters)
    decided = (_word(row[at]) for at in ((WINNER, SAVER) if runs > against else (LOSER,)) if row[at])
    return LoggedTeam(_word(row[TEAMS[side]]), runs, _word(row[PITCHERS[side]]), order, tuple(decided))
