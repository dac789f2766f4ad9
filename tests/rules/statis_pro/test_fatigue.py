"""Pitcher's Stamina and Rest."""

import pytest

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.substitutions import pinch_run, relieve
from pressbox_rules.games.statis_pro.rules.fatigue import workload
from tests.rules.statis_pro.ballgame import Ballgame, on_batter, z

WALK, HOME_RUN, STRIKEOUT = (f"6 6 {number} 14" for number in ("4 2", "2 7", "3 8"))


def spent(game):
    return workload(game.state, game.table()).spent


def repeat(game, roll, times):
    for _ in range(times):
        game.play(roll)
    return game


def pb(game):
    return game.notes[0].split()[-1]


def test_stamina_a_grand_slam_costs_five():
    game = repeat(Ballgame(), WALK, 3)
    assert game.notes[1] == "SR 11 of 14, innings 0.0 of 7"
    game.play(HOME_RUN)
    assert game.notes[1] == "SR 6 of 14, innings 0.0 of 7"


def test_stamina_inherited_runners_are_not_his():
    game = repeat(Ballgame(), WALK, 2)
    game.add(*relieve(game.state, "knox-adeyemi")).play(WALK)
    game.add(*pinch_run(game.state, 1, "kit-fennimore")).play(HOME_RUN)
    assert spent(game) == 4
    assert game.notes[1].startswith("RR 0 of 4")


def test_stamina_errors_cost_nothing():
    game = repeat(Ballgame(), WALK, 1)
    game.play(on_batter(61, 18), "3 4", "11")
    assert (game.state.bases, spent(game)) == ("-23", 1)
    game.play(on_batter(61, 18), "3 4", "1")
    assert (game.state.score, spent(game)) == ((1, 0), 1)
    game.play(HOME_RUN)
    assert spent(game) == 3


def test_stamina_fried_falls_from_2_8_to_the_batters_card():
    game = Ballgame().fielder("P", sr="1")
    game.play(WALK)
    assert pb(game) == "2-7"
    game.play("6 6 1 1 14")
    assert pb(game) == "4-7"
    assert game.ask("1 1 2 7 3").result == "home_run"
    repeat(game, STRIKEOUT, 6)
    assert pb(game) == "2-6"
    assert game.notes[2] == "Tired -3 on his PB"
    assert [pb(repeat(game, WALK, 1)) for _ in range(3)] == ["2-5", "2-4", "2-3"]
    assert pb(repeat(game, WALK, 1)) == "gone"
    assert game.ask("1 1 2 7 3").result == "home_run"


def test_stamina_buehler_at_4_9_lasts_six_innings():
    game = repeat(Ballgame().fielder("P", ip_start="4.9"), STRIKEOUT, 32)
    assert pb(game) == "2-8"
    assert pb(repeat(game, STRIKEOUT, 4)) == "2-7"
    assert pb(repeat(game, WALK, 1)) == "4-7"


@pytest.mark.parametrize(("average", "innings"), [("0.9", 1), ("1.0", 1), ("1.2", 2)])
def test_stamina_a_relievers_innings(average, innings):
    game = repeat(Ballgame(), STRIKEOUT, 6)
    game.add(*relieve(game.state, "knox-adeyemi")).fielder("P", ip_relief=average)
    assert pb(repeat(game, STRIKEOUT, 6 * innings - 4)) == "2-8"
    assert pb(repeat(game, STRIKEOUT, 4)) == "2-7"


def test_a_pitcher_named_before_the_first_pitch_is_the_starter():
    game = Ballgame()
    assert game.add(*relieve(game.state, "drew-falkner")).notes[1].startswith("SR 14 of 14")


def test_plays_that_the_umpire_enters_count():
    game = Ballgame()
    game.add(plays.hit(game.state, 2)).place("--3", 1)
    game.add(plays.hit(game.state, 1)).place("---", 3).place("---", 3)
    assert (spent(game), workload(game.state, game.table()).outs) == (4, 3)


def test_a_reliever_is_not_dampened_by_earlier_rain():
    game = Ballgame("1--")
    game.play(z(21))
    assert game.notes[-1] == "Rain -2 on his PB"
    assert pb(game.add(*relieve(game.state, "knox-adeyemi"))) == "2-8"


def test_a_fielder_on_the_mound_has_no_pb():
    game = Ballgame()
    game.add(*relieve(game.state, "wick-landry")).fielder("P", pb=None)
    assert game.notes == ["Landry: no PB"]
    assert game.ask("3 4 2 7 3").result == "home_run"
