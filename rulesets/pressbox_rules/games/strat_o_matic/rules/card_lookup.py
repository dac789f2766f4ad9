"""Reading the cell that the dice point to, and asking about a printed card no more than the play needs."""

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.strat_o_matic.rules import cards, grids, ratings
from pressbox_rules.games.strat_o_matic.rules.cards import BATTING, PITCHING, SPLIT
from pressbox_rules.games.strat_o_matic.rules.cell_marks import DOT, OMEGA, Marked, read_marked
from pressbox_rules.games.strat_o_matic.rules.cell_text import WHOLE, Result, Split, read_cell, spell_range
from pressbox_rules.games.strat_o_matic.rules.chart_forms import OUT_OF_ROLE, hitting_chart
from pressbox_rules.games.strat_o_matic.rules.dice import d20
from pressbox_rules.games.strat_o_matic.rules.rating_forms import AGAINST, UNSTATED
from pressbox_rules.games.strat_o_matic.rules.switches import BALLPARKS, HITTING_CARDS
from pressbox_rules.table.asks import Vocabulary
from pressbox_rules.table.cards import Card, Cell
from pressbox_rules.table.ruleset import LOOK_UP
from pressbox_rules.table.table import Table

SPLIT_CHANCE = "Split chance"
MARK_WORDS = {OMEGA: "a clutch mark (omega)", DOT: "a dot"}
MARKS_FIRST = " Any diamond or triangle first."
UNREAD_SPLIT = Marked((), ())


class CardLookup:
    """A column and row, on the batter's card (1 to 3) or the pitcher's (4 to 6)."""

    def __init__(self, state: State, table: Table, column: int, row: int) -> None:
        self.state, self.table, self.column, self.row = state, table, column, row
        self.batting = column in BATTING
        if self.batting:
            self.side, self.player, self.columns = state.batting, state.batter, BATTING
        else:
            self.side, self.player, self.columns = state.fielding, state.pitcher, PITCHING
        card = table.card(self.side, self.player)
        self.chart = self._chart_in_its_place() if cards.lacks(card, self.columns) else ""
        self.hand = cards.BASIC if self.chart else grids.hand_for(card, self.columns, state, table, ask=True)
        self.key = cards.cell_key(column, row, self.hand)

    @property
    def name(self) -> str:
        grid = f" {AGAINST[self.hand]}" if self.hand else ""
        return f"{self.player.surname}'s card{grid}, {self.column}-{self.row}"

    def cell(self) -> Marked:
        table = self.table
        table.turn_to(self.side, self.player, self.key)
        if self.chart:
            text = table.look_up(self.chart, str(self.column), self.row)
        elif not (text := self._card().cells.get(self.key, "")) or table.explaining:
            text = table.cite(self.name, self._read_out())
        return UNREAD_SPLIT if text == SPLIT else read_marked(text)

    def _read_out(self) -> Cell:
        form = cards.CELL_FORMS[self.key]
        if self._is_typed_whole():  # so it may be off the advanced side, whatever the rules
            form = cards.WithMarks(form.common, form.rare)
        hint = MARKS_FIRST if self.hand and BALLPARKS in self.table.rules else ""
        return self._read(self.key, f"what does it say?{hint}", form)

    def printed(self, cell: Marked) -> Result:
        """The result beside any mark, with the d20 thrown if it is split."""
        split = cell.split
        if cell.marks and not split:
            beside = self._read(f"{self.key} unmarked", f"what is beside the {cell.marks[0]}?")
            text = self.table.cite(f"{self.name}, beside the {cell.marks[0]}", beside)
            split = () if text == SPLIT else read_cell(text)
        return self.on_the_d20(split)

    def on_the_d20(self, split: Split) -> Result:
        """An empty split is one whose ranges have not been read out."""
        if len(split) == 1:
            return split[0].result
        table = self.table
        table.news = SPLIT_CHANCE
        if split:
            ranges = (f"{result.word} on {spell_range(span)}" for span, result in split)
            number = d20(table, ", ".join(ranges) if table.explaining else "")
        else:
            number = d20(table, f"{self.name} is split")
            key = f"{self.key} on {number}"
            cell = self._between_two_alike(number) or self._read(key, f"what does a {number} give?")
            split = read_cell(table.cite(f"{self.name}, split on {number}", cell))
        return next(result for span, result in split if number in span)

    def may_have_mark(self, cell: Marked, mark: str) -> bool:
        """For an omega or a dot, which one tap on a result does not tell. This asks nothing."""
        if cell.marks or not self._card().owned:
            return mark in cell.marks
        said = self._card().cells.get(f"{self.key} {mark}")
        return said == "yes" if said else self._was_tapped()

    def has_mark(self, cell: Marked, mark: str) -> bool:
        if cell.marks or not self.may_have_mark(cell, mark):
            return mark in cell.marks
        return self._read(f"{self.key} {mark}", f"is there {MARK_WORDS[mark]} beside it?").text == "yes"

    def infielder(self) -> Position:
        return self._fielder(cards.INFIELDERS)

    def outfielder(self) -> Position:
        """Unknown if the card names none."""
        asked = self._was_tapped() or f"{self.key} fielder" in self._card().cells
        return self._fielder(cards.OUTFIELDERS) if asked else Position.UNKNOWN

    def _fielder(self, choices: Vocabulary) -> Position:
        cell = self._read(f"{self.key} fielder", "who fields it?", choices)
        text = self.table.cite(f"{self.name}, fielder", cell)
        return Position.UNKNOWN if text == UNSTATED else Position.named(text)

    def _was_tapped(self) -> bool:
        """Whether this cell of an advanced side was read out in play, and so may lack its small print."""
        card = self._card()
        on_paper = self.key in card.owned and not cards.BOTH_GRIDS[self.columns] <= card.cells.keys()
        return bool(self.hand) and on_paper and not self._is_typed_whole()

    def _is_typed_whole(self) -> bool:
        """In a look-up the cell is typed as it is printed, with its marks and its fielder."""
        return LOOK_UP in self.state.setup.info

    def _card(self) -> Card:
        return self.table.card(self.side, self.player)

    def _read(self, key: str, question: str, choices: Vocabulary | None = None) -> Cell:
        choices = choices or cards.CELL_FORMS[key]
        return self.table.read(self.side, self.player, key, choices, f"{self.name}: {question}")

    def _chart_in_its_place(self) -> str:
        """For a fielder who is pitching, or a batter whose card has no columns for it."""
        if not self.batting:
            return "" if self.player.is_pitcher else OUT_OF_ROLE
        numbered = self.player.is_pitcher and HITTING_CARDS in self.table.rules
        if numbered and (number := ratings.if_any(self.table, self.side, self.player, "hitting card")):
            return hitting_chart(int(number))
        return OUT_OF_ROLE if cards.is_whole(self._card()) else ""

    def _between_two_alike(self, number: int) -> Cell | None:
        """A split's ranges are unbroken, so a number between two that gave one result gives it too."""
        known = {other: cell for other in WHOLE if (cell := self._card().cell(f"{self.key} on {other}"))}
        below = [cell for other, cell in known.items() if other <= number]
        above = [cell for other, cell in known.items() if other >= number]
        return above[0] if below and above and below[-1] == above[0] else None
