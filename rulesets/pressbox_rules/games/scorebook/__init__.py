"""Any other game: the players work out each result themselves, and Pressbox keeps the score."""

from collections.abc import Mapping
from pathlib import Path

from pressbox_rules.baseball.stats import TeamSeason
from pressbox_rules.baseball.teams import Player
from pressbox_rules.errors import RulesError
from pressbox_rules.games.scorebook.rules import at_bat
from pressbox_rules.table.cards import Card, Hand
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.ruleset import Ruleset


class NoCards:
    """A real team, or one from a file of statistics, is only a roster here."""

    def cards(self, season: TeamSeason, charts: Mapping[str, Chart]) -> Hand:
        return {player.id: Card() for player in season.team.players}

    def ratings(self, season: TeamSeason) -> dict[str, str]:
        return {}

    def on_base(
        self, batter: tuple[Player, Card], pitcher: tuple[Player, Card], charts: Mapping[str, Chart]
    ) -> float:
        raise RulesError("Pressbox does not know this game's cards.")


RULESET = Ruleset(
    id="scorebook",
    name="Any other game",
    folder=Path(__file__).parent,
    dice=(),
    play=at_bat.play,
    chart_forms={},
    cell_forms={},
    average_ratings={},
    stand_in=lambda player, charts: Card(),
    maker=NoCards(),
)
