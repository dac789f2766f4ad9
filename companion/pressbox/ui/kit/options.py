"""A button as a screen describes it, and the usual ways to lay several out."""

from collections.abc import Sequence
from dataclasses import dataclass

from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Action, Sheet
from pressbox.ui.kit.theme import Ink


@dataclass(frozen=True)
class Option:
    words: str
    action: Action | None
    detail: str = ""
    chosen: bool = False
    fill: Ink = theme.KEY

    def draw(self, sheet: Sheet, box: Box, size: float = 20) -> None:
        sheet.button(
            box, self.words, self.action, self.fill, detail=self.detail, chosen=self.chosen, size=size
        )


def draw_bar(sheet: Sheet, bar: Box, *options: Option, least: int = 4, gap: float = 8) -> None:
    """Side by side, each as wide as if there were at least `least`."""
    cells = bar.columns(*[0] * max(len(options), least), gap=gap)
    if options[-1].fill is theme.GOLD:  # the way forward is always in the corner
        cells[len(options) - 1] = cells[-1]
    for option, cell in zip(options, cells, strict=False):
        option.draw(sheet, cell)


def draw_grid(sheet: Sheet, box: Box, options: Sequence[Option], across: int, down: int) -> None:
    for option, cell in zip(options, box.grid(across, down), strict=False):
        option.draw(sheet, cell)
