"""One year of a game log, matched with Pressbox's teams and players."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property
from pathlib import Path

from pressbox.errors import PressboxError
from pressbox.retrosheet.codes import NUMBER_KEY, REAL_SCORE_KEY, SOURCE_KEY
from pressbox.retrosheet.game_log import GameLog, LoggedGame, LoggedTeam, read_log
from pressbox.teams import majors
from pressbox.teams.game_logs import shelf
from pressbox.teams.game_logs.real_games import RealGame, RealSide
from pressbox.teams.game_logs.real_lineups import LineupMaker
from pressbox.teams.game_logs.whereabouts import Sighting, Whereabouts
from pressbox.teams.majors import library
from pressbox_rules.baseball.stats import Record
from pressbox_rules.baseball.teams import Setup
from pressbox_rules.formats.rosters import slug

OPENING, CLOSING = (4, 10), (9, 30)  # the month and day, where a log is too short to say


class RealSeason:
    """One year of a log. `logged` are its games between teams that Pressbox has, postseason and all."""

    def __init__(self, year: int, log: GameLog) -> None:
        self.year, self._names = year, log.names
        self.entries = shelf.teams_by_code(year)
        self.logged = shelf.playable(log).get(year, [])
        self._lineups: dict[str, LineupMaker] = {}  # by team code
        self._games: dict[LoggedGame, RealGame] = {}

    @cached_property
    def regular(self) -> list[LoggedGame]:
        return [game for game in self.logged if not game.postseason]

    @property
    def schedule(self) -> list[LoggedGame]:
        """What a replay plays: the season, or the postseason if the log has nothing else."""
        return self.regular or self.logged

    def team_ids(self, game: LoggedGame) -> tuple[str, str]:
        away, home = (self.entries[team.code].id for team in game.teams)
        return away, home

    @cached_property
    def shortfall(self) -> str:
        return shelf.shortfall(self.year, self.logged)

    def between(self, teams: Collection[str]) -> list[RealGame]:
        """Their games with each other, in order."""
        return [self.game(one) for one in self.schedule if all(team in teams for team in self.team_ids(one))]

    def game(self, logged: LoggedGame) -> RealGame:
        """It is remembered, so that a screen can do this slow work beforehand, a little at a time."""
        if logged not in self._games:
            self._games[logged] = self._worked_out(logged)
        return self._games[logged]

    def _worked_out(self, logged: LoggedGame) -> RealGame:
        away, home = logged.teams
        owners = [code for code, park in self._parks.items() if park == logged.park]
        owner = home.code if home.code in owners else next(iter(owners), None)
        return RealGame(
            logged.date.isoformat(),
            logged.number,
            (self._side(logged, away), self._side(logged, home)),
            (away.runs, home.runs),
            logged.forfeit,
            logged.home_bats_first,
            self.entries[owner].id if owner else "",
        )

    def gone(self, team_id: str) -> dict[str, str]:
        """Its players who ended the season with another team, and that team's nickname."""
        code = next(code for code, entry in self.entries.items() if entry.id == team_id)
        elsewhere = self._whereabouts.elsewhere(code, datetime.date.max)
        return {one: self.entries[its].short for one, its in elsewhere.items()}

    @cached_property
    def _parks(self) -> dict[str, str]:
        """Each team's is the one in which it was the host most often."""
        hosted = Counter((game.teams[1].code, game.park) for game in self.logged)
        return dict(place for place, _ in reversed(hosted.most_common()))

    @cached_property
    def _rosters(self) -> dict[str, tuple[Record, ...]]:
        """By team code. The Negro leagues' records overlap in time, so they say nothing of trades."""
        leagues = {self.entries[team.code].league for game in self.logged for team in game.teams}
        leagues.update(majors.MAJOR_LEAGUES)
        wanted = {code: one for code, one in self.entries.items() if one.league in leagues}
        return {code: library.stored(entry).records for code, entry in wanted.items()}

    @cached_property
    def _ids(self) -> dict[str, dict[str, str]]:
        """Pressbox's ids by team code and Retrosheet's id. Failing that id, a man is known by his name."""
        found: dict[str, dict[str, str]] = {}
        named = {slug(name): retro_id for retro_id, name in self._names.items()}
        for code, records in self._rosters.items():
            players = [one.player for one in records]
            by_name = {named[name]: one.id for one in players if (name := slug(one.name)) in named}
            by_id = {one.retro_id: one.id for one in players if one.retro_id}
            found[code] = by_name | by_id
        return found

    def _sightings(self) -> Iterator[Sighting]:
        for game in self.logged:
            for team in game.teams:
                ids, named = self._ids[team.code], {team.pitcher, *team.decided, *dict(team.order)}
                yield from (Sighting(game.date, team.code, ids[one]) for one in named if one in ids)

    @cached_property
    def _whereabouts(self) -> Whereabouts:
        dates = defaultdict(list)
        for game in self.regular:
            for team in game.teams:
                dates[team.code].append(game.date)
        opening = self.regular[0].date if self.regular else datetime.date(self.year, *OPENING)
        closing = datetime.date(self.year, *CLOSING)
        if postseason := [game.date for game in self.logged if game.postseason]:
            closing = min(closing, postseason[0])
        return Whereabouts(self._rosters, dates, self._sightings(), (opening, closing))

    def _side(self, game: LoggedGame, team: LoggedTeam) -> RealSide:
        entry = self.entries[team.code]
        if team.code not in self._lineups:
            maker = LineupMaker(majors.load_team(entry.id), self._ids[team.code], self._names)
            self._lineups[team.code] = maker
        elsewhere = self._whereabouts.elsewhere(team.code, game.date)
        unseen = [] if game.postseason else self._whereabouts.unseen(team.code, game.date)
        lineup, note = self._lineups[team.code].lineup(team, bool(game.forfeit), {*elsewhere, *unseen})
        playing = {lineup.pitcher, *(spot.player for spot in lineup.order)}
        return RealSide(
            entry.id,
            lineup,
            {one: self.entries[code].short for one, code in elsewhere.items() if one not in playing},
            tuple(one for one in unseen if one not in playing and one not in elsewhere),
            note,
        )


def season_log(year: int, path: Path | None = None) -> RealSeason | None:
    """That year of the file, or with no file the season that has been imported, if it has been."""
    if path is None:
        kept = RealSeason(year, shelf.kept_log(year))
        return kept if kept.regular else None
    log = read_log(path)
    years = sorted({game.date.year for game in log.games})
    if year not in years:
        has = f"{years[0]} to {years[-1]}" if years[1:] else years[0]
        raise PressboxError(f"{path} has no games of {year}. It is the log of {has}.")
    if not (found := RealSeason(year, log)).logged:
        raise PressboxError(f"{path}: {shelf.no_teams(log)}")
    return found


def next_in_series(setup: Setup) -> RealGame | None:
    """If that is a replay of a real game: the two teams' next, where it was against each other."""
    if REAL_SCORE_KEY not in setup.info or SOURCE_KEY in setup.info:
        return None
    date, codes = datetime.date.fromisoformat(setup.date), {team.retro_id for team in setup.teams}
    try:
        season = RealSeason(date.year, shelf.kept_log(date.year))
    except PressboxError:  # he is told of a damaged log when he asks for a real game
        return None
    played = date, int(setup.info[NUMBER_KEY])
    for game in season.logged:
        playing = {team.code for team in game.teams}
        if (game.date, game.number) > played and playing & codes:
            return season.game(game) if playing == codes else None
    return None
