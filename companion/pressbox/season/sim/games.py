"""A replay: a series or a season that the computer plays and does not save."""

import datetime
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from pressbox.errors import PressboxError
from pressbox.retrosheet.ids import team_codes
from pressbox.season.league.new_league import season_entries
from pressbox.season.parallel.pipeline import Pipeline, in_parallel
from pressbox.season.parallel.processes import Worker
from pressbox.season.parallel.rosters import SlimSetup
from pressbox.season.schedules import Day, date_of, season_days
from pressbox.teams import find, game_logs
from pressbox.teams.game_logs import RealGame, RealSide
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.advance import Moment
from pressbox_rules.baseball.facts import Fact
from pressbox_rules.baseball.scoring.book import keep_book
from pressbox_rules.baseball.scoring.box import BoxScore, box_of
from pressbox_rules.baseball.teams import Setup, Side, Team
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.season.playing_time import Usage, Workload, workloads
from pressbox_rules.table.cards import Club
from pressbox_rules.table.ruleset import Ruleset

Kept = TypeVar("Kept")


class Meeting(Struct, frozen=True):
    """A game on the schedule."""

    names: tuple[str, str]  # the entrants', visitors first
    date: str
    number: int = 0  # among the host's games on that date
    real: RealGame | None = None  # from a game log


@dataclass(frozen=True)
class Played:
    id: str  # as Retrosheet would have it
    names: tuple[str, str]  # the entrants', visitors first
    setup: Setup
    facts: list[Fact]
    box: BoxScore


class Contender:
    """A real team uses its players as much as it really did. Any other goes round its rotation."""

    def __init__(self, ruleset: Ruleset, club: Club) -> None:
        self.club, self.season = club, find.season_of(club.team.id)
        self.ratings = find.team_ratings(ruleset, club)
        self._usage = Usage(self.season) if self.season else None
        self._needs_reserves = ruleset.limits_relief
        self._games = 0

    @property
    def hosts_with_dh(self) -> bool:
        return self.season.league.designated_hitter if self.season else self.club.team.lineup.has_dh

    @property
    def starters_hand(self) -> str:
        """In its next game, where the other team may pick its batters by it."""
        return self._usage.next_starter().throws if self._usage else ""

    def next_game(self, dh: bool, real: RealSide | None = None, facing: str = "") -> Team:
        if usage := self._usage:
            today = usage.around(real.lineup, real.absent) if real else usage.next_game(dh, facing=facing)
            return usage.with_reserves(today, real.absent if real else ()) if self._needs_reserves else today
        team, turn = self.club.team, self._games
        self._games += 1
        lineup = lineups.with_dh(team, dh)
        if team.rotation:
            lineup = lineups.with_player(lineup, 0, team.rotation[turn % len(team.rotation)])
        return replace(team, lineup=lineup)

    def count(self, workload: Workload) -> None:
        if self._usage:
            self._usage.count(workload)


