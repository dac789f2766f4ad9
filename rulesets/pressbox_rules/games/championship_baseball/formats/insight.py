"""What Championship Baseball shows beside the play. It rates no pitcher and no fielder."""

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.games.championship_baseball.rules import dugout
from pressbox_rules.games.championship_baseball.rules.cards import CELL_FORMS, KEY_CELLS, PAIRS, POWER, SPEED
from pressbox_rules.table.cards import Card
from pressbox_rules.table.parts.insight import Insight, Lit, Rating, graded, lit_at
from pressbox_rules.table.parts.layout import Cells, Column
from pressbox_rules.table.table import Table


class ChampionshipInsight(Insight):
    result_charts = ("stand-ins",)

    def batter(self, player: Player, card: Card, position: Position) -> tuple[Rating, ...]:
        return (
            graded("Speed", card.cells.get(SPEED), ["3", "4"], ["0", "1"]),
            graded("Power", card.cells.get(POWER), ["2", "3"], ["0"]),
        )

    def runner(self, player: Player, card: Card) -> str:
        return f"speed {card.cells[SPEED]}" if SPEED in card.cells else ""

    def reminders(self, state: State, table: Table) -> list[str]:
        return dugout.notes(state, table, with_runners=False)

    def column(self, player: Player, card: Card, key: str) -> Lit:
        entries = Cells(card, CELL_FORMS).entries(dict(zip(KEY_CELLS, PAIRS, strict=True)))
        return lit_at(Column(player.name, entries), card, key)


INSIGHT = ChampionshipInsight()
