"""Season statistics, which cards are made from. None is a figure that was not kept, which is not zero."""

from msgspec import Struct

from pressbox_rules.baseball.teams import Player, Position, Team


class Batting(Struct, frozen=True, array_like=True):
    games: int = 0
    at_bats: int = 0
    runs: int = 0
    hits: int = 0
    doubles: int = 0
    triples: int = 0
    home_runs: int = 0
    walks: int = 0  # with the intentional ones
    hit_by_pitch: int = 0
    sacrifices: int = 0  # to 1953, with any sacrifice flies that were credited
    steals: int = 0
    strikeouts: int | None = None
    runs_batted_in: int | None = None
    caught_stealing: int | None = None
    intentional_walks: int | None = None
    sacrifice_flies: int | None = None
    double_plays: int | None = None

    @property
    def plate_appearances(self) -> int:
        return self.at_bats + self.walks + self.hit_by_pitch + self.sacrifices + (self.sacrifice_flies or 0)

    @property
    def singles(self) -> int:
        return self.hits - self.doubles - self.triples - self.home_runs

    @property
    def extra_bases(self) -> int:
        """Those beyond first, on his hits."""
        return self.doubles + 2 * self.triples + 3 * self.home_runs

    @property
    def average(self) -> float:
        return self.hits / max(self.at_bats, 1)

    @property
    def on_base(self) -> float:
        reached = self.hits + self.walks + self.hit_by_pitch
        return reached / max(self.plate_appearances - self.sacrifices, 1)


class Pitching(Struct, frozen=True, array_like=True):
    games: int = 0
    starts: int = 0
    outs: int = 0
    batters: int = 0  # estimated where it was not kept
    hits: int = 0
    home_runs: int = 0
    walks: int = 0
    strikeouts: int = 0
    runs: int = 0
    earned_runs: int = 0
    wins: int = 0
    losses: int = 0
    saves: int = 0
    complete_games: int = 0
    shutouts: int = 0
    hit_batters: int | None = None
    intentional_walks: int | None = None
    wild_pitches: int | None = None
    balks: int | None = None

    @property
    def earned_run_average(self) -> float:
        return 27 * self.earned_runs / max(self.outs, 1)


class Fielding(Struct, frozen=True, array_like=True):
    """At one position. An outfielder's chances are shared among left, centre and right by his games."""

    position: Position
    games: int = 0
    outs: int = 0  # played in the field; estimated where it was not kept
    putouts: int = 0
    assists: int = 0
    errors: int = 0
    double_plays: int = 0
    passed_balls: int | None = None
    steals_allowed: int | None = None
    caught_stealing: int | None = None


class Record(Struct, frozen=True, array_like=True):
    """One player's season with one team, his stints together."""

    player: Player
    batting: Batting = Batting()
    pitching: Pitching | None = None
    fielding: tuple[Fielding, ...] = ()  # most games first
    games_as_dh: int = 0
    starts: int | None = None  # games in the starting lineup
    stints: tuple[int, ...] = ()  # if he changed teams: which of his spells these were, counted from 1


class League(Struct, frozen=True, array_like=True):
    """A league's totals for a season: what its players are measured against."""

    year: int
    id: str
    team_games: int
    batting: Batting  # everyone's
    pitchers_batting: Batting  # the pitchers' part of that
    pitching: Pitching
    fielding: tuple[Fielding, ...]  # positions 1 to 9
    designated_hitter: bool = False


class TeamSeason(Struct, frozen=True, array_like=True):
    """`team` has everyone who played, with a lineup and a rotation. `records` are in the same order."""

    team: Team
    league: League
    records: tuple[Record, ...]
    games: int = 0
    wins: int = 0
    losses: int = 0
    park: str = ""
    note: str = ""  # for a team from the player's own file: what it was measured against
