"""Unmarked cards laid in the tray, in a game and before one."""

import shutil
import threading
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from pressbox.cli.main import main
from pressbox.devices.card_reader import decoded
from pressbox.game.session import Session
from pressbox.play.cues import Cue
from pressbox.teams import find
from pressbox.teams.cards.doubts import doubts_of
from pressbox.teams.cards.pile import Pile
from pressbox.teams.recent import ClubChoices
from pressbox_rules.baseball.teams import Player, Side
from pressbox_rules.games import find_ruleset
from pressbox_rules.table.asks import Reading
from tests.ui.scanning import AN_INCH_ON, HERE, STRAT, CardTable, PaperCard, cards_of, printed_game, roll
from training.tray import TrayDie

SAMPLE = Path(__file__).parents[1] / "samples" / "doubts-1.json"
CASH = "cashda01"


@pytest.fixture
def table(launch):
    table = CardTable()
    table.start(launch)
    return table


def read(table, card):
    table.scan(card)
    table.robot.wait_for(lambda: not table.robot.console.controller.laid_cards._scan.pictures)


def keep(*cards, ruleset=STRAT):
    pile = Pile(ruleset)
    for card in cards:
        pile.add(card.scanned)
    pile.plan().carry_out()
    pile.keep_doubts()


def test_laying_the_card_down_answers_the_question_and_every_later_one(table):
    robot, session, (cash,) = table.robot, printed_game(table.robot), cards_of("1971-PIT", 1)
    roll(robot, 1, 1, 1)
    assert "Or lay the card in the tray" in robot.says
    read(table, cash)
    assert session.state.plays == 1 and session.game.cards[Side.AWAY][CASH].cells == cash.cells
    assert robot.console.screens[-1].view.last_rolls
    assert printed_game(robot).game.cards[Side.AWAY][CASH].cells == cash.cells
    assert robot.console.store.load(session.game.id).cards == session.game.cards


def test_undo_takes_back_the_roll_and_then_the_card(table):
    robot, session = table.robot, printed_game(table.robot)
    roll(robot, 1, 1, 1)
    read(table, *cards_of("1971-PIT", 1))
    robot.tap("Undo")
    assert session.state.plays == 0 and CASH in session.game.cards[Side.AWAY]
    robot.tap("Undo")
    assert not session.game.steps and not printed_game(robot).game.cards[Side.AWAY]


def test_a_card_laid_halfway_through_a_split_keeps_the_d20(table):
    robot, session, (cash,) = table.robot, printed_game(table.robot), cards_of("1971-PIT", 1)
    cash.scanned = replace(cash.scanned, cells=cash.cells | {"column 1 2": "HOMERUN 1-5, WALK 6-20"})
    roll(robot, 1, 1, 1)
    robot.tap("split", "die 1 4")
    read(table, cash)
    assert session.state.score == (1, 0)


def test_another_mans_card_answers_nothing(table):
    robot, session, (_, robertson) = table.robot, printed_game(table.robot), cards_of("1971-PIT", 2)
    roll(robot, 1, 1, 1)
    read(table, *cards_of("1971-SFN", 1))
    assert "Lay down Dave Cash's" in robot.says and not session.game.cards[Side.AWAY]
    read(table, robertson)
    assert list(session.game.cards[Side.AWAY]) == [robertson.player.id] and session.question.player == CASH


def nameless_game(robot):
    session = Session.new(robot.console.store, STRAT, *map(find.printed_club, Side))
    robot.console.perform(lambda: robot.console.play(session))
    return session


def test_a_team_with_no_names_takes_any_new_card_that_has_what_was_asked_for(table):
    robot, session, (cash,) = table.robot, nameless_game(table.robot), cards_of("1971-PIT", 1)
    roll(robot, 4, 1, 1)
    read(table, cash)
    assert "That card does not show it" in robot.says and not any(session.game.cards)
    robot.tap("Undo")
    roll(robot, 1, 1, 1)
    read(table, cash)
    assert session.game.cards[Side.AWAY]["b1"].cells == cash.cells
    roll(robot, 1, 1, 1)
    read(table, cash)
    assert "That card was read for Batter 1" in robot.says and list(session.game.cards[Side.AWAY]) == ["b1"]


def test_a_slow_reading_goes_to_the_man_it_was_laid_for_and_loses_no_die(table):
    robot, session, (cash, robertson) = table.robot, nameless_game(table.robot), cards_of("1971-PIT", 2)
    laid_cards, go_on = robot.console.controller.laid_cards, threading.Event()
    table.reader.later(go_on.wait, 60)
    roll(robot, 1, 1, 1)
    table.lay_until(Cue.SLIDE, cash, HERE)
    robot.tap("strikeout")
    roll(robot, 1, 1, 1)
    table.lay_until(Cue.TAKEN, cash, AN_INCH_ON)
    table.scan(robertson)
    robot.tap("strikeout")
    roll(robot, 5)
    go_on.set()
    table.reader.later(int).result()
    robot.console.tick()
    assert len(robot.console.controller.roller.missing) == 2
    roll(robot, 1, 1)
    robot.wait_for(lambda: not laid_cards.has_news)
    hand = session.game.cards[Side.AWAY]
    assert (hand["b1"].cells, hand["b2"].cells) == (cash.cells, robertson.cells)


