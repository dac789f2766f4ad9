"""What a game tells the computer manager and the card maker. docs/adding-a-game.md says where each goes."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Protocol

from msgspec import Struct

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.stats import TeamSeason
from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.table.cards import Card, Hand
from pressbox_rules.table.charts import Chart

if TYPE_CHECKING:
    from pressbox_rules.table.table import Table

# Runs above an out's, for weighing a card's results. An average plate appearance comes to AVERAGE_RUNS.
RUNS = {"walk": 0.58, "single": 0.73, "double": 1.03, "triple": 1.3, "home_run": 1.66}
AVERAGE_RUNS = 0.265


class Report(Struct, frozen=True):
    """A player as his card shows him. Runs are above average, and an unknown cell counts as average."""

    batting: float = 0.0  # runs a plate appearance
    pitching: float | None = None  # runs saved a batter; None if he has no pitching card
    starting_outs: int = 21  # how long he usually lasts
    relief_outs: int = 5
    speed: float = 0.0  # from -1 to 1
    fielding: dict[Position, float] = {}  # runs saved a game, at each position that his card rates


class Scout(Protocol):
    def report(self, player: Player, card: Card, charts: Mapping[str, Chart]) -> Report:
        """Made once for each card."""

    def weariness(self, state: State, table: "Table") -> float:
        """The runs a batter that the rules' tiring now costs the pitcher. Asked before every batter."""


class Maker(Protocol):
    def cards(self, season: TeamSeason, charts: Mapping[str, Chart]) -> Hand:
        """A whole house card for every player: the same every time, and with nothing left to ask."""

    def ratings(self, season: TeamSeason) -> dict[str, str]:
        """The ruleset's team ratings, by id."""

    def on_base(
        self, batter: tuple[Player, Card], pitcher: tuple[Player, Card], charts: Mapping[str, Chart]
    ) -> float:
        """The exact on-base average of the two cards, with the pitcher rested and average fielders."""


class NoScout:
    """For a game that has none: everyone is average and no one tires."""

    def report(self, player: Player, card: Card, charts: Mapping[str, Chart]) -> Report:
        return Report(pitching=0.0 if player.is_pitcher else None)

    def weariness(self, state: State, table: "Table") -> float:
        return 0.0
