"""Scan my cards, and pictures picked in Import."""

import subprocess
import sys
import threading
from dataclasses import replace

import cv2
import pytest

from pressbox.devices.hub import Devices
from pressbox.errors import PressboxError
from pressbox.play.cues import Cue
from pressbox.teams import find
from pressbox.teams.cards.pictures import Doubt
from pressbox.teams.cards.pictures.card_reader import BLURRED
from pressbox.teams.cards.pile import Pile
from pressbox.teams.cards.shelf import Shelf, with_learned_cells
from pressbox_rules.formats.rosters import carded
from tests import drawn_cards
from tests.ui.scanning import AN_INCH_ON, HERE, STRAT, CardTable, StandInReader, cards_of, open_scanner


def kept():
    return {player.name: card.cells for player, card in carded(Shelf(STRAT).loose_cards())}


def pirates_known():
    return with_learned_cells(STRAT, find.real_club(STRAT, "1971-PIT", printed=True)).cards


@pytest.fixture
def table(launch):
    table = CardTable()
    open_scanner(table.start(launch))
    return table


def test_cards_are_scanned_with_no_tap_and_kept_only_when_the_preview_is_accepted(table, home):
    robot, (cash, davalillo, clemente) = table.robot, cards_of("1971-PIT", 3)
    cash.in_doubt("column 1 2", "WALK").in_doubt("column 2 7")
    table.scan(cash, davalillo, clemente, davalillo)
    robot.tap("Done")
    robot.wait_for(lambda: "Not sure: 1 of 2" in robot.says)
    assert robot.sounds == [Cue.SLIDE, Cue.TAKEN] * 4
    robot.tap("WALK", "Undo", cash.cells["column 1 2"], "Skip the rest")
    assert "1971 Pirates: 3 cards. Missing: Hebner, Stargell" in robot.says
    assert not kept() and not pirates_known() and not (home / "doubts").exists()
    robot.tap("Import")
    all_but_one = {key: text for key, text in cash.cells.items() if key != "column 2 7"}
    assert kept() == {
        "Dave Cash": all_but_one,
        "Vic Davalillo": davalillo.cells,
        "Roberto Clemente": clemente.cells,
    }
    assert pirates_known()[cash.player.id].cells == all_but_one
    assert [path.name[:5] for path in (home / "doubts" / STRAT.id).iterdir()] == ["cash-"]


def test_a_cell_that_the_two_pictures_read_differently_is_asked(table):
    robot, (cash,) = table.robot, cards_of("1971-PIT", 1)
    table.lay_until(Cue.SLIDE, cash, HERE)
    robot.wait_for(lambda: "Dave Cash: show again" in robot.says)
    assert "Done" not in robot.buttons
    cash.scanned = replace(cash.scanned, cells=cash.cells | {"column 1 2": "TRIPLE"})
    table.lay_until(Cue.TAKEN, cash, AN_INCH_ON)
    robot.wait_for(lambda: "1 to check" in robot.says)
    robot.tap("Done")
    assert {"TRIPLE", cash.cells["column 1 2"]} < set(robot.buttons)
    robot.tap("Something else", "DOUBLE", "Done", "Import")
    assert kept()["Dave Cash"]["column 1 2"] == "DOUBLE"


def test_a_card_put_back_in_the_same_place_has_not_had_a_second_look(table):
    robot, (cash, davalillo) = table.robot, cards_of("1971-PIT", 2)
    table.lay_until(Cue.SLIDE, cash, HERE)
    table.clear()
    table.lay_until(Cue.SLIDE, cash, HERE)
    table.scan(davalillo)
    robot.tap("Done")
    robot.wait_for(lambda: "Seen only once, so left out: Dave Cash." in robot.says)
    robot.tap("Back", "Back", "Throw them away")
    assert "Teams and cards" in robot.says and not kept()


def test_a_bad_picture_gets_one_message_which_stands_until_that_card_is_read(table):
    robot, (cash, davalillo) = table.robot, cards_of("1971-PIT", 2)
    good, cash.scanned = cash.scanned, BLURRED
    table.scan(cash, davalillo)
    robot.wait_for(lambda: "1 card read" in robot.says)
    assert BLURRED in robot.says and robot.sounds.count(Cue.LOOK) == 1
    cash.scanned = good
    table.scan(cash)
    robot.wait_for(lambda: "2 cards read" in robot.says)
    assert BLURRED not in robot.says


def test_something_that_is_no_card_is_said_to_be_none(table):
    table.clear()
    table.robot.wait_for(lambda: table.robot.console.screens[-1]._latest)
    table.camera.hold(cv2.circle(table.bare.copy(), (480, 360), 150, (230, 230, 230), -1), 0.5)
    table.robot.wait_for(lambda: "No card in sight" in table.robot.says)


