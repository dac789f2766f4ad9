"""Choosing which game to play."""

import math
import textwrap
from collections.abc import Callable, Iterable
from functools import partial

from pressbox.ui.app import Console, Picker
from pressbox.ui.kit import Box, Canvas, Option, draw_grid, theme
from pressbox_rules.games import find_ruleset, has_rules, playable_ids, plug_ins
from pressbox_rules.table.ruleset import Ruleset

FAULT_LETTERS_A_PAGE = 400
SCORE_ONLY = "APBA or any other: just keep score"


def first_playable(ids: Iterable[str | None]) -> Ruleset:
    """The first of these games that is installed, or else the first of all."""
    installed = playable_ids()
    return find_ruleset(next((one for one in ids if one and one in installed), installed[0]))


class GamePicker(Picker):
    """Under the games, it says why any that another package adds cannot be played."""

    def __init__(self, console: Console, now: Ruleset, take: Callable[[Ruleset], object]) -> None:
        options = [
            Option(
                one.name, partial(take, one), one.edition if has_rules(one) else SCORE_ONLY, one.id == now.id
            )
            for one in map(find_ruleset, playable_ids())
        ]
        super().__init__(console, "Which game?", options)
        self._faults = [
            page
            for fault in plug_ins().faults.values()
            for page in textwrap.wrap(fault, FAULT_LETTERS_A_PAGE)
        ]

    def draw(self, canvas: Canvas, room: Box) -> None:
        if not self._faults:
            super().draw(canvas, room)
            return
        (fault,), turners = self.paged(self._faults, 1)
        games, panel = self.frame(canvas, room, self.title, *turners).rows(0, 110 if canvas.is_small else 150)
        draw_grid(canvas, games, self.options, math.ceil(len(self.options) / 3), 3)
        canvas.panel(panel)
        canvas.label(panel.inset(10, 4), fault, 19, theme.BAD)
