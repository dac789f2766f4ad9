"""Importing and editing teams and cards by touch."""

from pathlib import Path

from pressbox.files import usb
from pressbox.game.session import Session
from pressbox.teams import find as clubs
from pressbox.teams.cards.shelf import Shelf
from pressbox_rules.baseball.teams import Side
from pressbox_rules.table.cards import Cell, Origin
from tests.cards.files import BATTERS, CLASSICS, STATIS, cards_in, saved
from tests.ui.cards_tour import go_to, preview
from tests.ui.teams_tour import type_in
from tests.ui.tour import roll


def name_it(robot, name):
    robot.tap(*["Clear"] * ("Clear" in robot.buttons))
    type_in(robot, name)
    robot.tap("Done")


def home(robot):
    robot.console.perform(robot.console.go_home)


def mine(ruleset):
    return clubs.find_club(ruleset, "mudcats", Side.AWAY)


def copy_barges(robot):
    go_to(robot, "Statis-Pro")
    robot.tap("New team", "Copy a team", "Canal City Barges")
    name_it(robot, "mudcats")


def play_mudcats(robot):
    """A new game, with a first roll that finds row 14 of the first batter's card."""
    home(robot)
    robot.tap("New game")
    robot.tap(robot.console.screens[-1].clubs[0].team.name, mine(CLASSICS).team.name, "Play ball")
    roll(robot, 1, 5, 6, 3)
    return robot.console.controller.session


def test_from_a_stick_onto_a_team_and_out_again(robot, tmp_path, monkeypatch):
    stick = tmp_path / "STICK"
    stick.mkdir()
    monkeypatch.setattr(usb, "usb_sticks", lambda: [stick])
    ((ada, card),) = cards_in(saved(stick, BATTERS))[1:]
    copy_barges(robot)
    robot.tap("Back", "Import", "STICK", "cards.csv", "Preview")
    assert "2 cards: 2 new" in robot.says and not Shelf(STATIS).kept(loose=True)
    robot.tap(
        "Import",
        "Loose cards",
        "Ada Two",
        "His card",
        "Player",
        "Put on a team",
        "Mudcats",
        "Back",
        "Back",
        "Back",
    )
    robot.tap("Mudcats", "More", "Export", "Excel workbook", "STICK")
    assert cards_in(stick / "Pressbox/Mudcats-statis-pro.xlsx")[-1] == (ada, card)


def test_a_different_card_is_replaced_only_when_asked_and_can_be_restored(robot):
    saved(Path.home(), BATTERS)
    saved(Path.home(), BATTERS.replace(",A,B,", ",C,B,"), "new.csv")

    def obr():
        return Shelf(STATIS).card("josé-o-neil")[2].cells["obr"]

    go_to(robot, "Statis-Pro")
    preview(robot, "cards.csv")
    robot.tap("Import")
    preview(robot, "new.csv")
    robot.tap("Replace")
    assert obr() == "A"
    robot.tap("Replace them")
    assert obr() == "C"
    robot.tap("Deleted", "José O'Neil")
    assert obr() == "A"


def test_an_overlap_is_not_saved_until_it_is_mended(robot):
    copy_barges(robot)
    robot.tap("Remy Okafor", "His card", "bat hr", *"34-35", "Done")
    assert "Not saved yet" in robot.says and mine(STATIS).cards["remy-okafor"].cells["bat hr"] == "34"
    robot.tap("bat deep", "none", "Done")
    card = mine(STATIS).cards["remy-okafor"]
    assert (card.cell("bat hr"), card.cell("bat k").origin) == (Cell("34-35", Origin.OWNER), Origin.HOUSE)


def test_a_pitcher_takes_a_loose_batting_card_whole(robot):
    saved(Path.home(), "No,K,Out,Cht\n3,11-68,71-88,P")
    copy_barges(robot)
    robot.tap("Back")
    preview(robot, "cards.csv")
    robot.tap("Import", "Mudcats", "Pitchers", "Milo Stroud", "His card")
    robot.tap("Player", "Copy from a card", "Pitcher batting 3", "Copy it")
    cells = mine(STATIS).cards["milo-stroud"].cells
    assert {key: cells[key] for key in cells if key.startswith("bat ")} == {
        "bat k": "11-68",
        "bat out": "71-88",
    }
    assert "pitch k" in cells


