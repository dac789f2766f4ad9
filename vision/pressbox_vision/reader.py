"""Reads the dice in one picture: find, straighten, read, and ask when unsure."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from pressbox_vision import finder, glyphs, nets, pose, verdict
from pressbox_vision.colour import Lab, body_colour, colour_name
from pressbox_vision.dice import Box, Picture, SeenDie, View, VisionError, check_picture
from pressbox_vision.finder import Spot
from pressbox_vision.level import EXPECTED, Level, Sample, Top, tilt_of
from pressbox_vision.markers import SeenCard, find_cards, on_a_card
from pressbox_vision.patches import CORNERS, PIPS, SHAPES
from pressbox_vision.pose import Candidate
from pressbox_vision.profile import Profile

SETTLED = 0.985  # below this a die gets a longer look


@dataclass
class Study:
    """The work in progress on one die."""

    candidate: Candidate
    place: tuple[float, float]
    lab: Lab
    shape: str = "other"
    shape_chance: float = 0.0
    top: Top | None = None
    reading: glyphs.Reading | None = None

    @property
    def job(self) -> glyphs.Job:
        assert self.top is not None
        return glyphs.Job(self.candidate.portrait, self.top.face, CORNERS[self.shape])


def place_of(spot: Spot, picture: Picture) -> tuple[float, float]:
    height, width = picture.shape[:2]
    return (2 * spot.x - width) / max(width, height), (2 * spot.y - height) / max(width, height)


class Reader:
    """`view` says how the camera is mounted: looking down, or from one side with the picture upright."""

    def __init__(
        self, view: View = "top", profile: Profile | None = None, models: Path = nets.MODELS
    ) -> None:
        if view not in EXPECTED:
            raise VisionError(f"The view is 'top' or 'oblique', not {view!r}.")
        self.view, self.profile = view, profile
        self._nets = nets.load(models)

    def read(
        self,
        picture: Picture,
        kinds: Collection[str] | None = None,
        earlier: Sequence[Sample] = (),
        cards: Sequence[SeenCard] | None = None,
    ) -> list[SeenDie]:
        """Every die in view, left to right. `earlier` dice on the same table help to tell what is level.

        Nothing on a marked card is a die. `cards` saves looking for them again.
        """
        check_picture(picture)
        allowed = verdict.checked(kinds)
        cards = find_cards(picture) if cards is None else cards
        studies = self.study(picture, allowed, None, earlier)
        studies = [study for study in studies if not on_a_card(study.candidate.spot.box_in(picture), cards)]
        return _of_one_size([self._conclude(study, picture, allowed) for study in studies])

    def read_face(self, picture: Picture, kinds: Collection[str] | None = None) -> list[SeenDie]:
        """The die in a tight crop: a list of one, as `read` would give."""
        check_picture(picture)
        return self.read_boxes(picture, [(0, 0, picture.shape[1], picture.shape[0])], kinds)

    def read_boxes(
        self,
        picture: Picture,
        boxes: Sequence[Box],
        kinds: Collection[str] | None = None,
        earlier: Sequence[Sample] = (),
    ) -> list[SeenDie]:
        """One answer for each box, with no search."""
        allowed = verdict.checked(kinds)
        return [
            self._conclude(study, picture, allowed) for study in self.study(picture, allowed, boxes, earlier)
        ]

    def study(
        self,
        picture: Picture,
        kinds: Collection[str],
        boxes: Sequence[Box] | None,
        earlier: Sequence[Sample] = (),
    ) -> list[Study]:
        spots = finder.find(self._nets.finder, picture) if boxes is None else map(Spot.of, boxes)
        candidates = [Candidate(picture, spot) for spot in spots]
        pose.look(self._nets.pose, candidates)
        if boxes is None:
            candidates = _distinct(candidates, 0.9)
        for _ in range(2):
            unclear = [candidate for candidate in candidates if not candidate.plain]
            for candidate in unclear:
                candidate.recentre()
            pose.look(self._nets.pose, unclear)
        if boxes is None:
            candidates = sorted(_distinct(candidates, 0.5), key=lambda candidate: candidate.spot.x)
        studies = [Study(c, place_of(c.spot, picture), body_colour(c.portrait)) for c in candidates]

        self._place(studies, kinds, earlier)
        self._read(studies, glyphs.PLAIN)
        if doubtful := [study for study in studies if _doubtful(study)]:
            pose.look(self._nets.pose, [study.candidate for study in doubtful], 2)
            self._place(studies, kinds, earlier)
            self._read(doubtful, glyphs.VARIED)
        return studies

    def _place(self, studies: list[Study], kinds: Collection[str], earlier: Sequence[Sample]) -> None:
        """Settle each die's shape and top face: first alone, then by the level that the others agree on."""
        placed, samples, level = [], [], Level(self.view, earlier)
        for study in studies:
            study.shape, study.shape_chance = verdict.choose_shape(study.candidate.shapes, kinds)
            study.top = None
            if faces := study.candidate.faces(CORNERS[study.shape]):
                study.top = top = level.top(faces, study.place)
                samples.append(Sample(study.place, tilt_of(top.face), study.shape_chance * top.chance**2))
                placed.append((study, faces))
        if len(placed) > 1:
            level = Level(self.view, [*samples, *earlier])
            for own, (study, faces) in enumerate(placed):
                study.top = level.top(faces, study.place, own)

    def _read(self, studies: list[Study], variants: Sequence[tuple[float, float]]) -> None:
        studies = [study for study in studies if study.top]
        for study, reading in zip(
            studies, glyphs.read(self._nets.glyph, [study.job for study in studies], variants), strict=True
        ):
            study.reading = reading

    def _conclude(self, study: Study, picture: Picture, kinds: Collection[str]) -> SeenDie:
        box, colour = study.candidate.spot.box_in(picture), colour_name(study.lab)
        top, shape_chance = study.top, study.shape_chance
        other = SeenDie("other", 0, False, colour, study.lab, box, confidence=0.0)
        if top is None or study.reading is None:
            return other
        chances, marks = verdict.answers(study.shape, study.reading.chances, kinds)
        if self.profile and (support := self.profile.support(study.job, study.lab)):
            chances = verdict.with_lessons(chances, support)
            if support.get(max(chances, key=chances.__getitem__), 0) > 1.3:
                shape_chance = 1.0  # it is the owner's die, whatever the pose net makes of its shape
        if shape_chance < 0.1:
            return other
        kind, guesses, confidence, marks = verdict.decide(chances, marks)
        may_lean, leans = verdict.leaning(top, study.shape)
        confidence *= shape_chance * top.chance
        sure = confidence >= verdict.SURE and not may_lean
        cocked = leans and shape_chance > 0.9
        return SeenDie(
            kind,
            guesses[0],
            sure,
            colour,
            study.lab,
            box,
            guesses,
            cocked,
            marks,
            confidence,
            tilt_of(top.face),
        )


