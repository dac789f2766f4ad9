"""What a game needs in order to have real teams: cards made from a season's statistics."""

from collections.abc import Mapping
from typing import Protocol

from pressbox_rules.baseball.stats import TeamSeason
from pressbox_rules.baseball.teams import Player
from pressbox_rules.table.cards import Card, Hand
from pressbox_rules.table.charts import Chart


class Maker(Protocol):
    def cards(self, season: TeamSeason, charts: Mapping[str, Chart]) -> Hand:
        """A whole house card for every player: the same every time, and with nothing left to ask."""

    def ratings(self, season: TeamSeason) -> dict[str, str]:
        """The ruleset's team ratings, by id."""

    def on_base(
        self, batter: tuple[Player, Card], pitcher: tuple[Player, Card], charts: Mapping[str, Chart]
    ) -> float:
        """The exact on-base average of the two cards, with the pitcher rested and average fielders.

        It counts the batter's intentional walks, which the computer gives him and his card leaves out.
        """