def test_a_reading_that_comes_after_the_last_out_leaves_the_game_over(robot):
    session, (cash,) = printed_game(robot), cards_of("1971-PIT", 1)
    session.quick_play(whole_game=True)
    facts = session.game.facts
    session.learn_card(Side.AWAY, CASH, cash.cells)
    assert session.state.over and robot.console.store.load(session.game.id).facts == facts


def test_a_doubtful_cell_is_asked_with_its_picture_when_the_dice_first_land_there(robot):
    (cash,) = cards_of("1971-PIT", 1)
    keep(cash.in_doubt("column 1 2", "HOMERUN"))
    session = printed_game(robot)
    roll(robot, 1, 1, 1)
    assert robot.buttons.index("HOMERUN") < robot.buttons.index(cash.cells["column 1 2"])
    robot.tap("Something else")
    assert "split" in robot.buttons
    robot.tap("Undo")
    roll(robot, 1, 1, 1)
    robot.tap("HOMERUN")
    assert session.state.score == (1, 0)
    session = printed_game(robot)
    roll(robot, 1, 1, 1)
    assert session.state.score == (1, 0)


def test_a_doubtful_range_is_shown_for_a_number_in_it(robot):
    statis = find_ruleset("statis-pro")
    (cash,) = cards_of("1971-PIT", 1, statis)
    keep(cash.in_doubt("bat w"), ruleset=statis)
    session, number = printed_game(robot, statis), cash.cells["bat w"][:2]
    roll(robot, 6, 6, *number, 10)
    assert isinstance(session.question, Reading) and "Something else" in robot.buttons
    robot.tap("W")
    assert session.state.occupied


def test_the_first_format_of_doubts_is_read_and_a_damaged_or_another_cards_is_not(home):
    folder, cells = home / "doubts" / STRAT.id, {"running": "1-14", "column 1 3": "flyball (cf) B"}
    folder.mkdir(parents=True)
    shutil.copy(SAMPLE, folder / "cash-0123abcd.json")
    (folder / "cash-ffffffff.json").write_bytes(SAMPLE.read_bytes()[:200])
    (doubt,) = doubts_of(STRAT, Player(CASH, "Dave Cash"), cells | {"stealing": "B"})
    assert (doubt.key, doubt.guesses) == ("column 1 2", ("groundball (3b) A", "groundball (3b) B"))
    assert decoded(doubt.jpeg).shape == (46, 170, 3)
    assert doubts_of(STRAT, Player("cashno01", "Norm Cash"), cells | {"running": "1-9"}) == []


def test_a_backup_carries_the_pictures_of_doubtful_cells(home, tmp_path):
    (cash,) = cards_of("1971-PIT", 1)
    keep(cash.in_doubt("column 1 2"))
    before = doubts_of(STRAT, cash.player, cash.cells)
    assert CliRunner().invoke(main, ["backup", str(tmp_path / "all.pressbox")]).exit_code == 0
    shutil.rmtree(home / "doubts")
    assert CliRunner().invoke(main, ["restore", str(tmp_path / "all.pressbox")]).exit_code == 0
    assert before and doubts_of(STRAT, cash.player, cash.cells) == before


def test_known_cards_make_a_lineup_and_bring_in_a_pinch_hitter(table):
    robot, (cash, robertson, clemente) = table.robot, cards_of("1971-PIT", 3)
    keep(cash, robertson, clemente)
    ClubChoices(STRAT, print).with_cards(find.real_club(STRAT, "1971-PIT"), printed=True, mixed=True)
    robot.tap("New game", "Baseball Classics", STRAT.name)
    table.lay_until(Cue.TAKEN, clemente, HERE)
    table.lay_until(Cue.LOOK, *cards_of("1971-SFN", 1), HERE)
    assert "on no team of yours" in robot.says
    table.lay_until(Cue.TAKEN, cash, HERE)
    robot.tap("Play ball")
    session = robot.console.controller.session
    assert [spot.player for spot in session.state.dugouts[Side.AWAY].order[:2]] == [clemente.player.id, CASH]
    assert "stargwi01" in session.game.cards[Side.AWAY]  # his mixed cards, as he chose
    reserve = session.state.bench(Side.AWAY)[0]
    table.lay(PaperCard(find.real_club(STRAT, "1971-PIT"), reserve))
    robot.wait_for(lambda: "Pinch-hit" in robot.buttons)
    robot.tap("Pinch-hit")
    assert session.state.batter == reserve


def test_a_cards_own_pictures_of_dice_are_never_thrown_and_real_ones_beside_it_are(table):
    robot, championship = table.robot, find_ruleset("championship-baseball")
    session, (cash,) = printed_game(table.robot, championship), cards_of("1971-PIT", 1, championship)
    table.lay(cash, (0.33, 0.5))
    robot.wait_for(lambda: "Dave Cash is already playing" in robot.says)
    assert not session.game.steps and not robot.console.controller.roller.thrown
    dice = [TrayDie("d6", 2, "white", (0.8, 0.3)), TrayDie("d6", 5, "white", (0.8, 0.7))]
    table.lay(cash, (0.33, 0.5), dice)
    robot.wait_for(lambda: session.game.steps)
    assert sorted(session.game.steps[0].answer.faces) == [2, 5]
