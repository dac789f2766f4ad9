"""Pages to print on, with cut marks, markers for the camera, and a footer on each."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from reportlab.lib.colors import HexColor

from pressbox.output.box import Box
from pressbox.output.pen import Pen
from pressbox.output.print.marker_codes import Code
from pressbox.output.shapes import GREEN, INK, Anchor, Label

MM = 72 / 25.4
PAPERS = {"letter": (612.0, 792.0), "a4": (210 * MM, 297 * MM)}
AREA = (189 * MM, 258 * MM)  # fits both papers, inside what printers cannot reach
MARKER = 17 * MM
LEADING = 1.17  # in sizes of the type
GREY, RULE, WASH, BLACK = "#565e68", "#b9bfc6", "#eff1f3", "#000000"
# Pale enough to print as nearly white in black and white. No colour says what a word does not.
TINTS = {"green": "#d7ecd9", "yellow": "#fbf0c4", "blue": "#dbe7f8", "orange": "#fde3cc"}
SPOTS = {"green": "#2f8f4e", "yellow": "#f0c419", "blue": "#2e6bd6", "red": "#c23b2e"}
AFTER_A_RANGE = re.compile(r"(?<=\d) (?=[A-Za-z].* \d+(?:-\d+)?$)|(?<= /) ")


class Pages(Pen):
    """A PDF of cards or charts. `area` is the part of each page that is drawn on."""

    def __init__(self, paper: str, title: str) -> None:
        width, height = PAPERS[paper]
        super().__init__(width, height, title)
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.count = 0
        self.area = Box((width - AREA[0]) / 2, (height - AREA[1]) / 2 - 3, *AREA)

    def turn(self, footer: str) -> None:
        """Start a page."""
        if self.count:
            self.canvas.showPage()
        self.count += 1
        area, y = self.area, self.area.bottom + 17
        self.text(footer, area.x + 4, y, 5.5, area.width - 30, GREY)
        self.text(str(self.count), area.right - 4, y, 5.5, 20, GREY, anchor="end")

    def start(self, title: str, aside: str, footer: str, size: float = 20) -> Box:
        """Start a page with a title. Gives the room under it."""
        self.turn(footer)
        area = self.area
        self.text(title, area.x, area.y + 18, size, area.width * 0.6, bold=True)
        words = f"{aside}  ·  Pressbox is an unofficial aid"
        self.text(words, area.right, area.y + 18, 8, area.width * 0.4, GREY, anchor="end")
        self.line(area.x, area.y + 25, area.right, area.y + 25, GREEN, 1.2)
        return area.rows(25, 0, gap=10)[1]

    def cutouts(self, width: float, height: float, footer: str) -> Iterator[Box]:
        """Endless places for cards, on new pages with cut marks. They touch, so that one cut parts two."""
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
            yield from (Box(x, y, width, height) for y in ys[:-1] for x in xs[:-1])

    def text(
        self,
        words: str,
        x: float,
        y: float,
        size: float,
        room: float,
        colour: str = INK,
        anchor: Anchor = "start",
        bold: bool = False,
    ) -> None:
        if words:
            self.draw(Label(words, x, y, size, colour, room, anchor, bold))

    def paragraph(
        self, words: str, x: float, y: float, size: float, room: float, bold: bool = False
    ) -> float:
        """`y` is its top. Gives where it ends."""
        for line in self.wrapped(words, size, room, bold):
            self.text(line, x, y + size, size, room, bold=bold)
            y += LEADING * size
        return y

    def cell_lines(self, words: str, size: float, room: float, bold: bool = False) -> list[str]:
        """As `wrapped`, but a cell with several ranges starts a line for each."""
        return [line for part in AFTER_A_RANGE.split(words) for line in self.wrapped(part, size, room, bold)]

    @contextmanager
    def turned(self, degrees: float, x: float, y: float) -> Iterator[None]:
        """What is drawn meanwhile is turned clockwise about that point."""
        self.canvas.saveState()
        self.canvas.translate(x, self.height - y)
        self.canvas.rotate(-degrees)
        self.canvas.translate(-x, y - self.height)
        yield
        self.canvas.restoreState()

    def outline(self, area: Box, colour: str, width: float, radius: float) -> None:
        self.canvas.setStrokeColor(HexColor(colour))
        self.canvas.setLineWidth(width)
        self.canvas.roundRect(area.x, self.height - area.bottom, area.width, area.height, radius)

    def marker(self, code: Code, x: float, y: float) -> None:
        """One path, so that no seam shows between its squares. It needs a square of white all round."""
        side, path = MARKER / 10, self.canvas.beginPath()
        for row, squares in enumerate(code.pattern()):
            for column in (column for column, black in enumerate(squares) if black):
                path.rect(x + column * side, self.height - y - (row + 1) * side, side, side)
        self.canvas.setFillColor(HexColor(BLACK))
        self.canvas.drawPath(path, stroke=0, fill=1)
