"""Calls raycast.c, compiling it on first use."""

import ctypes
import functools
import hashlib
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pressbox_vision.dice import Picture
from training.fonts import Atlas
from training.shapes import SOLIDS

Record = NDArray[Any]  # one of the structs below
EMBLEM_MARK = 100  # marks from this up are tiles of the atlas, as in raycast.c


def _struct(fields: str) -> np.dtype[Any]:
    """Floats named as in C: `name` or `name:3x3`."""
    parts = [field.partition(":") for field in fields.split()]
    return np.dtype(
        [(name, "f4", tuple(map(int, size.split("x"))) if size else ()) for name, _, size in parts]
    )


SHAPE = _struct("normals:3x24 right:24x3 up:24x3 centre:24x3 faces inradius face_radius threefold")
DIE = _struct(
    "axes:3x3 at:3 radius shape marks:20 digits:10 tall wide widest lift gap weight slant six_mark "
    "pip_radius pip_spread pip_one body:3 vein:3 ink:3 one_ink:3 trim:3 ball bevel depth border marble "
    "swirl grain speckle speckle_size pearl clear metal gloss wear seed relief outline glint haze "
    "chip:3 flakes ornament chipped"
)
STAGE = _struct("up:3 light:2x3 tint:3 floor focal cx cy power:2 spread:2 ambient glare shadow softness room")
NOISE = np.random.default_rng(0).random(16**3, np.float32)


def record(layout: np.dtype[Any], **fields: object) -> Record:
    made = np.zeros((), layout)
    for name, value in fields.items():
        made[name] = value
    return made


@functools.cache
def _shapes() -> Record:
    table = np.zeros(len(SOLIDS), SHAPE)
    for row, (name, solid) in zip(table, SOLIDS.items(), strict=True):
        count = len(solid.normals)
        row["normals"][:, :count] = solid.normals.T
        row["right"][:count], row["up"][:count], row["centre"][:count] = (
            solid.rights,
            solid.ups,
            solid.centres,
        )
        row["faces"], row["inradius"], row["face_radius"] = count, solid.inradius, solid.face_radius
        row["threefold"] = name == "d4"
    return table


@functools.cache
def _library() -> ctypes.CDLL:
    source = Path(__file__).with_suffix(".c")
    built = (
        source.parent / "__pycache__" / f"raycast-{hashlib.sha256(source.read_bytes()).hexdigest()[:12]}.so"
    )
    if not built.exists():
        if not shutil.which("cc"):
            raise SystemExit("Rendering dice needs a C compiler: install gcc.")
        built.parent.mkdir(exist_ok=True)
        partial = built.with_suffix(f".{os.getpid()}")
        # Not -ffast-math, which would change floating point for the whole process on loading.
        fast = ["-ffinite-math-only", "-fno-math-errno", "-fno-signed-zeros", "-fno-trapping-math"]
        flags = ["-O3", "-march=native", *fast, "-shared", "-fPIC"]
        subprocess.run(["cc", *flags, source, "-o", partial, "-lm"], check=True)
        partial.replace(built)
    return ctypes.CDLL(str(built))


def draw(picture: Picture, stage: Record, dice: list[Record], atlas: Atlas) -> tuple[Picture, Picture]:
    """Draw on the picture. Returns 32 * (die + 1) + face for each pixel, and each die's x, y, w, h."""
    height, width = picture.shape[:2]
    order = np.argsort([-float(die["at"] @ die["at"]) for die in dice])
    packed = np.frombuffer(b"".join(dice[i].tobytes() for i in order), DIE)
    owners, boxes = np.zeros((height, width), np.int16), np.zeros((len(dice), 4), np.int32)
    assets = np.array([a.ctypes.data for a in (atlas.fields, atlas.half_widths, NOISE)], np.uintp)
    if not picture.flags.c_contiguous:
        raise ValueError("the picture must be contiguous")
    before = [ctypes.c_void_p(a.ctypes.data) for a in (assets, stage, _shapes(), packed)]
    after = [ctypes.c_void_p(a.ctypes.data) for a in (picture, owners, boxes)]
    _library().draw(*before, len(dice), *after, width, height)
    boxes[:, 2:] -= boxes[:, :2]
    renumbered = np.concatenate([[0], order + 1])[:, None] * 32 + np.arange(32)
    return renumbered.astype(np.int16).take(owners), boxes[np.argsort(order)]
