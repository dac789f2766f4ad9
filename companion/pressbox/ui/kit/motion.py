"""Shapes that travel along a path, without the screen being drawn afresh."""

from collections.abc import Sequence
from typing import Any, NamedTuple

OUT_OF_SIGHT = (-9999, -9999)


class Motion(NamedTuple):
    """Shapes that were drawn at the end of `path`, in pixels. Unless they `stay`, they vanish there."""

    shift: Any  # Kivy's Translate, which comes before those shapes
    path: Sequence[tuple[float, float]]
    stays: bool

    def advance(self, share: float) -> None:
        """To that share of the way, from 0 to 1."""
        if share >= 1:
            self.shift.xy = (0, 0) if self.stays else OUT_OF_SIGHT
            return
        leg, part = divmod(share * (len(self.path) - 1), 1)
        x, y = self.path[int(leg)]
        next_x, next_y = self.path[min(int(leg) + 1, len(self.path) - 1)]
        end_x, end_y = self.path[-1]
        self.shift.xy = (x + (next_x - x) * part - end_x, y + (next_y - y) * part - end_y)
