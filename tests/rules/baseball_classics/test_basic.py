"""Sections 3 and 4."""

import pytest

from pressbox_rules.baseball import substitutions
from pressbox_rules.baseball.facts import Ball, DueUp
from pressbox_rules.baseball.teams import Position, Side
from pressbox_rules.games.baseball_classics import RULESET
from pressbox_rules.table.lookup import Query, resolve
from tests.rules.baseball_classics.table_for_tests import BAT, PITCH, PRINTED, Classics, without_dh


def printed(bases="---", outs=0):
    return Classics(bases, outs, clubs=PRINTED)


def test_section_3_example_binary_one_reads_the_batters_card():
    game = printed()
    assert game.ask("1 3 2 2").text == "What does Batter 1's card say on row 7?"
    assert game.play("1 3 2 2", "Strikeout").result == "strikeout"


def test_section_4_brackets_example_a_double_becomes_a_popout():
    (play,) = Classics().bats("[Double]").play(BAT, "0").plays
    assert (play.outs, play.ball) == (1, Ball.POP)


def test_section_4_example_1_strikeout():
    outcome = printed().play("0 5 4 2", "Strikeout")
    assert outcome.result == "strikeout"
    assert outcome.why == ["Starter's pitching card, row 11: Strikeout (owner)"]


@pytest.mark.parametrize(("bases", "outs"), [("---", 0), ("1--", 2)])
def test_section_4_example_2_groundout(bases, outs):
    assert printed(bases, outs).play("1 6 6 6", "Double Play").tally == (0, outs + 1, "---")


def test_section_4_example_3_home_run():
    assert printed().play("1 1 1 2", "Home Run").tally == (1, 0, "---")


def test_section_4_example_4_double_play():
    outcome = printed("1--").play("1 2 1 2", "Double Play")
    assert (outcome.result, outcome.tally) == ("double_play", (0, 2, "---"))


def test_section_4_example_5_starred_groundout():
    assert printed("-2-", 1).play("0 2 3 1", "Groundout*").tally == (0, 2, "--3")


@pytest.mark.parametrize(
    ("result", "bases", "outs", "tally"),
    [
        ("Single", "123", 0, (1, 0, "123")),
        ("Double", "12-", 0, (1, 0, "-23")),
        ("Triple", "1-3", 2, (2, 2, "--3")),
        ("Home Run", "123", 0, (4, 0, "---")),
        ("Walk", "1-3", 0, (0, 0, "123")),
        ("Popout", "123", 0, (0, 1, "123")),
        ("Lineout", "123", 0, (0, 1, "123")),
        ("Flyout", "--3", 0, (0, 1, "--3")),
        ("(Flyout)", "-23", 1, (1, 2, "-2-")),
        ("(Flyout)", "-23", 2, (0, 3, "---")),
        ("(Flyout)", "1--", 0, (0, 1, "1--")),
        ("Flyout*", "123", 0, (1, 1, "1-3")),
        ("Flyout*", "123", 2, (0, 3, "---")),
        ("Groundout*", "123", 1, (1, 2, "-23")),
        ("Groundout*", "123", 2, (0, 3, "---")),
        ("Triple Play", "12-", 0, (0, 3, "---")),
        ("Triple Play", "--3", 0, (0, 2, "---")),
        ("Triple Play", "---", 0, (0, 1, "---")),
    ],
)
def test_page_16_results(result, bases, outs, tally):
    assert Classics(bases, outs).bats(result).play(BAT).tally == tally


@pytest.mark.parametrize(
    ("result", "bases", "endings"),
    [
        ("Groundout", "1--", {(0, 1, "1--")}),
        ("Groundout", "-2-", {(0, 1, "-2-")}),
        ("Groundout", "--3", {(0, 1, "--3")}),
        ("Groundout", "12-", {(0, 1, "12-"), (0, 1, "1-3"), (0, 1, "-23")}),
        ("Groundout", "1-3", {(1, 1, "1--"), (0, 1, "-23")}),
        ("Groundout", "-23", {(0, 1, "-23"), (1, 1, "1--")}),
        ("Groundout", "123", {(0, 1, "123"), (1, 1, "12-"), (1, 1, "1-3"), (1, 1, "-23")}),
        ("Double Play", "-2-", {(0, 1, "-2-")}),
        ("Double Play", "12-", {(0, 2, "-2-"), (0, 2, "--3")}),
        ("Double Play", "1-3", {(1, 2, "---"), (1, 1, "1--"), (0, 1, "-23")}),
        ("Double Play", "-23", {(0, 1, "-23"), (1, 1, "1--")}),
        ("Double Play", "123", {(0, 2, "-23"), (1, 2, "-2-"), (1, 2, "--3")}),
    ],
)
def test_pages_18_and_19_force_and_double_play_tables(result, bases, endings):
    assert Classics(bases).bats(result).endings(BAT) == endings


@pytest.mark.parametrize("bases", ["12-", "1-3", "-23", "123"])
def test_with_two_out_a_groundout_asks_nothing_and_scores_no_run(bases):
    assert Classics(bases, 2).bats("Groundout").play(BAT).tally == (0, 3, "---")


def test_a_pitchers_bracket_stands_on_zero_and_is_else_a_lineout_into_all_it_can():
    game = Classics("1--").pitches("[Single]")
    assert game.ask(PITCH, "0").tally == (0, 0, "12-")
    assert game.ask(PITCH, "1").tally == (0, 2, "---")


def test_a_lead_runner_on_second_may_tag_up_and_the_catch_counts_towards_two_out():
    for outs, tally in ((0, (0, 2, "---")), (1, (0, 2, "--3"))):
        game = Classics("-2-", outs).bats("(Flyout)").rate(2, run="yellow")
        assert game.ask(BAT, "Hold").tally == (0, outs + 1, "-2-")
        assert game.ask(BAT, "Tag up", "1 2 1").tally == tally


def test_page_62_a_pitcher_bats_on_the_column_for_the_hand_he_faces():
    def event(throws):
        return (
            resolve(RULESET, Query(RULESET.id, "pitcher-2a", throws=throws, roll=("1 1 1 1",))).facts[0].event
        )

    assert (event("L"), event("R")) == ("double", "walk")


def test_an_unnamed_pitcher_at_bat_is_asked_for_his_batting_card_and_the_others_hand():
    game = Classics(clubs=without_dh(PRINTED)).add(DueUp(Side.AWAY, 9))
    assert game.play("1 1 1 3", "pitcher-3a", "Left").result == "home_run"


def test_a_fielder_pitches_on_the_house_card():
    game = Classics()
    game.add(*substitutions.change_position(game.state, 1, Position.PITCHER))
    assert game.play(PITCH).why == ["Stand-in card, fielder pitching, row 7: Walk (house)"]


def test_the_only_basic_call_is_the_intentional_walk():
    game = Classics("123")
    assert game.calls == ["walk"]
    assert game.play("walk").tally == (1, 0, "123")
