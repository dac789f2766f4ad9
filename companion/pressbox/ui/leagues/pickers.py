"""Two pickers with other shapes than the usual one's."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pressbox.ui.app import Console
from pressbox.ui.dialogs.picker import Picker
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option, draw_grid

if TYPE_CHECKING:
    from pressbox.season.league.league import League


class WidePicker(Picker):
    """Two across, to leave room for a reason."""

    def draw(self, sheet: Sheet, room: Box) -> None:
        shown, turners = self.paged(self.options, 10)
        body = self.frame(sheet, room, self.title, *turners)
        draw_grid(sheet, body, shown, 2, 5)
        if not shown:
            sheet.label(body, self.empty, 22, theme.QUIET, align="center")


class _TeamPicker(Picker):
    """Thirty fit on a page."""

    def draw(self, sheet: Sheet, room: Box) -> None:
        if len(self.options) <= 15:
            return super().draw(sheet, room)
        shown, turners = self.paged(self.options, 30)
        return draw_grid(sheet, self.frame(sheet, room, self.title, *turners), shown, 5, 6)


def pick_team(
    console: Console, league: "League", title: str, take: Callable[[int], object], *more: Option
) -> None:
    teams = sorted(league.teams, key=league.short)
    options = [
        Option(league.short(team), partial(take, team), chosen=team == league.plan.mine) for team in teams
    ]
    console.show(_TeamPicker(console, title, [*options, *more]))
