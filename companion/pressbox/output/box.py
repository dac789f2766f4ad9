"""A rectangle on a page or a screen, measured from the top left, and ways to divide it."""

from dataclasses import dataclass

GAP = 8


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> float:
        return self.x + self.width / 2

    @property
    def centre(self) -> tuple[float, float]:
        return self.middle, self.y + self.height / 2

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float | None = None) -> "Box":
        height = width if height is None else height
        return cls(x - width / 2, y - height / 2, width, height)

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def square(self) -> "Box":
        return Box.around(*self.centre, min(self.width, self.height))

    def rows(self, *heights: float, gap: float = GAP) -> list["Box"]:
        """Heights of 0 share what the others leave."""
        return [Box(self.x, y, self.width, size) for y, size in _share(self.y, self.height, heights, gap)]

    def columns(self, *widths: float, gap: float = GAP) -> list["Box"]:
        return [Box(x, self.y, size, self.height) for x, size in _share(self.x, self.width, widths, gap)]

    def grid(self, across: int, down: int, gap: float = GAP) -> list["Box"]:
        """Row by row."""
        return [
            cell for row in self.rows(*[0] * down, gap=gap) for cell in row.columns(*[0] * across, gap=gap)
        ]


def _share(start: float, length: float, sizes: tuple[float, ...], gap: float) -> list[tuple[float, float]]:
    spare = (length - sum(sizes) - gap * (len(sizes) - 1)) / max(sizes.count(0), 1)
    spans = []
    for size in sizes:
        spans.append((start, size or spare))
        start += (size or spare) + gap
    return spans
