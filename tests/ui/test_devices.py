"""The touch app with a camera, a tower and GPIO."""

import json
import random
import shutil

import pytest
from gpiozero.pins.mock import MockFactory

from pressbox.devices.evidence import evidence_folder
from pressbox.devices.hub import Devices
from pressbox.play.cues import Cue
from pressbox.storage.settings import load_settings
from pressbox_hardware.pins import STANDARD_PINS
from pressbox_hardware.tower.simulator import PtyCable
from pressbox_rules.table.asks import Rolled
from tests.rig import Rig, classics_dice
from tests.ui.tour import answer_by_tap, roll


@pytest.fixture
def rig():
    return Rig()


@pytest.fixture
def watched(launch, rig):
    robot = launch(devices=Devices(opener=rig.open), overrides={"camera": "pi"})
    robot.tap("New game", "5", "Play ball")
    return robot


def land(robot, rig, dice, staying=()):
    heard = len(robot.sounds)
    rig.throw(dice, staying)
    robot.wait_for(lambda: len(robot.sounds) > heard)


def last_faces(robot):
    return robot.console.controller.session.game.steps[-1].answer.faces


def test_a_whole_game_from_rendered_frames(watched, rig):
    roller, chance, throws, asked = watched.console.controller.roller, random.Random(3), 0, 0
    while roller.session.question:
        if not roller.roll:
            list(answer_by_tap(watched, chance))
            continue
        faces = [chance.choice(die.faces) for die in roller.roll.dice]
        padded = {1: [*faces, None, None, None], 3: [None, *faces]}.get(len(faces), faces)
        land(watched, rig, classics_dice(*padded, shift=chance.uniform(-0.08, 0.08)))
        throws += 1
        asked += bool(roller.seen)
        while roller.seen:
            watched.tap(f"die {roller.missing[0] + 1} {faces[roller.missing[0]]}")
        assert sorted(last_faces(watched)) == sorted(faces) and last_faces(watched)[0] == faces[0]
    rolls = [step for step in roller.session.game.steps if isinstance(step.answer, Rolled)]
    assert len(rolls) == throws == len(watched.sounds) >= 27
    assert asked <= throws // 5


def test_a_missing_die_is_thrown_while_the_others_stay(watched, rig):
    binary, *three = classics_dice(1, 5, 3, 2)
    land(watched, rig, three)
    assert "The binary die is missing" in watched.says
    land(watched, rig, [binary], staying=three)
    assert (last_faces(watched), watched.sounds) == ((1, 5, 3, 2), [Cue.LOOK, Cue.TAKEN])


def test_the_binary_die_thrown_again_to_the_same_face_settles_a_bracket(watched, rig):
    binary, *three = classics_dice(1, 3, 2, 2)
    land(watched, rig, [binary, *three])
    assert "Throw the binary die again: a 1 keeps it" in watched.says
    land(watched, rig, [binary._replace(position=(0.2, 0.7))], staying=three)
    assert watched.console.controller.session.state.bases == "-2-"


def test_a_correction_is_learned_and_can_be_forgotten(watched, rig):
    land(watched, rig, classics_dice(1, 5, 3, 2))
    watched.tap("fix 2", "die 2 4")
    profile = watched.console.devices.camera.profile
    watched.wait_for(profile.lessons)
    (account,) = evidence_folder().glob("throw-*.json")
    assert json.loads(account.read_text())["really"] == {"kind": "d6", "value": 4}
    watched.tap("Menu", "Leave the game", "Dice", "Taught dice")
    assert "d6: 4" in watched.says
    watched.tap("lesson*")
    assert profile.lessons() == []


def test_a_throw_behind_a_menu_is_not_counted(watched, rig):
    watched.tap("Menu")
    rig.throw(classics_dice(1, 5, 3, 2))
    watched.wait_for(lambda: "not counted" in watched.says)
    assert watched.console.controller.session.state.plays == 0


