from dataclasses import replace
from random import Random

import numpy as np
import pytest

from pressbox_vision import SeenDie, Watcher
from pressbox_vision.layout import OPPOSITES, VIEWS, Sighting, chances_by_layout
from pressbox_vision.memory import Evidence, Memory
from pressbox_vision.patches import SHAPES
from pressbox_vision.sides import USUAL_RINGS
from pressbox_vision.verdict import SURE, agreed
from training.shapes import SOLIDS
from training.tray import Chip, Tray, TrayDie

EIGHT_AS_THREE = Chip(8, -0.36, 0, 0.32)


class Die:
    """What the nets would make of a die's throws. Its 8 reads as 8 with the chance `eight`, else as 3."""

    def __init__(self, count, seed, eight=1.0, adds_up=False):
        self.rng, self.count, self.eight = Random(seed), count, eight
        self.values = self.rng.sample(range(1, count + 1), count)
        if adds_up:
            lows = [face for face in range(count) if face < OPPOSITES[count][face]]
            for value, face in enumerate(lows, 1):
                self.values[face], self.values[OPPOSITES[count][face]] = value, count + 1 - value
        self.feet = [self.rng.randrange(3) for _ in range(count)]

    def throw(self):
        view, faces = self.rng.choice(VIEWS[self.count]), np.zeros((4, 3, self.count))
        for (place, turn), stance in np.ndenumerate(view):
            face, edge = divmod(stance, 3)
            if edge == self.feet[face] and self.values[face] == 8:
                faces[place, turn, [7, 2]] = self.eight, 1 - self.eight
            elif edge == self.feet[face]:
                faces[place, turn, self.values[face] - 1] = 1
        return self.values[view[0, 0] // 3], Sighting(faces, wear=np.ones(4))  # even odds tell nothing


def play(*dice, throws=60):
    """The values that were asked about in the second half, and those that were ever sure and wrong."""
    earlier, asked, wrong = [], set(), []
    for number in range(throws):
        value, sighting = dice[number % len(dice)].throw()
        chances = chances_by_layout(earlier, sighting)
        if chances.max() < SURE:
            asked |= {value} if number > throws / 2 else set()
        elif chances.argmax() + 1 != value:
            wrong.append(value)
        earlier.append(sighting)
    return asked, wrong


@pytest.mark.parametrize("count", [8, 20])
def test_a_sound_die_costs_no_question(count):
    assert play(Die(count, 1)) == (set(), [])


@pytest.mark.parametrize("count", [8, 20])
def test_of_two_faces_that_look_like_3_the_one_more_like_8_is_the_8(count):
    asked, wrong = play(Die(count, 2, eight=0.1), throws=100)
    assert asked == set()
    assert len(wrong) <= 1


@pytest.mark.parametrize("count", [8, 20])
def test_faces_that_cannot_be_told_apart_are_both_asked_about(count):
    asked, wrong = play(Die(count, 2, eight=0), throws=100)
    assert asked == {3, 8}
    assert len(wrong) <= 1


def test_unless_the_opposite_faces_add_up():
    asked, wrong = play(Die(8, 2, eight=0, adds_up=True))
    assert asked == set()
    assert len(wrong) <= 1


@pytest.mark.parametrize(("count", "dice"), [(8, 2), (8, 3), (20, 2)])
def test_dice_of_one_colour_with_other_layouts_are_never_misread(count, dice):
    for seed in range(3):
        assert play(*(Die(count, 10 * seed + n) for n in range(dice)), throws=30)[1] == []


def usual_layout():
    """The numeral on each face of the renderer's d20, found by walking round its edges."""
    normals = SOLIDS["d20"].normals
    touching = [set(np.argsort(-normals @ normal)[1:4]) for normal in normals]

    def fill(values):
        if len(values) == 20:
            return values
        face = max(set(range(20)) - values.keys(), key=lambda face: len(touching[face] & values.keys()))
        rings = [USUAL_RINGS[values[other] - 1] for other in touching[face] & values.keys()]
        free = set(range(1, 21)).intersection(*rings) - set(values.values())
        return next(filter(None, (fill(values | {face: value}) for value in free)), None)

    return tuple(value for _, value in sorted(fill({}).items()))


def test_one_picture_of_a_d20_with_the_usual_layout_shows_up_a_chipped_8(reader):
    die = TrayDie("d20", 8, "blue", (0.5, 0.5), chip=EIGHT_AS_THREE, layout=usual_layout())
    seen = [
        reader.read(Tray(seed).render([die._replace(value=value)])[0])[0]
        for seed in range(3)
        for value in (8, 3)
    ]
    assert [die.value for die in seen] == [8, 3] * 3
    assert all(die.sure for die in seen[1::2])


def test_a_watcher_learns_a_chipped_d8_from_pictures(reader):
    watcher, rng, tray = Watcher(reader), Random(1), Tray(2, (320, 240), 0.2)

    def throw(value):
        place = rng.uniform(0.2, 0.8), rng.uniform(0.3, 0.7)
        picture = tray.render([TrayDie("d8", value, "red", place, chip=EIGHT_AS_THREE)])[0]
        return watcher.read_throw(picture)[0]

    for value in [*range(1, 9)] * 2:
        throw(value)
    seen = [throw(value) for value in range(1, 9)]
    assert [die.value for die in seen if die.sure] == [*range(1, 9)]


def seen(shape, size=60, lab=(50, 60, 40), sure=True):
    shapes = np.eye(len(SHAPES))[SHAPES.index(shape)]
    return SeenDie("d8", 3, sure, "red", lab, (0, 0, size, size), evidence=Evidence(shapes, None))


def test_a_die_that_has_often_been_another_kind_is_doubted_as_a_d8():
    memory = Memory()
    memory.learn([seen("other"), seen("d8")] * 2)
    odds = memory.shape_odds((50, 60, 40), 60)
    assert odds[SHAPES.index("other")] > 20 * odds[SHAPES.index("d8")]
    assert set(memory.shape_odds((50, -40, 40), 60)) == {1}


def test_only_a_thing_of_a_new_size_and_colour_is_strange():
    memory, green = Memory(), (50, -40, 40)
    assert not memory.is_strange(seen("d8", 200, green))
    memory.learn([seen("d8")] * 3)
    things = seen("d8", 200, green), seen("d8", 70, green), seen("d8", 200)
    assert [memory.is_strange(thing) for thing in things] == [True, False, False]


def test_two_looks_must_agree():
    die = seen("d8")
    assert agreed(die, replace(die, sure=False, confidence=0.8)).sure
    assert not agreed(die, replace(die, sure=False, confidence=0.5)).sure
    assert not agreed(die, replace(die, value=8)).sure
    assert not agreed(die, replace(die, sure=False, cocked=True)).sure
