"""What lets eyes stay on the table: the announcer, the computer's moves, and few taps."""

import math
import random
import re

import pytest

from benchmarks.taps import count_taps
from pressbox.play.cues import Cue
from pressbox.storage.settings import load_settings
from pressbox_hardware.speech import SimulatedVoice, Speaker
from tests.ui.solo_tour import beat_the_pitcher
from tests.ui.test_layout import faults
from tests.ui.tour import answer_by_tap, roll


def test_the_announcer_is_off_until_turned_on_and_undo_stops_him(launch):
    voice = SimulatedVoice(math.inf)
    robot = launch(speaker=Speaker(voice, patience=60))
    robot.tap("New game", "Play ball", "Menu", "Settings", "Announcer")
    assert robot.console.speaker.finish(0) and not voice.lines
    robot.tap("On", "Fast")
    robot.wait_for(lambda: voice.lines and voice.lines[-1].words_a_minute == 215)
    assert (load_settings().speak, load_settings().speech_speed) == (True, "fast")
    robot.tap("Back", "Back")
    roll(robot, 1, 5, 3, 2)
    robot.wait_for(lambda: "Vance" in voice.lines[-1].text)
    assert [line.cut.is_set() for line in voice.lines[-2:]] == [True, False]
    robot.tap("Undo")
    assert robot.console.speaker.finish(20) and "Vance" in voice.lines[-1].text


def test_a_failed_voice_gives_one_notice_and_the_game_goes_on(launch):
    robot = launch(speaker=Speaker(SimulatedVoice(fault="It is missing.")))
    robot.console.change_settings(speak=True)
    robot.tap("New game", "Play ball")
    robot.wait_for(lambda: "No announcer: It is missing." in robot.says)
    roll(robot, 1, 5, 3, 2)
    robot.console.speaker.finish(20)
    robot.console.tick()
    assert "Single" in robot.says and "No announcer" not in robot.says
    robot.tap("Menu", "Settings")
    assert "on, but not working" in robot.says


def test_the_computers_change_sounds_and_stays_until_the_next_play(robot):
    robot.tap("New game", "Home", "Play ball")
    beat_the_pitcher(robot)
    assert robot.sounds == [Cue.MOVE]
    robot.tap("die 1 1", "Lineup", "Back")
    assert re.search(r"^Computer: .* relieves Winslow\.$", robot.says, re.MULTILINE)
    robot.tap("Undo", "Menu", "Umpire", "Enter a play", "Strikeout", "Record")
    assert "relieves Winslow" not in robot.says


@pytest.mark.parametrize("size", [(800, 480), (480, 320)], ids=str)
def test_the_computers_pitch_is_shown_only_after_the_swing(launch, size):
    robot, chance = launch(size), random.Random(1)
    robot.console.change_settings(ruleset="baseball-strategy", computer="home")
    robot.tap("New game", "Play ball", "Advice")
    assert "of the time" in robot.says
    robot.tap("Back")
    assert not re.search(r"\bPitch\b", robot.says)
    session = robot.console.controller.session
    while not session.state.plays:
        list(answer_by_tap(robot, chance))
    assert "Threshers: Pitch " in robot.says
    while not session.state.bottom:
        assert not [fault for _ in answer_by_tap(robot, chance) for fault in faults(robot)]


@pytest.mark.parametrize("cover", [False, True])
def test_the_tap_count_catches_a_needless_tap(cover):
    count = count_taps("baseball-strategy", "basic", by_camera=True, cover=cover, innings=1)
    assert count.ordinary and bool(count.faults) == cover == (count.taps > count.choices)


def test_drawing_makes_no_sound_and_tells_no_device(robot, monkeypatch):
    robot.tap("New game", "Home", "Play ball")
    beat_the_pitcher(robot)
    before = (robot.says, list(robot.sounds), robot.console.controller.view(()))
    with monkeypatch.context() as patch:
        patch.setattr(robot.console.devices, "want", pytest.fail)
        patch.setattr(robot.console.controller, "follow", pytest.fail)
        robot.console.draw()
        robot.console.draw()
    assert (robot.says, robot.sounds, robot.console.controller.view(())) == before
