"""What a game tells the computer manager."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.table.asks import Call
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart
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
    batting_split: float = 0.0  # his `batting` against left-handed pitchers, less that against right-handed
    pitching_split: float = 0.0  # his `pitching` against left-handed batters, less that against right-handed


class Try(Struct, frozen=True):
    """The odds of a steal or a bunt against an average defence. What they leave is no play, as a foul is."""

    base: int  # the runner's, or 0 for a bunter
    works: float  # the chance of a stolen base, or a sacrifice
    fails: float
    edge: float = 0.0  # how much likelier he is to be safe against this defence

    @property
    def success(self) -> float:
        return self.works / (self.works + self.fails) if self.works else 0.0


NO_TRY = Try(0, 0.0, 1.0)
FREE_TO_STEAL = {"1--": 1, "1-3": 1, "-2-": 2, "12-": 2}  # the base of the man with second or third open


class Scout:
    """A game overrides what it can do better. As it stands, everyone is average and no one tires."""

    def report(self, player: Player, card: Card, charts: Mapping[str, Chart]) -> Report:
        """Made once for each card."""
        return Report(pitching=0.0 if player.is_pitcher else None)

    def hands_matter(self, rules: frozenset[str]) -> bool:
        """Whether the splits in its reports count, with these optional rules."""
        return True

    def weariness(self, state: State, table: Table) -> float:
        """The runs a batter that the rules' tiring now costs the pitcher. Asked before every batter."""
        return 0.0

    def attempt(self, state: State, table: Table, call: Call) -> Try | None:
        """For the calls `steal` and `bunt`, which the computer then makes as often as real managers did."""
        return None

    def calls(self, state: State, table: Table, offered: Sequence[Call]) -> Sequence[float]:
        """How often the odds say to make each call, from 0 to 1. Where it is 0, its own `advice` stands."""
        return [0.0] * len(offered)

    def choice(self, state: State, table: Table, topic: Any) -> int | Sequence[float]:
        """For a rule's `table.consult`: the option to take, or how often to take each."""
        return 0
