"""Each team's colour, as an ink."""

from pressbox.play.team_colours import colour_code
from pressbox.ui.kit.theme import Ink, from_code


def team_colour(name: str) -> Ink:
    return from_code(colour_code(name))
