"""Training pictures: portraits of one die for the pose and glyph nets, and scatters for the finder."""

import math
from collections.abc import Sequence
from random import Random

import cv2
import numpy as np

from pressbox_vision.dice import Floats, Picture
from pressbox_vision.patches import PORTRAIT, PORTRAIT_DIE, SHAPES
from training import fonts, lens, surfaces
from training.looks import disguise, dress, embellish, roughen
from training.raycast import EMBLEM_MARK, Record, draw
from training.shapes import solid_name
from training.staging import Table, solid_of

SCATTER = 160
MOST_DICE = 40
# Kind, pips and share of the portraits.
MIX = (
    ("d6", True, 16), ("d6", False, 13), ("binary", False, 3), ("d8", False, 23), ("d20", False, 30),
    ("d4", False, 2), ("d10", False, 8), ("d12", False, 5),
)  # fmt: skip

# A face is a `Face` and then its mark; `owners` is 1 + the face at every other pixel of the middle die.
PORTRAITS = np.dtype(
    [
        ("picture", "u1", (PORTRAIT, PORTRAIT, 3)),
        ("owners", "u1", (PORTRAIT // 2, PORTRAIT // 2)),
        ("faces", "f4", (20, 7)),
        ("box", "f4", 4),
        ("shape", "i4"),
    ]
)
SCATTERS = np.dtype([("picture", "u1", (SCATTER, SCATTER, 3)), ("boxes", "f4", (MOST_DICE, 4))])
WORN_MARK = 50  # is added to the label of a numeral that passes for another


def shape_number(kind: str) -> int:
    name = solid_name(kind)
    return SHAPES.index(name if name in SHAPES else "other")


class Studio:
    mix: tuple[tuple[str, bool, int], ...] = MIX
    nearest = 9  # the camera's least distance from a portrait's die, in radii
    overhead = 0.5  # the share of portraits taken from nearly straight above
    softest = (0.42, 1.2)  # the least resolution and the most blur

    def __init__(self, seed: str, photos: Sequence[Picture], atlas: fonts.Atlas, stock: int = 400) -> None:
        self.rng = rng = Random(seed)
        self.atlas = atlas
        self.backdrops = surfaces.Backdrops(rng, photos, stock)
        self.captions = [surfaces.lettering(rng, rng.randint(8, 12), rng.randint(1, 3)) for _ in range(stock)]
        self.extras = [self._die()[1] for _ in range(stock * 8)]

    def _die(self) -> tuple[str, Record]:
        kind, pips, _ = self.rng.choices(self.mix, [share for *_, share in self.mix])[0]
        die = dress(self.rng, self.atlas, kind, pips)
        if self.rng.random() < 0.15:
            die["marks"][self.rng.randrange(len(solid_of(die).normals))] = EMBLEM_MARK + self.rng.choice(
                self.atlas.emblems
            )
        return kind, die

    def _size(self) -> float:
        return self.rng.uniform(70, 200) if self.rng.random() < 0.08 else 11 * 5 ** self.rng.random()

    def _ground(self, side: int) -> Picture:
        return self.backdrops.window(self.rng, side, 0.7, 100)

    def _draw(self, picture: Picture, table: Table, dice: list[Record]) -> tuple[Picture, Picture]:
        return draw(picture, table.stage, dice, self.atlas)

    def _faces(self, table: Table, die: Record) -> Floats:
        return table.faces(die)

    def _drop(self, table: Table, die: Record, spot: Floats) -> None:
        rng = self.rng
        lean = rng.uniform(0, 0.8) if rng.random() < 0.06 else 0
        table.lay(
            die, spot, rng.randrange(len(solid_of(die).normals)), rng.uniform(0, 7), lean, rng.uniform(0, 7)
        )

    def _beside(self, table: Table, die: Record, other: Record, gap: float) -> Floats:
        """The spot where `die` nearly touches `other`."""
        angle = self.rng.uniform(0, 7)
        reach = sum(float(d["radius"]) * (solid_of(d).inradius * 0.65 + 0.35) for d in (die, other)) + gap
        foot = other["at"] - table.up * (other["at"] @ table.up - table.stage["floor"])
        spot: Floats = foot + table.frame @ (reach * math.cos(angle), reach * math.sin(angle), 0)
        return spot

    def portrait(self) -> tuple[Picture, Picture, Floats, Floats, int]:
        rng = self.rng
        kind, die = self._die()
        tilt = abs(rng.gauss(0, 0.22)) if rng.random() < self.overhead else rng.uniform(0.15, 1.05)
        table = Table(rng, (PORTRAIT, PORTRAIT), 1, self.nearest * 5 ** rng.random(), tilt, rng.uniform(0, 7))
        self._drop(table, die, table.under(PORTRAIT / 2, PORTRAIT / 2, solid_of(die).inradius))
        outline = table.project(die["at"] + solid_of(die).corners @ die["axes"] * (die["ball"] * 0.7 + 0.3))
        table.stage["focal"] *= PORTRAIT_DIE / np.ptp(outline, axis=0).max()
        dice = [die]
        for _ in range(rng.choices(range(4), (68, 18, 9, 5))[0]):
            other = (die if rng.random() < 0.4 else rng.choice(self.extras)).copy()
            self._drop(table, other, self._beside(table, other, die, rng.random() ** 2 * 0.6))
            dice.append(other)
        picture = self.backdrops.window(rng, PORTRAIT, 0.35, 30)
        owners, boxes = self._draw(picture, table, dice)
        if rng.random() < 0.1:
            for y in (rng.randint(5, 20), rng.randint(62, 85)):
                colour = rng.choice([(255, 255, 255)] * 4 + [(0, 0, 0), (0, 255, 0)])
                surfaces.stamp(picture, rng.choice(self.captions), rng.randint(5, 35), y, colour)
        picture = lens.spoil(rng, picture, *self.softest)
        if rng.random() < 0.15:  # a tight crop, or the frame's edge
            left, top, right, bottom = (rng.randint(6, 22) for _ in range(4))
            picture = cv2.copyMakeBorder(
                picture[top:-bottom, left:-right], top, bottom, left, right, cv2.BORDER_REPLICATE
            )
        owners = owners[1::2, 1::2]
        return (
            picture,
            np.where(owners // 32 == 1, owners - 31, 0),
            self._faces(table, die),
            boxes[0],
            shape_number(kind),
        )

    def scatter(self) -> tuple[Picture, Floats]:
        """Small dice in clutter; now and then huge ones, whose pips must not be taken for dice."""
        rng, side = self.rng, SCATTER * 3 // 2
        across = self._size()
        tilt = abs(rng.gauss(0, 0.2)) if rng.random() < 0.6 else rng.uniform(0.2, 0.95)
        pixels = across * 1.5 / 1.8
        table = Table(
            rng, (side, side), pixels, max(side / pixels * rng.uniform(2, 5), 9), tilt, rng.uniform(0, 7)
        )
        dice: list[Record] = []
        alike = rng.choice(self.extras) if rng.random() < 0.35 else None
        for _ in range(rng.randint(1, min(round(400 / across), 16))):
            die = (rng.choice(self.extras) if alike is None else alike).copy()
            die["radius"] = rng.uniform(0.88, 1.12)
            spot = table.under(rng.uniform(0, side), rng.uniform(0, side))
            if dice and rng.random() < 0.45:
                spot = self._beside(table, die, rng.choice(dice), rng.random() ** 2 * 0.5)
            self._drop(table, die, spot)
            if all(math.dist(die["at"], other["at"]) > 1.3 for other in dice):
                dice.append(die)
        picture = self._ground(side)
        boxes, drawn = np.zeros((MOST_DICE, 4)), self._draw(picture, table, dice)[1]
        boxes[: len(dice)] = drawn.clip(0) / 1.5
        return lens.spoil(rng, cv2.resize(picture, (SCATTER, SCATTER)), 0.8, 0.6), boxes


class HardStudio(Studio):
    """Collectors' dice, more often from the side; larger dice and decoys for the finder."""

    overhead = 0.35
    softest = (0.65, 0.6)

    def _die(self) -> tuple[str, Record]:
        kind, die = super()._die()
        embellish(self.rng, die)
        return kind, die

    def _size(self) -> float:
        return self.rng.uniform(70, 160) if self.rng.random() < 0.2 else 14 * 4.2 ** self.rng.random()

    def _ground(self, side: int) -> Picture:
        rng = self.rng
        picture = self.backdrops.window(rng, side, 0.35, 100)
        for _ in range(rng.randrange(6)):
            surfaces.add_decoy(rng, picture, rng.randrange(side), rng.randrange(side), rng.randint(15, 70))
        return picture


class RoughStudio(HardStudio):
    """What goes wrong in real photos: worn and ornate dice, d10, wood and boards, bad light and focus."""

    mix = (*MIX, ("d10", False, 6))
    nearest = 6
    overhead = 0.55

    def __init__(self, seed: str, photos: Sequence[Picture], atlas: fonts.Atlas, stock: int = 400) -> None:
        super().__init__(seed, photos, atlas, stock)
        rng, backdrops = self.rng, self.backdrops
        backdrops.plain += [surfaces.wood(rng, 400) for _ in range(stock // 2)]
        for ground in rng.sample(backdrops.plain, stock):
            picture = ground.copy()
            for add in rng.choices([surfaces.add_board, surfaces.add_pen_or_key], k=rng.randint(2, 6)):
                add(rng, picture, rng.randrange(400), rng.randrange(400), rng.randint(14, 60))
            turn = cv2.getRotationMatrix2D((200, 200), rng.gauss(0, 25), 1)
            backdrops.busy.append(cv2.warpAffine(picture, turn, (400, 400), borderMode=cv2.BORDER_REFLECT))

    def _die(self) -> tuple[str, Record]:
        kind, die = (HardStudio if self.rng.random() < 0.35 else Studio)._die(self)
        if die["marks"].min() >= 0:
            roughen(self.rng, die, kind)
        return kind, die

    def _ground(self, side: int) -> Picture:
        return self.backdrops.window(self.rng, side, 0.6, 100)

    def _draw(self, picture: Picture, table: Table, dice: list[Record]) -> tuple[Picture, Picture]:
        if self.rng.random() < 0.3:  # one bare lamp, or the sun
            table.stage["shadow"], table.stage["softness"] = self.rng.uniform(0.5, 0.85), 0.1
        drawn = super()._draw(picture, table, dice)
        picture[:] = lens.mistreat(self.rng, picture, 2.2 if len(picture) == PORTRAIT else 1.5)
        return drawn

    def scatter(self) -> tuple[Picture, Floats]:
        """Now and then one die fills the frame, and the rest is padding."""
        picture, boxes = super().scatter()
        x, y, width, height = boxes[0].tolist()
        if 20 < width < 56 and self.rng.random() < 0.25:
            gaps = (x, y, SCATTER - x - width, SCATTER - y - height)
            left, top, right, bottom = (max(round(k - self.rng.uniform(0, 0.4) * width), 0) for k in gaps)
            frame = picture[top : SCATTER - bottom, left : SCATTER - right]
            padding = self.rng.choice([cv2.BORDER_REPLICATE, cv2.BORDER_CONSTANT])
            picture = cv2.copyMakeBorder(frame, top, bottom, left, right, padding, value=(128, 128, 128))
            middles = boxes[:, :2] + boxes[:, 2:] / 2 - (left, top)
            boxes[((middles < 0) | (middles > frame.shape[1::-1])).any(axis=1)] = 0
        return picture, boxes


class WornStudio(HardStudio):
    """Each die has two numerals: one that has lost enough paint to pass for the other, and the other."""

    mix = (("d8", False, 1), ("d20", False, 1))
    overhead = 0.8

    def _die(self) -> tuple[str, Record]:
        kind, die = (HardStudio if self.rng.random() < 0.25 else Studio)._die(self)
        disguise(self.rng, die)
        return kind, die

    def _faces(self, table: Table, die: Record) -> Floats:
        faces = table.faces(die)
        faces[faces[:, -1] == die["chipped"], -1] += WORN_MARK
        return faces
