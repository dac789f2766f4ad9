"""The scout, the computer's advice, and the quick way through the rules."""

import random
from copy import deepcopy
from dataclasses import replace

import pytest
from msgspec import structs

from pressbox_rules.baseball.facts import Play
from pressbox_rules.baseball.substitutions import relieve
from pressbox_rules.baseball.teams import Position
from pressbox_rules.computer.worth import stakes, worth, worth_after
from pressbox_rules.games.statis_pro import RULESET
from pressbox_rules.games.statis_pro.computer.scout import SCOUT
from pressbox_rules.games.statis_pro.rules import bunts, hit_and_run
from pressbox_rules.games.statis_pro.rules.dice import NUMBERS
from pressbox_rules.games.statis_pro.rules.outing import outing
from pressbox_rules.table.answers import Waiting
from pressbox_rules.table.cards import Card
from pressbox_rules.table.turns import take_turn
from tests.rules.harness import BASE_OUT_STATES, AtRandom, Game, Outcome, Script
from tests.rules.statis_pro.ballgame import BETTS, FRIED, Ballgame, d8s, on_batter, printed
from tests.rules.statis_pro.test_whole_games import clubs

WALK = on_batter(42)


def advised(game, *lines):
    with pytest.raises(Waiting) as waiting:
        take_turn(RULESET, game.state, replace(game.table(Script(lines)), advising=True))
    return waiting.value.question


def calls(game):
    return {call.name: call.advice for call in advised(game).calls}


def test_the_fast_steal_on_a_weak_arm_and_the_slow_stay():
    def steal(grade, arm):
        return calls(Ballgame("1--", 1).runner(1, stl=grade).fielder("C", catcher_arm=arm))["steal"]

    assert steal("AA", "TC") > steal("C", "TC") > 0
    assert steal("D", "TA") == steal("E", "TC") == 0


def test_a_pitcher_bunts_but_not_a_slugger_and_no_one_with_two_out():
    weak = Card(RULESET.stand_in(Ballgame().state.pitcher, RULESET.charts).cells)
    assert calls(Ballgame("1--", 1).batting_with(weak))["bunt"] > 0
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


def expected(game, endings):
    state = game.state
    at, outs = stakes(state), state.outs
    return sum(
        chance * (worth(at, bases, outs + made, runs) if outs + made < 3 else worth(at, "---", 3))
        for (bases, made, runs), chance in endings.chances.items()
    )


@pytest.mark.parametrize("bases", bunts.BUNTING_BASES)
def test_a_bunts_endings_are_the_rules(bases):
    game = Ballgame(bases).batter(sac="CC")
    played = [worth_after(game.state, game.ask("bunt", d6).plays[-1]) for d6 in "123456"]
    results = tuple(RULESET.charts["bunts"].cell("CC", row).text for row in "123456")
    assert expected(game, bunts.endings(bases, results)) == pytest.approx(sum(played) / 6)


@pytest.mark.parametrize(("bases", "outs", "pb"), [("1--", 0, "2-8"), ("1-3", 0, "2-6"), ("1-3", 1, "2-8")])
def test_a_hit_and_runs_endings_are_the_rules(bases, outs, pb):
    game, total = Ballgame(bases, outs).fielder("P", pb=pb), 0
    for number in NUMBERS:
        found = game.ask("hit-and-run", d8s(number))
        if not isinstance(found, Outcome) and len(found.dice) == 2:
            found = game.ask("hit-and-run", d8s(number), "8 8")
        total += worth_after(game.state, found.plays[-1]) if isinstance(found, Outcome) else 0
    assert expected(game, hit_and_run.endings(bases, "HR 1", pb == "2-8")) == pytest.approx(total / 64)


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
    assert outing(game.state, game.table()).spent == 2
    game.state, game.history[-1:] = before, []
    game.play(on_batter(38))
    assert outing(game.state, game.table()).spent == 1


class NoIdleWalks(AtRandom):
    """A replay is not offered the walk with the bases empty."""

    def __init__(self, game, seed):
        super().__init__(random.Random(seed), 0.15)
        self.game = game

    def call(self, offered):
        return super().call(offered) if self.game.state.occupied else None


def unworded(facts):
    return [structs.replace(fact, note="") if isinstance(fact, Play) else fact for fact in facts]


@pytest.mark.parametrize("cards", ["sample", "printed", "stand-in"])
def test_games_are_the_same_with_no_reasons_given(cards):
    for seed in range(3):
        game = Game(RULESET, clubs=clubs(cards, dh=seed == 0))
        told, quiet = NoIdleWalks(game, seed), NoIdleWalks(game, seed)
        while not game.state.over:
            table = replace(game.table(quiet), explaining=False, advising=True)
            unexplained, facts = take_turn(RULESET, game.state, table), game.run(told).facts
            assert unworded(unexplained) == unworded(facts)
            game.add(*facts)


def test_stamina_counted_turn_by_turn_is_as_if_counted_afresh():
    game = Game(RULESET, clubs=clubs("sample", dh=True))
    history, counts, chance = [], [], AtRandom(random.Random(1), 0.15)
    while not game.state.over:
        counts.append((game.state, list(game.history), deepcopy(outing(game.state, game.table()))))
        game.add(*game.run(chance).facts)
    lasting = replace(game.table(), history=history)
    for state, so_far, afresh in counts:
        history[:] = so_far
        assert outing(state, lasting) == afresh
