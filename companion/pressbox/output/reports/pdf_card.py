"""The PDF scorecard: a page for each team, to print on the two sides of a sheet."""

import io
from collections.abc import Sequence

from reportlab.pdfgen.canvas import Canvas

from pressbox.output.reports import summary
from pressbox.output.reports.columns import BATTING, PITCHING
from pressbox.output.reports.diamond import (
    FAINT,
    GREEN,
    HEIGHT,
    INK,
    KEY,
    PAPER,
    WIDTH,
    Anchor,
    Label,
    Line,
    shapes,
)
from pressbox.output.reports.pen import Pen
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
GREY, TINT = "#667069", "#f1f4ef"
BATTING_SHOWN = ("AB", "R", "H", "RBI")
PITCHING_SHOWN = ("H", "R", "ER", "BB", "SO", "HR", "BF")
STATS_LEFT = RIGHT - STAT_WIDTH * len(BATTING_SHOWN)


def pdf_scorecard(setup: Setup, facts: Sequence[Fact]) -> tuple[bytes, list[str]]:
    """The document, and what the player should be told about it."""
    document = io.BytesIO()
    canvas = Canvas(document, (PAGE_WIDTH, PAGE_HEIGHT), invariant=1)
    canvas.setTitle(summary.title(setup).encode(errors="replace").decode())
    canvas.setCreator("Pressbox")
    pen, box = Pen(canvas, PAGE_HEIGHT), box_score(setup, facts)
    for side in Side:
        card = scorecard(setup, facts, side)
        for first in range(0, len(card.columns), MOST_COLUMNS):
            Page(pen, box, side, card, first).draw(facts)
            canvas.showPage()
    canvas.save()
    doubtful = sorted(pen.unprintable)[:1]
    warnings = [
        f"Some names may not show properly in the PDF, such as {name!r}. Try HTML." for name in doubtful
    ]
    return document.getvalue(), warnings


