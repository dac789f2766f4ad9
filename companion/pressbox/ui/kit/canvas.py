"""The surface that a screen draws on: shapes, text and places to tap, placed in units."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from kivy import graphics
from kivy.graphics import ClearBuffers, ClearColor, Color, Ellipse, Line, Quad, Rectangle, RoundedRectangle
from kivy.graphics.texture import Texture
from kivy.uix.widget import Widget

from pressbox.output.box import Box
from pressbox.ui.kit import text, theme
from pressbox.ui.kit.motion import Motion
from pressbox.ui.kit.theme import Ink

Callback = Callable[[], object]
Point = tuple[float, float]
# The least room that a screen has, in units. With fewer units, everything on it is larger.
SMALL, USUAL, LARGE = (600, 400), (800, 480), (960, 540)
SMALL_BELOW, LARGE_FROM = 640, 1200  # a display's width in pixels
READABLE_SHARE = 0.85  # reasons may shrink to this much of their size
DOUBLE_TAP_SECONDS, DOUBLE_TAP_REACH = 0.5, 30
SHRUNK_NAME = 0.75
LEAST_PIXELS = 11  # on a small screen, small print starts at this and shrinks only if it must


class Tap(NamedTuple):
    when: float
    where: Point


class Target(Widget):
    """Something to tap. It acts as the finger lands, since nothing here scrolls."""

    def __init__(self, name: str, action: Callable[[Point], None], **place: Any) -> None:
        super().__init__(**place)
        self.name, self._action = name, action

    def on_touch_down(self, touch: Any) -> bool:
        if not self.collide_point(*touch.pos) or getattr(touch, "is_mouse_scrolling", False):
            return False
        self._action(((touch.x - self.x) / self.width, (self.top - touch.y) / self.height))
        return True


class Canvas(Widget):
    """Drawn afresh on each change. `perform` runs every tapped action.

    `texts` is all that it says, and `cut` is what did not fit. Its own `canvas` is Kivy's list of shapes.
    """

    def __init__(self, perform: Callable[[Callback], None]) -> None:
        super().__init__()
        self._perform = perform
        self.unit = 1.0  # in pixels, as of the last wipe
        self.texts: list[str] = []
        self.cut: list[str] = []
        self.motions: list[Motion] = []
        self.tapped: Point = (0, 0)  # where in its target the last tap fell, from 0 to 1 across and down
        self._tap: Tap | None = None  # the one that is being acted on
        self._not_again: Tap | None = None  # one that is not to be repeated

    def on_touch_down(self, touch: Any) -> bool:
        tap = Tap(touch.time_start, touch.pos)
        if self._not_again and self._is_double(self._not_again, tap):
            return True
        self._tap = tap
        taken = super().on_touch_down(touch)
        self._tap = None
        return bool(taken)

    def ignore_a_double_tap(self) -> None:
        """The tap that is being acted on has changed what lies under the finger."""
        self._not_again = self._tap or self._not_again

    def _is_double(self, first: Tap, second: Tap) -> bool:
        soon = second.when - first.when < DOUBLE_TAP_SECONDS
        return soon and math.dist(first.where, second.where) < DOUBLE_TAP_REACH * self.unit

    @property
    def is_small(self) -> bool:
        return bool(self.width < SMALL_BELOW)

    @property
    def is_large(self) -> bool:
        return bool(self.width >= LARGE_FROM)

    def wipe(self, adapts: bool = False) -> Box:
        """Gives the room there is. For a screen that `adapts`, that depends on the display."""
        width, height = USUAL
        if adapts and self.is_small:
            width, height = SMALL
        elif adapts and self.is_large:
            width, height = LARGE
        self.clear_widgets()
        self.canvas.clear()
        self.texts, self.cut, self.motions = [], [], []
        self.unit = min(self.width / width, self.height / height)
        # Clearing is far cheaper than painting every pixel.
        self.canvas.add(ClearColor(*theme.BACKGROUND))
        self.canvas.add(ClearBuffers())
        return Box(0, 0, self.width / self.unit, self.height / self.unit).inset(8)

    def _point(self, x: float, y: float) -> Point:
        return x * self.unit, self.height - y * self.unit

    def _place(self, box: Box) -> dict[str, Point]:
        return {
            "pos": self._point(box.x, box.bottom),
            "size": (box.width * self.unit, box.height * self.unit),
        }

    def _draw(self, ink: Ink, shape: Any) -> None:
        self.canvas.add(Color(*ink))
        self.canvas.add(shape)

    def panel(self, box: Box, fill: Ink = theme.PANEL, radius: float = 10) -> None:
        place = self._place(box)
        shape = RoundedRectangle(radius=[radius * self.unit], **place) if radius else Rectangle(**place)
        self._draw(fill, shape)

    def outline(self, box: Box, ink: Ink, width: float = 1.5, radius: float = 10) -> None:
        place = self._place(box)
        shape = (*place["pos"], *place["size"], max(radius * self.unit, 1))
        self._draw(ink, Line(rounded_rectangle=shape, width=max(1, width * self.unit)))

    def disc(self, box: Box, fill: Ink, start: float = 0, end: float = 360) -> None:
        """Angles run clockwise from the top."""
        self._draw(fill, Ellipse(angle_start=start, angle_end=end, segments=32, **self._place(box)))

    def diamond(self, box: Box, fill: Ink) -> None:
        x, y = box.centre
        corners = ((x, box.y), (box.right, y), (x, box.bottom), (box.x, y))
        self._draw(fill, Quad(points=[part for corner in corners for part in self._point(*corner)]))

    def hexagon(self, box: Box, fill: Ink) -> None:
        self._draw(fill, Ellipse(segments=6, **self._place(box)))

    def line(self, points: Iterable[Point], ink: Ink, width: float = 1) -> None:
        flat = [part for point in points for part in self._point(*point)]
        self._draw(ink, Line(points=flat, width=max(1, width * self.unit)))

    def dots(self, points: Iterable[Point], ink: Ink, width: float) -> None:
        flat = [part for point in points for part in self._point(*point)]
        self._draw(ink, graphics.Point(points=flat, pointsize=width * self.unit / 2))

    @contextmanager
    def moving(self, path: Sequence[Point], stays: bool = True) -> Iterator[None]:
        """What is drawn inside is at the path's end, and `advance` can put it anywhere along the path."""
        motion = Motion(graphics.Translate(), [self._point(*point) for point in path], stays)
        self.motions.append(motion)
        self.canvas.add(graphics.PushMatrix())
        self.canvas.add(motion.shift)
        yield
        self.canvas.add(graphics.PopMatrix())
        motion.advance(1)

    def advance(self, share: float) -> None:
        for motion in self.motions:
            motion.advance(share)

    def label(
        self,
        box: Box,
        words: str,
        size: float = 20,
        ink: Ink = theme.TEXT,
        *,
        bold: bool = False,
        align: str = "left",
        may_cut: bool = False,
    ) -> None:
        if not words.strip():
            return
        place = self._place(box)
        (x, y), (width, height) = place["pos"], place["size"]
        pixels = max(round(size * self.unit), LEAST_PIXELS)
        texture, cut = text.fit(words, pixels, bold, int(width), int(height), align)
        self.texts.append(words)
        if cut and not may_cut:
            self.cut.append(words)
        x += (width - texture.width) * {"left": 0, "center": 0.5, "right": 1}[align]
        corner = (round(x), round(y + (height - texture.height) / 2))
        self._draw(ink, Rectangle(texture=texture, pos=corner, size=texture.size))

    def width_of(self, words: str, size: float, bold: bool = False) -> float:
        """In units, on one line."""
        return text.width_of(words, max(round(size * self.unit), LEAST_PIXELS), bold) / self.unit + 2

    def name_tag(self, box: Box, name: str, rating: str, size: float, fill: Ink | None = None) -> None:
        """A name with a rating after it, in the middle of the box. With a fill they are on a pill.

        A long name crowds the rating out.
        """
        bold, small = fill is not None, size - 2
        after = self.width_of(rating, small, not bold) + 3 if rating else 0
        if box.width - after < self.width_of(name, size * SHRUNK_NAME, bold):
            rating, after = "", 0
        width = min(self.width_of(name, size, bold), box.width - after)
        left = box.middle - (width + after) / 2
        if fill:
            self.panel(Box(left - 6, box.y, width + after + 12, box.height), fill, box.height / 2)
        ink = theme.on(fill) if fill else theme.TEXT
        self.label(Box(left, box.y, width, box.height), name, size, ink, bold=bold)
        rated = Box(left + width, box.y, after, box.height)
        self.label(rated, rating, small, ink if fill else theme.GOLD, bold=not bold, align="right")

    def icon(self, box: Box, sign: str, ink: Ink = theme.TEXT) -> None:
        """One of `icons`, as large as fits."""
        texture = text.icon(sign, round(box.square().width * self.unit))
        x, y = self._point(*box.centre)
        corner = (round(x - texture.width / 2), round(y - texture.height / 2))
        self._draw(ink, Rectangle(texture=texture, pos=corner, size=texture.size))

    def remark(self, box: Box, words: str, size: float = 22) -> None:
        """Quiet words in the middle of the box, such as a heading or why the box is empty."""
        self.label(box, words, size, theme.QUIET, align="center")

    def reasons(self, box: Box, lines: Sequence[str], size: float = 16) -> None:
        """As many as fit in readable type. The first and the last matter most, so the middle gives way."""
        lines, (width, height) = list(lines), self._place(box)["size"]
        pixels = round(size * READABLE_SHARE * self.unit)
        while len(lines) > 1 and not text.fits("\n".join(lines), pixels, int(width), int(height)):
            del lines[1]
        self.label(box, "\n".join(lines), size, theme.QUIET)

    def picture(self, box: Box, pixels: Any) -> Box:
        """A camera's picture, as large as fits. Gives where it went."""
        height, width = pixels.shape[:2]
        scale = min(box.width / width, box.height / height)
        where = Box.around(*box.centre, width * scale, height * scale)
        step = max(1, int(1 / (scale * self.unit)))
        small = pixels[::-step, ::step, ::-1]
        texture = Texture.create(size=small.shape[1::-1], colorfmt="rgb")
        texture.blit_buffer(small.tobytes(), colorfmt="rgb", bufferfmt="ubyte")
        self._draw((1, 1, 1, 1), Rectangle(texture=texture, **self._place(where)))
        return where

    def target(self, box: Box, name: str, action: Callback) -> None:
        def tap(where: Point) -> None:
            self.tapped = where
            self._perform(action)

        self.add_widget(Target(name, tap, **self._place(box)))
