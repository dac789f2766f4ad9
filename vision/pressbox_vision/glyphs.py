"""Reads the marks on a face, in each of the ways that it might be upright."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pressbox_vision import patches
from pressbox_vision.dice import Floats, Picture
from pressbox_vision.nets import Net, softmax
from pressbox_vision.patches import GLYPHS, MARKS, REACH, TURNED, Face

# Each reading's turn in radians, and its size.
PLAIN = ((0.0, 1.0),)
VARIED = ((0.09, 0.94), (-0.09, 1.06))
NOTHING_UPRIGHT = 0.25  # the weight of the chance that no turn shows a mark we know


class Reading(NamedTuple):
    chances: Floats  # of each of the glyph net's answers; they sum to less than 1
    turns: Floats  # the same for each turn of the face


class Job(NamedTuple):
    portrait: Picture
    face: Face
    corners: int


def turns_of(job: Job, twist: float = 0, zoom: float = 1) -> list[Picture]:
    def cut(turn: int) -> Picture:
        face = job.face._replace(turn=job.face.turn + twist + turn * math.tau / job.corners)
        return patches.straighten(job.portrait, face, REACH[job.corners] * zoom)

    if job.corners == 3:
        return [cut(turn) for turn in range(3)]
    first = cut(0)
    return [np.rot90(first, turn) for turn in range(4)]


def read(net: Net, jobs: Sequence[Job], variants: Sequence[tuple[float, float]] = PLAIN) -> list[Reading]:
    if not jobs:
        return []
    logits = net(patches.whiten([p for job in jobs for how in variants for p in turns_of(job, *how)]))[0]
    ends = np.cumsum([job.corners * len(variants) for job in jobs])
    return [_weigh(part, job.corners) for job, part in zip(jobs, np.split(logits, ends[:-1]), strict=True)]


def _weigh(logits: Floats, corners: int) -> Reading:
    logits = logits.reshape(-1, corners, GLYPHS)
    marks = logits[..., MARKS[corners]]
    # The odds that a turn is upright, softened: the net is overconfident far from its training.
    upright = np.logaddexp.reduce(marks, axis=2) - logits[..., TURNED[corners]]
    weights = np.exp(0.7 * upright.clip(-20, 9))
    weights /= weights.sum(axis=1, keepdims=True) + NOTHING_UPRIGHT
    turns = np.zeros((corners, GLYPHS))
    turns[:, MARKS[corners]] = (softmax(marks) * weights[..., None]).mean(axis=0)
    return Reading(turns.sum(axis=0), turns)
