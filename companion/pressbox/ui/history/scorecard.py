"""The scorecard: a diamond for each at-bat."""

from pressbox.game.corrections import Scorebook
from pressbox.ui.app import Console, Screen
from pressbox.ui.history.rescore import RescoreScreen
from pressbox.ui.kit import BAR, Box, Canvas, draw_bar, field_choices, theme
from pressbox_rules.baseball.facts import Play
from pressbox_rules.baseball.scoring import Cell, scorecard
from pressbox_rules.baseball.teams import Side

DOWN, ACROSS = 5, 9


class ScorecardScreen(Screen):
    def __init__(self, console: Console, book: Scorebook) -> None:
        super().__init__(console)
        self.book, self.side = book, Side.AWAY

    def draw(self, canvas: Canvas, room: Box) -> None:
        game = self.book.game
        card = scorecard(game.setup, game.facts, self.side)
        columns, rows, turners = self.paged_table(len(card.columns), len(card.rows), ACROSS, DOWN)
        heads, body, bar = room.rows(24, 0, BAR, gap=4)
        tabs = field_choices(self, "side", {side: game.setup.teams[side].nickname for side in Side})
        draw_bar(canvas, bar, self.back_option(), *tabs, *turners)
        for column, place in zip(columns, heads.columns(132, *[0] * ACROSS, gap=3)[1:], strict=False):
            canvas.remark(place, str(card.columns[column].inning), 17)
        for row, line in zip(card.rows[rows.start :], body.grid(1, DOWN, gap=3), strict=False):
            name, *places = line.columns(132, *[0] * ACROSS, gap=3)
            names = "\n".join(batter.player.surname for batter in row.batters[:3])
            canvas.label(name, f"{row.slot}. {names}", 18, bold=True)
            for column, place in zip(columns, places, strict=False):
                cell = card.cell(row.slot, column)
                _draw_cell(canvas, place, cell)
                if cell and isinstance(game.facts[cell.fact], Play):
                    correct = self.console.opens(RescoreScreen, self.book, cell.fact)
                    canvas.target(place, f"slot {row.slot} column {column + 1}", correct)


def _draw_cell(canvas: Canvas, box: Box, cell: Cell | None) -> None:
    canvas.panel(box, theme.PANEL, 4)
    field, sign = box.inset(2).rows(0, 21, gap=0)
    field = field.inset(4).square()
    x, y = field.centre
    bases = [(x, field.bottom), (field.right, y), (x, field.y), (field.x, y), (x, field.bottom)]
    canvas.line(bases, theme.FAINT if cell else theme.KEY)
    if cell is None:
        return
    if cell.scored:
        canvas.diamond(field, theme.GOLD)
    elif cell.reached:
        canvas.line(bases[: cell.reached + 1], theme.GOLD, 2.2)
    canvas.label(sign, cell.notation, 17, bold=True, align="center")
    if cell.out:
        canvas.label(field, str(cell.out), 18, theme.BAD, bold=True, align="center")
    for run in range(cell.rbi):
        canvas.disc(Box(box.x + 3, box.y + 3 + 8 * run, 6, 6), theme.TEXT)
    if cell.new_pitcher:
        canvas.line([(box.x, box.y), (box.right, box.y)], theme.TEXT, 1.5)
    if cell.new_batter:
        canvas.line([(box.x, box.y), (box.x, box.bottom)], theme.TEXT, 1.5)
