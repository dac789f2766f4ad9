"""The rulebook's worked examples, each named for its section."""

import pytest

from pressbox_rules.games.championship_baseball import RULESET
from pressbox_rules.table.cards import Origin
from tests.rules.championship_baseball.board import ROLL, board, with_card


def test_the_game_begins_madlock_on_1_and_5_has_a_possible_double_to_left():
    game = with_card(board(), "madlock")
    assert game.ask("1 5").text == "Fly to left field. A possible double. Caught or a hit?"
    assert game.ask("1 5", "A hit", "Stop").tally == (0, 0, "-2-")


def test_the_game_begins_the_key_is_read_low_die_first():
    game = with_card(board(), "madlock")
    assert game.ask("5 2").facts == game.ask("2 5").facts
    assert game.ask("5 2").why[0].endswith("key, 2-5: OUT; GB 3RD; DP (rulebook)")


@pytest.mark.parametrize("marker", "123")
@pytest.mark.parametrize("space", "123")
def test_possible_hits_a_fly_to_right_is_caught_only_when_the_numbers_match(marker, space):
    outcome = board("FLY RF; SINGLE", "1--", rules=["hit-markers"]).ask(ROLL, marker, space)
    assert outcome.tally == ((0, 1, "1--") if marker == space else (0, 0, "12-"))


def test_moving_round_the_bases_a_grounder_past_the_second_baseman_is_a_single():
    outcome = board("GB 2ND; SINGLE").ask(ROLL, "A hit", "Stop")
    assert (outcome.result, outcome.tally) == ("single", (0, 0, "1--"))


def test_moving_round_the_bases_a_single_moves_men_on_second_and_third_up_one():
    assert board("GB TH INF SINGLE", "-23").ask(ROLL, "Stop").tally == (1, 0, "1-3")


def test_moving_round_the_bases_ra2_sends_the_man_on_first_to_third():
    assert board("FLY RF; SINGLE; RA2", "1--").ask(ROLL, "A hit", "Stop").tally == (0, 0, "1-3")


def test_extra_bases_a_single_stretched_is_a_double():
    outcome = board("GB TH INF SINGLE").ask(ROLL, "2", "4")
    assert (outcome.result, outcome.tally) == ("double", (0, 0, "-2-"))


@pytest.mark.parametrize(("bases", "safe_on"), [("1--", [4, 5, 6]), ("-2-", [5, 6])])
def test_stealing_yount_with_a_speed_of_2(bases, safe_on):
    results = {die: board(bases=bases, speed=2).ask("steal", str(die)).result for die in range(1, 7)}
    assert results == {die: "stolen_base" if die in safe_on else "caught_stealing" for die in range(1, 7)}


@pytest.mark.parametrize(("bases", "after"), [("1--", (0, 2, "---")), ("-2-", (0, 1, "--3"))])
def test_tagging_up_sax_makes_10_on_smiths_fly_to_right(bases, after):
    game = with_card(board(bases=bases, speed=4, rules=["hopeless-tries"]), "ozzie-smith")
    outcome = game.ask("1 2", "2", "6")
    assert "OUT; FLY RF (rulebook)" in outcome.why[0]
    assert outcome.why[-1].startswith("Die 6 + speed 4 + power 0")
    assert outcome.tally == after


def test_ra1_symbol_every_runner_moves_up_with_no_roll():
    outcome = board("OUT; FLY CF; RA1", "123").ask(ROLL)
    assert (outcome.result, outcome.tally) == ("sacrifice", (1, 1, "-23"))


def test_double_play_a_grounder_to_third_goes_round_the_horn():
    outcome = board("OUT; GB 3RD; DP", "1--").ask(ROLL)
    assert (outcome.result, outcome.tally) == ("double_play", (0, 2, "---"))
    assert [move.fielders for move in outcome.plays[0].moves] == [(5, 4), (4, 3)]


def test_impossible_plays_a_double_play_with_nobody_on_is_one_out():
    outcome = board("OUT; GB 3RD; DP").ask(ROLL)
    assert (outcome.result, outcome.tally) == ("out", (0, 1, "---"))


def test_figures_6_and_7_only_the_ratings_that_the_book_leaves_out_are_house():
    def house(card_id):
        card = RULESET.built_in_cards[card_id]
        assert card.cells["key 6-6"] == "HOME RUN"
        return {key for key in RULESET.cell_forms if card.cell(key).origin is Origin.HOUSE}

    assert (house("madlock"), house("ozzie-smith")) == ({"speed", "power"}, {"speed"})
