"""Training pictures, made once and kept in the work folder."""

import functools
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random

import numpy as np

from pressbox_vision.dice import Picture
from training import fonts, photos
from training.labelling import Labeller
from training.scenes import PORTRAITS, SCATTERS, Studio, shape_number

PORTRAIT_SHARD, SCATTER_SHARD = 10_000, 4_000


class Stock:
    def __init__(self, work: Path, photo_folder: Path, seed: int) -> None:
        self.work, self.photo_folder, self.seed = work, photo_folder, seed

    def kept(self, name: str, make: Callable[[], Iterable[Picture]]) -> Picture:
        path = self.work / f"{name}.npy"
        if not path.exists():
            print(f"making {name}", flush=True)
            partial = path.with_suffix(".partial.npy")
            np.save(partial, np.stack(list(make())))
            partial.replace(path)
        return np.asarray(np.load(path))

    @functools.cached_property
    def boxed(self) -> list[photos.Photo]:
        return list(photos.load(self.photo_folder, photos.BOXED))

    def studio(self, name: str) -> Studio:
        tables = self.kept("tables", lambda: (photos.without_dice(p)[:400, :400] for p in self.boxed))
        return Studio(f"{self.seed} {name}", list(tables), fonts.atlas(tuple(fonts.TRAINED)), 150)

    def portraits(self, shard: int) -> Picture:
        def make() -> Iterable[Picture]:
            studio = self.studio(f"portraits {shard}")
            return (np.array(studio.portrait(), PORTRAITS) for _ in range(PORTRAIT_SHARD))

        return self.kept(f"portraits-{shard}", make)

    def scatters(self, shard: int) -> Picture:
        def make() -> Iterable[Picture]:
            studio = self.studio(f"scatters {shard}")
            return (np.array(studio.scatter(), SCATTERS) for _ in range(SCATTER_SHARD))

        return self.kept(f"scatters-{shard}", make)

    def blanks(self) -> Picture:
        """Portraits of no die."""

        def make() -> Iterable[Picture]:
            studio = self.studio("blanks")
            for _ in range(6000):
                yield photos.as_portrait(
                    studio.backdrops.window(studio.rng, 104, 0.95, 24), (14, 14, 76, 76), 0
                )

        return self.kept("blanks", make)

    def boxed_portraits(self) -> Picture:
        cube = shape_number("d6")
        return self.kept(
            "boxed-portraits",
            lambda: (photos.as_portrait(p.picture, b, cube) for p in self.boxed for b in p.boxes),
        )

    def boxed_scatters(self) -> Picture:
        rng = Random(f"{self.seed} boxed")
        return self.kept(
            "boxed-scatters", lambda: (r for p in self.boxed for r in photos.as_scatters(rng, p, 12))
        )


class Labelled:
    """The photos, as the nets in `models` label them."""

    def __init__(self, stock: Stock, models: Path) -> None:
        self.stock, self.labeller = stock, Labeller(models)

    @functools.cached_property
    def found(self) -> list[photos.Photo]:
        return [
            photo
            for photo in photos.load(self.stock.photo_folder, photos.UNBOXED)
            if self.labeller.box(photo)
        ]

    def portraits(self, pips: bool) -> Picture:
        def make() -> Iterable[Picture]:
            for photo in self.stock.boxed + self.found:
                if pips == (photo.label["dice"][0].get("marks") == "pips"):
                    yield from self.labeller.portraits(photo)

        return self.stock.kept("labelled-pips" if pips else "labelled-numerals", make)

    def mistakes(self) -> Picture:
        return self.stock.kept(
            "labelled-mistakes",
            lambda: (r for p in self.stock.boxed + self.found for r in self.labeller.mistakes(p)),
        )

    def scatters(self) -> Picture:
        def make() -> Iterable[Picture]:
            rng = Random(f"{self.stock.seed} labelled")
            for photo in self.found:
                count = 0 if photo.label.get("crop") else 8 if max(photo.picture.shape) > 500 else 1
                yield from photos.as_scatters(rng, photo, count)

        return self.stock.kept("labelled-scatters", make)
