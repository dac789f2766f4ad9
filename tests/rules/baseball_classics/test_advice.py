"""The scout, and the computer's advice on calls and choices."""

import random
from dataclasses import replace

import pytest

from pressbox_rules.baseball import substitutions
from pressbox_rules.baseball.teams import Position, Setup
from pressbox_rules.computer.simulator import QuickTable, Simulator
from pressbox_rules.computer.worth import mean_worth, stakes, worth_after
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games.baseball_classics import RULESET
from pressbox_rules.games.baseball_classics.computer import prospects
from pressbox_rules.games.baseball_classics.computer.scout import SCOUT
from pressbox_rules.games.baseball_classics.rules.card_odds import NAMES
from pressbox_rules.games.baseball_classics.rules.cards import ROWS
from pressbox_rules.games.baseball_classics.rules.orders import Orders
from pressbox_rules.table.asks import Choice
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import with_owners_cells
from tests.rules import short_cuts
from tests.rules.baseball_classics.table_for_tests import BAT, PRINTED, SAMPLES, Classics, without_dh
from tests.rules.harness import BASE_OUT_STATES, AtRandom

ADVANCED = " ".join(RULESET.level("advanced"))


class Advised(Classics):
    owned = None  # the owner's chart cells

    def table(self, answers=None):
        table = super().table(answers)
        table.advising = True
        if self.owned:
            table.charts = with_owners_cells(table.charts, self.owned)
        return table

    def advice(self, *lines):
        return {call.name: call.advice for call in self.ask(*lines).calls}

    def pick(self, *lines):
        choice = self.ask(*lines)
        return choice.options[choice.advice.index(1)]

    def mix(self, *lines):
        choice = self.ask(*lines)
        return dict(zip(choice.options, choice.advice, strict=True))


def late(bases, outs, rules, score=(3, 3)):
    return Advised(rules=rules).skip_halves(17).place(bases, outs, score)


def test_no_advice_is_worked_out_unless_it_is_wanted():
    assert not any(call.advice for call in Classics("1--", 0, ADVANCED).rate(1, steal="green").ask().calls)


def test_only_a_steal_that_gains_is_advised_and_none_in_a_rout():
    often = [
        Advised("1--", 1, ADVANCED).rate(1, steal=one).advice()["steal"]
        for one in ("green", "yellow", "blue")
    ]
    assert (often[0], often[2]) == (1, 0)
    assert Advised(rules=ADVANCED).place("1--", 1, (9, 0)).rate(1, steal="green").advice()["steal"] == 0
    assert Advised("--3", 0, ADVANCED).rate(3, steal="green").advice()["steal"] == 0


def test_holding_the_runner_does_not_give_the_offence_a_second_chance():
    game = Advised("1--", 1, ADVANCED).rate(1, steal="green")
    assert game.advice()["steal"] > 0 == game.advice("hold")["steal"]


def test_a_runner_is_held_only_if_it_opens_no_hole():
    game = Advised("1--", 1, ADVANCED).rate(1, steal="green")
    for row in ROWS:
        game.pitches("Groundout", row)
    assert game.advice()["hold"] == 1
    assert game.pitches("[Strikeout]", 10).advice()["hold"] == 0


def test_a_good_bunter_bunts_for_the_winning_run_but_not_with_two_strikes():
    game = late("-2-", 0, "bunting").rate(0, bunt="red")
    for row in ROWS:
        game.pitches("Strikeout", row)
    assert game.advice()["bunt"] == 0
    assert game.rate(0, bunt="green").advice()["bunt"] == 1
    for _ in range(2):
        game.play("bunt", "5 5 5")
    assert game.advice()["bunt"] == 0


def test_the_infield_comes_in_for_a_run_that_matters():
    rules = "contact-play infield-in"
    assert late("--3", 1, rules).advice("contact")["infield-in"] == 1
    assert late("--3", 1, rules).advice()["infield-in"] == 0  # he is not going
    rout = late("--3", 1, rules, (12, 3))
    assert rout.advice()["contact"] == 1 and rout.advice("contact")["infield-in"] == 0


