"""Section 5: bunts, steals, extra bases and team fielding."""

import pytest

from pressbox_rules.baseball import substitutions
from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.baseball.teams import FIELD, Position
from pressbox_rules.games.baseball_classics.rules import fielding
from tests.rules.baseball_classics.table_for_tests import BAT, PRINTED, Classics


def morgan(bases, outs, rules="bunting"):
    return Classics(bases, outs, rules).rate(0, bunt="yellow")


def printed(bases, rules):
    return Classics(bases, 0, rules, clubs=PRINTED)


def test_bunting_example_1_successful_sacrifice():
    outcome = morgan("1--", 1).play("bunt", "2 3 2")
    assert (outcome.result, outcome.tally) == ("sacrifice", (0, 2, "-2-"))
    assert morgan("--3", 1).play("bunt", "Suicide", "2 3 2").plays[0].note == "Foul bunt. Strike one."


def test_bunting_example_2_unsuccessful_sacrifice():
    outcome = morgan("-2-", 1).play("bunt", "4 4 3")
    assert (outcome.result, outcome.tally) == ("out", (0, 2, "-2-"))


def test_bunting_example_3_double_play_on_a_suicide_squeeze():
    outcome = morgan("--3", 1).play("bunt", "Suicide", "6 3 4")
    assert (outcome.result, outcome.tally) == ("double_play", (0, 3, "---"))
    assert morgan("12-", 0).play("bunt", "6 3 4").tally == (0, 2, "1--")


def test_bunting_example_4_strikeout_on_a_sacrifice():
    game = morgan("1--", 0)
    assert [game.play("bunt", roll).result for roll in ("2 4 2", "6 1 1")] == ["no_play"] * 2
    assert game.notes == "Strikes 2"
    assert game.bats("Single").ask(BAT).result == "single"
    outcome = game.play("bunt", "2 5 1")
    assert (outcome.result, outcome.tally, game.notes) == ("strikeout", (0, 1, "1--"), "")


def test_strikes_outlast_a_steal():
    game = morgan("1--", 0, "bunting stealing")
    game.play("bunt", "2 4 2")
    game.play("steal", "4 3 3")
    assert game.notes == "Strikes 1"


def test_only_a_suicide_squeeze_works_on_the_dotted_square_and_only_it_sends_the_runner_on_strike_three():
    assert morgan("--3", 0).play("bunt", "Suicide", "2 4 2").tally == (1, 1, "---")
    game = morgan("--3", 0).rate(3, steal="green")
    for roll in ("2 4 2", "2 3 2"):
        assert game.play("bunt", "Safety", roll).result == "no_play"
    assert game.ask("bunt", "Safety", "2 3 2").tally == (0, 1, "--3")
    assert game.ask("bunt", "Suicide", "2 3 2", "4 3 3").tally == (0, 2, "---")
    assert game.ask("bunt", "Suicide", "2 3 2", "1 5 2").tally == (1, 1, "---")


@pytest.mark.parametrize(("bases", "outs"), [("---", 0), ("1--", 2)])
def test_a_bunt_needs_a_runner_and_fewer_than_two_out(bases, outs):
    assert "bunt" not in morgan(bases, outs).calls


def test_stealing_example_1_second_base():
    outcome = Classics("1--", 1, "stealing").rate(1, steal="green").play("steal", "6 6 2")
    assert (outcome.result, outcome.tally) == ("stolen_base", (0, 1, "-2-"))


def test_stealing_example_2_third_base():
    game = Classics("-2-", 0, "stealing").rate(2, steal="green")
    assert game.ask("steal", "1 5 2").tally == (0, 0, "--3")
    assert game.ask("steal", "6 6 2").result == "caught_stealing"


def test_stealing_example_3_unsuccessful_double_steal():
    game = Classics("1-3", 1, "stealing").rate(1, steal="blue").rate(3, steal="green")
    outcome = game.play("steal", "Double steal", "Tanaka at home", "4 3 3")
    assert (outcome.result, outcome.tally) == ("caught_stealing", (0, 2, "-2-"))


def test_no_one_steals_home_while_another_makes_the_third_out():
    game = Classics("1-3", 2, "stealing").rate(1, steal="yellow")
    assert game.play("steal", "Double steal", "Ferris at second", "2 4 2").tally == (0, 3, "---")


def test_a_red_runner_neither_steals_nor_makes_room():
    assert "steal" not in Classics("12-", 0, "stealing").rate(2, steal="red").calls
    assert printed("1--", "stealing").play("steal", "red").result == "no_play"


def test_the_odds_beside_a_steal_count_overthrows_and_errors():
    def detail(rules):
        game = Classics("1--", 0, rules).rate(1, steal="blue").fielding_points(36)
        safe = 0
        for roll in (f"{a} {b} {c}" for a in range(1, 7) for b in range(1, 7) for c in range(1, 7)):
            outcome = game.ask("steal", roll)
            if hasattr(outcome, "tally"):
                safe += outcome.tally[1] == 0
            elif outcome.text.startswith("Error!"):
                safe += 1
            else:
                safe += 1 if game.ask("steal", roll, "4 4 2").tally[1] == 0 else 55 / 216
        assert game.ask().calls[0].detail == f"{safe / 216:.0%} safe"
        return safe

    assert detail("stealing") < detail("stealing team-fielding") < detail("stealing team-fielding overthrows")


def jacobson(bases, outs):
    game = Classics(bases, outs, "extra-bases").bats("Single")
    return game.rate(game.state.occupied[0], run="yellow")


