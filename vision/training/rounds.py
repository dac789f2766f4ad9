"""The recipe: what each net is trained on, and for how long."""

import warnings
from pathlib import Path
from random import Random

import torch

from pressbox_vision.patches import GLYPH, POSE
from training import batches, losses, nets
from training.batches import Pool
from training.fit import fit
from training.labels import Labelled
from training.stock import Stock

NETS = {
    "finder": (nets.Finder, batches.finder_batch, losses.finder, batches.TILE, 32),
    "pose": (nets.Pose, batches.pose_batch, losses.pose, POSE, 48),
    "glyph": (nets.Glyph, batches.glyph_batch, losses.glyph, GLYPH, 64),
}


def train(
    stock: Stock, number: int, name: str, pool: Pool, steps: int, rate: float, horizon: int | None = None
) -> Path:
    """One round of one net, carrying on from the round before. A finished one is not done again."""
    make, batch, loss, side, size = NETS[name]
    folder = stock.work / f"round-{number}"
    if (folder / f"{name}.onnx").exists():
        return folder
    print(f"round {number}: {name}", flush=True)
    rng = Random(f"{stock.seed} {number} {name}")
    torch.manual_seed(rng.getrandbits(32))
    net: torch.nn.Module = make()
    if number > 1:
        size = size * 3 // 2
        net.load_state_dict(torch.load(stock.work / f"round-{number - 1}" / f"{name}.pt"))
    fit(net, lambda: batch(rng, pool, size), loss, steps, rate, horizon)
    folder.mkdir(exist_ok=True)
    torch.save(net.state_dict(), folder / f"{name}.pt")
    with warnings.catch_warnings(
        action="ignore"
    ):  # torch would rather use an exporter that OpenCV 4 cannot load
        nets.export(net, side, str(folder / f"{name}.onnx"))
    return folder


def first(stock: Stock) -> Path:
    """Nets good enough to find and label the dice in the photos."""
    portraits = [stock.portraits(shard) for shard in range(4)]
    pool = Pool((portraits, 90), ([stock.blanks()], 5), ([stock.boxed_portraits()], 5))
    train(stock, 1, "pose", pool, 2000, 0.02)
    pool = Pool((portraits, 1), ([stock.portraits(shard) for shard in (8, 9)], 1))
    train(stock, 1, "glyph", pool, 1800, 0.02)
    pool = Pool(([stock.scatters(shard) for shard in range(2)], 75), ([stock.boxed_scatters()], 25))
    return train(stock, 1, "finder", pool, 1500, 0.02)


def later_pool(stock: Stock, name: str) -> Pool:
    """Both studios' renders, decoys, and the photos as the first round labelled them."""
    real = Labelled(stock)
    if name == "finder":
        return Pool(
            ([stock.scatters(shard) for shard in range(4)], 32),
            ([stock.scatters(shard) for shard in range(4, 7)], 40),
            ([stock.boxed_scatters()], 15),
            ([real.scatters()], 10),
            ([stock.far_trays()], 3),
        )
    plain, hard = ([stock.portraits(shard) for shard in shards] for shards in (range(8), range(8, 14)))
    pips, numerals = [real.portraits("pips")], [real.portraits("numerals")]
    if name == "glyph":
        return Pool((plain, 42), (hard, 51), (pips, 3), (numerals, 4))
    nothing = ([stock.blanks()], 2), ([stock.decoys()], 6), ([real.portraits("mistakes")], 2)
    return Pool((plain, 42), (hard, 42), (pips, 2.5), (numerals, 3.5), *nothing)


def second(stock: Stock, name: str) -> Path:
    steps, horizon = {"finder": (1500, None), "pose": (1500, 2200), "glyph": (2800, 4500)}[name]
    return train(stock, 2, name, later_pool(stock, name), steps, 0.012, horizon)


def run(stock: Stock) -> list[Path]:
    first(stock)
    return [second(stock, name) / f"{name}.onnx" for name in NETS]
