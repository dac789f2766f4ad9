"""The trigger tower's files, unchanged, under real MicroPython, against the real driver on a pty."""

import os
import random
import shutil
import subprocess

import pytest

from firmware.trigger_tower.pins import BEAM, BUTTON, STATUS_LIGHT, TRAY_LIGHT
from pressbox_hardware.tower import ButtonPressed, DiceDropped, LinkState
from tests.hardware.bench import PATIENCE, REPO, Console, tool, until

FLASHED = [*REPO.glob("firmware/trigger_tower/*.py"), REPO / "hardware/pressbox_hardware/tower/protocol.py"]
CLICK = [(BUTTON, 0, 60), (BUTTON, 1, 60)]


def cut(milliseconds, then_clear):
    return [(BEAM, 0, milliseconds), (BEAM, 1, then_clear)]


class Pico:
    def __init__(self, folder, cable):
        self._program = tool("micropython")
        self._folder, self._cable = folder, cable
        for file in [*FLASHED, *REPO.glob("tests/hardware/pico/*.py")]:
            shutil.copy(file, folder)
        self.process = None
        self.power_off()

    def power_on(self):
        wire = self._cable.fileno()
        self.process = subprocess.Popen([self._program, "main.py"], cwd=self._folder, stdin=wire, stdout=wire)

    def power_off(self):
        if self.process:
            self.process.kill()
            self.process.wait()
        for name in ("script", "log"):
            (self._folder / name).write_text("")

    def play(self, steps):
        with (self._folder / "script").open("a") as script:
            script.write("".join(f"{pin} {level} {length}\n" for pin, level, length in steps))

    def levels(self, output):
        lines = (self._folder / "log").read_text().splitlines()
        return [int(level) for name, level in map(str.split, lines) if name == str(output)]


@pytest.fixture
def pico(tmp_path, cable):
    pico = Pico(tmp_path, cable)
    yield pico
    pico.power_off()


@pytest.fixture
def console(pico, cable):
    with Console(cable.port) as console:
        console.link.tray_light(False)
        pico.power_on()
        until(lambda: console.state == LinkState(True, f"Trigger tower on {cable.port}"))
        until(lambda: 0 in pico.levels(TRAY_LIGHT))  # it has heard the console too
        yield console


def heard_before_a_click(pico, console):
    """Reports keep their order, so the click shows that nothing more is on its way."""
    pico.play(CLICK)
    until(lambda: ButtonPressed() in console.heard)
    return console.heard[:-1]


def test_a_handful_of_dice_is_one_drop(pico, console):
    pico.play([*cut(15, 40), *cut(8, 300), *cut(20, 900)] * 2)
    assert heard_before_a_click(pico, console) == [DiceDropped()] * 2


def test_a_flicker_of_the_beam_is_no_drop(pico, console):
    pico.play(cut(2, 5) * 20)
    assert heard_before_a_click(pico, console) == []


def test_a_bouncing_button_is_one_press(pico, console):
    bounce = [(BUTTON, 0, 4), (BUTTON, 1, 3)] * 3
    pico.play([*bounce, (BUTTON, 0, 100), *bounce, (BUTTON, 1, 100), *cut(15, 10)])
    until(lambda: DiceDropped() in console.heard)
    assert console.heard == [ButtonPressed(), DiceDropped()]


def test_it_carries_on_when_its_clock_wraps(pico, console):
    until(lambda: pico.levels("wrapped"))
    pico.play(cut(15, 10))
    assert heard_before_a_click(pico, console) == [DiceDropped()]


def test_it_survives_junk(pico, console, cable):
    line = os.open(cable.port, os.O_WRONLY | os.O_NOCTTY)
    os.write(line, bytes(range(256)) + b"<" * 700 + random.Random(1).randbytes(2000))
    os.close(line)
    console.link.tray_light(True)
    until(lambda: pico.levels(TRAY_LIGHT)[-2:] == [0, 65535])
    pico.play(cut(15, 10))
    assert heard_before_a_click(pico, console) == [DiceDropped()]


def test_the_status_light_says_when_to_throw(pico, console):
    until(lambda: pico.levels(STATUS_LIGHT)[-1] == 0)
    console.link.want(["d6"])
    until(lambda: pico.levels(STATUS_LIGHT)[-1] == 1)
    assert pico.levels("fed")


def test_a_jam_is_shown_until_it_is_cleared(pico, console):
    pico.play([(BEAM, 0, 3100)])
    until(lambda: "beam is blocked" in console.state.text)
    assert not console.state.connected
    pico.play([(BEAM, 1, 10)])
    until(lambda: console.state.connected)


def test_throws_count_again_after_a_power_cut(pico, console):
    pico.play(cut(15, 10))
    until(lambda: console.heard)
    pico.power_off()
    pico.power_on()
    until(lambda: 0 in pico.levels(TRAY_LIGHT))
    pico.play(cut(15, 10))
    assert heard_before_a_click(pico, console) == [DiceDropped()] * 2


def test_holding_the_button_at_power_on_leaves_the_prompt(pico):
    pico.play([(BUTTON, 0, 1000)])
    pico.power_on()
    assert pico.process.wait(PATIENCE) == 0
    assert not pico.levels("watchdog")
