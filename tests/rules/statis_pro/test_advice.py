"""The scout, the computer's advice, and the rules with no reasons given."""

import random
from dataclasses import replace

import pytest
from msgspec import structs

from pressbox_rules.baseball.facts import Play
from pressbox_rules.baseball.substitutions import relieve
from pressbox_rules.baseball.teams import Position
from pressbox_rules.computer.worth import worth_after
from pressbox_rules.games.statis_pro import RULESET
from pressbox_rules.games.statis_pro.computer.scout import SCOUT
from pressbox_rules.games.statis_pro.computer.tactics import plays_after
from pressbox_rules.games.statis_pro.rules import bunts, hit_and_run
from pressbox_rules.games.statis_pro.rules.dice import NUMBERS
from pressbox_rules.games.statis_pro.rules.fatigue import workload
from pressbox_rules.table.answers import Waiting
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import with_owners_cells
from pressbox_rules.table.turns import take_turn
from tests.rules.harness import BASE_OUT_STATES, AtRandom, Game, Outcome, Script
from tests.rules.statis_pro.ballgame import BETTS, FRIED, Ballgame, d8s, on_batter, printed
from tests.rules.statis_pro.test_whole_games import clubs

WALK = on_batter(42)


def advised(game, *lines, owned=None):
    charts = with_owners_cells(RULESET.charts, owned) if owned else RULESET.charts
    with pytest.raises(Waiting) as waiting:
        take_turn(RULESET, game.state, replace(game.table(Script(lines)), advising=True, charts=charts))
    return waiting.value.question


def calls(game, owned=None):
    return {call.name: call.advice for call in advised(game, owned=owned).calls}


def test_the_fast_steal_on_a_weak_arm_and_the_slow_stay():
    def steal(grade, arm):
        return calls(Ballgame("1--", 1).runner(1, stl=grade).fielder("C", catcher_arm=arm))["steal"]

    assert steal("AA", "TA") == steal("C", "TC") == 1
    assert steal("C", "TA") == 0
    assert steal("D", "TA") == steal("E", "TC") == 0


def test_a_pitcher_bunts_but_not_a_slugger_and_no_one_with_two_out():
    weak = Card(RULESET.stand_in(Ballgame().state.pitcher, RULESET.charts).cells)
    assert calls(Ballgame("12-").batting_with(weak))["bunt"] == 1
    assert calls(Ballgame("1--", 2).batting_with(weak))["bunt"] == 0
    assert calls(Ballgame("1--", 1).batter(sac="AA"))["bunt"] == 0


def test_the_hit_and_run_is_for_those_good_at_it():
    assert calls(Ballgame("1--").batter(hit_and_run="HR 2"))["hit-and-run"] > 0
    assert calls(Ballgame("1--").batter(hit_and_run="HR 0"))["hit-and-run"] == 0


def test_a_runner_is_sent_by_his_odds_and_the_outs():
    def sent(outs, obr, arm):
        game = Ballgame("-2-", outs).runner(2, obr=obr).fielder("CF", outfield_arm=arm)
        return advised(game, on_batter(15)).advice

    assert sent(1, "A", "T2") == sent(2, "C", "T3") == (0, 1)
    assert sent(0, "C", "T5") == (1, 0)


@pytest.mark.parametrize(("bases", "outs"), BASE_OUT_STATES)
def test_advice_asks_nothing_of_printed_cards_and_changes_no_words(bases, outs):
    game = printed(bases, outs, printed_charts=True)
    plain, question = game.ask(), advised(game)
    assert question.text == plain.text
    assert [call.detail for call in question.calls] == [call.detail for call in plain.calls]
    assert not any(call.advice for call in plain.calls)


def test_an_owners_charts_change_the_advice():
    weak = Card(RULESET.stand_in(Ballgame().state.pitcher, RULESET.charts).cells)
    game = Ballgame("1--", 1).runner(1, stl="A")
    hopeless = {("bunts", "BB", row): "lead runner out" for row in "123456"}
    assert calls(Ballgame("12-").batting_with(weak))["bunt"] > 0
    assert calls(Ballgame("12-").batting_with(weak), hopeless)["bunt"] == 0
    assert calls(game)["steal"] > 0 == calls(game, {("throws", "out", "TB"): "21-88"})["steal"]
    game = Ballgame("-2-", 1).runner(2, obr="A").fielder("CF", outfield_arm="T2")
    assert advised(game, on_batter(15), owned={("throws", "out", "T2"): "21-88"}).advice == (1, 0)


