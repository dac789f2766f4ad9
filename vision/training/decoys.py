"""Pictures that hold no die at the scale in question: a part of one, a whole tray of them, or a lookalike."""

from collections.abc import Iterator, Sequence
from random import Random

import cv2
import numpy as np

from pressbox_vision.dice import Picture
from pressbox_vision.patches import PORTRAIT, shrink
from training import lens, surfaces
from training.photos import Photo, as_portrait
from training.scenes import SCATTER, SCATTERS, Studio


def lookalikes(studio: Studio, count: int) -> Iterator[Picture]:
    rng = studio.rng
    for _ in range(count):
        picture = studio.backdrops.window(rng, PORTRAIT, 0.2, 30)
        surfaces.add_decoy(rng, picture, PORTRAIT // 2, PORTRAIT // 2, rng.randint(60, 80))
        yield as_portrait(lens.spoil(rng, picture, 0.25, 1.5), (14, 14, 76, 76), 0)


def household(studio: Studio, count: int) -> Iterator[Picture]:
    """Squares of boards and keyboards, pens, keys, and knots in wood."""
    rng = studio.rng
    for _ in range(count):
        picture = studio.backdrops.window(rng, PORTRAIT, 0.5, 30)
        if rng.random() < 0.7:
            add = rng.choice([surfaces.add_board, surfaces.add_board, surfaces.add_pen_or_key])
            add(rng, picture, PORTRAIT // 2, PORTRAIT // 2, rng.randint(24, 80))
        turn = cv2.getRotationMatrix2D((PORTRAIT / 2, PORTRAIT / 2), rng.gauss(0, 25), 1)
        picture = cv2.warpAffine(picture, turn, (PORTRAIT, PORTRAIT), borderMode=cv2.BORDER_REFLECT)
        yield as_portrait(lens.spoil(rng, lens.mistreat(rng, picture, 2), 0.3, 1), (14, 14, 76, 76), 0)


def parts(rng: Random, portraits: Picture) -> Iterator[Picture]:
    for row in portraits:
        size = rng.uniform(14, 34)
        x, y = (PORTRAIT / 2 + rng.gauss(0, 13) - size / 2 for _ in range(2))
        yield as_portrait(row["picture"], (x, y, size, size), 0)


def groups(rng: Random, pictures: Sequence[tuple[Picture, Picture]]) -> Iterator[Picture]:
    """From pictures and their boxes, windows several dice wide."""
    for picture, boxes in pictures:
        boxes = boxes[boxes[:, 2] > 0]
        if len(boxes) and (least := 2.6 * boxes[:, 2:].max()) < min(picture.shape[:2]):
            size = least * (min(picture.shape[:2]) / least) ** rng.random()
            x, y = boxes[rng.randrange(len(boxes)), :2] + [rng.gauss(-0.4, 0.2) * size for _ in range(2)]
            yield as_portrait(picture, (x, y, size, size), 0)


def far_trays(studio: Studio, photos: Sequence[Photo], count: int) -> Iterator[Picture]:
    """Scatters made of whole scenes, so small that each might pass for a die with the dice as its pips."""
    rng, side = studio.rng, SCATTER // 3
    wide = [
        p.picture for p in photos if len(p.boxes) and p.boxes[:, 2:].max() < 0.13 * min(p.picture.shape[:2])
    ]
    scenes = [shrink(picture, side, side) for picture in wide]
    for _ in range(len(wide)):
        picture = surfaces.plain(rng, 2 * side, 2 * side)
        for _ in range(rng.randrange(7)):
            surfaces.add_decoy(rng, picture, rng.randint(25, 80), rng.randint(25, 80), rng.randint(5, 9))
        surfaces.add_tray(rng, picture, rng.uniform(36, 50))
        scenes.append(shrink(picture, side, side))
    for _ in range(count):
        row = np.zeros((), SCATTERS)
        row["picture"][: 3 * side, : 3 * side] = np.vstack(
            [np.hstack(rng.choices(scenes, k=3)) for _ in range(3)]
        )
        yield row
