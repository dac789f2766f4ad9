"""Buttons with a look of their own: a team's, a switch, and those that turn a page."""

from dataclasses import dataclass

from pressbox.output.box import Box
from pressbox.ui.kit import theme
from pressbox.ui.kit.canvas import Canvas
from pressbox.ui.kit.options import Option
from pressbox.ui.kit.team_colours import team_colour


def draw_stripe(canvas: Canvas, box: Box, team: str) -> None:
    """The team's colour, down the box's left edge."""
    canvas.panel(Box(box.x + 2, box.y + box.height * 0.15, 6, box.height * 0.7), team_colour(team), 3)


@dataclass(frozen=True)
class TeamKey(Option):
    team: str = ""  # its full name

    def draw(self, canvas: Canvas, box: Box, size: float = 20) -> None:
        super().draw(canvas, box, size)
        draw_stripe(canvas, box, self.team)


@dataclass(frozen=True)
class Switch(Option):
    """It is on if `chosen`. Its detail says what it does, and may take two lines."""

    def draw(self, canvas: Canvas, box: Box, size: float = 20) -> None:
        canvas.panel(box, theme.KEY)
        words, lever = box.inset(10, 2).columns(0, 62)
        if self.detail:
            words, under = words.rows(25, 0, gap=0)
            canvas.label(under, self.detail, 16, theme.QUIET)
        canvas.label(words, self.words, size, bold=True)
        track = Box.around(*lever.centre, lever.width, 28)
        canvas.panel(track, theme.GREEN if self.chosen else theme.BACKGROUND, 14)
        if self.chosen:
            state, knob = track.inset(4).columns(0, 20, gap=0)
        else:
            knob, state = track.inset(4).columns(20, 0, gap=0)
        canvas.disc(knob, theme.TEXT if self.chosen else theme.FAINT)
        canvas.label(state, "On" if self.chosen else "Off", 16, bold=True, align="center")
        if self.action:
            canvas.target(box, self.name or self.words, self.action)


@dataclass(frozen=True)
class Turner(Option):
    where: str = ""  # which page is showing, for the frame to say
