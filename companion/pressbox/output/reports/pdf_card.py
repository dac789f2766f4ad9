"""The PDF scorecard: a page for each team, to print on the two sides of a sheet."""

import math
from collections.abc import Sequence

from pressbox.output.box import Box
from pressbox.output.pen import Pen
from pressbox.output.reports import diamond, summary
from pressbox.output.reports.columns import BATTING, totals
from pressbox.output.reports.diamond import HEIGHT, WIDTH
from pressbox.output.shapes import FAINT, GREEN, INK, PAPER, Label
from pressbox_rules.baseball.facts import Fact
from pressbox_rules.baseball.scoring import BoxScore, Row, Scorecard, box_score, scorecard
from pressbox_rules.baseball.teams import SLOTS, Setup, Side

# Points, on US Letter turned sideways. The margins leave room to print it on A4.
PAGE_WIDTH, PAGE_HEIGHT = 792, 612
LEFT, RIGHT = 24, 768
GRID_TOP, HEADING = 80, 13
GRID_BOTTOM = GRID_TOP + SLOTS * HEIGHT
LOWER_TOP, LOWER_BOTTOM = GRID_BOTTOM + 21, 574
MOST_COLUMNS, STAT_WIDTH = 11, 17
FEWEST_COLUMNS, PITCHERS_IN_A_BLOCK = 9, 7
ROLES = {Side.AWAY: ("VISITING TEAM", "at"), Side.HOME: ("HOME TEAM", "against")}
COLUMN_TOTALS = "Runs · hits · errors · left on"
GREY, TINT = "#667069", "#f1f4ef"
BATTING_SHOWN = ("AB", "R", "H", "RBI")
PITCHING_SHOWN = ("H", "R", "ER", "BB", "SO", "HR", "BF")
STATS_LEFT = RIGHT - STAT_WIDTH * len(BATTING_SHOWN)


def pdf_scorecard(setup: Setup, facts: Sequence[Fact]) -> tuple[bytes, list[str]]:
    """The document, and what the player should be told about it."""
    pen, box = Pen(PAGE_WIDTH, PAGE_HEIGHT, summary.title(setup)), box_score(setup, facts)
    for side in Side:
        card = scorecard(setup, facts, side)
        for first in range(0, len(card.columns), MOST_COLUMNS):
            TeamPage(pen, box, side, card, first).draw(facts)
            pen.canvas.showPage()
    doubtful = sorted(pen.unprintable)[:1]
    warnings = [
        f"Some names may not show properly in the PDF, such as {name!r}. Try HTML." for name in doubtful
    ]
    return pen.finish(), warnings


