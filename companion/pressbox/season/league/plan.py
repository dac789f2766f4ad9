"""What a league is, as it is saved: its form, its rules and its own copy of each team."""

from enum import StrEnum

from msgspec import Struct

from pressbox_rules.baseball.stats import TeamSeason
from pressbox_rules.baseball.teams import Lineup, Team


class Form(StrEnum):
    SERIES = "series"
    ROUND_ROBIN = "round robin"
    SEASON = "season"


class Member(Struct, frozen=True, omit_defaults=True):
    """Enough of a team for the standings. `games` are those before any playoffs."""

    name: str
    short: str
    group: str = ""
    games: int = 0


class Plan(Struct, frozen=True, omit_defaults=True):
    """A series is a playoff of two with no season before it. `mine` is the team that the player follows."""

    form: Form
    ruleset: str
    rules: frozenset[str] = frozenset()
    innings: int = 9
    dh: bool | None = None  # None follows the home team's custom
    park: str | None = None
    printed_charts: bool = False
    playoff_teams: int = 0
    best_of: int = 7
    year: int = 0  # of a real season
    members: tuple[Member, ...] = ()
    season_games: int = 0
    mine: int | None = None

    @property
    def rounds(self) -> int:
        """Of the playoffs. Each one halves the teams."""
        return max(self.playoff_teams.bit_length() - 1, 0)

    def is_postseason(self, round_: int) -> bool:
        """Such games are summed apart, and are not in the standings."""
        return round_ > 0 and self.form is not Form.SERIES

    def round_name(self, round_: int) -> str:
        if self.form is Form.SERIES:
            return f"Best of {self.best_of}"
        names = ("Final", "Semi-final", "Quarter-final", "First round")
        return names[self.rounds - round_] if round_ else "Season"


class Entrant(Struct, frozen=True, omit_defaults=True):
    """The league's own copy of a team. The computer cannot read printed cards, so it may need others."""

    team: Team
    hand: str  # the digest of its cards
    other_lineup: Lineup | None = None  # with a designated hitter if the team's own has none, or the reverse
    named: bool = True
    ratings: dict[str, str] = {}
    season: TeamSeason | None = None
    quick_hand: str = ""  # the digest of the cards that Pressbox makes for a real team with printed ones
