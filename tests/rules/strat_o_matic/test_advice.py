"""What the computer is told to do, and that telling it changes nothing."""

import random

import pytest

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import DueUp
from pressbox_rules.baseball.teams import Side
from pressbox_rules.games.strat_o_matic import RULESET
from pressbox_rules.games.strat_o_matic.computer.scout import SCOUT
from pressbox_rules.games.strat_o_matic.rules import cards, fatigue
from pressbox_rules.table.asks import Choice
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import with_owners_cells
from tests.rules import short_cuts
from tests.rules.harness import BASE_OUT_STATES, AtRandom, Game
from tests.rules.strat_o_matic.dugout import (
    MISC,
    OWN,
    game,
    last_of_the_ninth,
    put_on_card,
    samples,
    strike_out,
)
from tests.rules.strat_o_matic.test_whole_games import Loaded


def advised(made):
    plain = made.table

    def table(answers=None):
        its = plain(answers)
        its.advising = True
        return its

    made.table = table
    return made


def calls(made):
    return {call.name: call.advice for call in advised(made).ask().calls}


def rated(**cells):
    return cards.AVERAGE_RATINGS | cells


def pick(made, card, *lines):
    question = advised(put_on_card(made, card)).ask("4 3 4", *lines)
    return question.options[question.advice.index(1)]


def test_only_good_runners_are_advised_to_steal():
    often = [calls(game("1--", 1, ratings=rated(stealing=grade)))["steal"] for grade in cards.STEALING]
    assert often == sorted(often, reverse=True)
    assert often[0] > 0.5
    assert often[-1] == 0
    assert calls(game(ratings=rated(stealing="AAA")).place("1--", 1, (9, 0)))["steal"] == 0


def test_the_defence_throws_for_the_runner_it_can_catch():
    for slow, base in ((1, "Second"), (2, "Third")):
        made = game("12-", 2, ratings=rated(stealing="AAA"))
        made.set_cells(Side.AWAY, made.state.player_on(slow), {"stealing": "E"})
        question = advised(made).ask("steal", "Double")
        assert question.options[question.advice.index(1)].startswith(base)


def test_a_helpless_batter_bunts_and_a_slugger_does_not():
    def bunts(text):
        made = game("1--")
        made.set_cells(Side.AWAY, made.state.batter, dict.fromkeys(cards.KEYS[cards.BATTING], text))
        return calls(made)["bunt"]

    assert bunts("strikeout") > 0.5
    assert bunts("HOMERUN") == 0


def with_column(monkeypatch, chart, columns, text):
    """The owner has typed that text all the way down these columns."""
    rows = RULESET.chart_forms[chart].rows
    owned = {(chart, column, row): text for column in columns for row in rows}
    monkeypatch.setitem(RULESET.__dict__, "charts", with_owners_cells(RULESET.charts, owned))


@pytest.mark.parametrize(
    ("call", "chart", "columns", "good", "bad"),
    [
        ("steal", "stealing", ["second"], "1-20", "1-1"),
        ("bunt", "bunting", ["sacrifice"], "single", "double play"),
        ("bunt", "average-card", "123456", "strikeout", "HOMERUN"),
    ],
)
def test_an_owners_chart_changes_the_advice(monkeypatch, call, chart, columns, good, bad):
    with_column(monkeypatch, chart, columns, good)
    assert calls(game("1--"))[call] > 0.1
    with_column(monkeypatch, chart, columns, bad)
    assert calls(game("1--"))[call] == 0


def test_an_owners_x_chart_changes_what_swinging_away_is_worth(monkeypatch):
    def bunts():
        made = game("1--")
        all_x = dict.fromkeys(cards.KEYS[cards.PITCHING], "FLYBALL (cf) X")
        return calls(made.set_cells(Side.HOME, made.state.pitcher, all_x))["bunt"]

    with_column(monkeypatch, "x-cf", ["3"], "flyball C")
    assert bunts() > 0.5
    with_column(monkeypatch, "x-cf", ["3"], "HOMERUN")
    assert bunts() == 0


