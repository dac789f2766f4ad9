"""Where everything stands in the ballpark, and where a ball flies, for any face that draws the field."""

from pressbox_rules.baseball.facts import FIRST, HIT_BASES, SECOND, THIRD, Ball, Event, Play
from pressbox_rules.baseball.teams import Position

Point = tuple[float, float]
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
TRAIL_DOTS = 14


def flight(play: Play) -> list[Point]:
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
