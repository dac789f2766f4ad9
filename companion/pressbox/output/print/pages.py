"""Pages to print on: drawing in points from the top left, cut marks, and a footer on each."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from pressbox.output.print.marker_codes import Code
from pressbox.output.reports.diamond import INK, Anchor, Label, Line
from pressbox.output.reports.pen import Pen

MM = 72 / 25.4
PAPERS = {"letter": (612.0, 792.0), "a4": (210 * MM, 297 * MM)}
AREA = (189 * MM, 258 * MM)  # fits both papers, inside what printers cannot reach
MARKER = 17 * MM
GREY, RULE, WASH, BLACK = "#565e68", "#b9bfc6", "#eff1f3", "#000000"
# Pale enough to print as nearly white in black and white. No colour says what a word does not.
TINTS = {"green": "#d7ecd9", "yellow": "#fbf0c4", "blue": "#dbe7f8", "orange": "#fde3cc"}
SPOTS = {"green": "#2f8f4e", "yellow": "#f0c419", "blue": "#2e6bd6", "red": "#c23b2e"}


@dataclass(frozen=True)
class Area:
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

    def inset(self, by: float) -> "Area":
        return Area(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


class Pages:
    def __init__(self, paper: str, title: str) -> None:
        width, height = PAPERS[paper]
        self._file = io.BytesIO()
        self.canvas = Canvas(self._file, (width, height), invariant=1)
        self.canvas.setTitle(title.encode(errors="replace").decode())
        self.canvas.setCreator("Pressbox")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.pen, self.count = Pen(self.canvas, height), 0
        self.area = Area((width - AREA[0]) / 2, (height - AREA[1]) / 2 - 3, *AREA)
        self._width = lru_cache(None)(self.pen.width)

    def turn(self, footer: str) -> None:
        """Start a page."""
        if self.count:
            self.canvas.showPage()
        self.count += 1
        area, y = self.area, self.area.bottom + 17
        self.text(footer, area.x + 4, y, 5.5, area.width - 30, GREY)
        self.text(str(self.count), area.right - 4, y, 5.5, 20, GREY, anchor="end")

    def finish(self) -> bytes:
        self.canvas.save()
        return self._file.getvalue()

    def cutouts(self, width: float, height: float, footer: str) -> Iterator[Area]:
        """Places for as many as are wanted. They touch, so that one cut parts two."""
        area = self.area
        across, down = int(area.width / width + 0.01), int(area.height / height + 0.01)
        xs = [area.x + n * width for n in range(across + 1)]
        ys = [area.y + n * height for n in range(down + 1)]
        while True:
            self.turn(footer)
            for x in xs:
                self.line(x, ys[0] - 14, x, ys[0] - 3, INK)
                self.line(x, ys[-1] + 3, x, ys[-1] + 11, INK)
            for y in ys:
                self.line(xs[0] - 14, y, xs[0] - 3, y, INK)
                self.line(xs[-1] + 3, y, xs[-1] + 14, y, INK)
                for x in xs:
                    self.line(x - 2, y, x + 2, y, GREY, 0.25)
                    self.line(x, y - 2, x, y + 2, GREY, 0.25)
            yield from (Area(x, y, width, height) for y in ys[:-1] for x in xs[:-1])

    def text(
        self,
        words: str,
        x: float,
        y: float,
        size: float,
        room: float,
        colour: str = INK,
        *,
        bold: bool = False,
        anchor: Anchor = "start",
    ) -> None:
        if words:
            self.pen.draw(Label(words, x, y, size, colour, room, anchor, bold))

    def width(self, words: str, size: float, bold: bool = False) -> float:
        return self._width(words, 1, bold) * size

    def wrapped(self, words: str, size: float, room: float, bold: bool = False) -> list[str]:
        """A cell with several ranges has a line for each."""
        lines = []
        for part in re.split(r"(?<=\d) (?=[A-Za-z].* \d+(?:-\d+)?$)", words):
            lines.append("")
            for word in part.split():
                if lines[-1] and self.width(f"{lines[-1]} {word}", size, bold) > room:
                    lines.append("")
                lines[-1] = f"{lines[-1]} {word}".lstrip()
        return lines

    def line(
        self, x: float, y: float, to_x: float, to_y: float, colour: str = RULE, width: float = 0.4
    ) -> None:
        self.pen.draw(Line(((x, y), (to_x, to_y)), colour, width))

    def block(self, area: Area, colour: str) -> None:
        self.pen.block(area.x, area.y, area.width, area.height, colour)

    def outline(self, area: Area, colour: str, width: float, radius: float) -> None:
        self.canvas.setStrokeColor(HexColor(colour))
        self.canvas.setLineWidth(width)
        self.canvas.roundRect(area.x, self.pen.height - area.bottom, area.width, area.height, radius)

    def marker(self, code: Code, x: float, y: float) -> None:
        """One path, so that no seam shows between its squares. It needs a square of white all round."""
        side, path = MARKER / 10, self.canvas.beginPath()
        for row, squares in enumerate(code.pattern()):
            for column in (column for column, black in enumerate(squares) if black):
                path.rect(x + column * side, self.pen.height - y - (row + 1) * side, side, side)
        self.canvas.setFillColor(HexColor(BLACK))
        self.canvas.drawPath(path, stroke=0, fill=1)
