"""Drawing a table of words and figures."""

from collections.abc import Sequence

from pressbox.season.league.tables import Listing, Row
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet

TALLEST_LINE = 36


def draw_table(
    sheet: Sheet, box: Box, table: Listing, widths: Sequence[float], marked: Sequence[Row] = ()
) -> None:
    """`widths` are as `Box.columns` takes them. An `aside` row is quiet, and a `marked` one stands out."""
    height = min(box.height / (len(table.rows) + 1), TALLEST_LINE)
    size = min(height * 0.8, 20)
    for number, row in enumerate([None, *table.rows]):
        line = Box(box.x, box.y + number * height, box.width, height)
        if number % 2:
            sheet.panel(line, theme.BACKGROUND, 0)
        ink = theme.GOLD if row in marked else theme.QUIET if row is None or "aside" in row else theme.TEXT
        cells = table.headings if row is None else table.cells(row)
        for at, (words, cell) in enumerate(zip(cells, line.inset(6, 0).columns(*widths, gap=2), strict=True)):
            align = "left" if at < table.words else "right"
            sheet.label(cell, words, size if row else min(size, 16), ink, bold=row in marked, align=align)
