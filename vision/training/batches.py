"""Cuts varied examples and their targets from stocked pictures."""

import math
from collections.abc import Sequence
from random import Random

import cv2
import numpy as np

from pressbox_vision import patches
from pressbox_vision.dice import Floats, Picture
from pressbox_vision.patches import CORNERS, GRID, POSE, REACH, SHAPES, Face
from training import lens
from training.raycast import EMBLEM_MARK
from training.scenes import SCATTER, WORN_MARK

TILE, STRIDE = 96, 8
Batch = tuple[Picture, ...]  # the input, then targets


class Pool:
    """Rows drawn from several stocks, each with its share."""

    def __init__(self, *shares: tuple[Sequence[Picture], float]) -> None:
        self.stocks = [stock for stocks, _ in shares for stock in stocks]
        self.weights = [share / len(stocks) for stocks, share in shares for _ in stocks]

    def draw(self, rng: Random, count: int) -> list[Picture]:
        return [stock[rng.randrange(len(stock))] for stock in rng.choices(self.stocks, self.weights, k=count)]


def _recolour(rng: Random, picture: Picture) -> Picture:
    if rng.random() < 0.4:
        picture = lens.add_noise(rng, lens.expose(rng, picture, 0.6), 4 * rng.random() ** 2)
    pick = rng.random()
    if pick < 0.04:
        return cv2.cvtColor(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
    return picture[..., rng.sample(range(3), 3)] if pick < 0.55 else picture


def finder_batch(rng: Random, pool: Pool, count: int) -> Batch:
    tiles, all_boxes = [], []
    for row in pool.draw(rng, count):
        x, y = rng.randint(0, SCATTER - TILE), rng.randint(0, SCATTER - TILE)
        tile, boxes = _recolour(rng, row["picture"][y : y + TILE, x : x + TILE]), row["boxes"].copy()
        boxes[:, :2] += boxes[:, 2:] / 2 - (x, y)
        if rng.random() < 0.5:
            tile, boxes = tile.transpose(1, 0, 2), boxes[:, [1, 0, 3, 2]]
        for axis in (0, 1):
            if rng.random() < 0.5:
                tile, boxes[:, axis] = np.flip(tile, 1 - axis), TILE - boxes[:, axis]
        tiles.append(tile)
        all_boxes.append(boxes)
    boxes = np.array(all_boxes)[:, None]  # batch, cell, die, box
    cells = (np.indices((TILE // STRIDE,) * 2)[::-1].reshape(2, -1).T + 0.5).astype(np.float32) * STRIDE
    dx, dy = boxes[..., 0] - cells[:, :1], boxes[..., 1] - cells[:, 1:]
    size = boxes[..., 2:].max(axis=3)
    gaps = np.sqrt(dx * dx + dy * dy) / np.maximum(size * 0.27, 5.7) + 99 * ((size < 1) | (size > 80))
    nearest = gaps.argmin(axis=2)
    box, gap = boxes[np.arange(count)[:, None], 0, nearest], gaps.min(axis=2)
    size = box[..., 2:].max(axis=2)
    plain = (size > 8) & (size < 60) & (np.abs(box[..., :2] - TILE / 2) < TILE / 2).all(axis=2)
    near = (gap <= 1) & plain
    counted = near | (gap > np.where(plain, 1.3, 2))  # the fringe of a die is neither yes nor no
    targets = np.concatenate(
        [(box[..., :2] - cells) / STRIDE, np.log(np.maximum(box[..., 2:], 1) / 24)], axis=2
    )
    inputs = np.stack(tiles).transpose(0, 3, 1, 2).astype(np.float32) / 64 - 2
    return inputs, near, counted, targets, np.where(near, 24 / np.maximum(size, 16), 0)


def pose_batch(rng: Random, pool: Pool, count: int) -> Batch:
    rows, crops, views = pool.draw(rng, count), [], []
    for row in rows:
        x, y, width, height = row["box"].tolist()
        slack = rng.choice([0.4, 0.4, 1])  # a second look is well centred; a first may not be
        half = max(width, height) * patches.POSE_MARGIN / 2 * math.exp(rng.gauss(0, 0.15 * slack))
        turn = rng.randrange(4) * math.pi / 2 + rng.gauss(0, 0.04)
        mirror, squash = rng.choice([1, -1]), rng.gauss(0, 0.02 if rng.random() < 0.85 else 0.07)
        middle = [k + rng.gauss(0, 0.14 * slack) * half for k in (x + width / 2, y + height / 2)]
        axes = patches.rotation(turn) * (mirror * half * (1 + squash), half * (1 - squash))
        crops.append(_recolour(rng, patches.cut(row["picture"], middle[0], middle[1], axes, POSE)))
        views.append((*middle, half, turn, mirror, *axes.ravel()))
    view = np.array(views)
    return patches.standardise(crops), *_face_targets(rows, view), *_whole_targets(rows, view)


def _face_targets(rows: list[Picture], view: Floats) -> Batch:
    """Each cell's heat and face, in the crop's frame, which runs from -1 to 1."""
    each, axes = np.arange(len(rows))[:, None], view[:, 5:].reshape(-1, 2, 2)
    half, turn, mirror = view[:, 2:3], view[:, 3:4], view[:, 4:5]
    cells = (np.indices((GRID, GRID))[::-1].reshape(2, -1).T + 0.5) * 2 / GRID - 1
    under = (cells @ axes.transpose(0, 2, 1) + view[:, None, :2]).clip(0, patches.PORTRAIT - 1).astype(
        int
    ) // 2
    owner = np.array([row["owners"] for row in rows])[each, under[..., 1], under[..., 0]].astype(int)
    face = np.array([row["faces"] for row in rows])[each, owner - 1]
    offset = (face[..., :2] - view[:, None, :2]) @ np.linalg.inv(axes).transpose(0, 2, 1) - cells
    radius = np.maximum(face[..., 2], 1) / half
    heat = np.exp(-0.4 * (offset**2).sum(axis=2) / radius**2) * (owner > 0) * (face[..., 2] > 0)
    angle = (face[..., 3] - turn) * mirror
    cos, sin = np.cos(turn), np.sin(turn)
    normal = [(face[..., 4] * cos + face[..., 5] * sin) * mirror, face[..., 5] * cos - face[..., 4] * sin]
    turns = [wave(corners * angle) for corners in (3, 4) for wave in (np.cos, np.sin)]
    targets = np.stack([offset[..., 0] * 4, offset[..., 1] * 4, np.log(radius * 3), *normal, *turns], axis=2)
    return heat, targets, (owner > 0).any(axis=1)


def _whole_targets(rows: list[Picture], view: Floats) -> Batch:
    boxes, inverse = np.array([row["box"] for row in rows]), np.linalg.inv(view[:, 5:].reshape(-1, 2, 2))
    middle = (inverse @ (boxes[:, :2] + boxes[:, 2:] / 2 - view[:, :2])[..., None])[..., 0]
    size = np.sqrt(inverse**2 @ boxes[:, 2:, None] ** 2)[..., 0] / 2 * patches.POSE_MARGIN
    return np.array([row["shape"] for row in rows]), np.concatenate([middle, np.log(size)], axis=1)


def _answer(mark: int, corners: int, turns: int) -> int:
    if mark < 0:
        return patches.PIPS - mark
    if mark >= EMBLEM_MARK:
        return patches.EMBLEM
    upside_down_too = corners == 4 and turns == 2 and mark in (0, 1)
    return mark if turns == 0 or upside_down_too else patches.TURNED[corners]


def glyph_batch(rng: Random, pool: Pool, count: int) -> Batch:
    cuts: list[Picture] = []
    answers, shapes, worn = [], [], []
    while len(cuts) < count:
        row = pool.draw(rng, 1)[0]
        corners, faces = CORNERS.get(SHAPES[row["shape"]]), [f for f in row["faces"].tolist() if f[2]]
        if not corners or not faces:
            continue
        facing = [max(0.8 - f[4] ** 2 - f[5] ** 2, 1e-4) for f in faces]
        x, y, radius, turn, nx, ny, mark = rng.choices(faces, facing)[0]
        if -4 < mark < 0 and rng.random() < 0.3:  # few pips are quickly learnt
            continue
        turns = rng.randrange(1, corners) if mark < 0 or rng.random() < 0.25 else 0
        slack = rng.choice([0.6, 1, 1.7])
        face = Face(
            x + rng.gauss(0, 0.075 * slack) * radius * (1 if corners == 3 else 0.6),
            y + rng.gauss(0, 0.075 * slack) * radius * (1 if corners == 3 else 0.6),
            radius * math.exp(rng.gauss(0, 0.06 * slack)),
            turn + turns * math.tau / corners + rng.gauss(0, 0.085 * slack),
            nx + rng.gauss(0, 0.04 * slack),
            ny + rng.gauss(0, 0.04 * slack),
        )
        cut = _recolour(rng, patches.straighten(row["picture"], face, REACH[corners]))
        cuts.append(255 - cut if rng.random() < 0.1 else cut)
        is_worn = WORN_MARK < mark < EMBLEM_MARK
        answers.append(_answer(int(mark - WORN_MARK if is_worn else mark), corners, turns))
        worn.append(is_worn and not turns)
        shapes.append(corners)
    return patches.whiten(cuts), np.array(answers), np.array(shapes), np.array(worn)
