"""What a league is, as it is saved: its form, its rules and its own copy of each team."""

import datetime
from enum import StrEnum
from functools import cached_property

from msgspec import Struct

from pressbox.teams.game_logs import RealSide
from pressbox_rules.baseball.stats import TeamSeason
from pressbox_rules.baseball.teams import Lineup, Team

DIVISIONS = {"E": "East", "C": "Central", "W": "West"}
ELSEWHERE = -1  # in the place of a team's number: a team that is not in the league, or no team's park


class Form(StrEnum):
    SERIES = "series"
    ROUND_ROBIN = "round robin"
    SEASON = "season"


class Others(StrEnum):
    """What becomes of the games that the player's team is not in."""

    HIS_CHOICE = ""
    HISTORY = "history"  # they are not fixtures, and their real results count
    QUICK_PLAY = "quick-play"  # before each of his own


class RealResult(Struct, frozen=True, array_like=True):
    """A game of a season as played. `fixture` is 0 for one that is taken from history."""

    day: int
    away: int
    home: int
    runs: tuple[int, int]
    forfeit: str = ""  # V or H for the team that was given the game, or T for neither
    fixture: int = 0
    number: int = 0  # in a doubleheader, from 1
    home_bats_first: bool = False
    park_of: int = ELSEWHERE


class Round(Struct, frozen=True, array_like=True):
    name: str
    best_of: int


class RealPlayoffs(Struct, frozen=True):
    """Each league sends `teams`: the best of each division, and then the best of the rest."""

    rounds: tuple[Round, ...]
    teams: int = 1
    from_a_division: int = 1


class Member(Struct, frozen=True, omit_defaults=True):
    """Enough of a team for the standings. `games` are those before any playoffs."""

    name: str
    short: str
    group: str = ""
    games: int = 0
    division: str = ""


class Plan(Struct, frozen=True, omit_defaults=True, dict=True):
    """A series is a playoff of two with no season before it. `mine` is the team that the player follows."""

    form: Form
    ruleset: str
    rules: frozenset[str] = frozenset()
    innings: int = 9
    dh: bool | None = None  # None follows the home team's custom
    park: str | None = None  # None is each host's own
    printed_charts: bool = False
    playoff_teams: int = 0
    best_of: int = 7
    year: int = 0  # of a real season
    members: tuple[Member, ...] = ()
    season_games: int = 0
    mine: int | None = None
    others: Others = Others.HIS_CHOICE
    real_playoffs: RealPlayoffs | None = None  # in the place of `playoff_teams` and `best_of`
    # These are for a season as played, from a game log.
    opening_day: datetime.date | None = None
    real_results: tuple[RealResult, ...] = ()
    book_rest: bool = False  # whether the book's rest and injuries overrule the real lineups
    rules_version: int = 0  # as in a game's header

    @cached_property
    def real_fixtures(self) -> dict[int, RealResult]:
        return {real.fixture: real for real in self.real_results if real.fixture}

    def real_date(self, day: int) -> datetime.date | None:
        return self.opening_day and self.opening_day + datetime.timedelta(day - 1)

    @property
    def games_without_carry(self) -> int:
        """How many of the first fixtures have real lineups in the place of the book's rest and injuries."""
        return self.season_games if self.real_results and not self.book_rest else 0

    @property
    def rounds(self) -> int:
        """Of the playoffs. Each one halves the teams, but for any that have a bye."""
        if self.real_playoffs:
            return len(self.real_playoffs.rounds)
        return max(self.playoff_teams.bit_length() - 1, 0)

    def series_length(self, round_: int) -> int:
        return self.real_playoffs.rounds[round_ - 1].best_of if self.real_playoffs else self.best_of

    def is_postseason(self, round_: int) -> bool:
        """Such games are summed apart, and are not in the standings."""
        return round_ > 0 and self.form is not Form.SERIES

    def round_name(self, round_: int) -> str:
        if self.form is Form.SERIES:
            return f"Best of {self.best_of}"
        if self.real_playoffs and round_:
            return self.real_playoffs.rounds[round_ - 1].name
        names = ("Final", "Semi-final", "Quarter-final", "First round")
        return names[self.rounds - round_] if round_ else "Season"

    def round_words(self, round_: int) -> str:
        """For the middle of a sentence, where only a real round's name keeps its capitals."""
        return self.round_name(round_) if self.real_playoffs else self.round_name(round_).lower()


class Entrant(Struct, frozen=True, omit_defaults=True):
    """The league's own copy of a team. The computer cannot read printed cards, so it may need others."""

    team: Team
    hand: str  # the digest of its cards
    other_lineup: Lineup | None = None  # with a designated hitter if the team's own has none, or the reverse
    named: bool = True
    ratings: dict[str, str] = {}
    season: TeamSeason | None = None
    quick_hand: str = ""  # the digest of the cards that Pressbox makes for a real team with printed ones
    park: dict[str, str] = {}  # the set-up's info for its home games
    real_sides: dict[int, RealSide] = {}  # by fixture, in a season as played
    gone: dict[str, str] = {}  # its players who ended that season with another team, and the team's nickname
