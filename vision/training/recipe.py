"""What each net is trained on, and for how long."""

import warnings
from pathlib import Path
from random import Random

import torch

from pressbox_vision.patches import GLYPH, POSE
from training import batches, losses, nets
from training.batches import Pool
from training.fit import fit
from training.labels import Labelled
from training.stock import HARD_PORTRAITS, HARD_SCATTERS, PLAIN_PORTRAITS, PLAIN_SCATTERS, Stock

RATE = 0.012
# The net, its batches and loss, the side of its input, the batch size and the steps. Slowest first.
NETS = {
    "pose": (nets.Pose, batches.pose_batch, losses.pose, POSE, 72, 22_000),
    "glyph": (nets.Glyph, batches.glyph_batch, losses.glyph, GLYPH, 96, 22_000),
    "finder": (nets.Finder, batches.finder_batch, losses.finder, batches.TILE, 48, 14_000),
}


def pool_for(stock: Stock, name: str) -> Pool:
    """Both studios' renders, decoys, and the photos."""
    real = Labelled(stock)
    if name == "finder":
        return Pool(
            ([stock.scatters(shard) for shard in PLAIN_SCATTERS], 32),
            ([stock.scatters(shard) for shard in HARD_SCATTERS], 44),
            ([stock.boxed_scatters()], 12),
            ([real.scatters()], 9),
            ([stock.far_trays()], 3),
        )
    plain, hard = ([stock.portraits(shard) for shard in each] for each in (PLAIN_PORTRAITS, HARD_PORTRAITS))
    pips, numerals = [real.portraits("pips")], [real.portraits("numerals")]
    if name == "glyph":
        return Pool((plain, 42), (hard, 52), (pips, 3), (numerals, 3))
    nothing = ([stock.blanks()], 2), ([stock.decoys()], 6), ([real.portraits("mistakes")], 2)
    return Pool((plain, 42), (hard, 43), (pips, 2.5), (numerals, 2.5), *nothing)


def train(stock: Stock, name: str) -> Path:
    """One net. A finished one is not done again."""
    make, batch, loss, side, size, steps = NETS[name]
    model = stock.work / f"{name}.onnx"
    if model.exists():
        return model
    rng, pool = Random(f"{stock.seed} {name}"), pool_for(stock, name)
    torch.manual_seed(rng.getrandbits(32))
    net: torch.nn.Module = make()
    fit(net, lambda: batch(rng, pool, size), loss, steps, RATE)
    torch.save(net.state_dict(), model.with_suffix(".pt"))
    # torch would rather use an exporter that OpenCV 4 cannot load.
    with warnings.catch_warnings(action="ignore"):
        nets.export(net, side, str(model))
    return model
