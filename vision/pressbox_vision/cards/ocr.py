"""Finds and reads lines of print with PP-OCRv6, whose models come in the rapidocr package.

rapidocr's own pipeline gives only the likeliest text. Choosing among legal results needs every letter's
chances, so the models are run here.
"""

import functools
import importlib.util
import string
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, product
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from pressbox_vision.cards.phrase import LEAST_CHANCE, Letter, Phrase
from pressbox_vision.dice import Floats, Picture, VisionError

FINDER, READER = "PP-OCRv6_det_small.onnx", "PP-OCRv6_rec_small.onnx"
TILE, OVERLAP, STRIDE = 896, 32, 32  # pixels. The finder's memory grows with what it sees at once.
LINE_HEIGHT, LONGEST_LINE = 48, 2400  # pixels, as the reader takes them
STRETCH = 1.15  # wider letters keep `**` and `11` apart
BLANK = ""
KEPT = frozenset(string.ascii_letters + string.digits + string.punctuation + " ")
SAME_SIGNS = dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212\u4e00", "-")
SAME_SIGNS |= dict.fromkeys("\u2018\u2019\u2032\u00b0", "'") | dict.fromkeys("\u201c\u201d\u2033", '"')
SAME_SIGNS |= {"\u2217": "*", "\u2605": "*", "\u00d7": "x", "\u2022": "\u00b7"}
SAME_SIGNS |= dict.fromkeys("\u0394\u2206\u25b2", "△") | {"\u2666": "◆", "\u25bd": "▼"}
SIGNS = "Ω△◆▼●"  # read only when they are asked for
MOST_CHOICES = 6
WIDE_STEP = 6  # frames from letter to letter. With more there is a space, although the reader gave none.


def plain_sign(sign: str) -> str:
    """One character: a dash of any kind is `-`, and a full-width letter is a usual one."""
    usual = unicodedata.normalize("NFKC", sign)
    return SAME_SIGNS.get(sign, usual if len(usual) == 1 else sign)


@functools.cache
def _model(name: str) -> Any:
    package = importlib.util.find_spec("rapidocr")
    path = Path(package.origin).with_name("models") / name if package and package.origin else None
    if path is None or not path.is_file() or not importlib.util.find_spec("onnxruntime"):
        raise VisionError("The part of Pressbox that reads cards is missing. Install Pressbox again.")
    import onnxruntime  # large, and most games never need it

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the screen and the dice camera need the other cores
    options.enable_cpu_mem_arena = False
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])


def _run(name: str, grey: Picture) -> Floats:
    model = _model(name)
    batch = np.repeat(grey[None, None].astype(np.float32) / 127.5 - 1, 3, axis=1)
    result: Floats = model.run(None, {model.get_inputs()[0].name: batch})[0][0]
    return result


@functools.cache
def _alphabet(with_signs: bool) -> tuple[list[int], list[str]]:
    """Which of the reader's thousands of signs a card may have, and each as plain text."""
    listed = _model(READER).get_modelmeta().custom_metadata_map["character"].splitlines()
    signs = [BLANK, *map(plain_sign, listed), " "]
    wanted = KEPT.union(SIGNS) if with_signs else KEPT
    kept = [at for at, sign in enumerate(signs) if not sign or sign in wanted or "\u00b7" <= sign <= "\u017e"]
    return kept, [signs[at] for at in kept]


def text_map(grey: Picture) -> Floats:
    """For each pixel, the chance that it is in the core of a line."""
    height, width = grey.shape
    padded = np.pad(grey, ((0, -height % STRIDE), (0, -width % STRIDE)), constant_values=255)
    chances = np.zeros(padded.shape, np.float32)
    step = TILE - 2 * OVERLAP
    for top, left in product(*(range(0, max(side - 2 * OVERLAP, 1), step) for side in padded.shape)):
        seen = _run(FINDER, padded[top : top + TILE, left : left + TILE])[0]
        down, across = (OVERLAP if start else 0 for start in (top, left))
        chances[top + down : top + TILE, left + across : left + TILE] = seen[down:, across:]
    return chances[:height, :width]


def read_line(grey: Picture, corners: Floats, with_signs: bool = False) -> Phrase:
    """The line inside those corners, which run clockwise from its top left."""
    along, down = corners[1] - corners[0], corners[3] - corners[0]
    shape = float(np.linalg.norm(along) / np.linalg.norm(down))
    width = min(max(round(LINE_HEIGHT * STRETCH * shape / 8), 2) * 8, LONGEST_LINE)
    warp = np.column_stack([along / width, down / LINE_HEIGHT, corners[0]])
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    strip = cv2.warpAffine(grey, warp, (width, LINE_HEIGHT), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    kept, signs = _alphabet(with_signs)
    frames = _run(READER, strip)[:, kept]
    best = [signs[at] for at in frames.argmax(axis=1)]
    starts = [
        at for at, sign in enumerate(best) if sign and (at == 0 or best[at - 1].lower() != sign.lower())
    ]
    chances = [_frame(frame, signs) for frame in frames]
    half = np.array([0.22, 0.5]) * np.linalg.norm(down)
    letters: list[Letter] = []
    for number, start in enumerate(starts):
        first, end = start if number else 0, [*starts, len(best)][number + 1]
        before, after = (best[at].lower() if 0 <= at < len(best) else BLANK for at in (first - 1, end))
        middle = corners[0] + down / 2 + along * (start + 0.5) / len(best)
        spellings = _spellings(chances[first:end], before, after)
        if letters and " " not in (best[start], letters[-1].text) and start - starts[number - 1] > WIDE_STEP:
            letters.append(replace(letters[-1], text=" ", chances={" ": 1.0}))
        letters.append(Letter(best[start], spellings, *(middle - half).tolist(), *(middle + half).tolist()))
    return Phrase(tuple(letters))[:]


def _frame(chances: Floats, signs: Sequence[str]) -> dict[str, float]:
    found: dict[str, float] = defaultdict(float)
    for at in np.flatnonzero(chances >= min(LEAST_CHANCE * 10, chances.max())).tolist():
        found[signs[at].lower()] += float(chances[at])
    return found


def _spellings(frames: Sequence[dict[str, float]], before: str, after: str) -> dict[str, float]:
    """What one letter's frames may spell. A sign that runs on over frames, as into a neighbour's, is one."""
    paths: dict[tuple[str, ...], float] = {(before,): 1.0}
    for frame in frames:
        longer: dict[tuple[str, ...], float] = defaultdict(float)
        for (path, chance), (sign, its) in product(paths.items(), frame.items()):
            longer[path if path[-1] == sign else (*path, sign)] += chance * its
        paths = dict(sorted(longer.items(), key=lambda path: -path[1])[: 3 * MOST_CHOICES])
    spellings: dict[str, float] = defaultdict(float)
    for path, chance in paths.items():
        signs = [sign for sign, _ in groupby((*path, after))][1:-1]
        spellings["".join(signs)] += chance
    return dict(sorted(spellings.items(), key=lambda one: -one[1])[:MOST_CHOICES])
