"""Printing by touch, and cards shown to the touch app."""

import cv2
import pytest
from msgspec.structs import replace

from pressbox.devices.hub import Devices
from pressbox.game.session import Session
from pressbox.play.cues import Cue
from pressbox.storage.game import Absence
from pressbox.storage.settings import load_settings
from pressbox.ui.cards.print_cards import PrintMenu
from pressbox_rules.baseball.teams import Side
from tests import printed
from tests.app.table import CLASSICS, FOXES, HERONS, sample_game
from tests.rig import Rig, classics_dice
from tests.ui.cards_shown_tour import Cards


@pytest.fixture
def cards():
    return Cards()


@pytest.fixture(scope="module")
def herons():
    return {player.id: picture for player, _, picture in printed.printed_cards(CLASSICS, HERONS, 2)[0]}


def order(robot, side):
    return [spot.player for spot in robot.console.controller.session.state.dugouts[side].order]


def test_cards_are_printed_to_a_stick(robot, tmp_path, monkeypatch):
    monkeypatch.setattr("pressbox.files.usb.usb_sticks", lambda: [tmp_path / "STICK"])
    robot.console.perform(lambda: robot.console.show(PrintMenu(robot.console, CLASSICS, HERONS)))
    robot.tap("A4", "Stickers", "STICK")
    assert load_settings().paper == "a4"
    (path,) = (tmp_path / "STICK" / "Pressbox").iterdir()
    assert path.name == "Harbor-Herons-baseball-classics-stickers.pdf" and path.name in robot.says
    assert b"MediaBox [ 0 0 595" in path.read_bytes()


def test_cards_pick_both_teams_and_their_lineups(launch, cards):
    robot = launch(devices=cards)
    robot.tap("New game")
    yankees = ["ruthba01", "gehrilo01", "combsea01", "koenima01", "lazzeto01", "meusebo01", "duganjo01"]
    cards.show(robot, "1927-NYA", *yankees, "ruthba01")
    assert "Babe Ruth is already in the lineup." in robot.says
    cards.show(robot, "1927-PIT", "wanerpa01")
    assert "not from 1927 New York Yankees" in robot.says
    cards.show(robot, "1927-NYA", "collipa01")
    robot.tap("Undo")
    cards.show(robot, "1927-NYA", "pennohe01", "grabojo01")
    cards.show(robot, "1975-BOS", "fiskca01")
    robot.tap("Play ball")
    assert order(robot, Side.AWAY) == [*yankees, "pennohe01", "grabojo01"]
    assert order(robot, Side.HOME)[0] == "fiskca01"
    assert robot.sounds.count(Cue.LOOK) == 2


def test_a_card_under_the_camera_brings_in_a_pinch_hitter_and_stays_while_dice_are_thrown(launch, herons):
    rig = Rig()
    robot = launch(devices=Devices(opener=rig.open), overrides={"camera": "pi"})
    robot.tap("New game", "Play ball")
    dice = [
        die._replace(position=(0.55 + die.position[0] / 2, die.position[1]))
        for die in classics_dice(1, 5, 3, 2)
    ]
    bare, thrown = (printed.lay(rig.frame(one), herons["ben-rourke"], (0.25, 0.5), 180) for one in ([], dice))
    rig.camera.hold(bare, 0.6)
    robot.wait_for(lambda: "Ben Rourke comes in to" in robot.says)
    robot.tap("Pinch-hit")
    rig.camera.hold(thrown, 0.6)
    session = robot.console.controller.session
    robot.wait_for(lambda: len(robot.sounds) == 2)
    assert order(robot, Side.AWAY)[0] == "ben-rourke"
    assert sorted(session.game.steps[-1].answer.faces) == [1, 2, 3, 5]


def test_a_folder_gives_a_lineup_and_then_dice(launch, herons, tmp_path):
    rig, shown = Rig(), ["nico-ferris", "ben-rourke"]
    frames = [
        *(printed.lay(rig.frame([]), herons[one]) for one in shown),
        rig.frame(classics_dice(1, 5, 3, 2)),
    ]
    for number, frame in enumerate(frames):
        cv2.imwrite(str(tmp_path / f"{number}.png"), frame)
    robot = launch(overrides={"camera": str(tmp_path)})
    robot.tap("New game", "Show cards")
    robot.wait_for(lambda: "show batter 3" in robot.says and not robot.console.devices.busy)
    robot.tap("Play ball")
    robot.wait_for(lambda: robot.console.controller.session.game.steps)
    assert order(robot, Side.AWAY)[:2] == shown


def test_an_offer_changes_nothing_without_a_tap(launch, cards):
    robot = launch(devices=cards)
    robot.tap("New game", "Play ball")
    session = robot.console.controller.session
    reliever = session.state.bench(Side.HOME)[-1]
    cards.show(robot, HERONS.team.id, "ben-rourke")
    cards.show(robot, FOXES.team.id, reliever.id)
    assert robot.buttons[1] == "Pitch" and not session.game.facts
    robot.tap("Pitch")
    assert session.state.pitcher == reliever and "Undo" in robot.buttons
    robot.tap("Menu")
    cards.show(robot, HERONS.team.id, "ben-rourke")
    assert "not counted" in robot.says


def test_a_card_does_not_slip_a_tired_arm_past_the_leagues_rest_rule(launch, cards):
    robot, hitter = launch(devices=cards), FOXES.team.player("finn-adeyemi")
    store = robot.console.store
    header = replace(
        sample_game(store).game.header, absences=(Absence(Side.HOME, hitter, "must rest", True),)
    )
    robot.console.perform(lambda: robot.console.play(Session(store, store.create(header, day="20260101"))))
    cards.show(robot, FOXES.team.id, hitter.id)
    robot.tap("Pitch")
    assert "Finn Adeyemi must rest." in robot.says and "Do it anyway" in robot.buttons


def test_a_secret_pitch_stays_secret(launch, cards):
    robot = launch(devices=cards)
    robot.tap("New game", "Baseball Classics", "Baseball Strategy", "Play ball")
    cards.show(robot, "", "Pitch E", ruleset="baseball-strategy")
    assert "Which swing" in robot.says and "Pitch E" not in robot.says
    assert robot.console.controller.session.game.steps[-1].answer.label == "Pitch E"
