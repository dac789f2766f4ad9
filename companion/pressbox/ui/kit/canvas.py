"""The surface that a screen draws on: shapes, text and buttons, placed in units."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from kivy.graphics import ClearBuffers, ClearColor, Color, Ellipse, Line, Quad, Rectangle, RoundedRectangle
from kivy.graphics.texture import Texture
from kivy.uix.widget import Widget

from pressbox.ui.kit import text, theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.theme import Ink

Action = Callable[[], object]
Point = tuple[float, float]
DESIGN = (800, 480)
LEAST_PIXELS = 11  # on a small screen, small print starts at this and shrinks only if it must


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


class Sheet(Widget):
    """Drawn afresh on each change. `perform` runs every tapped action. `texts` is all that it says."""

    def __init__(self, perform: Callable[[Action], None]) -> None:
        super().__init__()
        self._perform = perform
        self.unit = 1.0  # in pixels, as of the last wipe
        self.texts: list[str] = []
        self.cut: list[str] = []
        self.tapped: Point = (0, 0)  # where in its target the last tap fell, from 0 to 1 across and down

    def wipe(self) -> Box:
        """Gives the room there is."""
        self.clear_widgets()
        self.canvas.clear()
        self.texts, self.cut = [], []
        self.unit = min(self.width / DESIGN[0], self.height / DESIGN[1])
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
        self._draw(
            fill, RoundedRectangle(radius=[radius * self.unit], **place) if radius else Rectangle(**place)
        )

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

    def line(self, points: Iterable[Point], ink: Ink, width: float = 1) -> None:
        flat = [part for point in points for part in self._point(*point)]
        self._draw(ink, Line(points=flat, width=max(1, width * self.unit)))

    def label(
        self,
        box: Box,
        words: str,
        size: float = 20,
        ink: Ink = theme.TEXT,
        *,
        bold: bool = False,
        align: str = "left",
    ) -> None:
        if not words.strip():
            return
        place = self._place(box)
        (x, y), (width, height) = place["pos"], place["size"]
        texture, cut = text.fit(
            words, max(round(size * self.unit), LEAST_PIXELS), bold, int(width), int(height), align
        )
        self.texts.append(words)
        self.cut += [words] * cut
        x += (width - texture.width) * {"left": 0, "center": 0.5, "right": 1}[align]
        corner = (round(x), round(y + (height - texture.height) / 2))
        self._draw(ink, Rectangle(texture=texture, pos=corner, size=texture.size))

    def reasons(self, box: Box, lines: Sequence[str], size: float = 16) -> None:
        """As many as fit in readable type. The first and the last matter most, so the middle gives way."""
        lines, (width, height) = list(lines), self._place(box)["size"]
        while len(lines) > 1 and not text.fits(
            "\n".join(lines), round(size * 0.85 * self.unit), int(width), int(height)
        ):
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

    def target(self, box: Box, name: str, action: Action) -> None:
        def tap(where: Point) -> None:
            self.tapped = where
            self._perform(action)

        self.add_widget(Target(name, tap, **self._place(box)))

    def button(
        self,
        box: Box,
        words: str,
        action: Action | None,
        fill: Ink = theme.KEY,
        *,
        detail: str = "",
        chosen: bool = False,
        size: float = 20,
        name: str = "",
    ) -> None:
        """With no action it is greyed out, unless it is only a PANEL to read. A chosen one has a bar."""
        readable = action or chosen or fill is theme.PANEL
        fill = theme.TEXT if chosen else fill if action else theme.PANEL
        ink = theme.on(fill) if readable else theme.FAINT
        self.panel(box, fill)
        if chosen:
            self.panel(Box.around(box.centre[0], box.bottom - 2, min(box.width / 2, 60), 4), ink, 0)
        inside = box.inset(6, 2)
        if detail:
            middle = Box.around(*inside.centre, inside.width, min(inside.height, size * 1.25 + 22))
            inside, under = middle.rows(0, 20, gap=0)
            self.label(
                under,
                detail,
                16,
                theme.QUIET if readable and fill in (theme.KEY, theme.PANEL) else ink,
                align="center",
            )
        self.label(inside, words, size, ink, bold=True, align="center")
        if action:
            self.target(box, name or words, action)
