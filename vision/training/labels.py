"""The photos as training pictures, cut by the boxes and face poses in photo-labels.npz.

Those are model-labelled, by labelling.py. They are kept as data so that a change to the reader does
not change what a seed trains.
"""

import functools
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np

from pressbox_vision.dice import Picture
from pressbox_vision.patches import PORTRAIT, PORTRAIT_DIE, portrait
from training import photos
from training.scenes import PORTRAITS
from training.stock import Stock

FILE = Path(__file__).with_name("photo-labels.npz")
BOXES = np.dtype([("photo", "S120"), ("box", "f8", 4)])
# `window` is the portrait's left, top and side in the photo; the rest is as in PORTRAITS.
CUTS = np.dtype(
    [("photo", "S120"), ("window", "i4", 3), ("box", "f4", 4), ("shape", "i4"), ("faces", "f4", (20, 7))]
)


class Labelled:
    def __init__(self, stock: Stock) -> None:
        self.stock = stock

    @functools.cached_property
    def labels(self) -> dict[str, Picture]:
        return dict(np.load(FILE))

    @functools.cached_property
    def found(self) -> list[photos.Photo]:
        """The photos that came with no boxes, and now have them."""
        boxes, found = self.labels["boxes"], []
        for photo in photos.load(self.stock.photo_folder, photos.UNBOXED):
            if photo.name in self.labels["photos"]:
                photo.trim()
                photo.boxes = boxes["box"][boxes["photo"] == photo.name]
                found.append(photo)
        return found

    def portraits(self, name: str) -> Picture:
        """Of "pips", "numerals", or the first finder's "mistakes"."""

        def make() -> Iterator[Picture]:
            pictures = {photo.name: photo.picture for photo in self.stock.boxed + self.found}
            for cut in self.labels[name]:
                left, top, side = cut["window"].tolist()
                square = portrait(
                    pictures[cut["photo"]], left + side / 2, top + side / 2, side * PORTRAIT_DIE / PORTRAIT
                )
                yield np.array((square[0], 0, cut["faces"], cut["box"], cut["shape"]), PORTRAITS)

        return self.stock.kept(f"labelled-{name}", make)

    def scatters(self) -> Picture:
        def make() -> Iterator[Picture]:
            rng = Random(f"{self.stock.seed} labelled")
            for photo in self.found:
                count = 0 if photo.label.get("crop") else 8 if max(photo.picture.shape) > 500 else 1
                yield from photos.as_scatters(rng, photo, count)

        return self.stock.kept("labelled-scatters", make)
