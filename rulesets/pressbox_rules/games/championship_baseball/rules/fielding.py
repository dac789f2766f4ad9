"""Who handles the ball. A key names the first fielder; each throw goes to the man who usually covers."""

from pressbox_rules.baseball.facts import FIRST, HOME, SECOND, THIRD
from pressbox_rules.baseball.teams import Position

COVERS = {
    FIRST: Position.FIRST_BASE,
    SECOND: Position.SHORTSTOP,
    THIRD: Position.THIRD_BASE,
    HOME: Position.CATCHER,
}
LEFT_SIDE = (Position.THIRD_BASE, Position.SHORTSTOP, Position.LEFT_FIELD)


def throw(fielder: Position, base: int) -> tuple[Position, ...]:
    """The fielders in an out at that base. None when the first is unknown."""
    if not fielder:
        return ()
    cover = Position.SECOND_BASE if base == SECOND and fielder in LEFT_SIDE else COVERS[base]
    return (fielder,) if cover is fielder else (fielder, cover)
