"""The screens for the camera, the tower and the doctor."""

import cv2
import pytest

from pressbox.devices.hub import Devices
from pressbox.errors import PressboxError
from pressbox.ui import start
from pressbox.ui.settings.camera_setup import CameraSetup
from pressbox.ui.settings.tower_setup import TowerSetup
from pressbox_hardware.camera import Adjustment
from pressbox_hardware.tower.simulator import PtyCable
from tests.rig import Rig, classics_dice
from tests.ui.test_layout import faults

SIZES = [(800, 480), (480, 320)]


def show(robot, screen):
    robot.console.perform(robot.console.opens(screen))


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_blurred_dice_bring_a_button_that_focuses(launch, size):
    rig, asked = Rig(), []
    rig.camera.adjustable = rig.camera.can_focus = True
    rig.camera.adjust = asked.append
    robot = launch(size, devices=Devices(opener=rig.open), overrides={"camera": "pi"})
    show(robot, CameraSetup)
    blurred = cv2.GaussianBlur(rig.frame(classics_dice(1, 5, 3, 2)), (0, 0), 2.5)
    rig.camera.hold(blurred, 1)
    robot.wait_for(lambda: "out of focus" in robot.says)
    assert not list(faults(robot))
    robot.tap("Focus again")
    rig.camera.hold(blurred, 2)
    robot.wait_for(lambda: Adjustment(afresh=True) in asked)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_towers_screen_shows_what_was_heard_and_not_used(launch, tmp_path, size):
    with PtyCable(tmp_path / "tower") as cable:
        robot = launch(size, overrides={"tower": cable.port})
        show(robot, TowerSetup)
        cable.write(b"[b]Shaking\nDice 1: 3  Dice 2: 5\n")
        robot.wait_for(lambda: "3 5\nNot used\n[b]Shaking" in robot.says)
        assert not list(faults(robot))
        robot.tap("Off")
        assert "Plug the tower" in robot.says


def test_the_doctors_report_is_saved_by_touch(launch, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    robot = launch()
    robot.tap("Settings", "Doctor")
    robot.wait_for(lambda: "Save a report" in robot.buttons)
    robot.tap("Save a report", "Pressbox folder")
    (report,) = (tmp_path / "Pressbox").glob("*.zip")
    assert report.name in robot.says


def test_checks_that_break_off_do_not_pass(launch, monkeypatch, caplog):
    monkeypatch.setattr("pressbox.devices.doctor.check_display", lambda machine: 1 / 0)
    robot = launch()
    robot.tap("Settings", "Doctor")
    robot.wait_for(lambda: "Save a report" in robot.buttons)
    assert "1 to fix" in robot.says
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()


def test_a_second_copy_is_no_crash_to_whatever_keeps_the_app_running(monkeypatch):
    monkeypatch.setenv("PRESSBOX_WINDOW", "none")  # so that no window is opened to say it in
    with pytest.raises(PressboxError, match="Already open"):
        start.refuse("Already open")
    monkeypatch.setenv("PRESSBOX_KEPT_RUNNING", "1")
    with pytest.raises(SystemExit, match="0"):
        start.refuse("Already open")
