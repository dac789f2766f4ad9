"""Compares a face with taught faces by correlation, which shares no mistakes with the glyph net."""

import math

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pressbox_vision import patches
from pressbox_vision.dice import Floats, Picture
from pressbox_vision.glyphs import Job

SIDE, SLACK = 28, 2  # pixels across a template, and how far it may slide
REACH = {4: 1.0, 3: 1.35}
TWISTS = (-0.1, 0.0, 0.1)
_WINDOW = np.clip(2.6 - 2.2 * np.hypot(*np.mgrid[-1 : 1 : SIDE * 1j, -1 : 1 : SIDE * 1j]), 0, 1).astype(
    np.float32
)


def imprint(job: Job, turn: float = 0) -> Picture:
    """The flat face in grey, with a margin to slide in. Profiles store these."""
    side = SIDE + 2 * SLACK
    face = job.face._replace(turn=job.face.turn + turn)
    flat = patches.straighten(job.portrait, face, REACH[job.corners] * side / SIDE, side)
    return cv2.cvtColor(flat, cv2.COLOR_BGR2GRAY)


def _detail(grey: Picture) -> Floats:
    """Without the shading, which changes from throw to throw, or the finest grain."""
    flat = grey.astype(np.float32)
    return np.asarray(cv2.GaussianBlur(flat, (0, 0), 0.7) - cv2.GaussianBlur(flat, (0, 0), 3), np.float32)


def _unit(windows: Floats) -> Floats:
    rows = (windows * _WINDOW).reshape(-1, SIDE * SIDE)
    units: Floats = rows / (np.sqrt(np.einsum("ij,ij->i", rows, rows))[:, None] + 1)
    return units


def template(grey: Picture) -> Floats:
    return _unit(_detail(grey)[SLACK:-SLACK, SLACK:-SLACK]).ravel()


def likeness(job: Job, templates: Floats) -> Floats:
    """From -1 to 1 for each template, at the best turn and shift."""
    turns = [turn * math.tau / job.corners + twist for turn in range(job.corners) for twist in TWISTS]
    details = np.array([_detail(imprint(job, turn)) for turn in turns])
    best: Floats = (_unit(sliding_window_view(details, (SIDE, SIDE), axis=(1, 2))) @ templates.T).max(axis=0)
    return best