def test_the_still_is_read_where_the_camera_has_one(launch):
    table = CardTable(stills=True)
    open_scanner(table.start(launch))
    table.scan(*cards_of("1971-PIT", 1))
    table.robot.wait_for(lambda: "1 card read" in table.robot.says)
    assert table.reader.sizes == pytest.approx([104 * 1920 / 193] * 2, rel=0.03)


def test_with_no_camera_it_says_what_else_to_do(robot):
    open_scanner(robot)
    assert "tap Import" in robot.says


def test_teammates_spell_the_team_alike_and_nameless_cards_are_told_apart():
    pile, cards = Pile(STRAT), [card.scanned for card in cards_of("1971-PIT")]
    cards[0] = replace(cards[0], team="Pittsburgh Plrates")
    for at in (1, 2):
        cards[at] = replace(cards[at], name="Unnamed card", name_is_sure=False)
    for card in cards:
        pile.add(card)
    (arrival,) = pile.plan().arrivals
    assert arrival.club.team.name == "1971 Pittsburgh Pirates" and len(arrival.club.cards) == 10


def test_a_pdf_is_read_in_the_background_and_comes_to_the_same_ending(robot, tmp_path):
    cards, club = cards_of("1971-PIT", 2), find.real_club(STRAT, "1971-PIT")
    players = [(card.player, club.cards[card.player.id]) for card in cards]
    (tmp_path / "pirates.pdf").write_bytes(
        drawn_cards.drawn_pdf(STRAT, players, team="Pittsburgh", across=2)[0]
    )
    robot.tap(
        "Teams and cards", "Baseball Classics", STRAT.name, "Import", "Home folder", "pirates.pdf", "Preview"
    )
    robot.wait_for(lambda: "1971 Pirates: 2 cards" in robot.says)
    robot.tap("Import")
    assert pirates_known()[cards[0].player.id].cells == cards[0].cells


class SlowFiles(StandInReader):
    def __init__(self, card):
        super().__init__()
        self.card, self.go_on, self.pages_read = card, threading.Event(), 0

    def read_file(self, path, ruleset, progress, notes):
        for self.pages_read in range(1, 4):
            progress(self.pages_read, 3)
            self.go_on.wait(30)
        notes += [
            f"{path}, page 2: something here was left out. {BLURRED}",
            f"{path}: Cash has 1 cell to be asked",
        ]
        return [self.card]


def test_a_long_file_shows_its_progress_and_can_be_stopped(launch, tmp_path):
    (cash,) = cards_of("1971-PIT", 1)
    reader = SlowFiles(replace(cash.scanned, doubts=(Doubt("pow", cash.picture, ("6",)),)))
    robot = launch(devices=Devices(card_reader=reader))
    (tmp_path / "set.pdf").write_bytes(b"%PDF-")
    robot.tap(
        "Teams and cards", "Baseball Classics", STRAT.name, "Import", "Home folder", "set.pdf", "Preview"
    )
    robot.wait_for(lambda: "page 2 of 3" in robot.says)
    robot.tap("Stop")
    reader.go_on.set()
    assert reader.later(lambda: reader.pages_read).result() == 2
    robot.tap("Preview")
    robot.wait_for(lambda: "Not sure" in robot.says)
    robot.tap("6")
    assert "left out" in robot.says and "to be asked" not in robot.says


def test_a_photo_that_cannot_be_read_gets_one_message_and_costs_no_other(launch, tmp_path):
    (cash,) = cards_of("1971-PIT", 1)

    class Photos(StandInReader):
        def read_file(self, path, ruleset, progress, notes):
            if path.name == "blurred.jpg":
                raise PressboxError(f"{path}: {BLURRED}")
            return [replace(cash.scanned, name="Dave Cosh", name_is_sure=False)]

    robot = launch(devices=Devices(card_reader=Photos()))
    for name in ("blurred.jpg", "cash.jpg"):
        cv2.imwrite(str(tmp_path / name), cash.picture)
    robot.tap("Teams and cards", "Baseball Classics", STRAT.name, "Import", "Home folder")
    robot.tap("blurred.jpg", "Preview")
    robot.wait_for(lambda: "No card could be read" in robot.says)
    assert robot.says.count(f"blurred.jpg: {BLURRED}") == 1
    robot.tap("Back", "cash.jpg", "Preview")
    robot.wait_for(lambda: "Whose card is this?" in robot.says)
    robot.tap("Skip the rest")
    assert f"blurred.jpg: {BLURRED}" in robot.says and "check the spelling: Dave Cosh" in robot.says
    robot.tap("Import")
    assert kept() == {"Dave Cosh": cash.cells}


def test_nothing_that_reads_cards_is_loaded_until_one_is_read():
    script = (
        "import sys; from pressbox.ui.robot import Robot; robot = Robot();"
        "robot.tap('Teams and cards', 'Back', 'New game', 'Play ball'); robot.close();"
        "print(sorted({'cv2', 'onnxruntime', 'pypdfium2'} & sys.modules.keys()))"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout.strip() == "[]"
