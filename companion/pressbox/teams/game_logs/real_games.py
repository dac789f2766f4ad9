"""A log's games in Pressbox's own terms: its teams, its players, and lineups that can be played."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from pressbox.errors import PressboxError
from pressbox.retrosheet.codes import NUMBER_KEY, REAL_SCORE_KEY
from pressbox.retrosheet.game_log import GameLog, LoggedGame, LoggedTeam, read_log
from pressbox.teams import majors
from pressbox.teams.game_logs import shelf
from pressbox.teams.game_logs.whereabouts import Sighting, Whereabouts
from pressbox.teams.majors import library
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.stats import Record, TeamSeason
from pressbox_rules.baseball.teams import FIELD, PITCHER, Lineup, Position, Spot, Team
from pressbox_rules.errors import RulesError
from pressbox_rules.formats.rosters import slug
from pressbox_rules.season import depth_chart

LINEUP_PLACES = ({*FIELD}, {*FIELD[1:], Position.DESIGNATED_HITTER})
NO_LINEUP = "The log has no lineup for this game, so the regulars play."
NEVER_BEGUN = "The real game was forfeited before it began, so the regulars play."
OPENING, CLOSING = (4, 10), (9, 30)  # the month and day, where a log is too short to say


class RealSide(Struct, frozen=True, omit_defaults=True):
    """One team on one day. A league saves these."""

    team: str
    lineup: Lineup
    elsewhere: dict[str, str] = {}  # its players who were with another team, and that team's nickname
    unseen: tuple[str, ...] = ()  # its regulars who started no game near that day
    note: str = ""  # why the lineup is not quite the real one

    @property
    def absent(self) -> set[str]:
        return {*self.elsewhere, *self.unseen}

    def on_the_day(self, team: Team) -> Team:
        """With this lineup, and without those who were with another team."""
        players = tuple(one for one in team.players if one.id not in self.elsewhere)
        rotation = tuple(one for one in team.rotation if one not in self.elsewhere)
        return replace(team, players=players, lineup=self.lineup, rotation=rotation)


class RealGame(Struct, frozen=True):
    """`park_of` is the team whose home park it was in, and is empty for any other park."""

    date: str
    number: int  # in a doubleheader, from 1
    sides: tuple[RealSide, RealSide]
    runs: tuple[int, int]
    forfeit: str
    home_bats_first: bool
    park_of: str

    @property
    def info(self) -> dict[str, str]:
        return real_info(self.runs, self.number, self.forfeit)


def real_info(runs: tuple[int, int], number: int, forfeit: str) -> dict[str, str]:
    """What a set-up's info keeps of the real game."""
    return {REAL_SCORE_KEY: f"{runs[0]} {runs[1]} {forfeit}".strip(), NUMBER_KEY: str(number)}


class RealSeason:
    """One year of a log. `logged` are its games between teams that Pressbox has, postseason and all."""

    def __init__(self, year: int, log: GameLog) -> None:
        self.year, self._names = year, log.names
        self.entries = shelf.teams_by_code(year)
        self.logged = shelf.playable(log).get(year, [])
        self._seasons: dict[str, TeamSeason] = {}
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

    def shortfall(self, teams: Collection[str]) -> str:
        """Says so if it lacks some of those teams' games."""
        real = sum(entry.games for entry in self.entries.values() if entry.id in teams)
        have = sum(team in teams for game in self.regular for team in self.team_ids(game))
        lacking = (real - have) // 2
        return f"The log lacks about {lacking:,} of the season's games." if have and lacking > 1 else ""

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
        wanted = {code: one for code, one in self.entries.items() if one.league in leagues | {"AL", "NL"}}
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
        if entry.id not in self._seasons:
            self._seasons[entry.id] = majors.load_team(entry.id)
        elsewhere = self._whereabouts.elsewhere(team.code, game.date)
        unseen = [] if game.postseason else self._whereabouts.unseen(team.code, game.date)
        lineup, note = self._lineup(game, team, self._seasons[entry.id], {*elsewhere, *unseen})
        playing = {lineup.pitcher, *(spot.player for spot in lineup.order)}
        return RealSide(
            entry.id,
            lineup,
            {one: self.entries[code].short for one, code in elsewhere.items() if one not in playing},
            tuple(one for one in unseen if one not in playing and one not in elsewhere),
            note,
        )

    def _lineup(
        self, game: LoggedGame, team: LoggedTeam, season: TeamSeason, absent: set[str]
    ) -> tuple[Lineup, str]:
        """A man who is not in the team's statistics has no card, so another takes his place."""
        ids, places = self._ids[team.code], [place for _, place in team.order]
        starter = team.pitcher or next((one for one, place in team.order if place == PITCHER), "")
        if len(places) != len(FIELD) or set(places) not in LINEUP_PLACES:
            return _regulars(season, ids.get(starter), absent), NEVER_BEGUN if game.forfeit else NO_LINEUP
        notes, chosen = [], {}
        men = {place: one for one, place in team.order}
        if men.get(PITCHER, starter) != starter:
            notes.append(f"{self._names.get(men[PITCHER])} was in the lineup, but did not start.")
        men[PITCHER] = starter
        taken = {ids[one] for one in men.values() if one in ids}
        for place, one in men.items():
            chosen[place] = ids.get(one) or _cover(season, Position(place), taken, absent)
            if one not in ids:
                taken.add(chosen[place])
                name, cover = self._names.get(one, "The starter"), season.team.player(chosen[place]).name
                notes.append(f"{name} is not in the team's statistics, so {cover} plays.")
        lineup = Lineup(tuple(Spot(chosen[place], Position(place)) for place in places), chosen[PITCHER])
        try:
            lineups.check(replace(season.team, lineup=lineup))
        except RulesError as error:
            return _regulars(
                season, ids.get(starter), absent
            ), f"The log is wrong: {error} The regulars play."
        return lineup, " ".join(notes)


def _regulars(season: TeamSeason, starter: str | None, absent: set[str]) -> Lineup:
    present = [one for one in season.records if one.player.id not in absent or one.player.id == starter]
    records = present if len(present) > len(FIELD) + 1 else season.records
    starters = [starter] if starter else [one for one in season.team.rotation if one not in absent]
    return depth_chart.lineup(records, season.league.designated_hitter, starters)


def _cover(season: TeamSeason, place: Position, taken: set[str], absent: set[str]) -> str:
    free = [one for one in season.records if one.player.id not in taken]
    best = max(free, key=lambda one: (one.player.id not in absent, depth_chart.fitness(one, place)))
    return best.player.id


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


def season(year: int, path: Path | None, teams: Collection[str]) -> list[RealGame]:
    """The games between those teams, in order. There are none if there is no log."""
    if (log := season_log(year, path)) is None:
        return []
    games = [log.game(one) for one in log.schedule if all(team in teams for team in log.team_ids(one))]
    if path and not games:
        raise PressboxError(f"{path} has no games between the teams that are to play.")
    return games