class TeamPage:
    """One team's columns from `first` on. A long game goes on to another page."""

    def __init__(self, pen: Pen, box: BoxScore, side: Side, card: Scorecard, first: int) -> None:
        self.pen, self.box, self.side, self.card, self.first = pen, box, side, card, first
        self.team = box.teams[side]
        self.columns = card.columns[first : first + MOST_COLUMNS]
        self.count = max(len(self.columns), FEWEST_COLUMNS)
        self.cells_left = STATS_LEFT - self.count * WIDTH

    def draw(self, facts: Sequence[Fact]) -> None:
        self._banner(summary.status(self.box, facts))
        self._line_score()
        self._grid()
        for row in self.card.rows:
            self._row(row)
        self._totals()
        self._pitchers()
        self._notes()
        small_print = " ".join((diamond.KEY, *summary.footnotes(self.box, facts)))
        for index, line in enumerate(self.pen.wrapped(small_print, 5.5, RIGHT - LEFT)):
            self.pen.draw(Label(line, LEFT, LOWER_BOTTOM + 8 + 6.5 * index, 5.5, GREY, RIGHT - LEFT, "start"))

    def _banner(self, status: str) -> None:
        setup, other = self.box.state.setup, self.box.teams[self.side.other].team
        role, versus = ROLES[self.side]
        heading = f"{role}, CONTINUED" if self.first else role
        self.pen.draw(Label(heading, LEFT, 27, 7, GREEN, 400, "start", bold=True))
        self.pen.draw(Label(self.team.team.name, LEFT, 47, 21, INK, 420, "start", bold=True))
        about = "  ·  ".join(filter(None, (f"{versus} {other.name}", setup.date, status)))
        self.pen.draw(Label(about, LEFT, 60, 8.5, GREY, 420, "start"))

    def _line_score(self) -> None:
        rows = summary.line_score_rows(self.box, corner="")
        step = min(16, 235 / (len(rows[0]) - 1))
        left = RIGHT - 4 - step * (len(rows[0]) - 1)
        self.pen.block(Box(left - 72, 20, RIGHT - left + 72, 41), GREEN)
        for index, (name, *figures) in enumerate(rows):
            y = 30 + 13 * index
            size, colour = (8.5, PAPER) if index else (6.5, FAINT)
            self.pen.draw(Label(str(name), left - 66, y, size, colour, 62, "start", bold=True))
            for at, figure in enumerate(figures):
                x, is_total = left + step * (at + 0.5), at >= len(figures) - len(summary.TOTALS)
                self.pen.draw(Label(str(figure), x, y, size, colour, step - 1, bold=is_total))

    def _grid(self) -> None:
        pen, y = self.pen, GRID_TOP - 4
        pen.block(Box(LEFT, GRID_TOP - HEADING, RIGHT - LEFT, HEADING), INK)
        pen.block(Box(LEFT, GRID_BOTTOM, RIGHT - LEFT, HEADING + 2), TINT)
        pen.block(Box(STATS_LEFT, GRID_TOP, RIGHT - STATS_LEFT, SLOTS * HEIGHT), TINT)
        self.pen.draw(Label("BATTER", LEFT + 15, y, 7, PAPER, 60, "start", bold=True))
        for index, column in enumerate(self.columns):
            self.pen.draw(Label(str(column.inning), self._middle_of(index), y, 7, PAPER, WIDTH, bold=True))
        self._figures(BATTING_SHOWN, y, 7, PAPER, bold=True)
        for slot in range(1, SLOTS + 1):
            pen.line(LEFT, GRID_TOP + slot * HEIGHT, RIGHT, GRID_TOP + slot * HEIGHT, GREY)
        for x in (LEFT, *(self.cells_left + index * WIDTH for index in range(self.count + 1)), RIGHT):
            pen.line(x, GRID_TOP, x, GRID_BOTTOM, GREY)

    def _row(self, row: Row) -> None:
        top = GRID_TOP + (row.slot - 1) * HEIGHT
        step = min(12.5, (HEIGHT - 4) / len(row.batters))
        self.pen.draw(Label(str(row.slot), LEFT + 7.5, top + 12, 8.5, GREEN, 10, bold=True))
        for index, (line, entered) in enumerate(zip(row.batters, row.entered, strict=True)):
            y, size = top + 0.5 + step * (index + 0.92), min(8.5, step * 0.9)
            played = line.played + (f" ({entered})" if entered else "")
            taken = min(44, self.pen.width(played, size * 0.75))
            room = self.cells_left - LEFT - 22 - taken
            self.pen.draw(Label(line.player.name, LEFT + 15, y, size, INK, room, "start", bold=line.starter))
            self.pen.draw(Label(played, self.cells_left - 3, y, size * 0.75, GREY, 44, "end"))
            self._figures(totals([line], BATTING, BATTING_SHOWN), y, size)
        for index in range(self.count):
            for shape in diamond.shapes(self.card.cell(row.slot, self.first + index)):
                self.pen.draw(shape, self.cells_left + index * WIDTH, top)

    def _figures(
        self, figures: Sequence[object], y: float, size: float, ink: str = INK, bold: bool = False
    ) -> None:
        for index, figure in enumerate(figures):
            x = STATS_LEFT + STAT_WIDTH * (index + 0.5)
            self.pen.draw(Label(str(figure), x, y, size, ink, STAT_WIDTH, bold=bold))

    def _middle_of(self, column: int) -> float:
        return self.cells_left + WIDTH * (column + 0.5)

    def _totals(self) -> None:
        y = GRID_BOTTOM + 10.5
        self.pen.draw(Label(COLUMN_TOTALS, self.cells_left - 4, y, 7, GREY, 120, "end"))
        for index, column in enumerate(self.columns):
            counts = (column.runs, column.hits, column.errors, column.left_on_base)
            text = " · ".join(str(total) for total in counts if total is not None)
            self.pen.draw(Label(text, self._middle_of(index), y, 7.5, INK, WIDTH - 4, bold=bool(column.runs)))
        self._figures(totals(self.team.batting, BATTING, BATTING_SHOWN), y, 8.5, bold=True)

    def _pitchers(self) -> None:
        """In two blocks, side by side, when there are many."""
        lines = self.team.pitching
        blocks, width = (1, 360) if len(lines) <= PITCHERS_IN_A_BLOCK else (2, 250)
        rows = math.ceil(len(lines) / blocks)
        step = min(11, (LOWER_BOTTOM - LOWER_TOP - 12) / rows)
        for block in range(blocks):
            left = LEFT + block * (width + 6)
            self.pen.block(Box(left, LOWER_TOP, width, 11), INK)
            self._pitching_row(["PITCHER", "IP", *PITCHING_SHOWN], left, width, LOWER_TOP + 8, 7, PAPER)
            for index, line in enumerate(lines[block * rows : (block + 1) * rows], 1):
                row = summary.pitching_row(line, PITCHING_SHOWN)
                self._pitching_row(row, left, width, LOWER_TOP + 10 + step * index, min(8, step * 0.85), INK)

    def _pitching_row(
        self, row: Sequence[object], left: float, width: float, y: float, size: float, colour: str
    ) -> None:
        step, bold = width / 14, colour == PAPER  # the headings are white on black
        self.pen.draw(Label(str(row[0]), left + 4, y, size, colour, 6 * step - 6, "start", bold=bold))
        for index, figure in enumerate(row[1:]):
            self.pen.draw(Label(str(figure), left + step * (index + 6.5), y, size, colour, step, bold=bold))

    def _notes(self) -> None:
        left = LEFT + (376 if len(self.team.pitching) <= PITCHERS_IN_A_BLOCK else 520)
        groups = summary.notes(self.team), summary.decisions(self.box), [("Proof", str(self.team.proof))]
        paragraphs = [".  ".join(map(": ".join, pairs)) + "." for pairs in groups if pairs]
        for size in (8, 7, 6, 5, 4):
            lines = [line for text in paragraphs for line in self.pen.wrapped(text, size, RIGHT - left)]
            if len(lines) * size * 1.35 <= LOWER_BOTTOM - LOWER_TOP:
                break
        for index, line in enumerate(lines):
            y = LOWER_TOP + 8 + size * 1.35 * index
            self.pen.draw(Label(line, left, y, size, INK, RIGHT - left, "start"))
