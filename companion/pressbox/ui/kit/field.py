"""The ballpark: where everything stands, and drawing it with its fielders, its runners and the last play."""

from collections.abc import Mapping

from pressbox.output.box import Box
from pressbox.play.matchup import OnField
from pressbox.play.outcome import Outcome
from pressbox.ui.kit import theme
from pressbox.ui.kit.canvas import Canvas, Point
from pressbox_rules.baseball.facts import BATTER, FIRST, HIT_BASES, HOME, SECOND, THIRD, Ball, Event, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import FIELD, Position

# Places are across from the plate and out from it, as shares of the distance to the fence.
BASES: tuple[Point, ...] = ((0, 0), (0.27, 0.27), (0, 0.54), (-0.27, 0.27), (0, 0))
FIELDERS: dict[Position, Point] = {
    Position.PITCHER: (0, 0.27),
    Position.CATCHER: (0, 0),
    Position.FIRST_BASE: (0.5, 0.27),
    Position.SECOND_BASE: (0.24, 0.52),
    Position.THIRD_BASE: (-0.5, 0.27),
    Position.SHORTSTOP: (-0.24, 0.52),
    Position.LEFT_FIELD: (-0.42, 0.78),
    Position.CENTRE_FIELD: (0, 0.9),
    Position.RIGHT_FIELD: (0.42, 0.78),
}
# Names stand a little way off, clear of the bases and of one another.
FIELDERS_NAMES = FIELDERS | {
    Position.PITCHER: (0, 0.19),
    Position.CATCHER: (0, -0.07),
    Position.FIRST_BASE: (0.49, 0.17),
    Position.SECOND_BASE: (0.3, 0.52),
    Position.THIRD_BASE: (-0.49, 0.2),
    Position.SHORTSTOP: (-0.3, 0.52),
}
# The corner men's keys and names are in foul ground, where there is room, but a ball hit to them is fair.
CATCHES = FIELDERS | {Position.FIRST_BASE: (0.27, 0.42), Position.THIRD_BASE: (-0.27, 0.42)}
RUNNERS_NAMES: dict[int, Point] = {FIRST: (0.39, 0.385), SECOND: (0, 0.655), THIRD: (-0.39, 0.385)}
HIT_DEPTHS = {1: 0.7, 2: 0.93, 3: 0.98, 4: 1.01}  # by the bases that the hit is worth
OUT_DEPTHS = {Ball.GROUND: 0.42, Ball.LINE: 0.45, Ball.POP: 0.38, Ball.FLY: 0.8}
ARCS = {Ball.GROUND: 0, Ball.LINE: 0.03, Ball.FLY: 0.12, Ball.POP: 0.18}
FOUL_LINE = 0.707  # how far across the foul pole is
MOST_STRETCH = 1.25  # a narrow field may be this much taller than a true one
BEHIND_THE_PLATE = 28
SPOT = 48
TRAIL_DOTS = 14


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
    path = [place(field, point) for point in _flight(play)]
    if not path:
        return
    if stays:
        name_x, name_y = place(field, FIELDERS_NAMES[Position.PITCHER])
        clear_of_the_pitcher = [(x, y) for x, y in path[1:-1] if abs(x - name_x) > 40 or abs(y - name_y) > 10]
        canvas.dots(clear_of_the_pitcher, theme.TEXT, 3)
    with canvas.moving(path, stays):
        canvas.disc(Box.around(*path[-1], 10), theme.TEXT)


def _flight(play: Play) -> list[Point]:
    """Up the middle if no fielder is known, and nowhere if the ball was not hit."""
    bases = HIT_BASES.get(play.event)
    if not (bases or play.ball or play.event is Event.ERROR):
        return []
    ball = play.ball or (Ball.FLY if bases and bases > 1 else Ball.GROUND)
    across, out = CATCHES.get(play.fielder, (0, HIT_DEPTHS[bases] if bases else OUT_DEPTHS[ball]))
    if bases and bases > 1 and out:
        further = HIT_DEPTHS[bases] / (across**2 + out**2) ** 0.5
        across, out = across * further, out * further
    elif out and play.fielder is not Position.PITCHER:
        out -= 0.06  # short of his name
    shares = [step / TRAIL_DOTS for step in range(TRAIL_DOTS + 1)]
    bend = -ARCS[ball] if across > 0 else ARCS[ball]
    return [(across * share + bend * 4 * share * (1 - share), out * share) for share in shares]
