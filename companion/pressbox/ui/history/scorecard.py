"""The scorecard: all nine batters, with a diamond for each at-bat."""

from collections.abc import Sequence
from functools import partial

from pressbox.game.corrections import SavedGame
from pressbox.ui.app import Console, Screen
from pressbox.ui.history.rescore import RescoreScreen
from pressbox.ui.kit import BAR, Box, Canvas, Option, TeamKey, by_room, sets, theme
from pressbox.ui.kit.pages import above_bar, page_words
from pressbox.wording import counted
from pressbox_rules.baseball.facts import Play
from pressbox_rules.baseball.scoring import Cell, Scorecard, scorecard
from pressbox_rules.baseball.teams import Side

NAMES_WIDTH = 124
STOLEN, CAUGHT = "SB", "CS"  # as a cell's notes have them


class ScorecardScreen(Screen):
    """`selected` is the number of a fact, and the bar leads to that play."""

    adapts = True
    selected = -1

    def __init__(self, console: Console, book: SavedGame) -> None:
        super().__init__(console)
        self.book, self.side = book, Side.AWAY

    def notice_box(self, room: Box) -> Box:
        return above_bar(room)

    def draw(self, canvas: Canvas, room: Box) -> None:
        game = self.book.game
        card = scorecard(game.setup, game.facts, self.side)
        across = min(len(card.columns), by_room(room, 5, 10, 12))
        columns, turners = self.paged(range(len(card.columns)), across)
        sheet, bar = room.rows(0, BAR, gap=4)
        heads, *lines = (
            line.columns(NAMES_WIDTH, *[0] * across, gap=2)
            for line in sheet.rows(22, *[0] * len(card.rows), gap=2)
        )
        canvas.label(heads[0], page_words(turners) or "Inning", 17, theme.QUIET)
        _draw_innings(canvas, heads[1:], card, columns)
        chosen = None
        for row, (name, *places) in zip(card.rows, lines, strict=True):
            starter, *others = (batter.player.surname for batter in row.batters)
            names = [f"{row.slot} {starter}", *([] if canvas.is_small else others[-1:])]
            canvas.label(name, "\n".join(names), 20, bold=True)
            for column, place in zip(columns, places, strict=False):
                cell = card.cell(row.slot, column)
                _draw_cell(canvas, place, cell)
                if cell and isinstance(game.facts[cell.fact], Play):
                    if cell.fact == self.selected:
                        chosen = cell
                        canvas.outline(place, theme.GOLD, 1.5, 4)
                    canvas.target(
                        place, f"slot {row.slot} column {column + 1}", sets(self, selected=cell.fact)
                    )
        tabs = [
            TeamKey(
                team.nickname, partial(setattr, self, "side", side), chosen=side is self.side, team=team.name
            )
            for side, team in zip(Side, game.setup.teams, strict=True)
        ]
        self.draw_toolbar(canvas, bar, *turners, *tabs, self._play_option(chosen))

    def _play_option(self, cell: Cell | None) -> Option:
        if cell is None:
            return Option("See the play", None, "tap one first", fill=theme.GOLD)
        show = self.console.opens(RescoreScreen, self.book, cell.fact)
        return Option("See the play", show, "or correct it", fill=theme.GOLD)


def _draw_innings(canvas: Canvas, places: Sequence[Box], card: Scorecard, columns: Sequence[int]) -> None:
    for at, place in zip(columns, places, strict=False):
        column = card.columns[at]
        if column.runs:
            words = f"{column.inning}: {counted(column.runs, 'run')}"
            canvas.label(place, words, 16, theme.GOLD, bold=True, align="center")
        else:
            canvas.remark(place, str(column.inning), 17)


def _running(cell: Cell) -> str:
    """His steals, and whether he was caught."""
    steals = sum(STOLEN in note for note in cell.notes.values())
    caught = any(CAUGHT in note for note in cell.notes.values())
    stolen = f"{steals} {STOLEN}" if steals > 1 else STOLEN * steals
    return f"{stolen} {CAUGHT}".strip() if caught else stolen


def _draw_cell(canvas: Canvas, box: Box, cell: Cell | None) -> None:
    canvas.panel(box, theme.PANEL, 4)
    field, signs = box.inset(1).columns(min(box.height - 2, box.width * 0.44), 0, gap=0)
    field = field.inset(2).square()
    x, y = field.centre
    bases = [(x, field.bottom), (field.right, y), (x, field.y), (field.x, y), (x, field.bottom)]
    canvas.line(bases, theme.FAINT if cell else theme.KEY)
    if cell is None:
        return
    if cell.scored:
        canvas.diamond(field, theme.GOLD)
    elif cell.reached:
        canvas.line(bases[: cell.reached + 1], theme.GOLD, 2)
    for base, note in cell.notes.items():
        if STOLEN in note:
            canvas.line(bases[base - 1 : base + 1], theme.GOOD, 2.4)
    if running := _running(cell):
        signs, under = signs.rows(0, 0, gap=0)
        canvas.label(
            under, running, 15, theme.BAD if CAUGHT in running else theme.GOOD, bold=True, align="center"
        )
    canvas.label(signs, cell.notation, 17, bold=True, align="center")
    if cell.out:
        canvas.label(field, str(cell.out), 16, theme.BAD, bold=True, align="center")
    for run in range(cell.rbi):
        canvas.disc(Box(box.x + 2 + 7 * run, box.y + 1, 5, 5), theme.TEXT)
    if cell.new_pitcher:
        canvas.line([(box.x, box.y), (box.right, box.y)], theme.TEXT, 1.5)
    if cell.new_batter:
        canvas.line([(box.x, box.y), (box.x, box.bottom)], theme.TEXT, 1.5)
