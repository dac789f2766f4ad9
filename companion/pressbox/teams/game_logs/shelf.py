"""The game logs that the player has imported: a file for each year, with its postseason."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from pressbox.errors import PressboxError
from pressbox.files.atomic import writing_to
from pressbox.files.data_folder import data_folder
from pressbox.files.json_file import DamagedFileError, load_json
from pressbox.files.transaction import change_files
from pressbox.retrosheet.game_log import VERSION, GameLog, LoggedGame, in_order
from pressbox.retrosheet.log_file import MOST_BYTES
from pressbox.storage import set_aside
from pressbox.teams import majors
from pressbox.wording import plural

FOLDER = "game-logs"
FEW_GAMES = 5  # a whole log may differ from the statistics by a few forfeits and protested games


@dataclass
class Added:
    """What an import added: by year, how many games of the season and of the postseason."""

    seasons: Counter[int] = field(default_factory=Counter)
    postseasons: Counter[int] = field(default_factory=Counter)
    remarks: list[str] = field(default_factory=list)

    @property
    def years(self) -> list[int]:
        return sorted(self.seasons + self.postseasons)

    @property
    def summary(self) -> str:
        first, last, games = self.years[0], self.years[-1], self.seasons.total() + self.postseasons.total()
        years = first if first == last else f"{first} to {last}"
        return " ".join([f"Added {games:,} real {plural(games, 'game')}, {years}.", *self.remarks])


def path_of(year: int) -> Path:
    return data_folder() / FOLDER / f"{year}.json"


def file_name(year: int | None) -> str:
    """Retrosheet's name for a season's log, or with no year for that of every World Series."""
    return f"gl{year or 'ws'}.zip"


def kept_log(year: int) -> GameLog:
    """It has no games if none has been imported."""
    try:
        return load_json(path_of(year), GameLog, VERSION, MOST_BYTES)
    except DamagedFileError as error:
        raise DamagedFileError(f"{path_of(year)} is damaged. Import the game log of {year} again.") from error


def teams_by_code(year: int) -> dict[str, majors.Entry]:
    """Of two teams with one code, the major leagues' has it."""
    return {entry.code: entry for entry in reversed(majors.entries(year))}


def playable(log: GameLog) -> dict[int, list[LoggedGame]]:
    """By year, the games between teams that Pressbox has."""
    codes = {year: teams_by_code(year) for year in {game.date.year for game in log.games}}
    found = defaultdict(list)
    for game in log.games:
        if all(team.code in codes[game.date.year] for team in game.teams):
            found[game.date.year].append(game)
    return dict(found)


def shortfall(year: int, games: Collection[LoggedGame]) -> str:
    """Says so if those are only a part of their leagues' season."""
    entries, regular = teams_by_code(year), [game for game in games if not game.postseason]
    leagues = {entries[team.code].league for game in regular for team in game.teams}
    real = sum(entry.games for entry in entries.values() if entry.league in leagues) // 2
    short = real - len(regular) > FEW_GAMES
    return f"The log has only {len(regular):,} of the {real:,} games of {year}." if short else ""


def keep(logs: Iterable[tuple[str, GameLog]]) -> Added:
    """Adds the games of these named logs, all or none."""
    new: dict[int, list[LoggedGame]] = {}
    names: dict[str, str] = {}
    left_out = 0
    for name, log in logs:
        if not (found := playable(log)):
            raise PressboxError(f"{name}: {no_teams(log)}")
        for year, games in found.items():
            new[year] = _merged(new.get(year, []), games)
        names |= log.names
        left_out += len(log.games) - sum(map(len, found.values()))
    added, files = Added(), {}
    if left_out:
        added.remarks.append(f"Left out {left_out:,} whose teams Pressbox does not have.")
    for year, games in new.items():
        old = _earlier(year)
        whole = _merged(old.games, games)
        files[path_of(year)] = _encoded(whole, old.names | names)
        added.seasons.update(year for game in games if not game.postseason)
        added.postseasons.update(year for game in games if game.postseason)
        if year in added.seasons and (short := shortfall(year, whole)):
            added.remarks.append(short)
    with writing_to(data_folder()):
        change_files(data_folder(), files, ())
    return added


def _encoded(games: list[LoggedGame], names: dict[str, str]) -> bytes:
    """With the names of only its own starters."""
    teams = [team for game in games for team in game.teams]
    starters = {team.pitcher for team in teams} | {player for team in teams for player, _ in team.order}
    log = GameLog(VERSION, games, {one: names[one] for one in sorted(starters & names.keys())})
    return msgspec.json.encode(log) + b"\n"


def no_teams(log: GameLog) -> str:
    first, known = log.games[0], majors.years()
    if first.date.year in known:
        away, home = first.teams
        return f"Pressbox does not have its teams, such as {away.code} and {home.code} of {first.date.year}."
    return f"it is of {first.date.year}, and Pressbox has the teams of {known[0]} to {known[-1]}."


def _earlier(year: int) -> GameLog:
    try:
        return kept_log(year)
    except DamagedFileError:
        set_aside(path_of(year))
        return GameLog()


def _merged(old: list[LoggedGame], new: list[LoggedGame]) -> list[LoggedGame]:
    """The new games take the place of any that their hosts had on the same days."""
    days = {(game.date, game.teams[1].code) for game in new}
    return in_order([*(game for game in old if (game.date, game.teams[1].code) not in days), *new])
