"""Strat-O-Matic's advanced side by touch."""

import pytest

from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.formats.rosters import carded
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.table.cards import Card
from tests.ui.advanced_tour import open_card, paper_clubs, start
from tests.ui.scanning import STRAT, CardTable, cards_of, roll
from tests.ui.test_laid_cards import read


def test_an_advanced_side_is_begun_with_one_entry_and_its_cells_take_marks(robot):
    player, _ = carded(sample_clubs(STRAT)[0])[0]
    saved = open_card(robot, player, Card({"column 1 2": "WALK"}))
    robot.tap("Add an entry", "Vs left column 1 2", "Ω", "popout", "Done")
    robot.tap("vs right column 3 12", "△", "groundball", "A", "SINGLE", "1", "-", "5", "lineout", "6", "-")
    robot.tap("2", "0", "Done", "lead", "2", ",", "4", "/", "7", "(", "1", "5", "-", "9", ")", "Done")
    assert saved[-1].cells == {
        "column 1 2": "WALK",
        "vs left column 1 2": "popout [omega]",
        "vs right column 3 12": "groundball A [open triangle] SINGLE 1-5 lineout 6-20",
        "lead": "2,4/7 (15-9)",
    }


def test_a_mark_on_a_printed_card_is_tapped_and_then_shown(robot):
    session = start(robot, paper_clubs())
    batter = session.state.batter
    roll(robot, 2, 3, 4)
    assert robot.says.count(f"{batter.surname}'s card") == 1
    robot.tap("◆▼△ More", "◆ diamond")
    assert "home run in this park" in session.question.text
    roll(robot, 1)
    assert session.game.cards[0][batter.id].cells == {"vs right column 2 7": "[diamond]"}
    assert session.state.score == (1, 0) and "◆ 7" in robot.says


def test_the_wrong_side_in_the_tray_is_to_be_turned_over_unless_it_comes_twice(launch):
    table, (cash,) = CardTable(), cards_of("1971-PIT", 1)
    robot = table.start(launch)
    session = start(robot, paper_clubs())
    roll(robot, 1, 1, 1)
    read(table, cash)
    assert "Turn it over" in robot.says and not session.game.cards[0]
    table.clear()
    read(table, cash)
    assert session.game.cards[0][cash.player.id].cells == cash.cells


@pytest.mark.parametrize(
    ("rules", "shown"),
    [((), ("2", "2")), (("range-and-errors",), ("1 e8", "2 e9")), (("arms",), ("2(-3)", "2"))],
)
def test_a_fielder_shows_the_ratings_that_the_rules_use(rules, shown):
    gloves = {"fielding lf": "2", "range lf": "1", "errors lf": "8", "fielding ss": "2", "errors ss": "9"}
    card, insight = Card(gloves | {"outfield arm": "-3"}), STRAT.insight.under(frozenset(rules))
    places = (Position.LEFT_FIELD, Position.SHORTSTOP)
    assert tuple(insight.fielder(Player("", ""), card, at) for at in places) == shown
