"""A folder or a video goes on from where it left a game, and a live camera dozes at a still table."""

import os

import cv2
import pytest

from pressbox.devices.bookmark import FILE_NAME
from pressbox.devices.hub import Devices
from pressbox.devices.idle_frames import IDLE_GAP, paced_frames
from pressbox_hardware.camera import ScriptedCamera
from tests.rig import Rig, classics_dice

THROWS = ((1, 5, 3, 2), (0, 2, 6, 4))


@pytest.fixture(scope="module")
def scenes():
    rig = Rig()
    thrown = [rig.frame(classics_dice(*faces, shift=n * 0.07)) for n, faces in enumerate(THROWS)]
    return rig.frame([]), rig.frame([], hand=(0.5, 0.5)), thrown


@pytest.fixture
def folder(tmp_path, scenes):
    (tmp_path / "throws").mkdir()
    for number, picture in enumerate(scenes[2]):
        cv2.imwrite(str(tmp_path / "throws" / f"{number}.png"), picture)
    return tmp_path / "throws"


@pytest.fixture
def video(tmp_path, scenes):
    bare, hand, (first, second) = scenes
    writer = cv2.VideoWriter(str(tmp_path / "throws.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 5, (640, 480))
    for picture in (bare, hand, bare, *[first] * 4, hand, bare, *[second] * 4):
        writer.write(picture)
    writer.release()
    return tmp_path / "throws.avi"


def first_throw(launch, source, *taps):
    """Its total. The pace is so slow that no second one follows."""
    robot = launch(devices=Devices(pace=600), overrides={"camera": str(source)})
    robot.tap(*taps)
    robot.wait_for(lambda: robot.sounds, 120)
    return sum(robot.console.controller.session.game.steps[-1].answer.faces)


@pytest.mark.parametrize("kind", ["folder", "video"])
def test_a_resumed_game_gets_the_next_throw_and_a_new_game_the_first(launch, request, kind):
    source = request.getfixturevalue(kind)
    assert first_throw(launch, source, "New game", "Play ball") == 11
    assert first_throw(launch, source, "Resume") == 12
    assert first_throw(launch, source, "New game", "Play ball") == 11


def test_new_pictures_under_the_old_names_start_from_the_first(launch, folder):
    first_throw(launch, folder, "New game", "Play ball")
    os.utime(folder / "0.png", (1, 1))
    assert first_throw(launch, folder, "Resume") == 11


def test_a_throw_that_never_reached_the_game_is_given_again(launch, folder, home):
    home.mkdir()
    (home / FILE_NAME).write_text("damaged")
    robot = launch(devices=Devices(pace=600), overrides={"camera": str(folder)})
    robot.tap("New game", "Play ball")
    while not hasattr(robot.console.devices.next_event(120), "dice"):
        pass
    assert first_throw(launch, folder, "Resume") == 11


def test_the_camera_dozes_when_all_is_still_and_wakes_for_a_hand(scenes):
    bare, hand, _ = scenes
    camera = ScriptedCamera([bare] * 4 + [hand] * 2, rate=1)
    gaps = [camera.gap for _ in zip(range(6), paced_frames(camera), strict=False)]
    assert gaps == [0, 0, IDLE_GAP, IDLE_GAP, 0, 0]
