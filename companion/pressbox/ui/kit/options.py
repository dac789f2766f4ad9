"""A button as a screen describes it, and the usual things that buttons do."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from pressbox.output.box import Box
from pressbox.ui.kit import theme
from pressbox.ui.kit.canvas import Callback, Canvas
from pressbox.ui.kit.theme import Ink

Value = TypeVar("Value")
NARROW_KEY = 130


@dataclass(frozen=True)
class Option:
    """With no action it is greyed out, unless it is only a PANEL to read. A chosen one has a bar."""

    words: str
    action: Callback | None
    detail: str = ""
    chosen: bool = False
    fill: Ink = theme.KEY
    name: str = ""  # what the robot taps it by, where its words do not tell it from the others
    icon: str = ""  # one of `icons`

    def draw(self, canvas: Canvas, box: Box, size: float = 20) -> None:
        readable = self.action or self.chosen or self.fill is theme.PANEL
        fill = self.fill if self.action else theme.PANEL
        if self.chosen:
            fill = theme.TEXT
        ink = theme.on(fill) if readable else theme.FAINT
        canvas.panel(box, fill)
        if self.chosen:
            canvas.panel(Box.around(box.middle, box.bottom - 2, min(box.width / 2, 60), 4), ink, 0)
        inside = box.inset(6, 2)
        if self.icon:
            sign, inside, size = _beside_icon(inside, size)
            canvas.icon(sign, self.icon, ink)
        if self.detail:
            middle = Box.around(*inside.centre, inside.width, min(inside.height, size * 1.25 + 22))
            inside, under = middle.rows(0, 20, gap=0)
            quiet = readable and fill in (theme.KEY, theme.PANEL)
            canvas.label(under, self.detail, 16, theme.QUIET if quiet else ink, align="center")
        canvas.label(inside, self.words, size, ink, bold=True, align="center")
        if self.action:
            canvas.target(box, self.name or self.words, self.action)


def _beside_icon(inside: Box, size: float) -> tuple[Box, Box, float]:
    """Where the icon goes, where the words go, and their size. On a narrow key the icon is on top."""
    if inside.width < NARROW_KEY:
        sign, words = Box.around(*inside.centre, inside.width, 46).rows(24, 0, gap=0)
        return sign, words, min(size, 16)
    sign, words = inside.inset(4, 0).columns(size * 1.2, 0, gap=4)
    return sign, words, size


def offered(options: Iterable[Option | None]) -> list[Option]:
    """A screen writes None in the place of an option that does not apply just now."""
    return [option for option in options if option]


def sets(owner: object, **fields: object) -> Callback:
    """An action that gives the owner's fields these values."""

    def set_them() -> None:
        for name, value in fields.items():
            setattr(owner, name, value)

    return set_them


def choices(values: Mapping[Value, str], now: object, take: Callable[[Value], object]) -> list[Option]:
    """An option for each value, in the words given for it. The one that it has now is marked."""
    return [Option(words, partial(take, value), chosen=value == now) for value, words in values.items()]


def field_choices(owner: object, field: str, values: Mapping[Value, str]) -> list[Option]:
    """Choices that set one of the owner's fields."""
    return choices(values, getattr(owner, field), partial(setattr, owner, field))
