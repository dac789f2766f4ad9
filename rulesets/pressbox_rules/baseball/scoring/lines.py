"""The lines of a box score (rule 9.02)."""

from msgspec import Struct

from pressbox_rules.baseball.facts import Play
from pressbox_rules.baseball.scoring.signs import batter_sign
from pressbox_rules.baseball.teams import SHORT_NAMES, Player, Position, Side, Team


class BattingLine(Struct):
    player: Player
    slot: int
    starter: bool
    positions: list[Position] = []
    plays: list[Play] = []  # his plate appearances
    at_bats: int = 0
    runs: int = 0
    hits: int = 0
    doubles: int = 0
    triples: int = 0
    home_runs: int = 0
    rbi: int = 0
    walks: int = 0  # with the intentional ones
    intentional_walks: int = 0
    strikeouts: int = 0
    hit_by_pitch: int = 0
    sacrifice_hits: int = 0
    sacrifice_flies: int = 0
    double_plays: int = 0  # grounded into
    stolen_bases: int = 0
    caught_stealing: int = 0

    @property
    def plate_appearances(self) -> int:
        return len(self.plays)

    @property
    def day(self) -> list[str]:
        """His plate appearances in short notation."""
        return [batter_sign(play) for play in self.plays]

    @property
    def played(self) -> str:
        """As in `PH-LF`."""
        return "-".join([SHORT_NAMES[position] for position in self.positions])


class PitchingLine(Struct):
    player: Player
    starter: bool
    outs: int = 0
    batters_faced: int = 0
    hits: int = 0
    runs: int = 0
    earned_runs: int = 0
    home_runs: int = 0
    walks: int = 0
    intentional_walks: int = 0
    strikeouts: int = 0
    hit_batters: int = 0
    wild_pitches: int = 0
    balks: int = 0
    inherited: int = 0
    inherited_scored: int = 0
    decision: str = ""  # W, L, S or H; a pitcher with a hold can also lose, as "H, L"

    @property
    def innings(self) -> str:
        """As in `6.2`."""
        return f"{self.outs // 3}.{self.outs % 3}"


class FieldingLine(Struct):
    """One player at one position. `player` is None for the plays whose fielders no one named."""

    player: Player | None
    position: Position
    putouts: int = 0
    assists: int = 0
    errors: int = 0
    double_plays: int = 0
    triple_plays: int = 0
    passed_balls: int = 0


class Proof(Struct, frozen=True):
    """Rule 9.03(c): everyone who came to bat or was put on base scored, was left on or was put out.

    The left side comes from the batters' lines, and the right from the scoreboard and the bases.
    """

    plate_appearances: int
    placed_runners: int
    adjustments: int  # the runners, runs and outs that the umpire added, less those he took away
    runs: int
    left_on_base: int
    on_base: int  # in a half-inning that is still going
    outs: int

    @property
    def holds(self) -> bool:
        came = self.plate_appearances + self.placed_runners + self.adjustments
        return came == self.runs + self.left_on_base + self.on_base + self.outs

    def __str__(self) -> str:
        left = f"{self.plate_appearances} PA"
        left += f" + {self.placed_runners} placed" if self.placed_runners else ""
        if self.adjustments:
            left += f" {'-' if self.adjustments < 0 else '+'} {abs(self.adjustments)} by the umpire"
        on_base = f" + {self.on_base} on base" if self.on_base else ""
        sign = "=" if self.holds else "is not"
        return f"{left} {sign} {self.runs} R + {self.left_on_base} LOB{on_base} + {self.outs} outs"


class TeamBox(Struct, frozen=True):
    """`errors`, `double_plays` and `earned_runs` are this team's in the field."""

    team: Team
    line: tuple[int, ...]  # runs in each half-inning batted
    hits: int
    errors: int
    double_plays: int
    triple_plays: int
    earned_runs: int
    batting: tuple[BattingLine, ...]  # by slot, then in order of entry
    pitching: tuple[PitchingLine, ...]  # in order of appearance
    fielding: tuple[FieldingLine, ...]
    proof: Proof

    @property
    def runs(self) -> int:
        return sum(self.line)

    @property
    def left_on_base(self) -> int:
        return self.proof.left_on_base

    def batter(self, player_id: str) -> BattingLine | None:
        return next((line for line in self.batting if line.player.id == player_id), None)

    def pitcher(self, player_id: str) -> PitchingLine | None:
        return next((line for line in self.pitching if line.player.id == player_id), None)


class Awards(Struct, frozen=True):
    """The decisions. There is no winner or loser in a tie or an unfinished game."""

    winning_side: Side | None = None
    winner: Player | None = None
    loser: Player | None = None
    save: Player | None = None
    holds: tuple[tuple[Player, ...], tuple[Player, ...]] = ((), ())
    judgement: str = ""  # why the win was the scorer's choice, when it was
