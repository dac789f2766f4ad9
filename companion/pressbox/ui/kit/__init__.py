"""What screens are drawn with. Sizes are in units, which are pixels on an 800x480 screen."""

from pressbox.output.box import Box
from pressbox.ui.kit import icons, theme
from pressbox.ui.kit.canvas import Callback, Canvas
from pressbox.ui.kit.keys import Switch, TeamKey
from pressbox.ui.kit.layouts import beside_label, by_room, draw_bar, draw_form, draw_grid, draw_row
from pressbox.ui.kit.options import Option, choices, field_choices, offered, sets
from pressbox.ui.kit.pages import BAR
from pressbox.ui.kit.theme import Ink

__all__ = [
    "BAR",
    "Box",
    "Callback",
    "Canvas",
    "Ink",
    "Option",
    "Switch",
    "TeamKey",
    "beside_label",
    "by_room",
    "choices",
    "draw_bar",
    "draw_form",
    "draw_grid",
    "draw_row",
    "field_choices",
    "icons",
    "offered",
    "sets",
    "theme",
]
