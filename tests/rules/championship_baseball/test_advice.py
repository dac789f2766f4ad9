"""What the computer advises on the bases and with the markers."""

import random

import pytest

from pressbox_rules.games.championship_baseball import RULESET
from pressbox_rules.table.charts import with_owners_cells
from tests.rules.championship_baseball.board import ROLL, board, last_of_the_ninth, printed
from tests.rules.harness import BASE_OUT_STATES, AtRandom, Game


def advised(game, explaining=True, owned=None):
    plain = game.table

    def table(answers=None):
        made = plain(answers)
        made.advising, made.explaining = True, explaining
        made.charts = with_owners_cells(made.charts, owned or {})
        return made

    game.table = table
    return game


def steal_advice(game):
    return next(call.advice for call in advised(game).ask().calls if call.name == "steal")


def test_only_the_fast_are_advised_to_steal():
    assert steal_advice(board(bases="1--", speed=2)) == 0
    assert steal_advice(board(bases="1--", speed=4)) == 1
    assert steal_advice(board(bases="--3", speed=4)) == 0


def test_an_owners_chart_changes_the_advice():
    easier = advised(board(bases="1--", speed=2), owned={("baserunning", "steal", "second"): "4"})
    assert steal_advice(easier) > 0
    harder = advised(
        board("OUT; FLY CF", "--3", speed=4, power=3), owned={("baserunning", "tag up", "home"): "13"}
    )
    assert harder.ask(ROLL).advice == (1, 0)


def test_a_steal_that_could_win_the_game_is_advised():
    assert steal_advice(last_of_the_ninth("WALK", "1--", outs=1)) == 1


def test_of_two_runners_the_likelier_steals():
    assert advised(board(bases="1-3", speed=4)).ask("steal").advice == (0, 1)


def test_a_stretch_is_rare_and_for_the_fast():
    assert advised(board("GB TH INF SINGLE", speed=2)).ask(ROLL).advice == (1, 0)
    assert 0 < advised(board("GB TH INF SINGLE", speed=4)).ask(ROLL).advice[1] < 0.1


@pytest.mark.parametrize(("outs", "speed", "goes"), [(0, 2, 0), (1, 2, 1), (0, 4, 1), (1, 0, 0)])
def test_a_runner_tags_up_on_longer_odds_when_the_catch_is_the_second_out(outs, speed, goes):
    game = advised(board("OUT; FLY CF", "--3", outs, speed=speed, power=3))
    assert game.ask(ROLL).advice == (1 - goes, goes)


def test_caught_or_a_hit_is_a_report_so_there_is_no_advice():
    question = advised(board("FLY LF; DOUBLE")).ask(ROLL)
    assert (question.options, question.advice) == (("Caught", "A hit"), ())


def test_markers_are_mixed_evenly_and_the_fielder_cannot_see_them():
    game = advised(board("FLY LF; DOUBLE", rules=["hit-markers"]))
    assert game.ask(ROLL).secret
    for question in [game.ask(ROLL), *(game.ask(ROLL, marker) for marker in "123")]:
        assert question.advice == pytest.approx((1 / 3,) * 3)


@pytest.mark.parametrize(("bases", "outs"), BASE_OUT_STATES)
def test_advice_on_printed_cards_asks_nothing_more(bases, outs):
    for lines in ((), (ROLL, "OUT; FLY"), (ROLL, "GB TH INF SINGLE")):
        plain, helped = printed(bases, outs).ask(*lines), advised(printed(bases, outs)).ask(*lines)
        assert getattr(helped, "text", None) == getattr(plain, "text", None)
        if hasattr(helped, "options"):
            assert sum(helped.advice) == pytest.approx(1)


def test_the_same_answers_make_the_same_game_with_no_explaining():
    games = [advised(Game(RULESET, rules=["hit-markers"]), explaining) for explaining in (True, False)]
    for game in games:
        answers = AtRandom(random.Random(3), 0.15)
        while not game.state.over:
            game.add(*game.run(answers).facts)
    assert games[0].history == games[1].history
