"""The basic game, as the rulings give it."""

import pytest

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.teams import Position, Side
from pressbox_rules.games.strat_o_matic import RULESET
from tests.rules.strat_o_matic.dugout import game, put_on_card, strike_out, swing

IN = ("infield-in",)


@pytest.mark.parametrize(
    ("card", "bases", "outs", "calls", "tally"),
    [
        ("groundball (ss) A", "1--", 0, (), (0, 2, "---")),
        ("groundball (3b) A", "123", 0, (), (1, 2, "--3")),
        ("groundball (3b) A", "123", 1, (), (0, 3, "---")),
        ("groundball (ss) A", "-2-", 0, (), (0, 1, "-2-")),
        ("groundball (2b) B", "12-", 0, (), (0, 1, "1-3")),
        ("groundball (1b) B", "1-3", 1, (), (1, 2, "1--")),
        ("groundball (2b) B", "-23", 0, (), (1, 1, "-2-")),
        ("groundball (p) B", "--3", 0, (), (0, 1, "--3")),
        ("groundball (1b) C", "123", 0, (), (1, 1, "-23")),
        ("groundball (1b) C", "--3", 2, (), (0, 3, "---")),
        ("groundball (ss) A++", "--3", 0, (), (1, 1, "---")),
        ("groundball (ss) A++", "-23", 0, IN, (2, 0, "1--")),
        ("groundball (ss) A", "1-3", 0, IN, (0, 1, "-23")),
        ("groundball (ss) C", "-23", 0, IN, (0, 1, "-23")),
        ("groundball (ss) B", "--3", 0, IN, (0, 1, "1--")),
        ("groundball (ss) A", "123", 0, IN, (0, 2, "-23")),
        ("groundball (ss) B", "123", 0, IN, (0, 1, "123")),
        ("groundball (ss) C", "123", 0, IN, (0, 1, "123")),
        ("flyball (cf) A", "123", 0, (), (1, 1, "-23")),
        ("flyball (cf) B", "123", 0, (), (1, 1, "12-")),
        ("flyball (cf) B", "--3", 2, (), (0, 3, "---")),
        ("flyball (cf) C", "123", 0, (), (0, 1, "123")),
        ("flyball (rf) B?", "-2-", 0, (), (0, 1, "-2-")),
        ("SINGLE*", "12-", 0, (), (0, 0, "123")),
        ("SINGLE**", "12-", 0, (), (1, 0, "1-3")),
        ("DOUBLE**", "1--", 0, (), (0, 0, "-23")),
        ("DOUBLE***", "1--", 0, (), (1, 0, "-2-")),
        ("SINGLE", "--3", 0, (), (1, 0, "1--")),
        ("TRIPLE", "1--", 0, (), (1, 0, "--3")),
        ("lineout (ss) into as many outs as possible", "12-", 0, (), (0, 3, "---")),
        ("lineout (ss) into as many outs as possible", "--3", 0, (), (0, 2, "---")),
    ],
)
def test_card_results(card, bases, outs, calls, tally):
    assert swing(game(bases, outs), card, calls=calls).tally == tally


@pytest.mark.parametrize(
    ("outs", "roll", "safe"), [(0, 12, True), (1, 13, False), (2, 14, True), (2, 15, False)]
)
def test_with_no_stars_the_lead_runner_may_try_one_more(outs, roll, safe):
    assert swing(game("12-", outs), "SINGLE", "Try", str(roll)).tally[:2] == (safe, outs + (not safe))
    assert swing(game("12-", outs), "SINGLE", "Hold").tally == (0, outs, "123")


def test_a_run_counts_before_the_man_behind_is_thrown_out():
    assert swing(game("1-3", 2), "SINGLE", "Try", "20").tally == (1, 3, "---")


def test_on_a_questioned_b_the_man_on_third_may_try():
    assert swing(game("--3"), "flyball (rf) B?", "Try", "12").result == "sacrifice"
    assert swing(game("--3"), "flyball (rf) B?", "Try", "13").result == "double_play"


