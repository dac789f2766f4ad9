"""Reading the cell that the dice point to, and asking about a printed card no more than the play needs."""

from msgspec.structs import replace

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position, Side
from pressbox_rules.games.strat_o_matic.rules import cards
from pressbox_rules.games.strat_o_matic.rules.cell_text import WHOLE, Result, read_cell, spell_range
from pressbox_rules.games.strat_o_matic.rules.dice import d20
from pressbox_rules.table.cards import Card, Cell
from pressbox_rules.table.table import NO_CARD, Table

_KEYS = [[cards.cell_key(column, row) for row in range(13)] for column in range(7)]


def result_at(state: State, table: Table, column: int, row: int) -> Result:
    if not table.explaining:
        side, player = (
            (state.batting, state.batter) if column in cards.BATTING else (state.fielding, state.pitcher)
        )
        text = table.cards[side].get(player.id, NO_CARD).cells.get(_KEYS[column][row], cards.SPLIT)
        if text != cards.SPLIT:
            parts = read_cell(text)
            return parts[0][1] if len(parts) == 1 else _on_the_d20(table, text)
    return Place(state, table, column, row).result()


class Place:
    """A column and row, on the batter's card (1 to 3) or the pitcher's (4 to 6)."""

    def __init__(self, state: State, table: Table, column: int, row: int) -> None:
        self.table, self.column, self.row = table, column, row
        self.batting = column in cards.BATTING
        self.side: Side = state.batting if self.batting else state.fielding
        self.player: Player = state.batter if self.batting else state.pitcher
        self.key = cards.cell_key(column, row)

    @property
    def name(self) -> str:
        return f"{self.player.surname}'s card, {self.column}-{self.row}"

    def result(self) -> Result:
        table = self.table
        if self._out_of_role():
            text = table.look_up("out-of-role-card", str(self.column), self.row)
        else:
            text = table.cite(self.name, self._read(self.key, "what does it say?"))
        if text == cards.SPLIT:
            number = d20(table, f"{self.name} is split")
            key = f"{self.key} on {number}"
            cell = self._between_two_alike(number) or self._read(key, f"what does a {number} give?")
            return _on_the_d20(table, table.cite(f"{self.name}, d20 {number}", cell), number)
        return _on_the_d20(table, text)

    def with_fielder(self, result: Result) -> Result:
        cell = self._read(f"{self.key} fielder", "who fields it?")
        return replace(result, fielder=Position.named(self.table.cite(f"{self.name}, fielder", cell)))

    def _card(self) -> Card:
        return self.table.card(self.side, self.player)

    def _read(self, key: str, question: str) -> Cell:
        return self.table.read(self.side, self.player, key, cards.CELL_FORMS[key], f"{self.name}: {question}")

    def _out_of_role(self) -> bool:
        """A fielder is pitching, or a pitcher whose whole card is known bats with no hitting card."""
        card = self._card()
        if self.key in card.cells:
            return False
        if self.batting:
            return cards.is_whole(card) and cards.KEYS[cards.BATTING].isdisjoint(card.cells)
        return not self.player.is_pitcher and cards.KEYS[cards.PITCHING].isdisjoint(card.cells)

    def _between_two_alike(self, number: int) -> Cell | None:
        """A split's ranges are unbroken."""
        card = self._card()
        known = [card.cell(f"{self.key} on {other}") for other in WHOLE]
        below, above = (
            next(filter(None, cells), None) for cells in (known[number - 1 :: -1], known[number - 1 :])
        )
        return below if below == above else None


def _on_the_d20(table: Table, text: str, number: int = 0) -> Result:
    parts = read_cell(text)
    if len(parts) == 1:
        return parts[0][1]
    words = (
        [f"{result.word} on {spell_range(span)}" for span, result in parts] if table.explaining else ["Split"]
    )
    number = number or d20(table, ", ".join(words))
    return next(result for span, result in parts if number in span)
