"""Keys that lie over the field: a fielder to name, or a runner to send on."""

from pressbox.ui.kit import Box, Callback, Canvas, theme
from pressbox_rules.baseball.teams import Position


def draw_fielder_key(canvas: Canvas, spot: Box, position: Position, action: Callback) -> None:
    """The key is drawn shorter than its touch target, to stay clear of the runners' names."""
    key = spot.inset(2, 11)
    canvas.panel(key, theme.GOLD, 12)
    canvas.panel(key.inset(2), theme.BACKGROUND, 10)
    canvas.label(key, position.short, 19, bold=True, align="center")
    canvas.target(spot, f"fielder {position.value}", action)


def draw_runner_key(canvas: Canvas, spot: Box, base: int, action: Callback) -> None:
    ring = spot.inset(8)
    canvas.outline(ring, theme.GOLD, 1.5, ring.width / 2)
    canvas.label(ring, "+", 24, theme.BACKGROUND, bold=True, align="center")
    canvas.target(spot, f"runner {base}", action)


def overlap(one: Box, other: Box) -> bool:
    return one.x <= other.right and other.x <= one.right and one.y <= other.bottom and other.y <= one.bottom