def test_advancing_example_1_first_to_third():
    assert jacobson("1--", 1).play(BAT, "Try for third", "Throw", "3 5 3", "Hold").tally == (0, 1, "1-3")


def test_advancing_example_2_the_batter_may_follow_a_throw_as_green_but_not_a_concession():
    game = jacobson("1--", 1).rate(0, run="red")
    assert game.ask(BAT, "Try for third", "No throw").tally == (0, 1, "1-3")
    outcome = game.ask(BAT, "Try for third", "Throw", "3 5 3", "Try for second", "2 4 2")
    assert (outcome.result, outcome.tally) == ("single", (0, 1, "-23"))
    assert outcome.why[-1].startswith("Running table, green")


def test_advancing_example_3_one_safe_another_thrown_out():
    outcome = jacobson("12-", 2).play(BAT, "Try to score", "Throw", "1 2 1", "Try for third", "3 2 2")
    assert outcome.tally == (1, 3, "---")


def test_advancing_example_4_scoring_from_first_on_a_single():
    game = Classics("1--", 0, "first-to-home").bats("Single").rate(1, steal="green", run="green")
    assert game.ask("hit-and-run", BAT, "Hold at third").tally == (0, 0, "1-3")
    outcome = game.ask("hit-and-run", BAT, "Try to score", "3 5 3")
    assert (outcome.tally, outcome.why[-1]) == ((1, 0, "1--"), "Running table, red, row 11: safe (house)")
    assert "hit-and-run" not in game.rate(1, run="yellow").calls


def test_a_runner_who_holds_blocks_the_one_behind():
    assert jacobson("12-", 0).play(BAT, "Try to score", "Throw", "3 5 3", "Hold").tally == (1, 0, "12-")


def test_the_winning_run_is_never_conceded_and_ends_the_questions():
    game = Classics(rules="extra-bases").skip_halves(17).place("12-", 0).bats("Single")
    assert game.play(BAT, "Try to score", "3 5 3").after.over


def test_team_fielding_example_twenty_points_is_blue():
    game = Classics(rules="team-fielding")
    for position, points in zip(FIELD, (3, 1, 2, 1, 2, 4, 2, 3, 2), strict=True):
        game.glove(position, list(fielding.POINTS)[points - 1])
    assert game.notes == "Fielding 20 blue"


def test_a_substitution_changes_the_team_rating_and_a_man_out_of_position_is_red():
    game = Classics(rules="team-fielding")
    before = fielding.known_points(game.state, game.table())
    game.add(*substitutions.replace_fielder(game.state, 8, "zeke-harmon"))
    assert fielding.known_points(game.state, game.table()) == before - 1
    game.add(*substitutions.change_position(game.state, 8, Position.SHORTSTOP))
    assert fielding.known_points(game.state, game.table()) == before + 4


def test_errors_example_1_flyout_no_error():
    game = Classics(rules="team-fielding").fielding_points(12).bats("Flyout", 16)
    assert game.play("1 6 6 4").tally == (0, 1, "---")


def test_errors_example_2_double_play_no_error():
    game = Classics("1--", 0, "team-fielding").fielding_points(15).bats("Double Play", 12)
    assert game.play("1 1 6 5", "4 4 3").tally == (0, 2, "---")


def test_errors_example_3_single_with_a_one_base_error():
    game = Classics("-2-", 0, "team-fielding").fielding_points(27).bats("Single", 16)
    assert game.play("1 4 6 6", "6 6 4", "1 3 3").tally == (1, 0, "-2-")
    box = box_score(game.setup, game.history)
    assert (box.away.hits, box.home.errors, box.away.batting[0].rbi) == (1, 1, 0)


@pytest.mark.parametrize("result", ["Walk", "Strikeout", "Home Run"])
def test_a_ball_not_in_play_has_no_error_check(result):
    assert not Classics(rules="team-fielding").bats(result, 3).play("1 1 1 1").plays[0].misplays


def test_an_error_undoes_an_out_and_the_lead_runner_may_go_on():
    game = Classics("1--", 0, "team-fielding extra-bases").bats("Double Play", 3)
    outcome = game.play("1 1 1 1", "1 1 1", "1 3 3", "Try for third", "No throw")
    assert (outcome.result, outcome.tally) == ("error", (0, 0, "1-3"))


def test_an_outfield_error_reads_the_outfield_column():
    game = Classics(rules="team-fielding").bats("Flyout", 3)
    assert game.play("1 1 1 1", "1 1 1", "6 6 6").tally == (0, 0, "--3")


def test_errors_on_a_bunt_a_steal_and_an_extra_base():
    game = Classics("1--", 0, "team-fielding bunting stealing extra-bases").bats("Single")
    botched = ("1 1 1", "1 3 3")
    assert game.ask("bunt", "3 1 1", *botched, "Hold").tally == (0, 0, "12-")
    assert game.ask("steal", "1 1 1", *botched).tally == (0, 0, "--3")
    assert game.ask("steal", "4 1 1", *botched).tally == (0, 0, "-2-")
    assert game.ask(BAT, "Try", "Throw", "5 1 1", *botched).tally == (0, 0, "1-3")
    assert game.ask(BAT, "Try", "Throw", "5 1 1", "1 1 1", "6 6 6").tally == (1, 0, "-2-")


def test_printed_ratings_are_asked_for_only_when_they_decide_something():
    game = printed("---", "team-fielding")
    assert game.ask("1 1 1 1", "Groundout", "4 4 2").result == "out"
    assert "Fielding rating at P" in game.ask("1 1 1 1", "Groundout", "2 2 2").text
    assert game.ask("1 1 1 1", "Groundout", "2 2 2", *["green"] * 9).result == "out"
