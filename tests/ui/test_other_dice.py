"""A game from another package may use dice of any number of sides."""

import pytest

from pressbox.devices.events import Sighting, Status, Thrown
from pressbox_rules.table.asks import Die
from tests.app.table import rolling_game
from tests.app.test_controller import ScriptedDevices
from tests.ui.test_layout import faults

D6, D10, D100 = Die("d6"), Die("d10"), Die("d100")


def start(robot, *parts):
    session = rolling_game(robot.console.store, *parts)
    robot.console.perform(lambda: robot.console.play(session))
    return session


def tap(robot, *names):
    for name in names:
        robot.tap(name)
        assert not list(faults(robot))


@pytest.mark.parametrize("size", [(800, 480), (480, 320)], ids=str)
def test_they_are_tapped_put_right_and_counted(launch, size):
    robot = launch(size)
    session = start(robot, (D10,), (D100,))
    tap(robot, "die 1 10", "die 2 1", "die 2 0", "die 2 0")
    assert session.game.steps[-1].answer.faces == (10, 100)
    tap(robot, "Last play", "fix 2", "die 2 7", "die 2 enter")
    assert session.game.steps[-1].answer.faces == (10, 7)
    tap(robot, "Menu", "Leave the game", "Dice")
    assert "The 10-sided die: 1 throw\n" in robot.says
    tap(robot, "Next")
    assert "The 100-sided die: 1 throw\n" in robot.says


def test_they_are_keyed(robot):
    session = start(robot, (D10,), (D100,))
    robot.press(*b"1\r42")
    assert session.game.steps[-1].answer.faces == (1, 42)


def test_a_total_with_too_many_values_for_the_pad_is_tapped_by_its_digits(robot):
    session = start(robot, (D10, D10, D10))
    tap(robot, "Menu", "Enter totals", "total 1 2", "total 1 9")
    assert session.game.steps[-1].answer.totals == (29,)


@pytest.mark.parametrize("die", [D10, D100], ids=lambda die: die.kind)
def test_the_screen_asks_for_what_the_camera_cannot_read(launch, die):
    devices = ScriptedDevices()
    robot = launch(devices=devices)
    devices.post(Status("camera", True, "On."))
    robot.console.tick()
    start(robot, (die,), (die,))
    assert "die 1 4" in robot.buttons and "Tap dice" not in robot.buttons
    session = start(robot, (D6,), (die,))
    devices.post(Thrown("camera", robot.console.controller.wanted.ticket, (Sighting("d6", 4),)))
    robot.console.tick()
    assert f"What does the {die.words} show?" in robot.says and not list(faults(robot))
    robot.press(*b"9\r")
    assert session.game.steps[-1].answer.faces == (4, 9)
