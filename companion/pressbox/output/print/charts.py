"""A game's guide and charts, packed onto pages, with the origin of every cell."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from pressbox.output.box import Box
from pressbox.output.print.pages import RULE, WASH, Pages
from pressbox.output.shapes import GREEN, INK, PAPER
from pressbox_rules.table.cards import Origin
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.extras import Booklet

SIZE, LINE, PAD, TITLE, GAP = 7.5, 8.6, 2.6, 14, 12
MARKS = {Origin.RULEBOOK: "\N{BULLET}", Origin.HOUSE: "\N{DAGGER}", Origin.OWNER: "\N{DOUBLE DAGGER}"}
WHOSE = {Origin.RULEBOOK: "rulebook", Origin.HOUSE: "house", Origin.OWNER: "yours"}
KEY = (
    "Each heading says where a chart's cells come from, and a mark picks out any that differ. "
    "House cells are Pressbox's stand-ins, not the publisher's."
)
TRACKS = 6  # across a page
THIRD, HALF, TWO_THIRDS = 2, 3, 4  # of the page, in tracks: the widths of a panel that does not take it all


@dataclass(frozen=True)
class Panel:
    """A chart or a guide, ready to draw, with each cell broken into lines. A chart is `headed`."""

    title: str
    note: str
    tracks: int
    widths: list[float]
    rows: list[list[list[str]]]
    headed: bool

    @property
    def heights(self) -> list[float]:
        return [max(map(len, row)) * LINE + PAD for row in self.rows]

    @property
    def height(self) -> float:
        return TITLE + sum(self.heights)


def draw_charts(pages: Pages, game: str, name: str, booklet: Booklet) -> None:
    panels = [_guide_panel(pages, title, lines) for title, lines in booklet.guide.items()]
    charts = booklet.charts
    # A chart whose cells all say the same only holds a place for the owner's.
    panels += [_chart_panel(pages, one) for one in charts if len({c.text for c in one.cells.values()}) > 1]
    first = True
    while panels:
        pages.start(game, name, KEY, 20 if first else 13)
        panels, first = _fill_page(pages, panels), False


def _fill_page(pages: Pages, panels: list[Panel]) -> list[Panel]:
    """Puts each panel as high on the page as it will go. Gives those that are left for the next page."""
    area, left = pages.area, []
    tops = [area.y + 25 + GAP] * TRACKS
    for number, panel in enumerate(panels):
        starts = range(0, TRACKS - panel.tracks + 1, math.gcd(panel.tracks, TRACKS))
        top, start = min((max(tops[start : start + panel.tracks]), start) for start in starts)
        if number and top + panel.height > area.bottom:
            left.append(panel)
            continue
        _draw_panel(pages, area.x + start * (area.width + GAP) / TRACKS, top, panel)
        tops[start : start + panel.tracks] = [top + panel.height + GAP] * panel.tracks
    return left


def _span(pages: Pages, tracks: int) -> float:
    return tracks * (pages.area.width + GAP) / TRACKS - GAP


def _guide_panel(pages: Pages, title: str, lines: Mapping[str, str]) -> Panel:
    indent = max(pages.width(label, SIZE, bold=True) for label in lines) + 8
    room = _span(pages, HALF) - indent
    rows = [[[label], pages.wrapped(text, SIZE, room - 6)] for label, text in lines.items()]
    return Panel(title, "in brief", HALF, [indent, room], rows, headed=False)


def _chart_panel(pages: Pages, chart: Chart) -> Panel:
    usual, *others = (one for one, _ in Counter(cell.origin for cell in chart.cells.values()).most_common())
    marks = {usual: ""} | {origin: MARKS[origin] for origin in others}
    columns = chart.form.columns
    texts = [["", *columns]]
    for row in chart.form.rows:
        cells = (chart.cell(column, row) for column in columns)
        said = (("" if cell.text == chart.form.nothing else cell.text) + marks[cell.origin] for cell in cells)
        texts.append([row, *said])

    def need(column: int, whole: bool) -> float:
        """The width of a column with its cells on one line if `whole`, or else broken at every word."""
        pieces = (
            (piece, number == 0 or column == 0)
            for number, row in enumerate(texts)
            for piece in ([row[column]] if whole and number else row[column].split())
        )
        return max((pages.width(piece, SIZE, bold) for piece, bold in pieces), default=0) + 6.5

    most, least = ([need(column, whole) for column in range(len(columns) + 1)] for whole in (True, False))
    tracks = next((n for n in (THIRD, HALF, TWO_THIRDS) if sum(most) <= _span(pages, n)), TRACKS)
    spare = _span(pages, tracks) - sum(most)
    if spare >= 0:
        widths = [most[0] + min(spare, 4), *(one + max(spare - 4, 0) / len(columns) for one in most[1:])]
    else:
        share = 1 + spare / max(sum(most) - sum(least), -spare)
        widths = [low + (high - low) * share for low, high in zip(least, most, strict=True)]
        widths = [width * _span(pages, tracks) / sum(widths) for width in widths]
    rows = [
        [
            pages.cell_lines(text, SIZE, width - 6, bold=number == 0 or column == 0)
            for column, (text, width) in enumerate(zip(row, widths, strict=True))
        ]
        for number, row in enumerate(texts)
    ]
    note = ", ".join([WHOSE[usual], *(f"{MARKS[origin]} {WHOSE[origin]}" for origin in others)])
    return Panel(chart.title, note, tracks, widths, rows, headed=True)


def _draw_panel(pages: Pages, left: float, y: float, panel: Panel) -> None:
    width = sum(panel.widths)
    note = pages.width(panel.note, 6)
    pages.block(Box(left, y, width, TITLE), INK)
    pages.text(panel.title, left + 4, y + 10, 9, width - note - 12, PAPER, bold=True)
    pages.text(panel.note, left + width - 4, y + 9.6, 6, width, PAPER, anchor="end")
    y += TITLE
    for number, (row, height) in enumerate(zip(panel.rows, panel.heights, strict=True)):
        heading = panel.headed and not number
        if number % 2 == 0 and not heading:
            pages.block(Box(left, y, width, height), WASH)
        x = left
        for column, (lines, room) in enumerate(zip(row, panel.widths, strict=True)):
            ink, bold = GREEN if heading else INK, heading or column == 0
            for down, line in enumerate(lines):
                pages.text(line, x + 3.5, y + 8.2 + down * LINE, SIZE, room - 4, ink, bold=bold)
            x += room
        y += height
        if heading:
            pages.line(left, y, left + width, y, GREEN, 0.5)
    pages.line(left, y, left + width, y, RULE)
