import cv2
import numpy as np
import pytest

from pressbox_vision import Watcher
from training.tray import TrayDie, render_tray

RED = TrayDie("d6", 4, "red", (0.3, 0.35), turn=10)
BLUE = TrayDie("d6", 2, "blue", (0.55, 0.5), turn=50)
WHITE = TrayDie("d6", 6, "white", (0.8, 0.3), turn=0)
ALL = [RED, BLUE, WHITE]


class Scene:
    """Plays pictures to a watcher at 15 a second, with a camera's noise."""

    def __init__(self, reader, dice=(), hand=None, shade=1.0):
        self.watcher, self.frame, self.throws, self.shade = Watcher(reader), 0, [], shade
        self.noise = np.random.default_rng(1).normal(0, 3, (3, 480, 640, 3)).astype(np.float32)
        self.show(dice, hand=hand)

    def show(self, dice, seconds=0.5, hand=None, light=1.0):
        picture = (render_tray(dice, hand=hand) * np.float32(light * self.shade)).astype(np.float32)
        noisy = [cv2.convertScaleAbs(picture + noise) for noise in self.noise]
        for _ in range(max(round(seconds * 15), 1)):
            self.frame += 1
            if throw := self.watcher.feed(noisy[self.frame % 3], self.frame / 15):
                self.throws.append(throw)

    def tumble(self, dice, beside=()):
        for step in (3, 2, 1):
            rolling = [
                d._replace(position=(d.position[0], d.position[1] + 0.13 * step), lean=40) for d in dice
            ]
            self.show([*rolling, *beside], 0)
        self.show([*dice, *beside])

    def reach(self, dice, to, then=None):
        self.show(dice, 0, hand=(to[0], 0.95))
        self.show(dice, 0, hand=to)
        self.show(dice if then is None else then, 0, hand=(to[0], 1.2))

    @property
    def values(self):
        return [[die.value for die in throw.dice] for throw in self.throws]


def test_a_throw_is_reported_once_when_it_has_settled(reader):
    scene = Scene(reader)
    scene.tumble(ALL)
    scene.show(ALL, 3)
    assert scene.values == [[4, 2, 6]]
    assert all(die.sure for die in scene.throws[0].dice)
    assert scene.throws[0].resting == ()


def test_sure_dice_are_reported_on_the_third_frame_at_rest(reader):
    scene = Scene(reader)
    scene.show(ALL, 2 / 15)
    assert (scene.values, scene.watcher.at_rest) == ([], False)
    scene.show(ALL, 1 / 15)
    assert (scene.values, scene.watcher.at_rest) == ([[4, 2, 6]], True)


def test_a_die_that_pauses_on_its_edge_is_not_reported_until_it_falls(reader):
    scene = Scene(reader)
    scene.show([RED, BLUE._replace(value=3, lean=40), WHITE], 4 / 15)
    scene.show(ALL)
    assert scene.values == [[4, 2, 6]]


def test_dice_that_were_already_there_are_not_a_throw(reader):
    scene = Scene(reader, [RED])
    scene.tumble([BLUE], beside=[RED])
    assert scene.values == [[2]]
    assert [die.value for die in scene.throws[0].resting] == [4]


def test_hands_and_picking_up_are_not_throws(reader):
    scene = Scene(reader, ALL)
    scene.reach(ALL, BLUE.position)
    scene.show(ALL)
    scene.reach(ALL, BLUE.position, then=[RED, WHITE])
    scene.show([RED, WHITE])
    assert scene.values == []
    assert [die.value for die in scene.watcher.in_view] == [4, 6]


def test_a_hand_that_rests_on_the_dice_does_not_throw_them(reader):
    scene = Scene(reader, ALL)
    scene.show(ALL, 2, hand=BLUE.position)
    scene.show(ALL)
    assert scene.values == []


def test_it_waits_for_the_hand_to_leave_but_not_for_ever(reader):
    scene = Scene(reader)
    scene.show([WHITE], 1, hand=(0.2, 0.9))
    assert scene.values == []
    scene.show([WHITE], 1, hand=(0.2, 0.9))
    assert scene.values == [[6]]


def test_shadows_and_exposure_are_not_throws(reader):
    scene = Scene(reader, ALL)
    shadow = np.where(np.arange(640) < 350, 0.5, 1)[None, :, None]
    for light in (0.5, 1.4, shadow, 1):
        scene.show(ALL, light=light)
    assert scene.values == []


@pytest.mark.parametrize(("position", "turn"), [((0.4, 0.7), 50), ((0.57, 0.52), 50), ((0.55, 0.5), 95)])
def test_one_die_thrown_again_is_reported_alone_even_with_the_same_face(reader, position, turn):
    scene = Scene(reader, ALL)
    scene.reach(ALL, BLUE.position, then=[RED, WHITE])
    scene.tumble([BLUE._replace(position=position, turn=turn)], beside=[RED, WHITE])
    assert scene.values == [[2]]
    assert [die.value for die in scene.throws[0].resting] == [4, 6]


def test_so_is_one_in_the_corner_of_a_tray_with_dark_walls(reader):
    walls = np.full((480, 640, 1), 0.1)
    walls[195:, 305:] = 1
    scene = Scene(reader, [BLUE], shade=walls)
    scene.reach([BLUE], BLUE.position, then=[])
    scene.tumble([BLUE._replace(position=(0.57, 0.52))])
    assert scene.values == [[2]]


@pytest.mark.parametrize(("shift", "turn"), [(0.01, 0), (0.03, 12), (0.07, -8)])
def test_a_nudged_die_is_still_resting(reader, shift, turn):
    scene = Scene(reader, [RED])
    scene.tumble([WHITE], beside=[RED._replace(position=(0.3 + shift, 0.35), turn=10 + turn)])
    assert scene.values == [[6]]


def test_a_die_knocked_to_another_face_has_been_thrown(reader):
    scene = Scene(reader, ALL)
    scene.show([RED._replace(value=5, turn=25), BLUE, WHITE])
    assert scene.values == [[5]]


def test_the_kinds_can_change_between_throws(reader):
    scene = Scene(reader)
    for kinds, position in ((["binary"], (0.3, 0.3)), (["d6"], (0.7, 0.3))):
        scene.watcher.kinds = kinds
        scene.tumble([TrayDie("binary", 1, "white", position)])
    assert [[die.kind for die in throw.dice] for throw in scene.throws] == [["binary"], ["d6"]]


def test_a_new_picture_size_starts_afresh(reader):
    watcher = Scene(reader).watcher
    wider = render_tray(ALL, size=(800, 480))
    assert [watcher.feed(wider, 9 + step / 4) for step in range(4)] == [None] * 4
    assert len(watcher.in_view) == 3