def test_players_come_and_go_and_a_deleted_team_comes_back(robot):
    copy_barges(robot)
    robot.tap(
        "Remy Okafor",
        "His card",
        "Player",
        "Take off the team",
        "Remove",
        "Add a player",
        "Pitcher, average card",
    )
    name_it(robot, "al new")
    robot.tap("Throws left", "Back", "Back", "More", "Rotation", "Al New", "Back")
    team = mine(STATIS).team
    assert (team.player("al-new").throws, team.rotation[-1]) == ("L", "al-new")
    assert team.player(team.lineup.order[0].player).name == "Kit Fennimore"
    assert Shelf(STATIS).loose_cards().team.players[0].name == "Remy Okafor"
    robot.tap("More", "Delete", "Delete it")
    assert "Mudcats" not in robot.buttons
    robot.tap("Deleted", "Mudcats")
    assert mine(STATIS).team == team


def test_learned_cells_outlast_new_names_and_edits_leave_saved_games_alone(robot):
    go_to(robot, "Baseball Classics")
    robot.tap("New team", "Blank cards")
    name_it(robot, "mudcats")
    game = play_mudcats(robot).game.id
    robot.tap("Strikeout")
    home(robot)
    robot.tap("Teams and cards", "Mudcats", "More", "Rename")
    name_it(robot, "old mudcats")
    robot.tap("Batter 1", "His card", "Player", "Batter 1")
    name_it(robot, "ann lee")
    robot.tap("Back")
    assert "Strikeout" in robot.says
    robot.tap("bat 14", "Walk")
    assert play_mudcats(robot).state.bases == "1--" and "Lee walks" in robot.says
    old = robot.console.store.load(game)
    assert (old.cards[0]["b1"].cells, old.setup.teams[0].name) == ({"bat 14": "Strikeout"}, "Mudcats")
    # The team's file now gives the cell, so a fix in play must reach it too.
    robot.tap("Menu", "Fix a card", "Old Mudcats batters", "Ann Lee", "bat 14", "Double")
    assert mine(CLASSICS).cards["b1"].cells == {"bat 14": "Double"}


def test_a_mis_tap_is_fixed_for_the_rest_of_the_game_and_for_good(robot):
    go_to(robot, "Baseball Classics")
    robot.tap("New team", "Blank cards")
    name_it(robot, "mudcats")
    session, store = play_mudcats(robot), robot.console.store
    robot.tap("Strikeout", "die 1 1")
    facts = session.game.facts
    robot.tap("Menu", "Fix a card", "Batter 1: batting, 14", "Walk")

    def known():
        resumed = Session(store, store.load(session.game.id)).game
        assert resumed.facts == facts
        return [
            cards["b1"].cells["bat 14"]
            for cards in (resumed.cards[0], store.with_learned_cells(CLASSICS.id, mine(CLASSICS)).cards)
        ]

    assert known() == ["Walk", "Walk"] and session.game.held[0] == 1
    robot.tap("Undo", "Undo")
    assert known() == ["Strikeout", "Strikeout"]


def test_a_mis_tap_in_the_open_play_answers_its_question_again(robot):
    robot.tap("New game", "Harbor Herons", "My printed cards", "Play ball")
    roll(robot, 1, 5, 6, 3)
    robot.tap("[Bracketed]", "[Double]", "Menu", "Fix a card", "Batter 1: batting, 14", "Walk")
    assert robot.console.controller.session.state.bases == "1--"


def test_cells_learned_for_a_real_teams_printed_cards_can_be_changed(robot):
    store, club = robot.console.store, clubs.real_club(CLASSICS, "1927-NYA", printed=True)
    store.set_learned_cells(CLASSICS.id, club.team.id, "ruthba01", {"bat 7": "Popout"})
    robot.tap("Teams and cards", club.team.name, "Babe Ruth", "His card")
    robot.tap("bat 7", "Home Run")
    assert store.with_learned_cells(CLASSICS.id, club).cards["ruthba01"].cells == {"bat 7": "Home Run"}
