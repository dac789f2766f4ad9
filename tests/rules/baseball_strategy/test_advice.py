import random
from itertools import product

import pytest
from msgspec.structs import replace

from pressbox_rules.baseball.facts import Play
from pressbox_rules.baseball.teams import Setup
from pressbox_rules.computer import simulator as quick
from pressbox_rules.computer.manager import Manager
from pressbox_rules.formats.team_file import sample_clubs, unnamed_club
from pressbox_rules.games.baseball_strategy.computer.scout import SCOUT
from pressbox_rules.games.baseball_strategy.rules.duel import PITCH_PICKED
from pressbox_rules.table.asks import Call, Choice
from pressbox_rules.table.cards import Card
from pressbox_rules.table.turns import take_turn
from tests.rules.baseball_strategy.board import RULESET, Board
from tests.rules.harness import AtRandom

ADVANCED = sorted(RULESET.level("advanced"))


def advised(bases="---", outs=0, *rules, **more):
    return Board(bases, outs, *rules, advising=True, **more)


def best(question):
    return question.options[question.advice.index(max(question.advice))]


def running(board):
    return sum(call.advice for call in board.ask("Pitch F").calls)


def test_the_pitch_is_secret_and_mixed():
    question = advised().ask()
    assert question.secret and sum(share > 0 for share in question.advice) > 1


@pytest.mark.parametrize("rules", [(), ("real-cards",)])
def test_the_swing_and_the_steal_do_not_depend_on_the_pitch(rules):
    board = advised("1--", 1, *rules).runner(1, speed="F3")
    assert len({board.ask(f"Pitch{'out' * (pitch == 'G')} {pitch}") for pitch in "CDEFG"}) == 1
    assert not any(call.advice for call in board.ask().calls), "a steal called early would be seen"


def test_the_computer_plays_the_owners_chart():
    board = advised().batter(power="-3")
    for pitch in "ABCDEF":
        board.rig("offense", pitch, "swing 2", "7")
    assert board.ask("Pitch A").advice[1] == pytest.approx(1)


def test_the_owners_steal_chart_changes_the_advice():
    def often(cell):
        board = advised("1--", 2).runner(1, speed="F3")
        for pitch, column in product("ABCDEFG", ("13", "17")):
            board.rig("steal", column, f"pitch {pitch}", cell)
        return running(board)

    assert often("Safe") > 0 == often("Out")


def test_the_owners_extra_base_table_changes_the_advice():
    board = advised("---", 0, "extra-base").batter(speed="F0").rig("offense", "F", "swing 1", "3")
    assert best(board.ask("Pitch F", "Swing 1")) == "Hold"
    for row in "123456":
        board.rig("extra-base", "F0", row, "Safe")
    assert best(board.ask("Pitch F", "Swing 1")).endswith("tries for second")


def test_a_passed_ball_in_any_row_of_the_owners_chart_is_weighed_as_ball_four():
    board = advised().rig("defense", "average", "4", "Runners hold").batter(average=".150")
    board.swing_for(9)
    for pitch, swing in product("ABCDEF", "1234"):
        board.rig("offense", pitch, f"swing {swing}", {"1": "4", "2": "1"}.get(swing, "2"))
    board.rig("defense", "average", "1", "Walk").rig("defense", "average", "1 to the outfield", "Popout")
    assert best(board.ask("Pitch A")) == "Swing 1"


def test_a_runner_whose_printed_card_turns_out_slow_is_not_sent_again():
    board = advised("1-3", 2).runner(1, speed=None).runner(3, speed="F0")
    for pitch in "ABCDEFG":
        board.rig("steal", "13", f"pitch {pitch}", "Safe").rig("steal", "15", f"pitch {pitch}", "Out")
    assert running(board) > 0
    (steal,) = board.ask("Pitch F", "steal", "1", "Slow").calls
    assert not steal.advice


def test_the_fast_run_and_the_slow_do_not():
    def often(speed):
        boards = (advised("1--", outs, *ADVANCED).runner(1, speed=speed) for outs in range(3))
        return (
            sum(running(board.pitcher(grade="2nd line").fielder("C", throwing="1")) for board in boards) / 3
        )

    assert often("F3") > 0.1 and often("Slow") <= 0.031


def test_no_one_steals_when_his_run_does_not_matter():
    def often(score):
        board = advised("---", 0, *ADVANCED).skip(16).place("1--", 1, score).runner(1, speed="F2")
        return running(board.pitcher(grade="2nd line").fielder("C", throwing="1"))

    assert often((3, 3)) > 0 == often((1, 4)) == often((9, 1))


@pytest.mark.parametrize(("outs", "speed", "goes"), [(2, "F2", True), (0, "F2", False), (2, "F0", False)])
def test_a_runner_is_sent_home_by_his_odds_and_the_outs(outs, speed, goes):
    board = advised("-2-", outs, "extra-base").runner(2, speed=speed).batter(speed="Slow")
    for quality in ("poor", "average", "excellent"):
        board.rig("defense", quality, "3", "Single")
    board.rig("offense", "F", "swing 1", "3")
    assert (best(board.ask("Pitch F", "Swing 1")) != "Hold") == goes


