"""Remake the shipped models from a seed."""

import argparse
import shutil
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from multiprocessing import get_context
from pathlib import Path

import cv2
import torch

from pressbox_vision.nets import MODELS
from training import recipe
from training.stock import Stock


def _one_thread() -> None:
    """So that sums are taken in the same order every time."""
    torch.set_num_threads(1)
    cv2.setNumThreads(1)


def _keep(make: Callable[[int], object], shard: int) -> None:
    make(shard)  # it stays on disk, and is too large to send back


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--photos", type=Path, required=True, help="the folder of training photos")
    parser.add_argument(
        "--work", type=Path, required=True, help="for renders and checkpoints; a stopped run resumes"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=MODELS)
    parser.add_argument("--jobs", type=int, default=1, help="cores to use; the models come out the same")
    arguments = parser.parse_args()
    _one_thread()
    work = arguments.work / f"seed-{arguments.seed}"
    for folder in (work, arguments.out):
        folder.mkdir(parents=True, exist_ok=True)
    stock = partial(Stock, work, arguments.photos, arguments.seed)
    stock().tables()
    for stage in range(len(recipe.RATES)):
        names = [name for name in recipe.NETS if stage in recipe.stages_of(name)]
        names = [name for name in names if not recipe.model_of(stock(), stage, name).exists()]
        if not names:
            continue
        with ProcessPoolExecutor(arguments.jobs, get_context("fork")) as cores:
            for make, shards in zip((stock().portraits, stock().scatters), recipe.shards(stage), strict=True):
                list(cores.map(partial(_keep, make), chain(*shards)))
        for name in names:  # here, since the nets share stock that must be made only once
            recipe.pool_for(stock(), stage, name)
        with ProcessPoolExecutor(arguments.jobs, get_context("fork")) as cores:
            list(cores.map(partial(recipe.train, stock(), stage), names))
    for name in recipe.NETS:
        last = recipe.model_of(stock(), recipe.stages_of(name)[-1], name)
        print(f"wrote {shutil.copy(last, arguments.out / f'{name}.onnx')}")


if __name__ == "__main__":
    main()
