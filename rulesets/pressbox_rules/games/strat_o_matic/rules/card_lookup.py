"""Reading the cell that the dice point to, and asking about a printed card no more than the play needs."""

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.strat_o_matic.rules import cards
from pressbox_rules.games.strat_o_matic.rules.cell_text import WHOLE, Result, read_cell, spell_range
from pressbox_rules.games.strat_o_matic.rules.dice import d20
from pressbox_rules.table.cards import Card, Cell
from pressbox_rules.table.table import Table

SPLIT_CHANCE = "Split chance"


class CardLookup:
    """A column and row, on the batter's card (1 to 3) or the pitcher's (4 to 6)."""

    def __init__(self, state: State, table: Table, column: int, row: int) -> None:
        self.table, self.column, self.row = table, column, row
        self.batting = column in cards.BATTING
        self.side = state.batting if self.batting else state.fielding
        self.player = state.batter if self.batting else state.pitcher
        self.key = cards.cell_key(column, row)
        self.name = f"{self.player.surname}'s card, {column}-{row}"

    def result(self) -> Result:
        table = self.table
        table.turn_to(self.side, self.player, self.key)
        if cell := self._card().cell(self.key):
            text = table.cite(self.name, cell)
        elif self._out_of_role():
            text = table.look_up("out-of-role-card", str(self.column), self.row)
        else:
            text = table.cite(self.name, self._read(self.key, "what does it say?"))
        if text == cards.SPLIT:
            table.news = SPLIT_CHANCE
            number = d20(table, f"{self.name} is split")
            key = f"{self.key} on {number}"
            cell = self._between_two_alike(number) or self._read(key, f"what does a {number} give?")
            return _on_the_d20(table, table.cite(f"{self.name}, split on {number}", cell), number)
        return _on_the_d20(table, text)

    def fielder(self) -> Position:
        cell = self._read(f"{self.key} fielder", "who fields it?")
        return Position.named(self.table.cite(f"{self.name}, fielder", cell))

    def _card(self) -> Card:
        return self.table.card(self.side, self.player)

    def _read(self, key: str, question: str) -> Cell:
        return self.table.read(self.side, self.player, key, cards.CELL_FORMS[key], f"{self.name}: {question}")

    def _out_of_role(self) -> bool:
        """A fielder is pitching, or a pitcher whose whole card is known bats with no hitting card."""
        card = self._card()
        if self.batting:
            return cards.is_whole(card) and cards.KEYS[cards.BATTING].isdisjoint(card.cells)
        return not self.player.is_pitcher and cards.KEYS[cards.PITCHING].isdisjoint(card.cells)

    def _between_two_alike(self, number: int) -> Cell | None:
        """A split's ranges are unbroken, so a number between two that gave one result gives it too."""
        known = {other: cell for other in WHOLE if (cell := self._card().cell(f"{self.key} on {other}"))}
        below = [cell for other, cell in known.items() if other <= number]
        above = [cell for other, cell in known.items() if other >= number]
        return above[0] if below and above and below[-1] == above[0] else None


def _on_the_d20(table: Table, text: str, number: int = 0) -> Result:
    """A split cell needs a d20, which is rolled unless its `number` is given."""
    parts = read_cell(text)
    if len(parts) == 1:
        return parts[0].result
    table.news = SPLIT_CHANCE
    ranges = (f"{result.word} on {spell_range(span)}" for span, result in parts)
    number = number or d20(table, ", ".join(ranges) if table.explaining else "")
    return next(result for span, result in parts if number in span)
