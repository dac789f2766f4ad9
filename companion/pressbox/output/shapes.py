"""The colours and shapes that both PDFs and web pages are drawn with. y runs downwards."""

from dataclasses import dataclass
from typing import Literal

INK, GREEN, RED, FAINT, PAPER, PALE = "#1c2430", "#1d5c3f", "#b3362b", "#c9cec8", "#ffffff", "#bcd8c8"

Point = tuple[float, float]
Anchor = Literal["start", "middle", "end"]


@dataclass(frozen=True)
class Stroke:
    points: tuple[Point, ...]
    colour: str
    width: float
    fill: str = ""


@dataclass(frozen=True)
class Ring:
    x: float
    y: float
    radius: float
    colour: str
    fill: str


@dataclass(frozen=True)
class Label:
    """Set smaller if that is the only way to fit it in `room`."""

    text: str
    x: float
    y: float
    size: float
    colour: str
    room: float
    anchor: Anchor = "middle"
    bold: bool = False
