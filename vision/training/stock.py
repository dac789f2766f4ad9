"""Training pictures, made once and kept in the work folder."""

import functools
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random

import numpy as np

from pressbox_vision.dice import Picture
from training import decoys, fonts, photos
from training.scenes import PORTRAITS, SCATTERS, HardStudio, RoughStudio, Studio, WornStudio, shape_number

PORTRAIT_SHARD, SCATTER_SHARD = 10_000, 4_000
STUDIOS = (Studio, HardStudio, RoughStudio, WornStudio)
PORTRAIT_SHARDS = (range(12), range(12, 26), range(26, 35), range(35, 38))  # of each studio
SCATTER_SHARDS = (range(5), range(5, 12), range(12, 16))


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
        return np.asarray(np.load(path, mmap_mode="r"))

    @functools.cached_property
    def boxed(self) -> list[photos.Photo]:
        return list(photos.load(self.photo_folder, photos.BOXED))

    def tables(self) -> Picture:
        return self.kept("tables", lambda: (photos.without_dice(p)[:400, :400] for p in self.boxed))

    def studio(self, name: str, make: type[Studio] = Studio) -> Studio:
        return make(
            f"{self.seed} {name}", list(np.array(self.tables())), fonts.atlas(tuple(fonts.TRAINED)), 150
        )

    def portraits(self, shard: int) -> Picture:
        def make() -> Iterable[Picture]:
            studio = self.studio(f"portraits {shard}", STUDIOS[sum(shard >= s.stop for s in PORTRAIT_SHARDS)])
            return (np.array(studio.portrait(), PORTRAITS) for _ in range(PORTRAIT_SHARD))

        return self.kept(f"portraits-{shard}", make)

    def scatters(self, shard: int) -> Picture:
        def make() -> Iterable[Picture]:
            studio = self.studio(f"scatters {shard}", STUDIOS[sum(shard >= s.stop for s in SCATTER_SHARDS)])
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

    def decoys(self) -> Picture:
        def make() -> Iterable[Picture]:
            studio = self.studio("decoys")
            yield from decoys.lookalikes(studio, 3000)
            yield from decoys.parts(studio.rng, self.portraits(PORTRAIT_SHARDS[1][0])[:3000])
            yield from decoys.parts(studio.rng, self.boxed_portraits()[:1000])
            scenes = [(row["picture"], row["boxes"]) for row in self.scatters(0)[:2500]]
            yield from decoys.groups(studio.rng, scenes + [(p.picture, p.boxes) for p in self.boxed] * 4)

        return self.kept("decoys", make)

    def household(self) -> Picture:
        return self.kept("household", lambda: decoys.household(self.studio("household", RoughStudio), 10_000))

    def far_trays(self) -> Picture:
        return self.kept("far-trays", lambda: decoys.far_trays(self.studio("far"), self.boxed, 1000))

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