def test_a_runner_is_sent_by_his_odds_and_the_outs():
    def sent(outs, colour):
        return Advised("-2-", outs, "extra-bases").rate(2, run=colour).bats("Single").pick(BAT)

    assert (sent(0, "red"), sent(2, "red"), sent(1, "green")) == ("Hold at third", *["Try to score"] * 2)


def test_the_defence_throws_at_the_runner_it_can_get():
    game = Advised("1-3", 0, "stealing").rate(1, steal="green").rate(3, steal="blue")
    assert game.pick("steal", "Double").endswith("at home")
    assert game.pick("steal").endswith("steals second")


@pytest.mark.parametrize("rules", ["", "showdown"])
def test_each_result_is_worth_what_the_rules_make_of_it(rules):
    for bases, outs in BASE_OUT_STATES:
        game = Advised(bases, outs, rules)
        endings = prospects.result_endings(RULESET.charts, game.rules, bases, outs, Orders())
        picks = ("Swing", "No play") if rules and bases != "---" else ()
        for result in NAMES:
            worth = mean_worth(stakes(game.state), endings[result])
            outcome = game.bats(result).ask(*picks, BAT)
            if isinstance(outcome, Choice):
                if result == "(Flyout)":
                    continue  # a tag-up is a roll
                outcome = game.ask(*picks, BAT, game.pick(*picks, BAT))
            assert worth == pytest.approx(worth_after(game.state, outcome.plays[-1]), abs=0.004), (
                bases,
                result,
            )


@pytest.mark.parametrize(
    ("chart", "column", "cell", "call", "bases", "outs"),
    [
        ("stealing", "green", "out", "steal", "1--", 1),
        ("bunting", "green", "double play", "bunt", "1-3", 1),
        ("stealing", "yellow", "out", "hit-and-run", "1--", 1),
        ("play-action", "0 green", "swing away", "hold", "1--", 1),
    ],
)
def test_an_owners_chart_changes_the_advice(chart, column, cell, call, bases, outs):
    game = Advised(bases, outs, ADVANCED).rate(1, steal="green").rate(0, bunt="green")
    for row in ROWS:
        game.pitches("Strikeout" if int(row) < 10 else "Groundout", row)
    before = game.advice()[call]
    columns = (column, "1 green") if chart == "play-action" else (column,)
    game.owned = {(chart, one, row): cell for one in columns for row in ROWS}
    assert before > game.advice()[call]


def test_an_owners_running_table_holds_a_runner():
    game = Advised("-2-", 2, "extra-bases").rate(2, run="green").bats("Single")
    assert game.pick(BAT) == "Try to score"
    game.owned = {("running", "green", row): "out" for row in ROWS}
    assert game.pick(BAT) == "Hold at third"


def test_showdown_advice_is_mixed_and_never_depends_on_the_other_pick():
    game = Advised("1--", 1, f"{ADVANCED} showdown").rate(1, steal="green")
    offence = game.mix()
    replies = [game.mix(plan) for plan in offence]
    assert all(reply == replies[0] for reply in replies)
    assert 0.05 < offence["Steal"] < 0.8 and 0.01 < replies[0]["First pitchout"] < 0.5
    assert sum(offence.values()) == pytest.approx(1) == sum(replies[0].values())
    assert game.rate(1, steal="red").mix("Swing")["No play called"] == pytest.approx(1)


def test_a_second_pitchout_costs_more_and_is_rarer():
    game = Advised("1--", 1, "showdown").rate(1, steal="green").bats("Groundout*", 10)
    first = game.mix("Swing")["First pitchout"]
    game.play("Swing", "First pitchout")
    assert game.mix("Swing")["Second pitchout"] < first


