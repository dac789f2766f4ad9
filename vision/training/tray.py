"""Whole camera frames of a tray, for tests and benchmarks. Needs a C compiler, but no torch and no fonts.

>>> render_tray([("binary", 0, "white", (0.3, 0.4)), ("d6", 4, "red", (0.6, 0.5))], seed=1).shape
(480, 640, 3)
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import cv2
import numpy as np

from pressbox_vision.dice import Box, Picture
from training import fonts, lens, surfaces
from training.looks import Colour, dress
from training.raycast import EMBLEM_MARK, Record, draw
from training.shapes import solid_name
from training.staging import Table, solid_of

COLOURS = {
    "white": (235, 238, 240), "black": (28, 26, 25), "red": (35, 30, 200), "green": (60, 160, 30),
    "blue": (200, 80, 25), "yellow": (40, 215, 240), "orange": (25, 125, 245), "purple": (160, 45, 120),
}  # fmt: skip
RADII = {"cube": 1.12, "d8": 0.92, "d20": 0.98, "d4": 0.95, "d10": 0.92, "d12": 0.95}  # as in a 16 mm set
Point = tuple[float, float]


class Chip(NamedTuple):
    """A patch of lost paint: right of and above one numeral's middle, in that numeral's heights."""

    value: int
    x: float
    y: float
    radius: float


class TrayDie(NamedTuple):
    kind: str  # also "d4", "d10" or "d12"
    value: int
    colour: str | tuple[int, int, int]  # one of COLOURS, or blue, green and red up to 255
    position: Point  # as shares of the frame's width and height
    turn: float | None = None  # degrees; by default it follows from the value and position
    pips: bool = True  # for a d6
    lean: float = 0  # degrees
    emblem: bool = False  # in place of this value's mark
    chip: Chip | None = None
    layout: tuple[int, ...] = ()  # the numeral on each of the solid's faces; by default they are shuffled


@dataclass(frozen=True)
class Tray:
    """A camera over a tray. The same die is drawn the same way wherever it lies."""

    seed: int = 0
    size: tuple[int, int] = (640, 480)
    die_share: float = 0.1  # of the frame's width
    tilt: float = 0  # of the camera, in degrees
    field: float = 30  # degrees across the frame's width
    floor: Colour | None = (0.3, 0.36, 0.2)  # None for any
    varied: bool = False  # any light, walls, a poorer lens, and fancy materials at half the training rate
    fonts: tuple[str, ...] = ()

    def render(self, dice: Iterable[TrayDie], hand: Point | None = None) -> tuple[Picture, list[Box]]:
        rng, (width, height) = Random(f"tray {self.seed}"), self.size
        pixels = width * self.die_share / 1.8
        distance = width / 2 / math.tan(math.radians(self.field / 2)) / pixels
        heading = -math.pi / 2 if self.tilt > 15 else rng.uniform(0, 7)
        table = Table(rng, self.size, pixels, distance, math.radians(self.tilt), heading)
        picture = surfaces.plain(rng, width, height, self.floor)
        if self.varied:
            surfaces.add_tray(rng, picture, width * rng.uniform(0.42, 0.5))
        else:
            table.stage["glare"], table.stage["tint"] = 0.1, 1
        boxes = draw(picture, table.stage, [self._lay(table, die) for die in dice], fonts.atlas(self.fonts))[
            1
        ]
        if hand:
            surfaces.add_hand(Random(self.seed), picture, hand[0] * width, hand[1] * height, pixels * 5, -1.3)
        picture = cv2.GaussianBlur(picture, (0, 0), rng.uniform(0.5, 1.3) if self.varied else 0.6)
        if self.varied:
            picture = lens.compress(
                lens.add_noise(rng, lens.expose(rng, picture, 0.5), rng.uniform(1, 5)), 85
            )
        return picture, [(x, y, w, h) for x, y, w, h in boxes.tolist()]

    def _lay(self, table: Table, die: TrayDie) -> Record:
        blue, green, red = COLOURS[die.colour] if isinstance(die.colour, str) else die.colour
        pips, body = die.pips and die.kind == "d6", (blue / 255, green / 255, red / 255)
        look = Random(f"{self.seed} {die.kind} {body}")
        made = dress(look, fonts.atlas(self.fonts), die.kind, pips, body, 0.5 if self.varied else 0)
        made["radius"] = RADII[solid_name(die.kind)]
        if die.layout:
            made["marks"][: len(die.layout)] = die.layout
        if die.chip:  # the numerals are printed, so that no groove shows what was there
            made["chipped"], made["chip"], made["depth"] = die.chip.value, die.chip[1:], 0
        marks = np.abs(made["marks"][: len(solid_of(made).normals)])
        face = int(np.abs(marks - die.value).argmin())
        if die.emblem:
            made["marks"][face] = EMBLEM_MARK + look.choice(fonts.atlas(self.fonts).emblems)
        fall = Random(f"{self.seed} {die.value} {die.position}")
        turn, towards = fall.uniform(0, 360), fall.uniform(0, 7)
        spot = table.under(die.position[0] * self.size[0], die.position[1] * self.size[1])
        table.lay(
            made,
            spot,
            face,
            math.radians(turn if die.turn is None else die.turn),
            math.radians(die.lean),
            towards,
        )
        return made


def render_tray(
    dice: Iterable[TrayDie | tuple[str, int, str | tuple[int, int, int], Point]],
    seed: int = 0,
    hand: Point | None = None,
    size: tuple[int, int] = (640, 480),
) -> Picture:
    """Plain dice a tenth of the frame wide, from overhead. `hand` reaches in from below to that point."""
    return Tray(seed, size).render([TrayDie(*die) for die in dice], hand)[0]
