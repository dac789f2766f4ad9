"""Between games: the Pitching Rest table (pages 36 and 37), and injuries (page 42)."""

from collections.abc import Mapping

from pressbox_rules.baseball.scoring.lines import PitchingLine
from pressbox_rules.games.baseball_classics.rules.cards import RELIEVER
from pressbox_rules.games.baseball_classics.rules.roles import rest_place
from pressbox_rules.season.ledger import INJURED, games_in
from pressbox_rules.season.rest import RestRule
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.carry import PlayedGame
from pressbox_rules.table.table import NO_CARD


class RestTable(RestRule):
    def rest(self, line: PitchingLine, started: bool, game: PlayedGame, charts: Mapping[str, Chart]) -> int:
        role = game.cards.get(line.player.id, NO_CARD).cells.get("role")
        return games_in(charts["rest"].cell(*rest_place(role, started, line.outs)).text)


CARRY = RestTable(layoffs=(INJURED,), relief_role=RELIEVER)
