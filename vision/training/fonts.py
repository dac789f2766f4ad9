"""Digits and emblems as distance fields, so that the renderer can vary their weight and engrave them."""

import functools
import random
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from pressbox_vision.dice import Floats, Picture

TILE, TALL, OVERSAMPLE = 48, 28, 4  # as in raycast.c
FONT_FOLDER = Path("/usr/share/fonts")

# Lists of files, because some fonts draw boxes for digits and because the result must not depend on
# what else is installed. docs/building/dice-reading.md names their Debian packages.
TRAINED = Path(__file__).with_name("fonts-trained.txt").read_text().split()
HELD_OUT = Path(__file__).with_name("fonts-held-out.txt").read_text().split()


@dataclass(frozen=True)
class Atlas:
    """Ten tiles for each font, then a plain bar that can stand for 1, then emblems."""

    fields: Floats
    half_widths: Floats
    fonts: int

    @property
    def bar(self) -> int:
        return self.fonts * 10

    @property
    def emblems(self) -> range:
        return range(self.bar + 1, len(self.fields))


def _field(ink: Picture) -> tuple[Floats, float]:
    """Centre the ink, give it the standard height, and measure the distance to its edge."""
    x, y, width, height = cv2.boundingRect(ink)
    side, tall = TILE * OVERSAMPLE, TALL * OVERSAMPLE
    wide = min(round(width * tall / height), side - 40)
    tile = np.zeros((side, side), np.uint8)
    left, top = (side - wide) // 2, (side - tall) // 2
    tile[top : top + tall, left : left + wide] = (
        cv2.resize(ink[y : y + height, x : x + width], (wide, tall)) > 127
    )
    distance = cv2.distanceTransform(1 - tile, cv2.DIST_L2, 5) - cv2.distanceTransform(tile, cv2.DIST_L2, 5)
    return cv2.resize(distance / tall, (TILE, TILE), interpolation=cv2.INTER_AREA), wide / tall / 2


def _letter(font: ImageFont.FreeTypeFont | ImageFont.ImageFont, text: str) -> Picture:
    sheet = Image.new("L", (300, 240))
    ImageDraw.Draw(sheet).text((30, 10), text, 255, font)
    return np.array(sheet)


def _emblem(rng: random.Random) -> Picture:
    """A star, or a symmetrical blot with holes, as skulls, shields and makers' marks are."""
    ink = np.zeros((160, 160), np.uint8)
    if rng.random() < 0.3:
        points, inner = rng.randint(4, 9), rng.uniform(20, 50)
        angles = np.arange(2 * points) * np.pi / points
        star = np.column_stack([np.sin(angles), -np.cos(angles)]) * np.tile([75, inner], points)[:, None]
        cv2.fillPoly(ink, [(star + 80).astype(np.int32)], (255,))
        return ink
    for shade in (255, 255, 255, 0, 255, 0, 0):
        outline = np.array([[rng.randint(5, 155), rng.randint(5, 155)] for _ in range(4)], np.int32)
        if shade:
            cv2.fillPoly(ink, [outline], (255,))
        else:
            cv2.circle(ink, outline[0].tolist(), rng.randint(8, 18), (0,), -1)
    cv2.line(ink, (30, 80), (130, 70), (255,), 8)
    return np.maximum(ink, ink[:, ::-1]) if rng.random() < 0.7 else ink


def _open(names: tuple[str, ...]) -> list[ImageFont.FreeTypeFont | ImageFont.ImageFont]:
    if not names:
        return [ImageFont.load_default(140)]
    installed = {path.name: path for path in sorted(FONT_FOLDER.rglob("*.?tf"))}
    if missing := [name for name in names if name not in installed]:
        raise SystemExit(f"Fonts are missing ({', '.join(missing[:3])}): see docs/building/dice-reading.md.")
    return [ImageFont.truetype(installed[name], 140) for name in names]


@functools.cache
def atlas(names: tuple[str, ...] = ()) -> Atlas:
    """With no names, the font inside Pillow, which needs nothing installed and is not trained on."""
    fonts, rng = _open(names), random.Random(len(names))
    inks = [_letter(font, digit) for font in fonts for digit in "0123456789"]
    inks.append(np.full((100, 15), 255, np.uint8))
    inks += [_emblem(rng) for _ in range(2 * len(fonts) + 6)]
    inks += [_letter(font, rng.choice("AKMRWX&@#%")) for font in fonts[::2]]
    fields, half_widths = zip(*map(_field, inks), strict=True)
    return Atlas(np.array(fields, np.float32), np.array(half_widths, np.float32), len(fonts))
