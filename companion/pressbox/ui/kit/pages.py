"""The frame that most screens have, and turning the pages of what does not fit in it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import TypeVar

from pressbox.output.box import Box
from pressbox.ui.kit import icons, theme
from pressbox.ui.kit.canvas import Canvas
from pressbox.ui.kit.keys import Turner, draw_stripe
from pressbox.ui.kit.layouts import draw_grid, draw_toolbar, grid_for
from pressbox.ui.kit.options import Option, sets
from pressbox.ui.kit.table import Column, Row, draw_table

Item = TypeVar("Item")
BAR = 56  # the height of the row of buttons along the bottom
TITLE_LETTER, ASIDE_LETTER = 13.5, 8  # roughly how wide a letter of each is


def frame_parts(room: Box) -> list[Box]:
    """The title, the body and the bar."""
    return room.rows(34, 0, BAR, gap=6)


def rows_a_page(canvas: Canvas, low: bool = False) -> int:
    """Of a table that fills the frame. Rows are as tall as keys, unless a tap only selects one."""
    if canvas.is_small:
        return 6 if low else 5
    if canvas.is_large:
        return 12 if low else 8
    return 10 if low else 7


def above_bar(room: Box) -> Box:
    """Where a notice may lie on a screen that has a score along its top."""
    return room.rows(0, 44, BAR, gap=4)[1]


def page_words(options: Sequence[Option | None]) -> str:
    """Which page is showing, if any of these turn it."""
    return next((option.where for option in options if isinstance(option, Turner)), "")


def draw_title(canvas: Canvas, top: Box, title: str, aside: str = "", page: str = "", team: str = "") -> None:
    """The `aside` is a hint, which is left out where there is no room for it."""
    if team:
        draw_stripe(canvas, top, team)
        _, top = top.columns(10, 0, gap=0)
    top = top.inset(6, 0)
    if page:
        top, corner = top.columns(0, ASIDE_LETTER * len(page) + 14)
        canvas.label(corner, page, 17, bold=True, align="right")
    if aside and TITLE_LETTER * len(title) + ASIDE_LETTER * len(aside) < top.width:
        top, beside = top.columns(TITLE_LETTER * len(title), 0, gap=0)
        canvas.label(beside.inset(4, 0), aside, 17, theme.QUIET, align="right")
    canvas.label(top, title, 25, bold=True)


class Pages:
    """The part of a screen that knows nothing of the console.

    `page` counts from 0. `selected` is the row of a table that its bar acts on.
    """

    page = 0
    selected = 0

    def frame(
        self, canvas: Canvas, room: Box, title: str, *options: Option | None, aside: str = "", team: str = ""
    ) -> Box:
        """A title, and a bar with Back and these options. Gives the room between them."""
        top, body, bar = frame_parts(room)
        draw_title(canvas, top, title, aside, page_words(options), team)
        self.draw_toolbar(canvas, bar, *options)
        return body

    def draw_toolbar(self, canvas: Canvas, bar: Box, *options: Option | None) -> None:
        draw_toolbar(canvas, bar, replace(self.back_option(), icon=icons.BACK), *options)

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
        """A whole screen of options, a page at a time. `across` and `down` are for the usual room."""
        across, down = grid_for(room, across, down, len(options))
        shown, turners = self.paged(options, across * down)
        draw_grid(canvas, self.frame(canvas, room, title, *turners, *bar), shown, across, down, empty)

    def draw_rows(
        self,
        canvas: Canvas,
        room: Box,
        title: str,
        columns: Sequence[Column],
        rows: Sequence[Row],
        *bar: Option | None,
        verb: str = "",
        aside: str = "",
        team: str = "",
        empty: str = "",
    ) -> None:
        """A whole screen of a table, a page at a time.

        With a `verb` the rows are low: a tap only selects one, and the key with that verb does its action.
        """
        lines = rows_a_page(canvas, low=bool(verb))
        numbers, turners = self.paged(range(len(rows)), lines)
        shown, act = [rows[at] for at in numbers], None
        if verb and rows:
            now = self.selected if self.selected in numbers else numbers[0]
            act = Option(verb, rows[now].action, fill=theme.GOLD)
            shown = [replace(rows[at], action=sets(self, selected=at), selected=at == now) for at in numbers]
        body = self.frame(canvas, room, title, *turners, *bar, act, aside=aside, team=team)
        if rows:
            draw_table(canvas, body, columns, shown, lines)
        else:
            canvas.remark(body, empty)

    def paged(self, items: Sequence[Item], size: int) -> tuple[Sequence[Item], list[Option]]:
        """This page's items, and the buttons that turn it, if there is more than one."""
        pages = max(1, math.ceil(len(items) / size))
        page = min(self.page, pages - 1)

        def turn(words: str, icon: str, to: int) -> Option:
            action = sets(self, page=to) if 0 <= to < pages else None
            return Turner(words, action, icon=icon, where=f"Page {page + 1} of {pages}")

        turners = [turn("Previous", icons.PREVIOUS, page - 1), turn("Next", icons.NEXT, page + 1)]
        return items[page * size : (page + 1) * size], turners if pages > 1 else []

    def paged_table(
        self, columns: int, rows: int, across: int, down: int
    ) -> tuple[range, range, list[Option]]:
        """Which of a large table's columns and rows are on this page, and the buttons that turn it."""
        corners = list(product(range(0, columns, across), range(0, rows, down)))
        ((left, top),), turners = self.paged(corners, 1)
        return range(left, min(left + across, columns)), range(top, min(top + down, rows)), turners
