"""Strat-O-Matic's advanced side by touch."""

from pressbox_rules.formats.rosters import carded
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.table.cards import Card
from tests.ui.advanced_tour import open_card, paper_clubs, start
from tests.ui.scanning import STRAT, roll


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
