"""Retrosheet's game logs: one game a line, with its score and starting lineups."""

import datetime
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from pressbox.errors import PressboxError
from pressbox.retrosheet.log_file import MOST_BYTES, WANTED, game_rows
from pressbox.wording import printable

VERSION = 1  # of a GameLog as Pressbox keeps it
MOST_GAMES = 5000  # in one year
LONGEST_WORD = 60
# Where things are in a line, counted from 0. A pair is the visitors' and the home team's.
DATE, NUMBER, FORFEIT, PARK, WINNER, LOSER, SAVER, REMARKS = 0, 1, 14, 16, 93, 95, 97, 159
TEAMS, LEAGUES, GAME_COUNTS, RUNS, PITCHERS, LINEUPS = (3, 6), (4, 7), (5, 8), (9, 10), (101, 103), (105, 132)
NUMBERS = {"0": 0, "1": 1, "2": 2, "3": 3, "A": 1, "B": 2}  # a letter is for a doubleheader of three teams
SEPTEMBER, MOST_POSTSEASON_GAMES, FIRST_INTERLEAGUE_YEAR = 9, 25, 1997
LATEST_CLOSING_DAY = 10, 7  # of any season since then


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
    for place, row in game_rows(data, name):
        try:
            game = _game(row, log.names)
        except ValueError as error:
            raise PressboxError(f"{place}: {error}") from error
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
        raise ValueError(f"{row[DATE][:20]!r} is not a date such as 19610411.") from None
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
