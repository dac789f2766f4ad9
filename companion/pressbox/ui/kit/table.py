"""A table of players or figures. It leaves out the columns that matter least when it is short of room."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pressbox.output.box import Box
from pressbox.ui.kit import theme
from pressbox.ui.kit.canvas import Callback, Canvas
from pressbox.ui.kit.keys import draw_stripe
from pressbox.ui.kit.theme import Ink

HEADINGS = 18  # their height
MARGIN = 12
MOST_STRETCH = 1.5  # figures that are far from their name are hard to follow
LARGEST_TYPE = 21


@dataclass(frozen=True)
class Column:
    """`width` is the least that it needs. Those with the highest `spare` go first, and with 0 never."""

    heading: str
    width: float = 44
    align: str = "center"
    spare: int = 0
    bold: bool = False
    quiet: bool = False


class Chip(NamedTuple):
    """A cell on a colour of its own, such as a rating."""

    text: str
    fill: Ink


@dataclass(frozen=True)
class Row:
    """A `note` runs across the columns for which the row has no cells."""

    cells: Sequence[str | Chip]
    action: Callback | None = None
    name: str = ""  # what the robot taps it by
    note: str = ""
    ink: Ink = theme.TEXT
    selected: bool = False
    team: str = ""  # whose colour it wears


def draw_table(canvas: Canvas, box: Box, columns: Sequence[Column], rows: Sequence[Row], lines: int) -> None:
    """The box is divided into that many lines, however few the rows are."""
    shown = _fitting(columns, rows, box.width - 2 * MARGIN)
    top = HEADINGS if any(columns[at].heading for at in shown) else 0
    height = (box.height - top) / lines
    size = min(height * 0.74, LARGEST_TYPE)
    canvas.panel(box, radius=8)
    for at, place in _places(Box(box.x, box.y, box.width, top), shown).items():
        canvas.label(place, columns[at].heading, 14, theme.QUIET, bold=True, align=columns[at].align)
    for number, row in enumerate(rows):
        line = Box(box.x, box.y + top + number * height, box.width, height - 1)
        if number % 2 == 0:
            canvas.panel(line, theme.KEY, 6)
        if row.selected:
            canvas.outline(line.inset(1), theme.GOLD, 1.5, 6)
        if row.team:
            draw_stripe(canvas, line, row.team)
        places = {at: place for at, place in _places(line, shown).items() if at < len(row.cells)}
        for at, place in places.items():
            _draw_cell(canvas, place, row.cells[at], columns[at], size, row.ink)
        left = max(place.right for place in places.values()) + MARGIN
        note = Box(left, line.y, line.right - MARGIN - left, line.height)
        canvas.label(note, row.note, size - 2, theme.QUIET if row.ink is theme.TEXT else row.ink)
        if row.action:
            canvas.target(line, row.name, row.action)


def _fitting(columns: Sequence[Column], rows: Sequence[Row], room: float) -> dict[int, float]:
    """The width of each column that is shown, by its number. One with nothing in it is not."""
    used = {at for row in rows for at, cell in enumerate(row.cells) if cell}
    needed = 0.0
    kept = []
    for at in sorted(used, key=lambda at: columns[at].spare):
        if not columns[at].spare or needed + columns[at].width <= room:
            needed += columns[at].width
            kept.append(at)
    return {at: columns[at].width * min(room / needed, MOST_STRETCH) for at in sorted(kept)}


def _places(line: Box, widths: dict[int, float]) -> dict[int, Box]:
    cells = line.inset(MARGIN, 0).columns(*widths.values(), gap=0)
    return {at: cell.inset(2, 0) for at, cell in zip(widths, cells, strict=True)}


def _draw_cell(canvas: Canvas, place: Box, cell: str | Chip, column: Column, size: float, ink: Ink) -> None:
    if isinstance(cell, Chip):
        chip = Box.around(*place.centre, min(place.width - 4, column.width + 10), min(place.height - 6, 30))
        canvas.panel(chip, cell.fill, 6)
        canvas.label(chip.inset(2, 0), cell.text, size - 3, theme.on(cell.fill), bold=True, align="center")
    else:
        bold = column.bold or ink is theme.GOLD
        canvas.label(place, cell, size, theme.QUIET if column.quiet else ink, bold=bold, align=column.align)