class Watching(AtRandom):
    def answer(self, question):
        if isinstance(question, Choice) and not question.text.startswith("Who pitches"):
            assert sum(question.advice) == pytest.approx(1), question
        assert all(0 <= call.advice <= 1 for call in question.calls)
        return super().answer(question)


@pytest.mark.parametrize(
    "rules", [ADVANCED, f"{ADVANCED} showdown", "holding-runners first-to-home"], ids=range(3)
)
@pytest.mark.parametrize("printed", [False, True])
def test_every_choice_has_advice_which_asks_nothing_and_changes_nothing(rules, printed):
    histories = []
    for kind in (Advised, Classics):
        game = kind(rules=rules, clubs=without_dh(PRINTED if printed else SAMPLES), printed_charts=printed)
        answers = (Watching if kind is Advised else AtRandom)(random.Random(3), 0.3)
        while not game.state.over and len(game.history) < 120:
            game.add(*game.run(answers).facts)
        histories.append(game.history)
    assert histories[0] == histories[1]


@pytest.mark.parametrize("extra", [(), ("showdown",)])
def test_a_simulation_plays_the_same_with_the_words_left_out(extra, monkeypatch):
    def games():
        simulator = Simulator(RULESET, RULESET.level("advanced").union(extra), 5)
        setup, cards = Setup(tuple(club.team for club in SAMPLES)), tuple(club.cards for club in SAMPLES)
        return [simulator.play(setup, cards) for _ in range(4)]

    quick = games()
    monkeypatch.setattr(QuickTable, "explaining", property(lambda _: True, lambda *_: None), raising=False)
    assert games() == quick


def test_the_scout_ranks_cards_and_takes_an_unknown_one_as_about_average():
    team = SAMPLES[0].team
    batter, pitcher = team.player(team.lineup.order[0].player), team.player(team.lineup.pitcher)

    def report(player, **cells):
        return SCOUT.report(player, Card(cells), RULESET.charts)

    assert abs(report(batter).batting) < 0.03 and report(batter).pitching is None
    assert report(batter, **{"bat 10": "Home Run"}).batting > report(batter).batting > report(pitcher).batting
    assert report(pitcher, **{"pitch 11": "Walk"}).pitching < report(pitcher).pitching
    assert report(batter, run="green").speed > report(batter, run="red").speed
    assert report(batter, **{"field ss": "green"}).fielding[Position.SHORTSTOP] > 0
    starter, reliever = (
        report(pitcher, ipg="9 IP", role="starter"),
        report(pitcher, ipg="1 1/3 IP", role="reliever"),
    )
    assert 18 < starter.starting_outs < 24 and reliever.relief_outs == 3


def test_weariness_grows_past_the_innings_per_game():
    game, costs = Classics(rules="fatigue").pitcher(ipg="2 IP"), []
    for row in ROWS:
        game.pitches("Strikeout", row)
    for _ in range(4):
        costs.append(SCOUT.weariness(game.skip_halves(2).state, game.table()))
    assert costs[0] == costs[1] == 0 < costs[2] < costs[3]


def test_a_stint_is_right_after_an_undo_and_in_another_game():
    game, other = Classics().skip_halves(4), Classics().skip_halves(2)
    before = game.state, replace(game.table(), history=list(game.history))
    reliever = next(one for one in game.state.bench(game.state.fielding) if one.is_pitcher)
    game.add(*substitutions.relieve(game.state, reliever.id)).skip_halves(2)
    asked = [(game.state, game.table()), before, (other.state, other.table()), (game.state, game.table())]
    assert [table.stint(state).outs for state, table in asked] == [3, 6, 3, 3]


@pytest.mark.parametrize("rules", ["", ADVANCED, f"{ADVANCED} showdown"])
def test_simulated_games_are_the_same_with_no_short_cuts(monkeypatch, rules):
    how = RULESET, rules.split(), sample_clubs(RULESET)[:2], 12
    assert short_cuts.games(*how) == short_cuts.games_in_full(monkeypatch, *how)
