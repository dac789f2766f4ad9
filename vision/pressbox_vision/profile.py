"""The owner's dice, learnt from taps, corrections and guided teaching."""

import math
import threading
from collections import defaultdict
from pathlib import Path

import numpy as np

from pressbox_vision import likeness, nets, pose
from pressbox_vision.colour import SAME_DIE, Lab, body_colour, colour_gap
from pressbox_vision.dice import VALUES, Floats, Picture, SeenDie, VisionError, check_picture
from pressbox_vision.finder import Spot
from pressbox_vision.glyphs import Job
from pressbox_vision.lessons import Lesson, LessonFile, file_name
from pressbox_vision.level import tilt_of
from pressbox_vision.patches import CORNERS, shrink
from pressbox_vision.verdict import SHAPE_OF, Answer, checked

MOST_FOR_A_FACE, MOST = 8, 600  # beyond these the oldest lessons make way
UNLIKE, ALIKE = 0.76, 0.88  # likeness at which a lesson starts to count, and counts fully
BEHIND = 0.07  # a lesson this much less alike than another answer's does not count


class Profile:
    """Safe to teach from one thread while another reads: the lessons are replaced, never changed."""

    def __init__(self, name: str, file: LessonFile) -> None:
        self.name, self._file = name, file
        self._writing = threading.Lock()
        self._known: tuple[tuple[Lesson, Floats], ...] = tuple(
            (lesson, likeness.template(lesson.imprint)) for lesson in file.load()
        )

    @classmethod
    def open(cls, folder: Path, name: str) -> "Profile":
        """A new name starts empty, and has no file until its first lesson."""
        return cls(name, LessonFile(folder / file_name(name)))

    def lessons(self) -> list[Lesson]:
        """Oldest first."""
        return [lesson for lesson, _ in self._known]

    def learn(self, picture: Picture, die: SeenDie, kind: str, value: int) -> Lesson | None:
        """Remember that this die, as it lies, shows this value. None if no face can be made out."""
        check_picture(picture)
        checked([kind])
        if value not in VALUES[kind]:
            raise VisionError(f"A {kind} shows {VALUES[kind][0]} to {VALUES[kind][-1]}, not {value}.")
        # Looked at afresh, because the reader may have had the shape wrong.
        candidate, corners = pose.Candidate(picture, Spot.of(die.box)), CORNERS[SHAPE_OF[kind]]
        pose.look(nets.load(nets.MODELS).pose, [candidate], 2)
        faces = candidate.faces(corners)
        if not faces:
            return None
        top = min(faces, key=lambda seen: math.dist(tilt_of(seen.face), die.tilt) / seen.strength).face
        imprint = likeness.imprint(Job(candidate.portrait, top, corners))
        lesson = Lesson(
            0, kind, value, body_colour(candidate.portrait), shrink(candidate.portrait, 72, 72), imprint
        )
        with self._writing:
            stale = self._replaced_by(lesson)
            lesson = self._file.add(lesson, stale)
            kept = (known for known in self._known if known[0].id not in stale)
            self._known = (*kept, (lesson, likeness.template(imprint)))
        return lesson

    def _replaced_by(self, new: Lesson) -> set[int]:
        old = self.lessons()
        # A second answer about the very same picture is a correction, not a second witness.
        stale = {lesson.id for lesson in old if np.array_equal(lesson.imprint, new.imprint)}
        old = [lesson for lesson in old if lesson.id not in stale]
        same_face = [
            lesson
            for lesson in old
            if (lesson.kind, lesson.value) == (new.kind, new.value)
            and colour_gap(lesson.lab, new.lab) < SAME_DIE
        ]
        return stale | {lesson.id for lesson in same_face[: 1 - MOST_FOR_A_FACE] or old[: 1 - MOST]}

    def forget(self, id: int) -> None:
        self._forget({id})

    def forget_all(self) -> None:
        self._forget({lesson.id for lesson in self.lessons()})

    def _forget(self, ids: set[int]) -> None:
        with self._writing:
            kept = tuple(known for known in self._known if known[0].id not in ids)
            if len(kept) < len(self._known):
                self._file.remove(ids)
                self._known = kept

    def support(self, job: Job, lab: Lab) -> dict[Answer, float]:
        """For each answer, how many of its lessons this face matches."""
        known = [pair for pair in self._known if CORNERS[SHAPE_OF[pair[0].kind]] == job.corners]
        known = [pair for pair in known if colour_gap(pair[0].lab, lab) < SAME_DIE]
        if not known:
            return {}
        alike = likeness.likeness(job, np.array([template for _, template in known]))
        matches: dict[Answer, list[float]] = defaultdict(list)
        for (lesson, _), match in zip(known, alike.tolist(), strict=True):
            if match > UNLIKE:
                matches[lesson.kind, lesson.value].append(match)
        return {answer: _count(answer, matches) for answer in matches}


def _count(answer: Answer, matches: dict[Answer, list[float]]) -> float:
    """Of its three best lessons, so that many poor matches never add up to a good one."""
    alike = np.sort(matches[answer])[-3:]
    rival = max((max(found) for other, found in matches.items() if other != answer), default=0)
    counts = ((alike - UNLIKE) / (ALIKE - UNLIKE)).clip(0, 1)
    return float(counts @ (2 - 2 * (rival - alike) / BEHIND).clip(0, 1))
