"""The usual ways to lay out several buttons."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TypeVar

from pressbox.output.box import GAP, Box
from pressbox.ui.kit import theme
from pressbox.ui.kit.canvas import Canvas
from pressbox.ui.kit.options import Option, offered

Value = TypeVar("Value")
TIGHT_BELOW, ROOMY_FROM = 700, 900  # the width of a screen's room
WIDEST_KEY = 190  # on a toolbar
NARROWEST_WITH_DETAIL = 120


def by_room(room: Box, small: Value, usual: Value, large: Value) -> Value:
    """Whichever suits the room that a screen was given."""
    if room.width < TIGHT_BELOW:
        return small
    return usual if room.width < ROOMY_FROM else large


def grid_for(room: Box, across: int, down: int, keys: int) -> tuple[int, int]:
    """A grid that suits the usual room, made coarser for a small one, or finer if that saves a page."""
    fewer = across if across <= 2 else round(across * 0.72), down - 1
    more = (across, down) if keys <= across * down else (across + across // 3, down + 1)
    return by_room(room, fewer, (across, down), more)


def draw_toolbar(canvas: Canvas, bar: Box, *options: Option | None) -> None:
    """A key with an icon and no detail is narrow, and the way forward is in the corner."""
    keys, gap = offered(options), by_room(bar, 5, GAP, GAP)
    narrow = [bool(key.icon) and not key.detail and key.fill is not theme.GOLD for key in keys]
    spare = bar.width - gap * (len(keys) - 1)
    small = min(by_room(bar, 72, 88, 100), spare / len(keys))
    wide = min((spare - small * sum(narrow)) / max(narrow.count(False), 1), WIDEST_KEY)
    cells = bar.columns(*(small if is_narrow else wide for is_narrow in narrow), gap=gap)
    if keys[-1].fill is theme.GOLD:
        cells[-1] = replace(cells[-1], x=bar.right - wide)
    for key, cell in zip(keys, cells, strict=True):
        fitted = key if cell.width >= NARROWEST_WITH_DETAIL else replace(key, detail="")
        fitted.draw(canvas, cell)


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