def test_a_no_result_is_spent_on_a_double_and_kept_on_a_groundout():
    def choice(bases, result, *then):
        board = advised("---", 0, "gaining-pitches").skip(12).place(bases, 1).batter(power="0")
        return best(board.rig("offense", "F", "swing 1", result).ask("Pitch F", "Swing 1", *then))

    assert choice("---", "7", "4") == "No Result"
    assert choice("-2-", "6") == "Let it stand"


class Heeding(AtRandom):
    def answer(self, question):
        if isinstance(question, Choice) and not question.weights and "Who comes in" not in question.text:
            assert len(question.advice) == len(question.options), question
            assert sum(question.advice) == pytest.approx(1) and min(question.advice) >= 0, question
        assert all(0 <= call.advice < 1 for call in question.calls)
        return super().answer(question)


@pytest.mark.parametrize(("way", "printed"), [*product(([], ["real-cards"], ["solitaire"]), (False, True))])
def test_every_choice_has_advice_and_advice_changes_no_play(way, printed):
    def game(advising, answers):
        clubs = {"clubs": [unnamed_club("Visitors"), unnamed_club("Home")]} if printed else {}
        board = Board("---", 0, *ADVANCED, *way, advising=advising, printed_charts=printed, **clubs)
        while board.state.inning < 5:
            board.add(*board.run(answers).facts)
        return board.history

    assert game(True, Heeding(random.Random(1), 0.1)) == game(False, AtRandom(random.Random(1), 0.1))


def report(pitcher=False, **cells):
    state = Board().state
    return SCOUT.report(state.pitcher if pitcher else state.batter, Card(cells), RULESET.charts)


def test_the_scout_ranks_cards_as_the_game_does():
    bats = [report(average=average).batting for average in (".150", ".225", ".275", ".330")]
    arms = [report(True, grade=grade).pitching for grade in ("2nd line", "1st line", "Ace")]
    assert bats == sorted(set(bats)) and bats[0] < 0 < bats[-1]
    assert arms == sorted(set(arms)) and arms[0] < 0 < arms[-1]
    assert report(power="-3").batting > report(power="+3").batting
    assert report().pitching is None and report(speed="F3").speed > 0 > report(speed="Slow").speed


def test_weariness_is_the_cost_of_the_pitches_lost():
    def weariness(*allowed, rules=("losing-pitches",)):
        board = Board("---", 0, *rules).allow(*allowed)
        return SCOUT.weariness(board.state, board.table())

    assert weariness(1, 1, 1) == weariness(4, 4, rules=()) == 0 < weariness(4, 2) < weariness(4, 4, 4)


def test_a_replay_with_one_table_plays_as_a_fresh_table_for_each_play_does():
    def game(lasting):
        board, answers = Board("---", 0, *ADVANCED), AtRandom(random.Random(2), 0.1)
        table = board.table(answers)
        table.explaining = False
        while not board.state.over:
            board.add(*take_turn(RULESET, board.state, table if lasting else board.table(answers)))
        return [replace(fact, note="") if isinstance(fact, Play) else fact for fact in board.history]

    assert game(True) == game(False)


@pytest.mark.parametrize("level", ["basic", "advanced"])
def test_the_computers_games_are_the_same_with_no_reasons_given(level, monkeypatch):
    def games():
        simulator = quick.Simulator(RULESET, RULESET.level(level), 1)
        facts = [fact for _ in range(4) for fact in simulator.play(Setup(teams), cards)]
        return [replace(fact, note="") if isinstance(fact, Play) else fact for fact in facts]

    class Explaining(quick.QuickTable):
        def __init__(self, *given, **named):
            super().__init__(*given, **named | {"explaining": True})

    clubs = sample_clubs(RULESET)
    teams, cards = tuple(club.team for club in clubs), tuple(club.cards for club in clubs)
    quiet = games()
    monkeypatch.setattr(quick, "QuickTable", Explaining)
    assert games() == quiet


def computers_steals(*rules, steals=0.3, speed="F2"):
    """How often it sends a real man from first: before the pitch is picked, and after."""
    board = advised("1--", 1, *rules).runner(1, speed=speed)
    runner, (away, home) = board.state.player_on(1), board.setup.teams
    real = replace(runner, habits=replace(runner.habits, steals=steals))
    away = replace(away, players=tuple(real if one == runner else one for one in away.players))
    state, shares = board.state.but(setup=replace(board.setup, teams=(away, home))), []
    for news in ("", PITCH_PICKED):
        table = board.table()
        table.news = news
        shares.append(Manager(RULESET).share(state, table, Call("steal", "Steal", state.batting)))
    return shares


def test_a_real_runner_goes_as_often_as_he_did_if_the_book_lets_him():
    assert computers_steals()[1] > computers_steals(steals=0.05)[1] > 0 == computers_steals(speed="Slow")[1]


def test_with_real_cards_a_real_runner_waits_for_the_pitch():
    before, after = computers_steals("real-cards")
    assert before == 0 < after
