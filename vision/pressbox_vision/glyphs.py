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
VARIED = ((0.08, 1.0), (0.0, 0.88), (-0.05, 0.78))
NOTHING_UPRIGHT = 0.25  # the weight of the chance that no turn shows a mark we know
PLAINLY = 0.999  # the chance of a mark from which no more turns are tried
NOT_UPRIGHT = 30  # the logit that is given to those turns


class Reading(NamedTuple):
    chances: Floats  # of each of the glyph net's answers; they sum to less than 1
    turns: Floats  # the same for each turn of the face
    wear: float  # the odds that the numeral is what is left of another


class Job(NamedTuple):
    portrait: Picture
    face: Face
    corners: int


def _patch(job: Job, turn: int, twist: float, zoom: float) -> Picture:
    face = job.face._replace(turn=job.face.turn + twist + turn * math.tau / job.corners)
    return patches.straighten(job.portrait, face, REACH[job.corners] * zoom)


def read(net: Net, jobs: Sequence[Job], variants: Sequence[tuple[float, float]] = PLAIN) -> list[Reading]:
    """Each face is turned until it plainly shows a mark upright, as pips do at once."""
    logits = [np.zeros((len(variants), job.corners, GLYPHS)) for job in jobs]
    wear = [np.zeros(job.corners) for job in jobs]
    unclear = list(range(len(jobs)))
    for turn in range(max(MARKS)):
        unclear = [i for i in unclear if turn < jobs[i].corners]
        if not unclear:
            break
        batch = patches.whiten([_patch(jobs[i], turn, *how) for i in unclear for how in variants])
        answers, wears = (output.reshape(len(unclear), len(variants), -1) for output in net(batch))
        for i, answer, worn in list(zip(unclear, answers, wears, strict=True)):
            logits[i][:, turn], wear[i][turn] = answer, worn.mean()
            if _plain(answer, jobs[i].corners):
                logits[i][:, turn + 1 :, TURNED[jobs[i].corners]] = NOT_UPRIGHT
                unclear.remove(i)
    return list(map(_weigh, logits, wear))


def _plain(logits: Floats, corners: int) -> bool:
    """Whether every variant is sure of the same mark."""
    chances = softmax(logits[:, [*MARKS[corners], TURNED[corners]]])
    return bool(chances[:, :-1].min(axis=0).max() > PLAINLY)


def _weigh(logits: Floats, wear: Floats) -> Reading:
    """`logits` is variant x turn x answer. Each variant has a vote, weighed by how plain it is."""
    corners = len(wear)
    marks = logits[..., MARKS[corners]]
    # The odds that a turn is upright, softened: the net is overconfident far from its training.
    upright = np.logaddexp.reduce(marks, axis=2) - logits[..., TURNED[corners]]
    weights = np.exp(0.7 * upright.clip(-20, 9))
    weights /= weights.sum() + NOTHING_UPRIGHT * len(logits)
    turns = np.zeros((corners, GLYPHS))
    turns[:, MARKS[corners]] = (softmax(marks) * weights[..., None]).sum(axis=0)
    return Reading(turns.sum(axis=0), turns, math.exp(wear[weights.sum(axis=0).argmax()]))