@dataclass(frozen=True)
class Replay:
    year: int
    entrants: Mapping[str, Contender]
    schedule: Sequence[Meeting]
    real_season: bool = False  # it is compared with the real one, so pitchers bat wherever they really did
    park: str | None = None  # of every game, in place of the host's own
    caveats: Sequence[str] = ()  # where a replay from a log is not the whole season as it was played

    @classmethod
    def of_season(
        cls,
        ruleset: Ruleset,
        year: int,
        share: float = 1,
        game_log: Path | None = None,
        park: str | None = None,
        workers: Iterable[Worker] = (),
    ) -> "Replay":
        """Every AL and NL team's real number of games, or that share of them.

        They are the real games if there is a log: the one given, or else a whole one that has been imported.
        """
        leagues: dict[str, dict[str, int]] = {}
        for entry in season_entries(year):
            leagues.setdefault(entry.league, {})[entry.id] = round(entry.games * share)
        ids = [team for league in leagues.values() for team in league]
        real, caveats = _logged(year, game_log, ids)
        if real:
            schedule = [_as_played(game) for game in real[: round(len(real) * share)]]
        else:
            schedule = _dated(year, season_days(list(leagues.values())))
        clubs = in_parallel(list(workers), partial(find.real_club, ruleset), ids)
        entrants = {team: Contender(ruleset, club) for team, club in zip(ids, clubs, strict=True)}
        return cls(year, entrants, schedule, real_season=True, park=park, caveats=caveats)

    @classmethod
    def of_series(cls, away: Contender, home: Contender, games: int, park: str | None = None) -> "Replay":
        year = home.season.league.year if home.season else datetime.date.today().year
        return cls(year, {"away": away, "home": home}, _dated(year, [[("away", "home")]] * games), park=park)

    @property
    def games(self) -> int:
        return len(self.schedule)

    def play(self, simulator: Simulator) -> Iterator[Played]:
        return self.results(simulator, lambda game: game)

    def results(
        self, simulator: Simulator, keep: Callable[[Played], Kept], workers: Iterable[Worker] = ()
    ) -> Iterator[Kept]:
        """What `keep` makes of each game, in the process that played it. The workers change no game."""
        clubs = {name: entrant.club for name, entrant in self.entrants.items()}
        prepare, work = partial(self._task, simulator.ruleset), partial(_play, simulator, clubs, keep)
        pipeline = Pipeline(list(workers), self._real_teams, prepare, work)
        for meeting, (kept, both, stood_in) in pipeline.run(self.schedule):
            for name, workload in zip(meeting.names, both, strict=True):
                self.entrants[name].count(workload)
            simulator.stood_in |= stood_in
            yield kept

    def _real_teams(self, meeting: Meeting) -> list[str]:
        """Only their lineups depend on their earlier games."""
        return [name for name in meeting.names if self.entrants[name].season]

    def _task(self, ruleset: Ruleset, meeting: Meeting) -> tuple[Meeting, SlimSetup]:
        teams = [self.entrants[name].club.team for name in meeting.names]
        return replace(meeting, real=None), SlimSetup.of(self._set_up(ruleset, meeting), teams)

    def _set_up(self, ruleset: Ruleset, meeting: Meeting) -> Setup:
        (away, home), real = (self.entrants[name] for name in meeting.names), meeting.real
        by_the_book = not self.real_season and ruleset.calls_for_dh(away.club.team, home.club.team)
        dh = by_the_book or home.hosts_with_dh
        ratings = {name: [away.ratings[name], home.ratings[name]] for name in home.ratings}
        parks_owner = self.entrants.get(real.park_of) if real else home
        info = ruleset.park(self.park, parks_owner.season if parks_owner else None) | ruleset.rated(ratings)
        if real is None:
            hand = away.starters_hand
            teams = away.next_game(dh, facing=home.starters_hand), home.next_game(dh, facing=hand)
            return Setup(teams, date=meeting.date, info=info)
        teams = away.next_game(dh, real.sides[Side.AWAY]), home.next_game(dh, real.sides[Side.HOME])
        return Setup(teams, real.innings, real.home_bats_first, real.date, info | real.info)


def _logged(year: int, path: Path | None, teams: Sequence[str]) -> tuple[list[RealGame], list[str]]:
    """The real games, if there is a log to go by, and any caveats."""
    log = game_logs.season_log(year, path)
    if log is None or (log.shortfall and path is None):
        return [], []
    if not (games := log.between(teams)) and path:
        raise PressboxError(f"{path} has no games between the teams that are to play.")
    caveats = [log.shortfall] if log.shortfall else []
    if notes := [f"{game.date}: {side.note}" for game in games for side in game.sides if side.note]:
        caveats.append(f"Starting lineups that are not quite the real ones: {len(notes):,}. {notes[0]}")
    return games, caveats


def _as_played(game: RealGame) -> Meeting:
    return Meeting((game.sides[Side.AWAY].team, game.sides[Side.HOME].team), game.date, game.number, game)


def _dated(year: int, days: Iterable[Day[str]]) -> list[Meeting]:
    return [Meeting(names, *date_of(year, day)) for day, pairs in enumerate(days) for names in pairs]


def _play(
    simulator: Simulator,
    clubs: Mapping[str, Club],
    keep: Callable[[Played], Kept],
    task: tuple[Meeting, SlimSetup],
) -> tuple[Kept, Sequence[Workload], set[str]]:
    """Each game has dice of its own, so it is the same in whichever process and order it is played."""
    meeting, slim = task
    away, home = (clubs[name] for name in meeting.names)
    setup = slim.whole((away.team, home.team))
    simulator.chance.seed(f"{simulator.seed} {meeting.names[Side.HOME]} {meeting.date} {meeting.number}")
    facts, states = simulator.play_out(setup, (away.cards, home.cards))
    game_id = f"{team_codes(setup)[Side.HOME]}{meeting.date.replace('-', '')}{meeting.number}"
    game = Played(game_id, meeting.names, setup, facts, box_of(keep_book(setup, facts, states)))
    return keep(game), workloads(map(Moment, states, facts, states[1:])), simulator.stood_in
