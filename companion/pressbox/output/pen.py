"""Drawing on a PDF page from its top left corner, with text in whatever script a name is in."""

import importlib.util
import io
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from reportlab.lib.colors import HexColor
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from pressbox.output.box import Box
from pressbox.output.shapes import Label, Ring, Stroke
from pressbox.wording import printable

SMALLEST = 0.6  # of its size, to which a label shrinks before it is cut short
SHARE_TO_THE_LEFT = {"start": 0, "middle": 0.5, "end": 1}  # of a label's width, from where it is anchored
# Most PDF readers supply these themselves. Each is tried for the characters its encoding has.
EAST_ASIAN_FONTS = {"HeiseiKakuGo-W5": "shift_jis", "HYGothic-Medium": "euc_kr", "STSong-Light": "gbk"}


@cache
def _embedded(name: str) -> frozenset[int]:
    """The characters of one of the fonts that come with Kivy, which is found but not imported."""
    kivy = importlib.util.find_spec("kivy")
    path = Path(kivy.origin).parent / "data" / "fonts" / f"{name}.ttf" if kivy and kivy.origin else None
    if not (path and path.exists()):
        return frozenset()
    font = TTFont(name, str(path))
    pdfmetrics.registerFont(font)
    return frozenset(font.face.charToGlyph)


@cache
def font_for(char: str, bold: bool) -> str | None:
    for name in ("Roboto-Bold" if bold else "Roboto-Regular", "DejaVuSans"):
        if ord(char) in _embedded(name):
            return name
    if char.encode("cp1252", errors="ignore"):
        return "Helvetica-Bold" if bold else "Helvetica"
    for name, encoding in EAST_ASIAN_FONTS.items():
        if char.encode(encoding, errors="ignore"):
            pdfmetrics.registerFont(UnicodeCIDFont(name))
            return name
    return None


def _prints_everywhere(char: str, bold: bool) -> bool:
    """Right-to-left scripts would need shaping, which ReportLab does not do here."""
    font = font_for(char, bold)
    return bool(font) and font not in EAST_ASIAN_FONTS and unicodedata.bidirectional(char) not in ("R", "AL")


def _runs(text: str, bold: bool) -> list[tuple[str, str]]:
    """The text cut into stretches that one font can print, each with its font."""
    chars = [char if font_for(char, bold) else "?" for char in text]
    runs = groupby(chars, lambda char: font_for(char, bold) or "Helvetica")
    return [(font, "".join(run)) for font, run in runs]


@lru_cache(maxsize=20_000)  # fitting a card measures the same words at many sizes
def _width_at_one_point(text: str, bold: bool) -> float:
    return sum(pdfmetrics.stringWidth(run, font, 1) for font, run in _runs(text, bold))


class Pen:
    """One PDF. The same drawing always gives the same bytes."""

    def __init__(self, width: float, height: float, title: str) -> None:
        self._file = io.BytesIO()
        self.canvas, self.height = Canvas(self._file, (width, height), invariant=1), height
        self.canvas.setTitle(title.encode(errors="replace").decode())
        self.canvas.setCreator("Pressbox")
        self.unprintable: set[str] = set()  # the texts that may not come out properly

    def finish(self) -> bytes:
        self.canvas.save()
        return self._file.getvalue()

    def draw(self, shape: Stroke | Ring | Label, left: float = 0, top: float = 0) -> None:
        canvas, up = self.canvas, self.height - top
        if isinstance(shape, Label):
            self._label(shape, left + shape.x, up - shape.y)
            return
        canvas.setStrokeColor(HexColor(shape.colour))
        canvas.setFillColor(HexColor(shape.fill or shape.colour))
        canvas.setLineWidth(shape.width if isinstance(shape, Stroke) else 0.6)
        canvas.setLineJoin(1)
        if isinstance(shape, Ring):
            canvas.circle(left + shape.x, up - shape.y, shape.radius, fill=1)
            return
        path = canvas.beginPath()
        first, *rest = ((left + x, up - y) for x, y in shape.points)
        path.moveTo(*first)
        for point in rest:
            path.lineTo(*point)
        canvas.drawPath(path, fill=bool(shape.fill))

    def line(self, x: float, y: float, to_x: float, to_y: float, colour: str, width: float = 0.4) -> None:
        self.draw(Stroke(((x, y), (to_x, to_y)), colour, width))

    def block(self, box: Box, colour: str) -> None:
        self.canvas.setFillColor(HexColor(colour))
        self.canvas.rect(box.x, self.height - box.bottom, box.width, box.height, stroke=0, fill=1)

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return _width_at_one_point(text, bold) * size

    def wrapped(self, text: str, size: float, room: float, bold: bool = False) -> list[str]:
        lines = [""]
        for word in text.split():
            if lines[-1] and self.width(f"{lines[-1]} {word}", size, bold) > room:
                lines.append("")
            lines[-1] = f"{lines[-1]} {word}".lstrip()
        return lines

    def _label(self, label: Label, x: float, y: float) -> None:
        text = unicodedata.normalize("NFC", printable(label.text))
        if not all(_prints_everywhere(char, label.bold) for char in text):
            self.unprintable.add(text)
        text = text[: int(label.room)]
        natural = self.width(text, label.size, label.bold)
        size = label.size * max(SMALLEST, min(1, label.room / natural)) if natural else label.size
        while len(text) > 1 and self.width(text, size, label.bold) > label.room + 0.01:
            text = text[:-2] + "…"
        x -= self.width(text, size, label.bold) * SHARE_TO_THE_LEFT[label.anchor]
        self.canvas.setFillColor(HexColor(label.colour))
        for font, run in _runs(text, label.bold):
            self.canvas.setFont(font, size)
            self.canvas.drawString(x, y, run)
            x += pdfmetrics.stringWidth(run, font, size)
