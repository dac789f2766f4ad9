"""A blank scorecard: the visitors on one page and the home team on its back."""

from collections.abc import Sequence

from pressbox.output.box import Box
from pressbox.output.print.pages import GREY, RULE, Pages
from pressbox.output.shapes import INK, PAPER, Stroke
from pressbox_rules.baseball.teams import SLOTS
from pressbox_rules.table.parts.extras import Scorecard

INNINGS, MEN_IN_A_SLOT, PITCHERS = 10, 3, 6
BATTING = ("AB", "R", "H", "RBI")
TOTALS = ("Runs", "Hits", "Errors")
PITCHING = ("IP", "H", "R", "ER", "BB", "SO", "HR", "W, L, S")
LINE, NAME, POSITION, FIGURE = 16, 100, 22, 17
KEY = "Trace each runner round his diamond, and fill it in when he scores. Number the outs in the corner."


def draw_scorecard(pages: Pages, game: str, card: Scorecard) -> None:
    for side in ("Visitors", "Home team"):
        room = pages.start(f"Scorecard: {side}", game, KEY)
        blanks, batters, pitchers = room.rows(20, 0, (PITCHERS + 1) * LINE, gap=10)
        _draw_blanks(pages, blanks, ("Team", "Against", "Date", *card.team_blanks))
        _draw_batters(pages, batters)
        headings = ("Pitcher", *card.pitcher_blanks, *PITCHING)
        head, *lines = pitchers.grid(1, PITCHERS + 1, gap=0)
        widths = (NAME + POSITION, *[0] * (len(headings) - 1))
        _draw_headings(pages, head, headings, widths)
        for line in lines:
            _draw_boxes(pages, line.columns(*widths, gap=0))


def _draw_blanks(pages: Pages, row: Box, labels: Sequence[str]) -> None:
    for label, box in zip(labels, row.columns(NAME + POSITION, NAME, *[0] * (len(labels) - 2)), strict=True):
        pages.line(box.x, box.bottom - 4, box.right, box.bottom - 4, INK)
        pages.text(label, box.x, box.bottom + 4, 7, box.width, GREY)


def _draw_batters(pages: Pages, area: Box) -> None:
    widths = (NAME, POSITION, *[0] * INNINGS, *[FIGURE] * len(BATTING))
    head, *rows = area.rows(LINE, *[0] * SLOTS, *[LINE] * len(TOTALS), gap=0)
    _draw_headings(pages, head, ("Batter", "Pos", *map(str, range(1, INNINGS + 1)), *BATTING), widths)
    for slot, row in enumerate(rows[:SLOTS], 1):
        name, position, *rest = row.columns(*widths, gap=0)
        for box in (name, position, *rest[INNINGS:]):
            _draw_boxes(pages, box.grid(1, MEN_IN_A_SLOT, gap=0))
        for box in rest[:INNINGS]:
            _draw_at_bat(pages, box)
        pages.text(str(slot), name.x + 2, name.y + 8, 7, NAME, GREY, bold=True)
        pages.line(row.x, row.y, row.right, row.y, INK, 0.7)
    for label, row in zip(TOTALS, rows[SLOTS:], strict=True):
        _draw_boxes(pages, row.columns(NAME + POSITION, *[0] * INNINGS, FIGURE * len(BATTING), gap=0))
        pages.text(label, row.x + 4, row.y + 11, 8, NAME, bold=True)
    pages.line(area.x, rows[SLOTS].y, area.right, rows[SLOTS].y, INK, 0.7)


def _draw_at_bat(pages: Pages, box: Box) -> None:
    (x, y), reach = box.centre, 0.36 * box.width
    bases = ((x, y + reach), (x + reach, y), (x, y - reach), (x - reach, y))
    pages.draw(Stroke((*bases, bases[0]), RULE, 0.5))
    _draw_boxes(pages, [box, Box(box.right - 10, box.bottom - 10, 10, 10)])


def _draw_headings(pages: Pages, row: Box, headings: Sequence[str], widths: Sequence[float]) -> None:
    pages.block(row, INK)
    for heading, box in zip(headings, row.columns(*widths, gap=0), strict=True):
        pages.text(heading, box.middle, box.y + 11, 8, box.width - 2, PAPER, "middle", bold=True)


def _draw_boxes(pages: Pages, boxes: Sequence[Box]) -> None:
    for box in boxes:
        pages.outline(box, RULE, 0.4, 0)