def _doubtful(study: Study) -> bool:
    if study.top is None or study.reading is None:
        return True
    if study.shape_chance < 0.01:
        return False
    confidence = study.shape_chance * study.top.chance * study.reading.chances[: PIPS + 7].max()
    return bool(confidence < SETTLED or study.top.surprise > 2.5)


def _distinct(candidates: list[Candidate], doubt: float) -> list[Candidate]:
    """Drop what is no die, a second box on one die, a face taken for a small die, and the tray."""

    def belief(candidate: Candidate) -> float:
        return float(1 - candidate.shapes[SHAPES.index("none")])

    def covers(kept: Spot, spot: Spot) -> bool:
        return kept.distance(spot) < 0.45 * math.sqrt(max(kept.width * kept.height, spot.width * spot.height))

    kept: list[Candidate] = []
    likely = [candidate for candidate in candidates if belief(candidate) > 1 - doubt]
    # A tray or a cluster of dice looks like a die with pips, but pips do not look like dice.
    plain = [c.spot for c in likely if belief(c) > 0.99 and c.spot.score > 0.85]

    def holds_dice(spot: Spot) -> bool:
        inside = [die.size for die in plain if 1.6 * die.size < spot.size and covers(spot, die)]
        return len(inside) > 1 or any(4 * size < spot.size for size in inside)

    likely = [candidate for candidate in likely if not holds_dice(candidate.spot)]
    for candidate in sorted(likely, key=lambda c: -(belief(c) ** 2) * math.sqrt(c.spot.score * c.spot.size)):
        if not any(covers(other.spot, candidate.spot) for other in kept):
            kept.append(candidate)
    return kept


def _of_one_size(dice: list[SeenDie]) -> list[SeenDie]:
    """A doubtful thing far larger or smaller than every sure die is not worth a question."""
    sizes = [Spot.of(die.box).size for die in dice if die.sure]
    if not sizes:
        return dice
    return [die for die in dice if min(sizes) / 2.2 < Spot.of(die.box).size < max(sizes) * 2.2]
