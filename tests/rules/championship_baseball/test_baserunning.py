"""Stretching, stealing and tagging up, against the book's three charts."""

import pytest

from tests.rules.championship_baseball.board import ROLL, board, last_of_the_ninth, printed


@pytest.mark.parametrize(
    ("line", "bases", "lead_up", "needed"),
    [
        ("FLY LF; SINGLE", "---", (ROLL, "A hit", "2"), 6),
        ("FLY LF; DOUBLE", "---", (ROLL, "A hit", "2"), 7),
        ("FLY LF; TRIPLE", "---", (ROLL, "A hit", "2"), 9),
        ("WALK", "1--", ("steal",), 6),
        ("WALK", "-2-", ("steal",), 7),
        ("WALK", "--3", ("steal",), 9),
        ("OUT; FLY LF", "1--", (ROLL, "2"), 11),
        ("OUT; FLY LF", "-2-", (ROLL, "2"), 10),
        ("OUT; FLY LF", "--3", (ROLL, "2"), 9),
    ],
)
def test_baserunning_charts(line, bases, lead_up, needed):
    tagging = line.startswith("OUT")
    for speed in range(5):
        game = board(line, bases, speed=speed, power=2, rules=["hopeless-tries"])
        for die in range(1, 7):
            safe = die + speed + 2 * tagging >= needed
            assert game.ask(*lead_up, str(die)).tally[1] == tagging + (not safe)


def test_a_stretched_triple_is_a_home_run():
    outcome = board("FLY LF; TRIPLE", "1--", speed=4).ask(ROLL, "A hit", "2", "5")
    assert (outcome.result, outcome.tally) == ("home_run", (2, 0, "---"))


def test_a_batter_out_stretching_keeps_his_hit_and_the_run_counts_even_with_two_out():
    outcome = board("FLY RF; SINGLE", "--3", outs=2).ask(ROLL, "A hit", "2", "1")
    assert (outcome.result, outcome.tally) == ("single", (1, 3, "---"))


def test_a_stretch_is_one_base_and_moves_no_other_runner():
    assert board("FLY RF; SINGLE; RA2", "1--").ask(ROLL, "A hit", "2", "6").tally == (0, 0, "-23")


def test_only_a_runner_with_an_empty_base_ahead_may_steal():
    assert board(bases="12-").ask("steal", "6").tally == (0, 0, "1-3")
    assert board(bases="123", speed=4).ask("steal", "6").tally == (1, 0, "12-")
    assert [call.name for call in board().ask().calls] == ["walk"]


def test_with_two_who_could_steal_the_manager_picks_and_the_batter_stays_up():
    game = board(bases="1-3", speed=3)
    assert game.ask("steal").details == ("17% safe", "67% safe")
    outcome = game.ask("steal", "2", "3")
    assert (outcome.tally, outcome.after.batter) == ((0, 0, "-23"), game.state.batter)


def test_runners_tag_up_in_turn_into_the_bases_left_empty():
    game = board("OUT; FLY CF", "123", speed=4, power=3)
    assert game.ask(ROLL).details == ("", "83% safe")
    assert game.ask(ROLL, "Hold").tally == (0, 1, "123")
    assert game.ask(ROLL, "2", "2", "Hold").result == "sacrifice"
    assert game.ask(ROLL, "2", "2", "2", "3", "2", "4").tally == (1, 1, "-23")
    assert game.ask(ROLL, "2", "1", "2", "3", "Hold").tally == (0, 2, "1-3")


def test_a_trailing_runner_may_tag_up_alone():
    assert board("OUT; FLY CF", "1-3", speed=4, power=3).ask(ROLL, "3", "6", "Hold").tally == (0, 1, "-23")


def test_the_lead_runner_may_still_tag_up_after_the_man_behind_him():
    game = board("OUT; FLY CF", "1-3", speed=4, power=3)
    assert game.ask(ROLL, "3", "6", "2", "6").tally == (1, 1, "-2-")
    assert game.ask(ROLL, "3", "1", "2", "6").tally == (1, 2, "---")
    assert board("OUT; FLY CF", "1-3", 1, speed=4, power=3).ask(ROLL, "3", "1").tally == (0, 3, "---")


def test_a_run_that_tagged_up_first_counts_before_the_third_out():
    game = board("OUT; FLY RF", "123", outs=1, speed=4, power=3)
    assert game.ask(ROLL, "2", "6", "2", "1").tally == (1, 3, "---")
    assert game.ask(ROLL, "2", "1").tally == (0, 3, "---")


def test_a_try_that_no_roll_can_win_is_not_offered():
    assert board("OUT; FLY RF", "1--", speed=4, power=0).ask(ROLL).tally == (0, 1, "1--")
    assert board("FLY RF; TRIPLE", speed=2).ask(ROLL, "A hit").result == "triple"
    assert [call.name for call in board(bases="--3", speed=2).ask().calls] == ["walk"]


def test_nobody_runs_on_once_the_winning_run_is_in():
    assert last_of_the_ninth("GB TH INF SINGLE", "--3").ask(ROLL).after.over
    assert last_of_the_ninth("OUT; FLY CF", "-23").ask(ROLL, "2", "6").after.over


def test_a_printed_rating_is_asked_for_only_when_the_die_leaves_doubt():
    assert printed("1--").ask("steal", "6").result == "stolen_base"
    assert printed("1--").ask("steal", "1").result == "caught_stealing"
    assert printed("1--").ask("steal", "3").key == "speed"
    assert printed("1--").ask("steal", "3", "3").result == "stolen_base"
    tags = (ROLL, "OUT; FLY", "2", "5")
    assert printed("--3").ask(*tags, "4").result == "sacrifice"
    assert printed("--3").ask(*tags, "2").key == "power"
    assert printed("--3").ask(*tags, "2", "1").result == "double_play"


def test_a_rating_typed_as_an_options_number_is_that_rating():
    question = printed("1--").ask("steal", "3")
    assert [question.pick(speed - 1).text for speed in (1, 2, 3, 4)] == ["1", "2", "3", "4"]
