"""The usual ways to lay out several buttons."""

from collections.abc import Collection, Sequence

from pressbox.output.box import GAP, Box
from pressbox.ui.kit import theme
from pressbox.ui.kit.canvas import Canvas
from pressbox.ui.kit.options import Option, offered


def draw_bar(canvas: Canvas, bar: Box, *options: Option | None, least: int = 4, gap: float = GAP) -> None:
    """Side by side, each as wide as if there were at least `least`."""
    keys = offered(options)
    cells = bar.grid(max(len(keys), least), 1, gap)
    if keys[-1].fill is theme.GOLD:  # the way forward is always in the corner
        cells[len(keys) - 1] = cells[-1]
    for option, cell in zip(keys, cells, strict=False):
        option.draw(canvas, cell)


def draw_grid(
    canvas: Canvas, box: Box, options: Sequence[Option], across: int, down: int, empty: str = ""
) -> None:
    """Row by row. `empty` is said if there are no options."""
    for option, cell in zip(options, box.grid(across, down), strict=False):
        option.draw(canvas, cell)
    if not options:
        canvas.remark(box, empty)


def draw_row(canvas: Canvas, box: Box, options: Sequence[Option]) -> None:
    """Side by side, filling the box."""
    draw_grid(canvas, box, options, len(options), 1)


def beside_label(canvas: Canvas, row: Box, words: str, width: float, size: float = 21) -> Box:
    """Draws a label at the left of the row, and gives the room beside it."""
    label, rest = row.columns(width, 0)
    canvas.label(label.inset(6, 0), words, size, theme.QUIET)
    return rest


def draw_form(
    canvas: Canvas, box: Box, lines: Collection[tuple[str, Sequence[Option]]], width: float, gap: float = GAP
) -> None:
    """Each line is a label of that width, and a row of buttons."""
    for (words, options), row in zip(lines, box.grid(1, len(lines), gap), strict=True):
        draw_row(canvas, beside_label(canvas, row, words, width), options)
