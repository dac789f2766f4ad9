"""Writes photo-labels.npz: boxes and face poses for the photos, model-labelled by the nets given.

python -m training.labelling PHOTOS MODELS
"""

import argparse
import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from pressbox_vision import finder, glyphs, nets
from pressbox_vision.dice import KINDS, Box, Picture
from pressbox_vision.finder import Spot
from pressbox_vision.patches import CORNERS, EMBLEM, PIPS, PORTRAIT, portrait
from pressbox_vision.reader import Reader
from pressbox_vision.study import Study
from training import labels, photos
from training.photos import Photo
from training.scenes import shape_number


def _cut(photo: Photo, box: Box, shape: int) -> Picture:
    spot = Spot.of(box)
    _, left, top, scale = portrait(photo.picture, spot.x, spot.y, spot.size)
    inside = photos.as_portrait(photo.picture, box, shape)["box"]
    return np.array((photo.name, (left, top, round(scale * PORTRAIT)), inside, shape, 0), labels.CUTS)


class Labeller:
    def __init__(self, models: Path) -> None:
        self.models, self.nets = models, nets.load(models)

    def _study(self, photo: Photo, search: bool) -> list[Study]:
        reader = Reader(photo.label.get("view") or "oblique", models=self.models)
        kinds = {die["kind"] for die in photo.label["dice"]} & set(KINDS) or KINDS
        boxes = None if search else [(x, y, w, h) for x, y, w, h in photo.boxes.round().astype(int).tolist()]
        return reader.study(photo.picture, kinds, boxes)

    def box(self, photo: Photo) -> bool:
        """Find the boxes of a photo that has none. False unless they are as many as its dice."""
        height, width = photo.picture.shape[:2]
        crop = bool(photo.label.get("crop"))
        photo.boxes = np.array([[0, 0, width, height]])
        spots = [study.candidate.spot for study in self._study(photo, search=not crop)]
        photo.trim()
        if photo.picture.shape[1] < width:
            spots = [spot for spot in spots if spot.x < width * 0.85 and spot.score > 0.5]
        photo.boxes = np.array([spot.box_in(photo.picture) for spot in spots], float).reshape(-1, 4)
        return len(spots) == len(photo.label["dice"])

    def portraits(self, photo: Photo) -> Iterator[Picture]:
        """Each die, with those of its faces that can be labelled."""
        dice = photo.label["dice"]
        valued = len(dice) == 1 or all(label.get("box") for label in dice)
        for study, label in zip(self._study(photo, search=False), dice, strict=True):
            candidate = study.candidate
            row = _cut(photo, candidate.spot.box_in(photo.picture), shape_number(label["kind"]))
            if label["kind"] in KINDS and study.top:
                # The faces are measured in the candidate's own portrait.
                row["window"] = *candidate.corner, round(candidate.scale * PORTRAIT)
                row["box"] = candidate.box_in_portrait
                faces = list(self._faces(study, label.get("value") if valued else None, label.get("marks")))
                row["faces"][: len(faces)] = np.reshape(faces, (-1, 7))
            yield row

    def _faces(self, study: Study, value: int | None, marks: str | None) -> Iterator[tuple[float, ...]]:
        """The top face under its published value, however hard; other numerals only where plain."""
        assert study.top is not None
        corners = CORNERS[study.shape]
        faces = [seen.face for seen in study.candidate.faces(corners)]
        jobs = [glyphs.Job(study.candidate.portrait, face, corners) for face in faces]
        for face, reading in zip(faces, glyphs.read(self.nets.glyph, jobs, glyphs.VARIED), strict=True):
            if value is not None and face == study.top.face:
                answer = value + PIPS * (marks == "pips")
                usable = study.top.chance > 0.6 and reading.chances[answer] > 0.02
            else:
                answer = int(reading.chances.argmax())
                usable = (
                    reading.chances[answer] > 0.95
                    and answer != EMBLEM
                    and (answer > PIPS) == (marks == "pips")
                )
            if usable:
                turn = face.turn + reading.turns[:, answer].argmax() * math.tau / corners
                yield *face._replace(turn=turn), (PIPS - answer if answer > PIPS else answer)

    def mistakes(self, photo: Photo) -> Iterator[Picture]:
        """Portraits of what the finder takes for dice, well away from any."""
        dice = [Spot.of(tuple(box)) for box in photo.boxes]
        for spot in finder.find(self.nets.finder, photo.picture):
            if all(spot.distance(die) > 0.6 * (spot.size + die.size) for die in dice):
                yield _cut(photo, spot.box_in(photo.picture), 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path)
    parser.add_argument("models", type=Path)
    arguments = parser.parse_args()
    labeller = Labeller(arguments.models)
    found = [photo for photo in photos.load(arguments.photos, photos.UNBOXED) if labeller.box(photo)]
    cuts: dict[str, list[Picture]] = {"pips": [], "numerals": [], "mistakes": []}
    for photo in [*photos.load(arguments.photos, photos.BOXED), *found]:
        pips = any(die.get("marks") == "pips" for die in photo.label["dice"])
        cuts["pips" if pips else "numerals"] += labeller.portraits(photo)
        cuts["mistakes"] += labeller.mistakes(photo)
    np.savez_compressed(
        labels.FILE,
        photos=[photo.name for photo in found],
        boxes=np.array([(photo.name, box) for photo in found for box in photo.boxes], labels.BOXES),
        allow_pickle=False,
        **{name: np.stack(rows) for name, rows in cuts.items()},
    )


if __name__ == "__main__":
    main()