def expected(game, rule, *grades):
    plays = plays_after(RULESET.charts, rule, game.state.bases, grades)
    return sum(chance * worth_after(game.state, play) for play, chance in plays)


@pytest.mark.parametrize("bases", bunts.BUNTING_BASES)
def test_a_bunts_endings_are_the_rules(bases):
    game = Ballgame(bases).batter(sac="CC")
    played = [worth_after(game.state, game.ask("bunt", d6).plays[-1]) for d6 in "123456"]
    assert expected(game, bunts.bunt, ("sac", "CC")) == pytest.approx(sum(played) / 6)


@pytest.mark.parametrize(("bases", "outs", "pb"), [("1--", 0, "2-8"), ("1-3", 0, "2-6"), ("1-3", 1, "2-8")])
def test_a_hit_and_runs_endings_are_the_rules(bases, outs, pb):
    game, total = Ballgame(bases, outs).fielder("P", pb=pb).runner(1, stl="C"), 0
    for number in NUMBERS:
        found = game.ask("hit-and-run", d8s(number))
        if isinstance(found, Outcome):
            total += worth_after(game.state, found.plays[-1])
        elif len(found.dice) == 2:
            steals = [game.ask("hit-and-run", d8s(number), d8s(roll)).plays[-1] for roll in NUMBERS]
            total += sum(worth_after(game.state, play) for play in steals) / 64
    grades = ("hit and run", "HR 1"), ("pb", pb)
    assert expected(game, hit_and_run.hit_and_run, *grades) == pytest.approx(total / 64)


def test_the_scout_reads_the_books_cards_and_takes_an_unread_one_for_average():
    state = Ballgame().state
    betts, unread = (SCOUT.report(state.batter, card, RULESET.charts) for card in (BETTS, Card()))
    assert betts.batting > 0.02 and betts.speed > 0 and betts.pitching is None
    assert (unread.batting, unread.speed, *unread.fielding.values()) == pytest.approx((0, 0, 0, 0))
    fried, worse = (
        SCOUT.report(state.pitcher, card, RULESET.charts) for card in (FRIED, FRIED.learn("pb", "2-5"))
    )
    assert fried.pitching > 0 > worse.pitching
    sure, clumsy = (SCOUT.report(state.batter, Card({"e ss": e}), RULESET.charts) for e in ("E1", "E9"))
    assert sure.fielding[Position.SHORTSTOP] > 0 > clumsy.fielding[Position.SHORTSTOP]


def test_weariness_grows_as_the_pb_falls():
    game, costs = Ballgame().fielder("P", sr="2"), []
    for _ in range(4):
        costs.append(SCOUT.weariness(game.state, game.table()))
        game.play(WALK)
    assert 0 == costs[0] == costs[1] < costs[2] < costs[3]
    game.add(*relieve(game.state, "knox-adeyemi"))
    assert SCOUT.weariness(game.state, game.table()) == 0


def test_stamina_is_counted_again_after_an_undo():
    game = Ballgame()
    game.play(WALK)
    before = game.state
    game.play(WALK)
    assert workload(game.state, game.table()).spent == 2
    game.state, game.history[-1:] = before, []
    game.play(on_batter(38))
    assert workload(game.state, game.table()).spent == 1


def unworded(facts):
    return [structs.replace(fact, note="") if isinstance(fact, Play) else fact for fact in facts]


@pytest.mark.parametrize("cards", ["sample", "printed", "stand-in"])
def test_games_are_the_same_with_no_reasons_given(cards):
    for seed in range(3):
        game = Game(RULESET, clubs=clubs(cards, dh=seed == 0))
        told, quiet = (AtRandom(random.Random(seed), 0.15) for _ in range(2))
        while not game.state.over:
            table = replace(game.table(quiet), explaining=False, advising=True)
            unexplained, facts = take_turn(RULESET, game.state, table), game.run(told).facts
            assert unworded(unexplained) == unworded(facts)
            game.add(*facts)


def test_stamina_counted_turn_by_turn_is_as_if_counted_afresh():
    game = Game(RULESET, clubs=clubs("sample", dh=True))
    history, counts, chance = [], [], AtRandom(random.Random(1), 0.15)
    while not game.state.over:
        counts.append((game.state, list(game.history), workload(game.state, game.table())))
        game.add(*game.run(chance).facts)
    lasting = replace(game.table(), history=history)
    for state, so_far, afresh in counts:
        history[:] = so_far
        assert workload(state, lasting) == afresh
