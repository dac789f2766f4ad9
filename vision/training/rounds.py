"""The recipe: what each net is trained on, and for how long."""

import warnings
from pathlib import Path
from random import Random

import torch

from pressbox_vision.patches import GLYPH, POSE
from training import batches, losses, nets
from training.batches import Pool
from training.fit import fit
from training.stock import Stock

NETS = {
    "finder": (nets.Finder, batches.finder_batch, losses.finder, batches.TILE, 32),
    "pose": (nets.Pose, batches.pose_batch, losses.pose, POSE, 48),
    "glyph": (nets.Glyph, batches.glyph_batch, losses.glyph, GLYPH, 64),
}


def train(stock: Stock, number: int, name: str, pool: Pool, steps: int, rate: float) -> Path:
    """One round of one net, carrying on from the round before. A finished one is not done again."""
    make, batch, loss, side, size = NETS[name]
    folder = stock.work / f"round-{number}"
    if (folder / f"{name}.onnx").exists():
        return folder
    print(f"round {number}: {name}", flush=True)
    rng = Random(f"{stock.seed} {number} {name}")
    torch.manual_seed(rng.getrandbits(32))
    net = make()
    if number > 1:
        net.load_state_dict(torch.load(stock.work / f"round-{number - 1}" / f"{name}.pt"))
    fit(net, lambda: batch(rng, pool, size), loss, steps, rate)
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
    train(
        stock,
        1,
        "pose",
        Pool((portraits, 90), ([stock.blanks()], 5), ([stock.boxed_portraits()], 5)),
        2000,
        0.02,
    )
    train(stock, 1, "glyph", Pool((portraits, 1)), 1800, 0.02)
    scatters = [stock.scatters(shard) for shard in range(2)]
    return train(stock, 1, "finder", Pool((scatters, 75), ([stock.boxed_scatters()], 25)), 1500, 0.02)


def run(stock: Stock) -> list[Path]:
    return sorted(first(stock).glob("*.onnx"))