def test_the_infield_comes_in_only_for_a_run_that_matters():
    assert calls(last_of_the_ninth("--3", 1))["infield-in"] == 1
    assert calls(last_of_the_ninth("--3", 2))["infield-in"] == 0
    assert calls(last_of_the_ninth("--3", 1, behind=4))["infield-in"] == 0


def test_a_runner_is_sent_by_his_speed_and_the_outs():
    assert pick(game("-2-", 2), "SINGLE") == "Try for home"
    assert pick(game("-2-", 0), "SINGLE") == "Hold at third"
    assert pick(game("--3", 1), "flyball (rf) B?") == "Try for home"
    assert pick(game("--3", 1, ratings=rated(running="1-3")), "flyball (rf) B?") == "Hold at third"


def test_rare_plays_choices():
    assert pick(last_of_the_ninth("1-3", 0), "gb(p)X", "1 1", MISC, "14").startswith("Cut it off")
    assert pick(last_of_the_ninth("1-3", 2, behind=2), "gb(p)X", "1 1", MISC, "14") == "Run him down"
    assert pick(last_of_the_ninth("123", 0), "gb(p)X", "1 1", MISC, "12").startswith("Home")
    assert pick(game("--3", 0), "gb(p)X", "1 1", MISC, "10") == "Hold at third"
    assert pick(game("--3", 2), "gb(p)X", "1 1", MISC, "10") == "Try for home"
    assert pick(game(), "gb(p)X", "1 1", OWN, "17", "1") == "Hold at second"
    assert pick(game(rules=["my-booklet"]), "gb(ss)X", "1 1", OWN, "1") == "Use the X chart"


@pytest.mark.parametrize(("bases", "outs"), BASE_OUT_STATES)
def test_advice_asks_nothing_of_printed_cards(bases, outs):
    made = game(bases, outs, ratings={}, printed_charts=True)
    plain = made.ask()
    question = advised(made).ask()
    assert (question.text, [call.name for call in question.calls]) == (
        plain.text,
        [call.name for call in plain.calls],
    )
    assert all(0 <= call.advice <= 1 for call in question.calls)
    assert SCOUT.weariness(made.state, made.table()) == 0


class Watched(AtRandom):
    def answer(self, question):
        if isinstance(question, Choice) and not question.weights and "Who comes in" not in question.text:
            assert sum(question.advice) == 1, question.text
        return super().answer(question)


def test_every_choice_in_games_full_of_rare_plays_has_advice():
    for seed in range(4):
        made = advised(Game(RULESET, rules=["rare-plays"], clubs=samples()))
        answers = Loaded(Watched(random.Random(seed), calls=0.15))
        while not made.state.over:
            made.add(*made.run(answers).facts)


def test_simulated_games_are_the_same_with_no_short_cuts(monkeypatch):
    how = RULESET, ["rare-plays"], samples(), 25
    assert short_cuts.games(*how) == short_cuts.games_in_full(monkeypatch, *how)


def test_weariness_is_the_outs_in_the_weak_row_and_an_undo_takes_it_back():
    made = game(ratings={"pow": "1"})
    for column, text in zip(cards.PITCHING, ("strikeout", "WALK", "SINGLE* 1-10 lineout 11-20"), strict=True):
        made.set_cells(Side.HOME, made.state.pitcher, {cards.cell_key(column, fatigue.WEAK_ROW): text})
    strike_out(made)
    state, history = made.state, list(made.history)
    for _ in range(3):
        made.add(plays.free_pass(made.state))
    assert SCOUT.weariness(made.state, made.table()) == pytest.approx(6 / 216 * 0.73)
    made.state, made.history = state, history
    made.add(*[DueUp(Side.AWAY, 1)] * 3)
    assert SCOUT.weariness(made.state, made.table()) == 0


def test_an_unread_card_is_average():
    batter, pitcher = game().state.batter, game().state.pitcher
    assert SCOUT.report(batter, Card(), RULESET.charts).batting == pytest.approx(0)
    report = SCOUT.report(pitcher, Card(), RULESET.charts)
    assert report.pitching == pytest.approx(0)
    assert report.batting < -0.05
