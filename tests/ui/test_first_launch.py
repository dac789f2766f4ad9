"""Devices are found and offered, and the demonstration can be watched and taken over."""

import threading

import pytest

from pressbox.devices.finder import Finder, towers_on
from pressbox.devices.hub import Devices
from pressbox.storage.settings import load_settings
from pressbox_hardware import HardwareError
from pressbox_hardware.camera import ScriptedCamera
from pressbox_hardware.tower.simulator import PtyCable
from pressbox_rules.baseball.teams import Side
from tests.ui.launch_tour import CAMERA, ON_THE_MAST, finder_of, tower_on


@pytest.fixture
def plugged_in():
    return []


@pytest.fixture
def start(launch, plugged_in):
    """Only the cameras that are plugged in can be opened."""

    def open_camera(source):
        if source not in [device.source for device in plugged_in]:
            raise HardwareError(f"There is no camera at {source}.")
        return ScriptedCamera()

    return lambda: launch(devices=Devices(opener=open_camera), finder=finder_of(plugged_in))


def plug(robot, plugged_in, *devices):
    """Leaves just these plugged in, and gives the app time to act on it."""
    plugged_in[:] = devices
    robot.wait_for(lambda: robot.console.finder.found == devices)
    robot.console.tick()


def tap_when_offered(robot, name):
    robot.wait_for(lambda: name in robot.buttons)
    robot.tap(name)


def test_a_slow_search_does_not_hold_up_the_first_game(launch):
    done = threading.Event()

    def search():
        done.wait()
        return []

    robot = launch(finder=Finder(search))
    robot.tap("New game", "Play ball")
    done.set()
    assert robot.console.controller.session.question


def test_a_camera_is_tried_out_and_taken_in_one_tap(start, plugged_in):
    robot = start()
    plug(robot, plugged_in, CAMERA, ON_THE_MAST)
    assert "Found: Pi camera (imx708)" in robot.says and robot.buttons == []  # a tap may be on its way
    assert robot.console.devices.camera and load_settings().camera is None
    tap_when_offered(robot, "Other camera")
    robot.tap("Use the camera")
    assert load_settings().camera == "pi-mast" and "New game" in robot.buttons
    robot = start()
    plug(robot, plugged_in, CAMERA, ON_THE_MAST)
    assert "New game" in robot.buttons


def test_what_he_declines_is_offered_only_on_the_dice_page(start, plugged_in):
    robot = start()
    plug(robot, plugged_in, CAMERA)
    tap_when_offered(robot, "No, thanks")
    assert robot.console.devices.camera is None
    robot = start()
    plug(robot, plugged_in, CAMERA)
    robot.tap("Dice", "Camera or tower", "Use the camera", "Back")
    assert load_settings().camera == "pi"


def test_a_camera_that_he_turns_off_is_not_offered_back(start, plugged_in):
    robot = start()
    robot.console.change_settings(camera="pi")
    plug(robot, plugged_in, CAMERA)
    robot.console.change_settings(camera=None)
    robot.console.tick()
    assert "New game" in robot.buttons


def test_another_camera_is_offered_when_his_own_is_gone(start, plugged_in):
    robot = start()
    robot.console.change_settings(camera="the old one")
    plug(robot, plugged_in, CAMERA)
    tap_when_offered(robot, "Use the camera")
    assert load_settings().camera == "pi"


def test_a_game_is_not_interrupted_and_the_offer_waits(start, plugged_in):
    robot = start()
    robot.tap("New game", "Play ball")
    keys = robot.buttons
    plug(robot, plugged_in, CAMERA)
    assert "Found a camera" in robot.says and robot.buttons == keys
    robot.console.perform(robot.console.go_home)
    robot.wait_for(lambda: "Use the camera" in robot.buttons)


def test_nothing_is_sent_to_a_serial_device_until_it_is_chosen(start, plugged_in, tmp_path):
    with PtyCable(tmp_path / "port") as cable:
        robot = start()
        plug(robot, plugged_in, tower_on(cable.port, "a printer"))
        tap_when_offered(robot, "No, thanks")
        plug(robot, plugged_in, tower_on(cable.port))
        robot.wait_for(lambda: "Use the tower" in robot.buttons)
        assert robot.console.devices.tower is None and cable.read() == b""
        robot.tap("Use the tower")
        robot.wait_for(lambda: robot.console.devices.reading_dice)
        assert load_settings().tower == str(cable.port)


def test_a_tower_is_known_by_its_own_name_on_any_port(tmp_path):
    (tmp_path / "usb-Pico_E66").symlink_to(tmp_path / "ttyACM1")
    named, unnamed = towers_on([str(tmp_path / "ttyACM1"), "COM3"], tmp_path)
    assert (named.identity, unnamed.identity) == ("usb-Pico_E66", "COM3")


def watch_a_play(robot):
    robot.tap("Watch a demonstration")
    robot.wait_for(lambda: robot.console.controller.session.state.plays)


def test_the_demonstration_says_what_it_is_and_leaves_nothing(robot, home):
    before = {path: path.read_bytes() for path in home.rglob("*")}
    watch_a_play(robot)
    assert "are drawings" in robot.says and robot.buttons == ["tray", "Leave", "Games", "Take over"]
    robot.tap("Games", "Strat-O-Matic")
    assert robot.console.controller.session.ruleset.id == "strat-o-matic"
    robot.tap("Leave")
    assert {path: path.read_bytes() for path in home.rglob("*")} == before
    assert "dice camera" not in [thread.name for thread in threading.enumerate()]


def test_a_tap_takes_it_over_and_then_it_is_saved(launch):
    robot = launch()
    watch_a_play(robot)
    facts = robot.console.controller.session.game.facts
    robot.tap("tray")
    assert "saved" in robot.says and robot.console.store.faces() == {}
    robot = launch()
    robot.tap("Resume")
    session = robot.console.controller.session
    assert (session.game.facts, session.computer) == (facts, (Side.AWAY,))
