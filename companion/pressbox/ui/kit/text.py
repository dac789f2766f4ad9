"""Text that fits its box. It is never markup, so a name such as [b] stays as typed."""

from functools import lru_cache
from typing import Any, NamedTuple

from kivy import kivy_data_dir
from kivy.core.text import Label

SMALLEST_PIXELS = 9
MOST_CHARACTERS = 700
SYMBOLS = f"{kivy_data_dir}/fonts/DejaVuSans.ttf"  # Kivy's usual font has none
CARD_SIGNS = frozenset("◆▼△●")


class Fitted(NamedTuple):
    texture: Any
    cut: bool  # some of the text did not fit even in the smallest type


def _type_for(text: str) -> str:
    return "Roboto" if CARD_SIGNS.isdisjoint(text) else SYMBOLS


@lru_cache(maxsize=64)
def _font(pixels: int, bold: bool, name: str = "Roboto") -> Any:
    return Label(font_size=pixels, bold=bold, font_name=name)


@lru_cache(maxsize=4096)
def width_of(text: str, pixels: int, bold: bool) -> int:
    width: int = _font(pixels, bold, _type_for(text)).get_extents(text)[0]
    return width


def _wrap(text: str, pixels: int, bold: bool, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and width_of(f"{line} {word}", pixels, bold) > width:
                lines.append(line)
                line = word
            else:
                line = f"{line} {word}" if line else word
        lines.append(line)
    return lines


def _shortened(line: str, pixels: int, bold: bool, width: int) -> str:
    while len(line) > 1 and width_of(line, pixels, bold) > width:
        line = line[:-2] + "…"
    return line


def _room(pixels: int, bold: bool, height: int) -> int:
    lines: int = (height + 2) // _font(pixels, bold).get_extents("Ag")[1]
    return max(1, lines)


def fits(text: str, pixels: int, width: int, height: int) -> bool:
    pixels = max(pixels, SMALLEST_PIXELS)
    return len(_wrap(text, pixels, False, width)) <= _room(pixels, False, height)


@lru_cache(maxsize=128)
def icon(sign: str, pixels: int) -> Any:
    label = Label(text=sign, font_size=pixels, font_name=SYMBOLS)
    label.refresh()
    return label.texture


@lru_cache(maxsize=600)
def fit(text: str, pixels: int, bold: bool, width: int, height: int, align: str) -> Fitted:
    """Wraps, then shrinks to two thirds of the size, and only then cuts."""
    text, smallest = text[:MOST_CHARACTERS], max(SMALLEST_PIXELS, round(pixels * 0.62))
    for size in range(max(pixels, smallest), smallest - 1, -1):
        lines = _wrap(text, size, bold, width)
        room = _room(size, bold, height)
        if len(lines) <= room and all(width_of(line, size, bold) <= width for line in lines):
            break
    kept = [*lines[: room - 1], " ".join(lines[room - 1 :])] if len(lines) > room else lines
    kept = [_shortened(line, size, bold, width) for line in kept]
    label = Label(text="\n".join(kept), font_size=size, bold=bold, halign=align, font_name=_type_for(text))
    label.refresh()
    return Fitted(label.texture, kept != lines)
