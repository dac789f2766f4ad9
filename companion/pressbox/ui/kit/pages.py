"""The frame that most screens have, and turning the pages of what does not fit in it."""

import math
from collections.abc import Sequence
from itertools import product
from typing import TypeVar

from pressbox.output.box import Box
from pressbox.ui.kit.canvas import Canvas
from pressbox.ui.kit.layouts import draw_bar, draw_grid
from pressbox.ui.kit.options import Option, sets

Item = TypeVar("Item")
BAR = 56  # the height of the row of buttons along the bottom


class Pages:
    """The part of a screen that knows nothing of the console. `page` counts from 0."""

    page = 0

    def frame(self, canvas: Canvas, room: Box, title: str, *options: Option | None) -> Box:
        """A title, and a bar with Back and these options. Gives the room between them."""
        top, body, bar = room.rows(34, 0, BAR, gap=6)
        canvas.label(top.inset(6, 0), title, 25, bold=True)
        draw_bar(canvas, bar, self.back_option(), *options)
        return body

    def back_option(self) -> Option:
        raise NotImplementedError

    def draw_list(
        self,
        canvas: Canvas,
        room: Box,
        title: str,
        options: Sequence[Option],
        *bar: Option | None,
        across: int = 2,
        down: int = 5,
        empty: str = "",
    ) -> None:
        """A whole screen of options, a page at a time."""
        shown, turners = self.paged(options, across * down)
        draw_grid(canvas, self.frame(canvas, room, title, *turners, *bar), shown, across, down, empty)

    def paged(self, items: Sequence[Item], size: int) -> tuple[Sequence[Item], list[Option]]:
        """This page's items, and the buttons that turn it, if there is more than one."""
        pages = max(1, math.ceil(len(items) / size))
        page = min(self.page, pages - 1)

        def turn(words: str, to: int) -> Option:
            action = sets(self, page=to) if 0 <= to < pages else None
            return Option(words, action, f"page {to + 1} of {pages}" if action else "")

        turners = [turn("Previous", page - 1), turn("Next", page + 1)] if pages > 1 else []
        return items[page * size : (page + 1) * size], turners

    def paged_table(
        self, columns: int, rows: int, across: int, down: int
    ) -> tuple[range, range, list[Option]]:
        """Which of a large table's columns and rows are on this page, and the buttons that turn it."""
        corners = list(product(range(0, columns, across), range(0, rows, down)))
        ((left, top),), turners = self.paged(corners, 1)
        return range(left, min(left + across, columns)), range(top, min(top + down, rows)), turners
