"""Real photos: the openly licensed folders that the docs credit, each with a labels.jsonl."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import cv2
import numpy as np

from pressbox_vision.dice import Floats, Picture
from pressbox_vision.patches import PORTRAIT, portrait, shrink
from training.scenes import MOST_DICE, PORTRAITS, SCATTER, SCATTERS

BOXED = ("byler-d6", "epanemu-d6", "felt-trays-d6")
UNBOXED = (
    "burks-tray", "imac-faces", "lurig-d20", "lurig-d8", "lurig-kinds",
    "patterson-d6", "penlington-d6", "tomi-d6",
)  # fmt: skip
LONGEST = 1400


@dataclass
class Photo:
    source: str
    picture: Picture
    label: dict[str, Any]
    boxes: Floats  # x, y, width, height; none where the publisher gave none

    @property
    def name(self) -> bytes:
        return f"{self.source}/{self.label['file']}".encode()

    def trim(self) -> None:
        if self.source == "burks-tray":  # a stray die lies to the right of the tray
            self.picture = self.picture[:, : round(self.picture.shape[1] * 0.85)]


def load(folder: Path, sources: Sequence[str]) -> Iterator[Photo]:
    for source in sources:
        labels = folder / source / "labels.jsonl"
        if not labels.is_file():
            raise SystemExit(f"{labels} is missing: --photos must name the folder of training photos.")
        for label in map(json.loads, labels.read_text().splitlines()):
            picture = cv2.imread(str(labels.with_name(label["file"])))
            if picture is None:
                raise SystemExit(f"{labels.with_name(label['file'])} is not a picture.")
            scale = min(1, LONGEST / max(picture.shape))
            boxes = np.array([die["box"] for die in label["dice"] if die.get("box")]).reshape(-1, 4)
            yield Photo(source, _scaled(picture, scale), label, boxes * scale)


def _scaled(picture: Picture, scale: float) -> Picture:
    return shrink(picture, max(round(picture.shape[1] * scale), 1), max(round(picture.shape[0] * scale), 1))


def without_dice(photo: Photo) -> Picture:
    scale = 400 / min(photo.picture.shape[:2])
    picture = _scaled(photo.picture, scale)
    mask = np.zeros(picture.shape[:2], np.uint8)
    for x, y, width, height in (photo.boxes * scale).astype(int).tolist():
        cv2.rectangle(mask, (x - 3, y - 3, width + 6, height + 6), (255,), -1)
    return cv2.inpaint(picture, mask, 2, cv2.INPAINT_TELEA)


def as_portrait(picture: Picture, box: Sequence[float], shape: int) -> Picture:
    """One row of `PORTRAITS`, with no faces."""
    x, y, width, height = box
    row = np.zeros((), PORTRAITS)
    row["picture"], left, top, scale = portrait(picture, x + width / 2, y + height / 2, max(width, height))
    row["box"] = (np.array([x - left, y - top, width, height]) / scale).clip(0, PORTRAIT)
    row["shape"] = shape
    return row


def as_scatters(rng: Random, photo: Photo, count: int) -> Iterator[Picture]:
    """Rows of `SCATTERS`: windows at many scales, most of them on a die."""
    typical = np.median(photo.boxes[:, 2:].max(axis=1)) if len(photo.boxes) else 50
    for _ in range(count):
        scale = min(11 * 4.6 ** rng.random() / typical, 1.3)
        picture, boxes = _scaled(photo.picture, scale), photo.boxes * scale
        height, width = picture.shape[:2]
        x, y = rng.uniform(0, width), rng.uniform(0, height)
        if len(boxes) and rng.random() < 0.65:
            x, y = boxes[rng.randrange(len(boxes)), :2] + (rng.uniform(-40, 60), rng.uniform(-40, 60))
        left = round(max(min(x - SCATTER / 2, width - SCATTER), 0))
        top = round(max(min(y - SCATTER / 2, height - SCATTER), 0))
        window = picture[top : top + SCATTER, left : left + SCATTER]
        down, across = SCATTER - window.shape[0], SCATTER - window.shape[1]
        row = np.zeros((), SCATTERS)
        pads = (down // 2, down - down // 2, across // 2, across - across // 2)
        row["picture"] = cv2.copyMakeBorder(window, *pads, cv2.BORDER_CONSTANT, value=cv2.mean(window))
        boxes = boxes - (left - pads[2], top - pads[0], 0, 0)
        boxes = boxes[((boxes[:, :2] < SCATTER) & (boxes[:, :2] + boxes[:, 2:] > 0)).all(axis=1)][:MOST_DICE]
        row["boxes"][: len(boxes)] = boxes
        yield row
