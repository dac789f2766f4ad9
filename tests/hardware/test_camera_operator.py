"""Focus and exposure, through the stand-in Pi camera."""

import numpy as np
import pytest

from pressbox_hardware.camera import Adjustment
from pressbox_vision import advice
from tests.hardware.rpicam import SENSORS, StandInRpicam, SteppedPiCamera, Table
from training.tray import TrayDie

DICE = [TrayDie("d6", 5, "white", (0.3, 0.4)), TrayDie("d20", 17, "yellow", (0.65, 0.6))]
BARE = np.full((72, 96, 3), 60, np.uint8)


def white_level(table):
    return np.percentile(table.picture[270:306, 270:306], 75)


@pytest.mark.parametrize("view", ["pi", "pi-mast"])
def test_a_search_for_focus_that_fails_on_bare_felt_is_not_held(view):
    stand_in = StandInRpicam(BARE)
    next(SteppedPiCamera(stand_in, view).frames())
    assert stand_in.runs[-1]["--lens-position"] == "2.8"


@pytest.mark.parametrize("sensor", SENSORS)
def test_every_sensor_sees_the_whole_tray_from_the_mast_and_little_else(sensor):
    scene = np.zeros((72, 96, 3), np.uint8)
    scene[4:-4, 4:-4] = 200
    stand_in = StandInRpicam(scene, sensor)
    picture = next(SteppedPiCamera(stand_in).frames()).picture
    assert np.mean(picture > 40) == pytest.approx(np.mean(scene > 40), abs=0.03)
    assert ("--lens-position" in stand_in.runs[-1]) == (sensor == "imx708")


def test_soft_dice_are_focused_on_and_are_not_taken_for_another_throw():
    table = Table(dioptres=0.2)
    table.wait(1)
    assert len(table.throw(DICE, seconds=5)) == 1
    assert table.stand_in.runs[-1]["--lens-position"] == "0.2"
    (dice,) = table.throw([die._replace(value=3) for die in DICE])
    assert [(die.value, die.sure) for die in dice] == [(3, True)] * 2


def test_a_white_die_on_black_felt_is_kept_bright_and_unburnt_whatever_the_lamp_does():
    table = Table("black")
    table.wait(1)
    assert len(table.throw(DICE, seconds=4)) == 1
    for lamp in (1, 0.5, 2, 0.0001, 1):
        table.stand_in.lamp = lamp
        table.wait(4 if lamp > 0.1 else 6)
        assert lamp < 0.1 or 150 < white_level(table) < 250
    made = len(table.camera.adjustments)
    table.wait(3)
    assert len(table.camera.adjustments) == made < 16


def test_nothing_changes_until_the_hand_has_gone_and_the_throw_is_read():
    table = Table()
    table.wait(1)
    table.stand_in.lamp = 2
    table.operator.start_afresh()
    table.wait(3, table.scene([], hand=(0.5, 0.5)))
    landed = table.scene(DICE)
    while not table.wait(0.1, landed):
        assert not table.camera.adjustments
    table.wait(1)
    assert table.camera.adjustments[0] == Adjustment(afresh=True)


def test_dice_that_always_look_soft_do_not_keep_the_lens_hunting(monkeypatch):
    monkeypatch.setattr(advice, "SOFT", 1)
    table = Table("white")
    table.wait(24, table.scene(DICE))
    assert sum(change.focus for change in table.camera.adjustments) == 2
