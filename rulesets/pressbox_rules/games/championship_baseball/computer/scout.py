"""What the computer manager sees in a card. Only keys and speed count: nobody pitches, fields or tires."""

from collections.abc import Mapping

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.games.championship_baseball.computer.ways import key_rates
from pressbox_rules.games.championship_baseball.rules.cards import AVERAGE_RATINGS, PITCHERS_RATINGS, SPEED
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.scout import AVERAGE_RUNS, RUNS, Report, Scout
from pressbox_rules.table.table import Table


class KeyScout(Scout):
    def report(self, player: Player, card: Card, charts: Mapping[str, Chart]) -> Report:
        rates = key_rates(player, card, charts)
        runs = sum(worth * getattr(rates, name) for name, worth in RUNS.items())
        speed = card.cells.get(SPEED, (PITCHERS_RATINGS if player.is_pitcher else AVERAGE_RATINGS)[SPEED])
        return Report(
            batting=runs + RUNS["walk"] * rates.hit_by_pitch - AVERAGE_RUNS,
            pitching=0.0 if Position.PITCHER in player.positions else None,
            speed=int(speed) / 2 - 1,
        )

    def weariness(self, state: State, table: Table) -> float:
        return 0.0


SCOUT = KeyScout()
