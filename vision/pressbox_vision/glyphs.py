"""Reads the marks on a face, in each of the ways that it might be upright."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pressbox_vision import patches
from pressbox_vision.dice import Floats, Picture
from pressbox_vision.nets import Net, softmax
from pressbox_vision.patches import EMBLEM, GLYPHS, MARKS, PIPS, REACH, TURNED, Face

# Each reading's turn in radians, and its size.
PLAIN = ((0.0, 1.0),)
VARIED = ((0.08, 1.0), (0.0, 0.88), (-0.08, 1.0))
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
    views = [turns_of(job, *how) for job in jobs for how in variants]
    firsts = net(patches.whiten([turns[0] for turns in views]))[0]
    logits = [np.tile(first, (len(turns), 1)) for first, turns in zip(firsts, views, strict=True)]
    # Pips read the same at every turn, so only other marks need the rest.
    if rest := [i for i, turns in enumerate(views) if len(turns) == 3 or not _plainly_pips(firsts[i])]:
        others = iter(net(patches.whiten([turn for i in rest for turn in views[i][1:]]))[0])
        for i in rest:
            logits[i][1:] = [next(others) for _ in views[i][1:]]
    count = len(variants)
    return [_weigh(np.array(logits[i * count : (i + 1) * count]), job.corners) for i, job in enumerate(jobs)]


def _plainly_pips(logits: Floats) -> bool:
    answers = np.array([*MARKS[4], TURNED[4]])
    return bool(softmax(logits[answers])[(answers > PIPS) & (answers < EMBLEM)].max() > 0.998)


def _weigh(logits: Floats, corners: int) -> Reading:
    """`logits` is variant x turn x answer."""
    logits = logits.mean(axis=0)
    marks = logits[:, MARKS[corners]]
    # The odds that a turn is upright, softened: the net is overconfident far from its training.
    upright = np.logaddexp.reduce(marks, axis=1) - logits[:, TURNED[corners]]
    weights = np.exp(0.7 * upright.clip(-20, 9))
    weights /= weights.sum() + NOTHING_UPRIGHT
    turns = np.zeros((corners, GLYPHS))
    turns[:, MARKS[corners]] = softmax(marks) * weights[:, None]
    return Reading(turns.sum(axis=0), turns)