def test_a_d20_settles_a_split():
    assert [swing(game(), "HR 1-7 DO 8-20", roll).result for roll in ("7", "8")] == ["home_run", "double"]


def test_an_x_reads_the_chart_by_that_fielders_rating():
    made = game(rules=(), ratings={})
    put_on_card(made, "GROUNDBALL (ss) X")
    assert [made.ask("4 3 4", rating, "2").result for rating in "15"] == ["out", "single"]
    assert made.ask("4 3 4", "1", "1").plays[0].misplays[0].position is Position.SHORTSTOP
    assert made.ask("4 3 4", "1", "1").why[-1].endswith("(house)")


def test_steals():
    assert game("1--").play("steal", "13").result == "stolen_base"
    assert game("1--").play("steal", "14").result == "caught_stealing"
    assert game("12-").play("steal", "Double", "Second", "20").tally == (0, 1, "--3")


def test_bunts():
    assert game("1-3").play("bunt", "Sacrifice", "3 4").tally == (0, 1, "-23")
    assert game("--3").play("bunt", "3 4").tally == (1, 1, "---")
    assert game("12-").play("bunt", "4 5").tally == (0, 1, "12-")


def test_only_legal_calls_are_offered():
    def calls(*situation):
        return {call.name for call in game(*situation).ask().calls}

    assert calls() == {"walk"}
    assert calls("1--", 2) == {"walk", "steal"}
    assert calls("--3") == {"walk", "steal", "bunt", "infield-in"}


def test_plus_injury_rolls_on_the_injury_chart_after_the_play():
    made = game()
    assert swing(made, "flyball (lf) A plus injury").result == "out"
    assert "plays on" in made.ask("1").plays[0].note
    made.play("20")
    assert made.state.marks["injured 0 b1"] == "15"
    assert made.play("Bench 1").facts[-1].player == "s1"


def weak_row(made, *lines):
    return put_on_card(made, "strikeout", 5).ask("4 2 3", *lines)


def test_a_pitcher_tires_when_hit_at_his_point_of_weakness():
    made = game()
    strike_out(made, 6)
    assert weak_row(made).result == "strikeout"
    for _ in range(3):
        made.add(plays.free_pass(made.state))  # as the umpire enters them
    assert weak_row(made, "3").result == "strikeout"
    assert weak_row(made, "2").result == "single"
    made.set_cells(Side.HOME, made.state.pitcher, {"pow": "2"})
    assert RULESET.notes(made.state, made.table()) == ["Starter is tired"]
    made.add(Substitution(Side.HOME, "p1", 0, Position.PITCHER))
    assert weak_row(made).result == "strikeout"


def test_four_innings_past_his_pow_he_is_tired_however_well_he_pitches():
    made = game(ratings={"pow": "1"})
    strike_out(made, 18)
    assert weak_row(made).result == "strikeout"
    strike_out(made, 6)
    assert weak_row(made).result == "single"


def test_outs_that_the_umpire_sets_count_towards_tiring():
    made = game(ratings={"pow": "1"})
    for _ in range(6):
        made.place("---", 3)
    assert RULESET.notes(made.state, made.table()) == ["Starter: inning 4, POW 1"]
    for _ in range(2):
        made.place("---", 3)
    assert weak_row(made).result == "single"


def test_a_man_named_to_pitch_before_the_first_pitch_has_a_starters_pow():
    made = game(ratings={"pow": "not on the card"})
    made.add(Substitution(Side.HOME, "p1", 0, Position.PITCHER))
    assert RULESET.notes(made.state, made.table())[0].endswith("inning 1, POW 6")
    strike_out(made)
    made.add(Substitution(Side.HOME, "p2", 0, Position.PITCHER))
    assert RULESET.notes(made.state, made.table())[0].endswith("inning 1, POW 2")
