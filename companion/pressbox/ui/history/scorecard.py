"""The scorecard: a diamond for each at-bat."""

from functools import partial
from itertools import product

from pressbox.game.corrections import Scorebook
from pressbox.ui.app import BAR, Console, Screen
from pressbox.ui.history.rescore import RescoreScreen
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option, draw_bar
from pressbox_rules.baseball.facts import Play
from pressbox_rules.baseball.scoring import Cell, scorecard
from pressbox_rules.baseball.teams import Side

DOWN, ACROSS = 5, 9


class ScorecardScreen(Screen):
    def __init__(self, console: Console, book: Scorebook) -> None:
        super().__init__(console)
        self.book, self.side = book, Side.AWAY

    def draw(self, sheet: Sheet, room: Box) -> None:
        game = self.book.game
        card = scorecard(game.setup, game.facts, self.side)
        corners = list(product(range(0, len(card.columns), ACROSS), range(0, len(card.rows), DOWN)))
        ((left, top),), turners = self.paged(corners, 1)
        heads, body, bar = room.rows(24, 0, BAR, gap=4)
        tabs = [
            Option(team.nickname, partial(setattr, self, "side", side), chosen=side is self.side)
            for side, team in zip(Side, game.setup.teams, strict=True)
        ]
        draw_bar(sheet, bar, Option("Back", self.console.back), *tabs, *turners)
        columns = range(left, min(left + ACROSS, len(card.columns)))
        for column, place in zip(columns, heads.columns(132, *[0] * ACROSS, gap=3)[1:], strict=False):
            sheet.label(place, str(card.columns[column].inning), 17, theme.QUIET, align="center")
        for row, line in zip(card.rows[top:], body.grid(1, DOWN, gap=3), strict=False):
            name, *places = line.columns(132, *[0] * ACROSS, gap=3)
            names = "\n".join(batter.player.surname for batter in row.batters[:3])
            sheet.label(name, f"{row.slot}. {names}", 18, bold=True)
            for column, place in zip(columns, places, strict=False):
                cell = card.cell(row.slot, column)
                _draw_cell(sheet, place, cell)
                if cell and isinstance(game.facts[cell.fact], Play):
                    correct = RescoreScreen(self.console, self.book, cell.fact)
                    sheet.target(
                        place, f"slot {row.slot} column {column + 1}", partial(self.console.show, correct)
                    )


def _draw_cell(sheet: Sheet, box: Box, cell: Cell | None) -> None:
    sheet.panel(box, theme.PANEL, 4)
    field, sign = box.inset(2).rows(0, 21, gap=0)
    field = field.inset(4).square()
    x, y = field.centre
    bases = [(x, field.bottom), (field.right, y), (x, field.y), (field.x, y), (x, field.bottom)]
    sheet.line(bases, theme.FAINT if cell else theme.KEY)
    if cell is None:
        return
    if cell.scored:
        sheet.diamond(field, theme.GOLD)
    elif cell.reached:
        sheet.line(bases[: cell.reached + 1], theme.GOLD, 2.2)
    sheet.label(sign, cell.notation, 17, bold=True, align="center")
    if cell.out:
        sheet.label(field, str(cell.out), 18, theme.BAD, bold=True, align="center")
    for run in range(cell.rbi):
        sheet.disc(Box(box.x + 3, box.y + 3 + 8 * run, 6, 6), theme.TEXT)
    if cell.new_pitcher:
        sheet.line([(box.x, box.y), (box.right, box.y)], theme.TEXT, 1.5)
    if cell.new_batter:
        sheet.line([(box.x, box.y), (box.x, box.bottom)], theme.TEXT, 1.5)
