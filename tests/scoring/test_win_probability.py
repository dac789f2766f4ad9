import pytest

from pressbox_rules.baseball.facts import GameCalled
from pressbox_rules.baseball.scoring import win_probabilities, win_probability
from pressbox_rules.baseball.scoring.chances import fitted_model
from tests.scoring.ballpark import Game


def chance(plays, **more):
    return win_probability(Game(plays, **more).state)


@pytest.mark.parametrize("innings", [1, 5, 7, 9])
def test_a_game_of_any_length_starts_even(innings):
    assert chance("", innings=innings) == pytest.approx(0.5, abs=0.001)


def test_runners_and_runs_help_the_team_at_bat():
    chances = [chance(plays) for plays in ("HR", "T9", "D7", "W", "", "K", "---", "--- W", "--- HR")]
    assert chances == sorted(set(chances))


def test_a_lead_is_safer_in_a_shorter_game():
    assert chance("HR", innings=5) < chance("HR", innings=7) < chance("HR")


def test_batting_first_at_home_is_the_mirror_image():
    assert chance("HR W", home_bats_first=True) == pytest.approx(1 - chance("HR W"))


def test_a_tie_in_the_last_half_is_one_run_from_a_win():
    scoreless = fitted_model().runs["0 ---"][0]
    assert chance("--- " * 17) == chance("--- " * 23) == pytest.approx(1 - scoreless / 2, abs=0.001)


def test_the_graph_runs_from_even_to_the_result():
    game = Game("HR").finish()
    points = win_probabilities(game.setup, game.facts)
    assert (len(points), points[-1][1]) == (game.state.plays + 1, 0)
    assert win_probability(Game("K").add(GameCalled()).state) == 0.5
    assert chance("HR " * 40) < 0.001


@pytest.mark.parametrize(("state", "in_2023", "in_1968"), [("0 ---", 0.522, 0.382), ("1 1-3", 1.209, 1.037)])
def test_the_model_expects_about_as_many_runs_as_whole_leagues_scored(state, in_2023, in_1968):
    expected = sum(runs * share for runs, share in enumerate(fitted_model().runs[state]))
    assert in_1968 < expected < in_2023 * 1.1