def test_dice_outside_the_marked_tray_are_ignored(watched, rig):
    watched.tap("Menu", "Settings", "Camera")
    rig.throw(classics_dice(1, 5, 3, 2))
    watched.wait_for(lambda: "Sees 4" in watched.says)
    watched.tap("Mark the tray")
    view = next(target for target in watched.targets if target.name == "picture")
    for across, up in ((0.02, 0.98), (0.62, 0.02)):
        watched.tap_at(view.x + across * view.width, view.y + up * view.height)
    rig.camera.hold(rig.frame(classics_dice(1, 5, 3, 2)), 1)
    watched.wait_for(lambda: "Sees 3" in watched.says)
    assert load_settings().tray == pytest.approx((0.02, 0.02, 0.62, 0.98), abs=0.01)


def test_an_unplugged_camera_is_shown_and_the_keys_come_back(watched, rig):
    assert "die 1 0" not in watched.buttons
    rig.camera.unplug()
    watched.wait_for(lambda: "No camera" in watched.says)
    roll(watched, 1, 5, 3, 2)
    assert watched.console.controller.session.state.plays == 1


def test_a_tower_and_the_camera_work_together(launch, rig, tmp_path):
    with PtyCable(tmp_path / "tower") as cable:
        robot = launch(devices=Devices(opener=rig.open), overrides={"camera": "pi", "tower": cable.port})
        robot.tap("New game", "Play ball")
        land(robot, rig, classics_dice(None, 5, 3, 2))
        cable.write(b"1\n")
        robot.wait_for(lambda: "Okafor singles." in robot.says)
        cable.unplug()
        robot.wait_for(lambda: "No tower" in robot.says)
        cable.plug_in()
        robot.wait_for(lambda: "Tower on" in robot.says)


def test_lamps_and_buttons(launch):
    board, off = MockFactory(), []
    robot = launch(devices=Devices(pin_factory=board), power_off=lambda: off.append(True))
    robot.tap(
        "Settings", "Buttons and lamps", "As in the guide", "Back", "Back", "New game", "Play ball", "Walk*"
    )
    first = board.pin(STANDARD_PINS.first_base)
    assert (first.state, board.pin(STANDARD_PINS.second_base).state) == (True, False)
    board.pin(STANDARD_PINS.undo).drive_low()
    robot.wait_for(lambda: not first.state)
    board.pin(STANDARD_PINS.confirm).drive_low()
    robot.wait_for(lambda: robot.console.controller.session.game.steps)
    board.pin(STANDARD_PINS.shutdown).drive_low()
    robot.wait_for(lambda: off)


def test_real_photos_of_three_d6_answer_at_bats(launch, shared, tmp_path):
    source, folder, truths = shared / "dice/check/byler-d6", tmp_path / "photos", []
    folder.mkdir()
    for label in sorted(
        map(json.loads, (source / "labels.jsonl").read_text().splitlines()), key=lambda one: one["file"]
    ):
        if len(label["dice"]) == 3:
            shutil.copy(source / label["file"], folder)
            truths.append(sorted(die["value"] for die in label["dice"]))
    robot = launch(overrides={"camera": str(folder)})
    # Printed cards, so that every roll is an at-bat's.
    robot.tap("New game", "Harbor Herons", "My printed cards", "Play ball")
    roller, unasked = robot.console.controller.roller, 0
    for number, truth in enumerate(truths, 1):
        robot.wait_for(lambda: len(robot.sounds) == number)  # noqa: B023
        read = [face for face in roller.faces[1:] if face is not None]
        assert all(read.count(face) <= truth.count(face) for face in read)
        unasked += roller.missing == [0]
        if roller.which_die:
            robot.tap("this die 1")
        elif not roller.seen:
            robot.tap("Tap dice")
        for place in roller.missing:
            robot.tap(f"die {place + 1} 1")
        if "Walk" in robot.buttons:
            robot.tap("Walk")
    print(f"{unasked} of {len(truths)} with no question about a d6")
    assert len(truths) >= 10 and unasked >= 0.8 * len(truths)
