"""Drawing the ballpark, with its fielders, its runners and the last play."""

from collections.abc import Mapping

from pressbox.output.box import Box
from pressbox.play.field_places import BASES, FIELDERS, FIELDERS_NAMES, FOUL_LINE, RUNNERS_NAMES, flight
from pressbox.play.matchup import OnField
from pressbox.play.outcome import Outcome
from pressbox.ui.kit import theme
from pressbox.ui.kit.canvas import Canvas, Point
from pressbox_rules.baseball.facts import BATTER, FIRST, HOME, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import FIELD, Position

MOST_STRETCH = 1.25  # a narrow field may be this much taller than a true one
BEHIND_THE_PLATE = 28
SPOT = 48


def place(field: Box, point: Point) -> Point:
    wide = (field.width / 2 - 4) / FOUL_LINE
    deep = min(field.height - BEHIND_THE_PLATE - 8, wide * MOST_STRETCH)
    across, out = point
    return field.middle + across * wide, field.bottom - BEHIND_THE_PLATE - out * deep


def fielder_spots(field: Box) -> dict[Position, Box]:
    return {position: Box.around(*place(field, FIELDERS[position]), SPOT) for position in FIELD}


def base_spots(field: Box) -> dict[int, Box]:
    """From first to home."""
    return {base: Box.around(*place(field, BASES[base]), SPOT) for base in range(FIRST, HOME + 1)}


def corner_of(field: Box) -> Box:
    """Foul ground to the right of the plate, which has room for two short lines."""
    return Box(field.middle + 44, field.bottom - 44, field.width / 2 - 50, 40)


def _around(field: Box, middle: Point, reach: float) -> Box:
    across, out = middle
    left, top = place(field, (across - reach, out + reach))
    right, bottom = place(field, (across + reach, out - reach))
    return Box(left, top, right - left, bottom - top)


def draw_field(
    canvas: Canvas,
    field: Box,
    state: State,
    outcome: Outcome,
    fielders: Mapping[Position, OnField],
    runners: Mapping[int, OnField],
) -> None:
    canvas.panel(field)
    _draw_park(canvas, field)
    _draw_fielders(canvas, field, fielders)
    if outcome.play and outcome.before:
        # Once the other team has taken the field, a trail would lead to the wrong man.
        _draw_ball(canvas, field, outcome.play, stays=outcome.before.batting is state.batting)
    _draw_runners(canvas, field, runners, outcome.play)


def _draw_park(canvas: Canvas, field: Box) -> None:
    mound = FIELDERS[Position.PITCHER]
    canvas.disc(_around(field, BASES[BATTER], 1), theme.GRASS, -45, 45)
    canvas.disc(_around(field, (0, -0.04), 0.64), theme.DIRT, -45, 45)
    canvas.diamond(_around(field, mound, 0.215), theme.GRASS)
    canvas.disc(_around(field, mound, 0.035), theme.DIRT)
    lines = ((-FOUL_LINE, FOUL_LINE), BASES[BATTER], (FOUL_LINE, FOUL_LINE))
    canvas.line([place(field, point) for point in lines], theme.QUIET)
    for base in BASES[FIRST:]:
        canvas.diamond(Box.around(*place(field, base), 13), theme.TEXT)


def _draw_fielders(canvas: Canvas, field: Box, fielders: Mapping[Position, OnField]) -> None:
    """A small display has room only for their ratings."""
    for position, man in fielders.items():
        box = Box.around(*place(field, FIELDERS_NAMES[position]), field.width * 0.3, 20)
        if canvas.is_small:
            canvas.label(box, man.rating or "•", 17, bold=True, align="center")
        else:
            canvas.name_tag(box, man.surname, man.rating, 15)


def _draw_runners(canvas: Canvas, field: Box, runners: Mapping[int, OnField], play: Play | None) -> None:
    """Each runs from where he stood before the play. One who scored, or is out, leaves when he gets there."""
    moves = play.moves if play else ()
    came_from = {move.end: move.start for move in moves if not move.out}
    for move in moves:
        if move.out or move.end not in runners:
            with canvas.moving(_base_path(field, move.start, move.end), stays=False):
                ink = theme.BAD if move.out else theme.GOLD
                canvas.diamond(Box.around(*place(field, BASES[move.end]), 24), ink)
    for base, man in runners.items():
        with canvas.moving(_base_path(field, came_from.get(base, base), base)):
            canvas.diamond(Box.around(*place(field, BASES[base]), 26), theme.GOLD)
            box = Box.around(*place(field, RUNNERS_NAMES[base]), field.width * 0.44, 23)
            canvas.name_tag(box, man.surname, man.rating, 17, theme.GOLD)


def _base_path(field: Box, start: int, end: int) -> list[Point]:
    return [place(field, BASES[base]) for base in range(min(start, end), end + 1)]


def _draw_ball(canvas: Canvas, field: Box, play: Play, stays: bool) -> None:
    path = [place(field, point) for point in flight(play)]
    if not path:
        return
    if stays:
        name_x, name_y = place(field, FIELDERS_NAMES[Position.PITCHER])
        clear_of_the_pitcher = [(x, y) for x, y in path[1:-1] if abs(x - name_x) > 40 or abs(y - name_y) > 10]
        canvas.dots(clear_of_the_pitcher, theme.TEXT, 3)
    with canvas.moving(path, stays):
        canvas.disc(Box.around(*path[-1], 10), theme.TEXT)
