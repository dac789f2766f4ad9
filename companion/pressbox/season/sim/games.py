"""A replay: a series or a season that the computer plays, one game at a time, and does not save."""

import datetime
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from pressbox.retrosheet.ids import team_codes
from pressbox.season.league.new_league import season_entries
from pressbox.season.schedules import Day, date_of, season_days
from pressbox.teams import find
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.advance import Moment
from pressbox_rules.baseball.facts import Fact
from pressbox_rules.baseball.scoring.book import keep_book
from pressbox_rules.baseball.scoring.box import BoxScore, box_of
from pressbox_rules.baseball.teams import Setup, Side, Team
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.season.playing_time import Usage
from pressbox_rules.table.cards import Club
from pressbox_rules.table.ruleset import Ruleset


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

    def next_game(self, dh: bool) -> Team:
        if self._usage:
            today = self._usage.next_game(dh)
            return self._usage.with_reserves(today) if self._needs_reserves else today
        team, turn = self.club.team, self._games
        lineup = lineups.with_dh(team, dh)
        if team.rotation:
            lineup = lineups.with_player(lineup, 0, team.rotation[turn % len(team.rotation)])
        return replace(team, lineup=lineup)

    def played(self, side: Side, game: Iterable[Moment]) -> None:
        self._games += 1
        if self._usage:
            self._usage.played(side, game)


@dataclass(frozen=True)
class Replay:
    year: int
    entrants: Mapping[str, Contender]
    days: Iterable[Day[str]]
    games: int
    real_season: bool = False  # it is compared with the real one, so pitchers bat wherever they really did

    @classmethod
    def of_season(cls, ruleset: Ruleset, year: int, share: float = 1) -> "Replay":
        """Every AL and NL team's real number of games, or that share of them."""
        entrants: dict[str, Contender] = {}
        leagues: dict[str, dict[str, int]] = {}
        for entry in season_entries(year):
            entrants[entry.id] = Contender(ruleset, find.real_club(ruleset, entry.id))
            leagues.setdefault(entry.league, {})[entry.id] = round(entry.games * share)
        days = list(season_days(list(leagues.values())))
        return cls(year, entrants, days, sum(map(len, days)), real_season=True)

    @classmethod
    def of_series(cls, away: Contender, home: Contender, games: int) -> "Replay":
        year = home.season.league.year if home.season else datetime.date.today().year
        return cls(year, {"away": away, "home": home}, ([("away", "home")] for _ in range(games)), games)

    def play(self, simulator: Simulator) -> Iterator[Played]:
        ruleset = simulator.ruleset
        for day, meetings in enumerate(self.days):
            date, number = date_of(self.year, day)
            for meeting in meetings:
                away, home = both = [self.entrants[name] for name in meeting]
                by_the_book = not self.real_season and ruleset.calls_for_dh(away.club.team, home.club.team)
                dh = by_the_book or home.hosts_with_dh
                ratings = {name: [away.ratings[name], home.ratings[name]] for name in home.ratings}
                info = ruleset.park(None) | ruleset.rated(ratings)
                setup = Setup((away.next_game(dh), home.next_game(dh)), date=date, info=info)
                facts, states = simulator.play_out(setup, (away.club.cards, home.club.cards))
                for side, entrant in zip(Side, both, strict=True):
                    entrant.played(side, map(Moment, states, facts, states[1:]))
                game_id = f"{team_codes(setup)[Side.HOME]}{date.replace('-', '')}{number}"
                yield Played(game_id, meeting, setup, facts, box_of(keep_book(setup, facts, states)))
