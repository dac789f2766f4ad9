"""Reads the dice in one picture: find, straighten, read, and ask when unsure."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from pressbox_vision import clutter, finder, glyphs, nets, pose, verdict
from pressbox_vision.colour import body_colour, colour_name
from pressbox_vision.dice import Box, Picture, SeenDie, View, VisionError, check_picture
from pressbox_vision.finder import Spot
from pressbox_vision.level import EXPECTED, Sample, tilt_of
from pressbox_vision.markers import SeenCard, find_cards, on_a_card
from pressbox_vision.memory import Evidence, Memory
from pressbox_vision.pose import Candidate
from pressbox_vision.profile import Profile
from pressbox_vision.study import Study, find_tops, place_of, read_sides, read_tops

LEAST_BELIEF = 0.1  # that a spot is a die, for it to get a second look
MARKER_IN_DICE = 0.6  # a card's marker is at least this share of a die's width


class Reader:
    """`view` says how the camera is mounted: looking down, or from one side with the picture upright.

    It keeps nothing from one picture to the next. A `Watcher` does, and passes in `earlier` and `memory`.
    """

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
        memory: Memory | None = None,
    ) -> list[SeenDie]:
        """Every die in view, left to right. `earlier` dice on the same table help to tell what is level.

        Nothing on a marked card is a die. `cards` saves looking for them again.
        """
        check_picture(picture)
        allowed = verdict.checked(kinds)
        studies = self.study(picture, allowed, None, earlier, memory)
        if not studies:
            return []
        if cards is None:
            cards = find_cards(picture, MARKER_IN_DICE * min(study.candidate.spot.size for study in studies))
        dice = [self._conclude(study, picture, allowed, memory) for study in studies]
        dice = clutter.of_one_size([die for die in dice if not on_a_card(die.box, cards)])
        return [die for die in dice if die.sure or not (memory and memory.is_strange(die))]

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
        memory: Memory | None = None,
    ) -> list[SeenDie]:
        """One answer for each box, with no search."""
        allowed = verdict.checked(kinds)
        studies = self.study(picture, allowed, boxes, earlier, memory)
        return [self._conclude(study, picture, allowed, memory) for study in studies]

    def study(
        self,
        picture: Picture,
        kinds: Collection[str],
        boxes: Sequence[Box] | None,
        earlier: Sequence[Sample] = (),
        memory: Memory | None = None,
    ) -> list[Study]:
        studies = []
        for candidate in (
            self._search(picture) if boxes is None else self._examine(picture, map(Spot.of, boxes))
        ):
            lab = body_colour(candidate.portrait)
            odds = memory.shape_odds(lab, candidate.spot.size) if memory else 1.0
            studies.append(Study(candidate, place_of(candidate.spot, picture), lab, odds))
        find_tops(studies, kinds, self.view, earlier)
        read_tops(self._nets.glyph, studies, glyphs.PLAIN)
        if doubtful := [study for study in studies if study.doubtful]:
            pose.look(self._nets.pose, [study.candidate for study in doubtful], 2)
            find_tops(studies, kinds, self.view, earlier)
            read_tops(self._nets.glyph, doubtful, glyphs.VARIED)
        read_sides(self._nets.glyph, [study for study in studies if memory or study.needs_sides])
        return studies

    def _search(self, picture: Picture) -> list[Candidate]:
        """Left to right."""
        found = self._examine(picture, finder.find(self._nets.finder, picture), LEAST_BELIEF)
        dice = [candidate.spot for candidate in clutter.distinct(found)]
        if not finder.came_easily(dice, picture):
            spots = finder.find(self._nets.finder, picture, finder.FINE)
            new = [spot for spot in spots if not any(spot.matches(die) for die in dice)]
            found += self._examine(picture, new, LEAST_BELIEF)
        return sorted(clutter.distinct(found), key=lambda candidate: candidate.spot.x)

    def _examine(
        self, picture: Picture, spots: Iterable[Spot], least: float | None = None
    ) -> list[Candidate]:
        """Up to three looks at each. What is less likely than `least` to be a die is dropped after one."""
        candidates = [Candidate(picture, spot) for spot in spots]
        pose.look(self._nets.pose, candidates)
        if least is not None:
            candidates = clutter.distinct(candidates, least)
        for _ in range(2):
            unclear = [candidate for candidate in candidates if not candidate.plain]
            for candidate in unclear:
                candidate.recentre()
            pose.look(self._nets.pose, unclear)
        return candidates

    def _conclude(
        self, study: Study, picture: Picture, kinds: Collection[str], memory: Memory | None
    ) -> SeenDie:
        box, colour = study.candidate.spot.box_in(picture), colour_name(study.lab)
        top, shape_chance, sighting = study.top, study.shape_chance, study.sighting
        # A face is worth a place in the layout only if the die's shape is right.
        evidence = Evidence(study.candidate.shapes, sighting if shape_chance > 0.5 else None)
        other = SeenDie("other", 0, False, colour, study.lab, box, confidence=0.0, evidence=evidence)
        if top is None or study.reading is None:
            return other
        chances, marks = verdict.answers(study.shape, study.reading.chances, kinds)
        if sighting:
            by_sides = memory.chances(study.lab, sighting) if memory else sighting.chances
            chances = dict(zip(chances, by_sides.tolist(), strict=True))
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
        tilt = tilt_of(top.face)
        return SeenDie(
            kind, guesses[0], sure, colour, study.lab, box, guesses, cocked, marks, confidence, tilt, evidence
        )
