"""The nets' work on the dice in one picture: shape, top face and marks, with longer looks where in doubt."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from pressbox_vision import glyphs, sides, verdict
from pressbox_vision.colour import Lab
from pressbox_vision.dice import VALUES, Floats, Picture, View
from pressbox_vision.finder import Spot
from pressbox_vision.layout import Sighting
from pressbox_vision.level import Level, Sample, Top, tilt_of
from pressbox_vision.nets import Net
from pressbox_vision.patches import CORNERS, EMBLEM
from pressbox_vision.pose import Candidate

SETTLED = 0.985  # below this a die gets a longer look
TOP_IS_ENOUGH = 0.997  # below this chance of its numeral, a d20's sides are read too
LOOKS_WORN = 0.3  # the odds of wear above which the sides of a d8 or d20 are read


@dataclass
class Study:
    """The work in progress on one die."""

    candidate: Candidate
    place: tuple[float, float]
    lab: Lab
    shape_odds: Floats | float  # from the night's earlier throws
    shape: str = "other"
    shape_chance: float = 0.0
    top: Top | None = None
    reading: glyphs.Reading | None = None
    sighting: Sighting | None = None  # of a d8 or d20 whose sides were read

    @property
    def job(self) -> glyphs.Job:
        assert self.top is not None
        return glyphs.Job(self.candidate.portrait, self.top.face, CORNERS[self.shape])

    @property
    def doubtful(self) -> bool:
        if self.top is None or self.reading is None:
            return True
        if self.shape_chance < 0.01:
            return False
        confidence = self.shape_chance * self.top.chance * self.reading.chances[:EMBLEM].max()
        return bool(confidence < SETTLED or self.top.surprise > 2.5)

    @property
    def needs_sides(self) -> bool:
        """With nothing known of its layout: whether it is a d20 in any doubt, or a worn d8 or d20."""
        if self.shape not in sides.FOLD or self.reading is None:
            return False
        if self.shape == "d20" and self.reading.chances[:EMBLEM].max() < TOP_IS_ENOUGH:
            return True
        return self.reading.wear > LOOKS_WORN


def place_of(spot: Spot, picture: Picture) -> tuple[float, float]:
    height, width = picture.shape[:2]
    return (2 * spot.x - width) / max(width, height), (2 * spot.y - height) / max(width, height)


def find_tops(
    studies: Sequence[Study], kinds: Collection[str], view: View, earlier: Sequence[Sample]
) -> None:
    """Settle each die's shape and top face: first alone, then by the level that the others agree on."""
    placed, samples, level = [], [], Level(view, earlier)
    for study in studies:
        shapes = study.candidate.shapes * study.shape_odds
        study.shape, study.shape_chance = verdict.choose_shape(shapes, kinds)
        study.top = None
        if faces := study.candidate.faces(CORNERS[study.shape]):
            study.top = top = level.top(faces, study.place)
            samples.append(Sample(study.place, tilt_of(top.face), study.shape_chance * top.chance**2))
            placed.append((study, faces))
    if len(placed) > 1:
        level = Level(view, [*samples, *earlier])
        for own, (study, faces) in enumerate(placed):
            study.top = level.top(faces, study.place, own)


def read_tops(net: Net, studies: Sequence[Study], variants: Sequence[tuple[float, float]]) -> None:
    studies = [study for study in studies if study.top]
    readings = glyphs.read(net, [study.job for study in studies], variants)
    for study, reading in zip(studies, readings, strict=True):
        study.reading = reading


def read_sides(net: Net, studies: Sequence[Study]) -> None:
    """Of each d8 and d20 among them."""
    for study in studies:
        if study.shape not in sides.FOLD or not study.top or not study.reading:
            continue
        around = {side: sides.beside(study.top.face, study.shape, side) for side in range(3)}
        jobs = {side: study.job._replace(face=face) for side, face in around.items() if face}
        values = VALUES[study.shape]
        faces, wear = np.zeros((4, 3, len(values))), np.zeros(4)
        faces[0], wear[0] = study.reading.turns[:, values], study.reading.wear
        for side, reading in zip(jobs, glyphs.read(net, list(jobs.values())), strict=True):
            faces[1 + side], wear[1 + side] = reading.turns[:, values], reading.wear
        study.sighting = Sighting(faces, wear)
