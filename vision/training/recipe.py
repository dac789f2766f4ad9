"""What each net is trained on, and for how long.

The second stage goes on from the first one's nets, with the rough studio's pictures added.
The third teaches the glyph net to tell a worn numeral from the one that it looks like.
"""

import warnings
from pathlib import Path
from random import Random

import torch

from pressbox_vision.patches import GLYPH, POSE
from training import batches, losses, nets
from training.batches import Pool
from training.fit import fit
from training.labels import Labelled
from training.stock import PORTRAIT_SHARDS, SCATTER_SHARDS, Stock

RATES = (0.012, 0.005, 0.003)
WEAR_STAGE = 2
# The net, its batches and loss, the side of its input, the batch size and each stage's steps. Slowest first.
NETS = {
    "pose": (nets.Pose, batches.pose_batch, losses.pose, POSE, 72, (22_000, 10_000)),
    "glyph": (nets.Glyph, batches.glyph_batch, losses.glyph, GLYPH, 96, (22_000, 10_000, 6_000)),
    "finder": (nets.Finder, batches.finder_batch, losses.finder, batches.TILE, 48, (14_000, 6_000)),
}
# For each stage, how many of each studio's shards it uses.
PORTRAITS = ((12, 14, 0, 0), (3, 5, 9, 0), (3, 5, 9, 3))
SCATTERS = ((5, 7, 0), (2, 2, 4), (0, 0, 0))


def stages_of(name: str) -> range:
    return range(len(NETS[name][-1]))


def shards(stage: int) -> tuple[list[range], list[range]]:
    """Each studio's portraits, and each studio's scatters."""
    return (
        [every[:count] for every, count in zip(PORTRAIT_SHARDS, PORTRAITS[stage], strict=True)],
        [every[:count] for every, count in zip(SCATTER_SHARDS, SCATTERS[stage], strict=True)],
    )


def pool_for(stock: Stock, stage: int, name: str) -> Pool:
    """The studios' renders, decoys, and the photos."""
    real, (portraits, scatters) = Labelled(stock), shards(stage)
    kept = 0.55 if stage else 1  # of the first two studios' shares; the rest goes to the rough one
    if name == "finder":
        plain, hard, rough = (list(map(stock.scatters, each)) for each in scatters)
        photos = ([stock.boxed_scatters()], 12), ([real.scatters()], 9), ([stock.far_trays()], 3)
        return Pool((plain, 32 * kept), (hard, 44 * kept), (rough, 40), *photos)
    plain, hard, rough, worn = (list(map(stock.portraits, each)) for each in portraits)
    pips, numerals = [real.portraits("pips")], [real.portraits("numerals")]
    if name == "glyph":
        return Pool((plain, 42 * kept), (hard, 52 * kept), (rough, 50), (pips, 3), (numerals, 3), (worn, 25))
    nothing = ([stock.blanks()], 2), ([stock.decoys()], 6), ([real.portraits("mistakes")], 2)
    added = (rough, 42), ([stock.household()] if stage else [], 4)
    return Pool((plain, 42 * kept), (hard, 43 * kept), (pips, 2.5), (numerals, 2.5), *nothing, *added)


def model_of(stock: Stock, stage: int, name: str) -> Path:
    return stock.work / f"{name}-{stage + 1}.onnx"


def train(stock: Stock, stage: int, name: str) -> None:
    make, batch, loss, side, size, steps = NETS[name]
    rng, pool = Random(f"{stock.seed} {name}{' again' * stage}"), pool_for(stock, stage, name)
    torch.manual_seed(rng.getrandbits(32))
    net: torch.nn.Module = nets.WornGlyph() if stage == WEAR_STAGE else make()
    if stage:
        sample = torch.from_numpy(batch(rng, pool, 500)[0]).float()
        nets.restore(net, str(model_of(stock, stage - 1, name)), sample)
    fit(net, lambda: batch(rng, pool, size), loss, steps[stage], RATES[stage])
    # torch would rather use an exporter that OpenCV 4 cannot load.
    with warnings.catch_warnings(action="ignore"):
        nets.export(net, side, str(model_of(stock, stage, name)))