class Page:
    """One team's columns from `first` on. A long game goes on to another page."""

    def __init__(self, pen: Pen, box: BoxScore, side: Side, card: Scorecard, first: int) -> None:
        self.pen, self.box, self.side, self.card, self.first = pen, box, side, card, first
        self.team = box.teams[side]
        self.columns = card.columns[first : first + MOST_COLUMNS]
        self.count = max(len(self.columns), 9)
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
        small_print = " ".join((KEY, *summary.footnotes(self.box, facts)))
        for index, line in enumerate(self.pen.wrapped(small_print, 5.5, RIGHT - LEFT)):
            self._text(line, LEFT, LOWER_BOTTOM + 8 + 6.5 * index, 5.5, RIGHT - LEFT, "start", GREY)

    def _text(
        self,
        text: object,
        x: float,
        y: float,
        size: float,
        room: float,
        anchor: Anchor = "middle",
        colour: str = INK,
        bold: bool = False,
    ) -> None:
        self.pen.draw(Label(str(text), x, y, size, colour, room, anchor, bold))

    def _banner(self, status: str) -> None:
        setup, other = self.box.state.setup, self.box.teams[self.side.other].team
        role = ("VISITING TEAM", "HOME TEAM")[self.side] + (", CONTINUED" if self.first else "")
        self._text(role, LEFT, 27, 7, 400, "start", GREEN, bold=True)
        self._text(self.team.team.name, LEFT, 47, 21, 420, "start", bold=True)
        against = f"{('at', 'against')[self.side]} {other.name}"
        self._text(
            "  ·  ".join(filter(None, (against, setup.date, status))), LEFT, 60, 8.5, 420, "start", GREY
        )

    def _line_score(self) -> None:
        innings = [summary.line_score(self.box, team) for team in self.box.teams]
        rows: list[list[object]] = [["", *range(1, len(innings[0]) + 1), "R", "H", "E"]]
        for team, runs in zip(self.box.teams, innings, strict=True):
            rows.append([team.team.nickname, *runs, team.runs, team.hits, team.errors])
        step = min(16, 235 / (len(rows[0]) - 1))
        left = RIGHT - 4 - step * (len(rows[0]) - 1)
        self.pen.block(left - 72, 20, RIGHT - left + 72, 41, GREEN)
        for index, (name, *figures) in enumerate(rows):
            y, size, colour = 30 + 13 * index, 8.5 if index else 6.5, PAPER if index else FAINT
            self._text(name, left - 66, y, size, 62, "start", colour, bold=True)
            for at, figure in enumerate(figures):
                self._text(
                    figure,
                    left + step * (at + 0.5),
                    y,
                    size,
                    step - 1,
                    "middle",
                    colour,
                    at >= len(figures) - 3,
                )

    def _grid(self) -> None:
        pen, y = self.pen, GRID_TOP - 4
        pen.block(LEFT, GRID_TOP - HEADING, RIGHT - LEFT, HEADING, INK)
        pen.block(LEFT, GRID_BOTTOM, RIGHT - LEFT, HEADING + 2, TINT)
        pen.block(STATS_LEFT, GRID_TOP, RIGHT - STATS_LEFT, SLOTS * HEIGHT, TINT)
        self._text("BATTER", LEFT + 15, y, 7, 60, "start", PAPER, bold=True)
        for index, column in enumerate(self.columns):
            self._text(
                column.inning, self.cells_left + WIDTH * (index + 0.5), y, 7, WIDTH, colour=PAPER, bold=True
            )
        for index, heading in enumerate(BATTING_SHOWN):
            self._text(
                heading, STATS_LEFT + STAT_WIDTH * (index + 0.5), y, 7, STAT_WIDTH, colour=PAPER, bold=True
            )
        for slot in range(1, SLOTS + 1):
            pen.draw(Line(((LEFT, 0), (RIGHT, 0)), GREY, 0.4), top=GRID_TOP + slot * HEIGHT)
        for x in (LEFT, *(self.cells_left + index * WIDTH for index in range(self.count + 1)), RIGHT):
            pen.draw(Line(((x, GRID_TOP), (x, GRID_BOTTOM)), GREY, 0.4))

    def _row(self, row: Row) -> None:
        top = GRID_TOP + (row.slot - 1) * HEIGHT
        step = min(12.5, (HEIGHT - 4) / len(row.batters))
        self._text(row.slot, LEFT + 7.5, top + 12, 8.5, 10, colour=GREEN, bold=True)
        for index, (line, entered) in enumerate(zip(row.batters, row.entered, strict=True)):
            y, size = top + 0.5 + step * (index + 0.92), min(8.5, step * 0.9)
            played = line.played + (f" ({entered})" if entered else "")
            taken = min(44, self.pen.width(played, size * 0.75))
            room = self.cells_left - LEFT - 22 - taken
            self._text(line.player.name, LEFT + 15, y, size, room, "start", bold=line.starter)
            self._text(played, self.cells_left - 3, y, size * 0.75, 44, "end", GREY)
            self._figures([getattr(line, BATTING[key]) for key in BATTING_SHOWN], y, size)
        for index in range(self.count):
            for shape in shapes(self.card.cell(row.slot, self.first + index)):
                self.pen.draw(shape, self.cells_left + index * WIDTH, top)

    def _figures(self, figures: Sequence[int], y: float, size: float, bold: bool = False) -> None:
        for index, figure in enumerate(figures):
            self._text(figure, STATS_LEFT + STAT_WIDTH * (index + 0.5), y, size, STAT_WIDTH, bold=bold)

    def _totals(self) -> None:
        y = GRID_BOTTOM + 10.5
        self._text("Runs · hits · errors · left on", self.cells_left - 4, y, 7, 120, "end", GREY)
        for index, column in enumerate(self.columns):
            totals = (column.runs, column.hits, column.errors, column.left_on_base)
            text = " · ".join(str(total) for total in totals if total is not None)
            self._text(
                text, self.cells_left + WIDTH * (index + 0.5), y, 7.5, WIDTH - 4, bold=bool(column.runs)
            )
        sums = [sum(getattr(line, BATTING[key]) for line in self.team.batting) for key in BATTING_SHOWN]
        self._figures(sums, y, 8.5, bold=True)

    def _pitchers(self) -> None:
        """In two blocks, side by side, when there are many."""
        lines = self.team.pitching
        blocks = 1 if len(lines) <= 7 else 2
        rows, width = -(-len(lines) // blocks), (360, 250)[blocks - 1]
        step = min(11, (LOWER_BOTTOM - LOWER_TOP - 12) / rows)
        for block in range(blocks):
            left = LEFT + block * (width + 6)
            self.pen.block(left, LOWER_TOP, width, 11, INK)
            self._pitching_row(["PITCHER", "IP", *PITCHING_SHOWN], left, width, LOWER_TOP + 8, 7, PAPER)
            for index, line in enumerate(lines[block * rows : (block + 1) * rows], 1):
                name = f"{line.player.name} ({line.decision})" if line.decision else line.player.name
                figures = [name, line.innings, *(getattr(line, PITCHING[key]) for key in PITCHING_SHOWN)]
                self._pitching_row(
                    figures, left, width, LOWER_TOP + 10 + step * index, min(8, step * 0.85), INK
                )

    def _pitching_row(
        self, row: Sequence[object], left: float, width: float, y: float, size: float, colour: str
    ) -> None:
        step = width / 14
        self._text(row[0], left + 4, y, size, 6 * step - 6, "start", colour, colour == PAPER)
        for index, figure in enumerate(row[1:]):
            self._text(figure, left + step * (index + 6.5), y, size, step, "middle", colour, colour == PAPER)

    def _notes(self) -> None:
        left = LEFT + (376 if len(self.team.pitching) <= 7 else 520)
        paragraphs = [
            ".  ".join(f"{label}: {text}" for label, text in pairs) + "."
            for pairs in (
                summary.notes(self.team),
                summary.decisions(self.box),
                [("Proof", str(self.team.proof))],
            )
            if pairs
        ]
        for size in (8, 7, 6, 5, 4):
            lines = [line for text in paragraphs for line in self.pen.wrapped(text, size, RIGHT - left)]
            if len(lines) * size * 1.35 <= LOWER_BOTTOM - LOWER_TOP:
                break
        for index, line in enumerate(lines):
            self._text(line, left, LOWER_TOP + 8 + size * 1.35 * index, size, RIGHT - left, "start")
