"""A card joins its real team by touch."""

from pathlib import Path

from pressbox.season.league.league import League
from pressbox.teams import find
from pressbox.teams.cards.shelf import Shelf
from pressbox_rules.baseball.teams import Player
from pressbox_rules.formats.rosters import loose_club
from pressbox_rules.table.cards import Card, Origin
from tests.cards.files import STATIS, saved
from tests.league.office import quick
from tests.ui.cards_tour import go_to, preview
from tests.ui.teams_tour import type_in


def known(robot, team):
    club = robot.console.store.with_learned_cells(STATIS.id, find.real_club(STATIS, team, printed=True))
    return {player: card.cells for player, card in club.cards.items()}


def test_an_import_joins_those_that_are_sure_and_asks_about_the_rest(robot):
    saved(Path.home(), "Name,Year,OBR,Nickname\nRichie Ashburn,1962,B,Whitey\nBob Miller,1962,E,")
    go_to(robot, "Statis-Pro")
    preview(robot, "cards.csv")
    assert "joins the 1962 Mets" in robot.says and "not read: Nickname" in robot.says
    assert known(robot, "1962-NYN") == {}
    robot.tap("Import", "Bob Miller", "1962-NYN/millebo04")
    assert known(robot, "1962-NYN") == {"ashburi01": {"obr": "B"}, "millebo04": {"obr": "E"}}
    robot.tap("Bob Miller", "Take him off")
    assert known(robot, "1962-NYN").keys() == {"ashburi01"}


def test_kept_cards_join_and_pressboxs_stand_in_for_the_rest(robot):
    men = Player("willie-mays-1965", "Willie Mays"), Player("stretch-1965", "Stretch")
    Shelf(STATIS).change([loose_club([(one, Card({"obr": "A"}))]) for one in men])
    robot.console.store.set_learned_cells(STATIS.id, "1965-SFN:printed", "mccovwi01", {"obr": "D"})
    go_to(robot, "Statis-Pro")
    robot.tap("Loose cards", "More", "Join real teams", "Join 1 card", "Stretch", "Someone else")
    type_in(robot, "65 giants")
    robot.tap("1965 San Francisco Giants", "1965-SFN/mccovwi01")
    assert "his entry for OBR is D and would be A" in robot.says
    robot.tap("Use this card")
    assert known(robot, "1965-SFN") == {"mayswi01": {"obr": "A"}, "mccovwi01": {"obr": "A"}}

    robot.console.change_settings(ruleset=STATIS.id)
    robot.console.perform(robot.console.go_home)
    robot.tap("New game", "Canal City Barges", "Search")
    type_in(robot, "65 giants")
    robot.tap("1965 San Francisco Giants", "Pressbox's cards", "Mixed cards", "Play ball")
    (hand,) = (its for its in robot.console.controller.session.game.header.cards if "mayswi01" in its)
    assert hand["mayswi01"].cells == {"obr": "A"} and hand["maricju01"].origin is Origin.HOUSE


def test_a_league_may_have_mixed_cards_and_the_computer_plays_with_pressboxs(robot):
    store = robot.console.store
    store.set_learned_cells(STATIS.id, "1965-SFN:printed", "mayswi01", {"obr": "A"})
    robot.console.change_settings(ruleset=STATIS.id)
    robot.tap("Leagues", "New league", "Canal City Barges", "Search")
    type_in(robot, "65 giants")
    robot.tap("1965 San Francisco Giants", "Pressbox's cards", "Mixed cards", "Start")
    league = League(store, 1)
    (giants,) = (club for club in map(league.club, (0, 1)) if club.team.id == "1965-SFN:printed")
    assert "mayswi01" not in giants.cards and giants.cards["maricju01"].origin is Origin.HOUSE
    played = store.load(quick(league, last=1).match(1).game)
    assert [hand["mayswi01"].origin for hand in played.header.cards if "mayswi01" in hand] == [Origin.HOUSE]
