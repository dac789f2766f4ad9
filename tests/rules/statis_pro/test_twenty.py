"""A 20 on the d20: clutch batting, clutch defence and the Z chart."""

from itertools import product

import pytest

from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.statis_pro.rules.dice import NUMBERS
from tests.rules.statis_pro.ballgame import FRIED, Ballgame, chains, d8s, on_batter, z


def test_20_with_the_bases_empty_is_f8():
    assert chains(Ballgame().ask(on_batter(61, 20))) == ["8"]


def test_bd_betts():
    game = Ballgame("123")
    outcomes = [game.ask(f"1 3 {d8s(number)} 20") for number in NUMBERS]
    assert [one.result for one in outcomes] == ["double"] * 7 + ["home_run"] * 14 + ["no_play"] * 43
    assert outcomes[0].tally == (3, 0, "-2-")
    assert outcomes[-1].after.batter == game.state.batter


def test_bd_a_pitcher_has_no_line():
    assert Ballgame("1--").batting_with(FRIED).ask("1 1 1 1 20").result == "no_play"


def test_cd_the_two_dice_pick_the_fielder():
    game, tested = Ballgame("1--"), {}
    for dice in product(range(1, 7), repeat=2):
        if 5 <= sum(dice) <= 9:
            position = game.ask("{} {} 1 1 20".format(*dice)).plays[0].fielder.short
            tested.setdefault(position, set()).add("{}{}".format(*sorted(dice)))
    assert tested == {
        "CF": {"14", "23", "36", "45"}, "LF": {"15"}, "RF": {"24"}, "P": {"33"}, "1B": {"16"},
        "2B": {"25"}, "3B": {"34"}, "C": {"44"}, "SS": {"26", "35"},
    }  # fmt: skip


@pytest.mark.parametrize(
    ("numbers", "choice", "result", "tally"),
    [
        ((11, 48), (), "double_play", (0, 2, "1--")),
        ((51, 68), ("Turn",), "double_play", (1, 2, "---")),
        ((51, 68), ("Get",), "fielders_choice", (0, 1, "12-")),
        ((71, 84), (), "single", (1, 0, "1-3")),
        ((85, 88), (), "double", (2, 0, "-2-")),
    ],
)
def test_cd_freeman(numbers, choice, result, tally):
    game = Ballgame("1-3").fielder("1B", cd_1b="CD4")
    for number in numbers:
        outcome = game.ask(f"1 6 {d8s(number)} 20", *choice)
        assert (outcome.result, outcome.tally) == (result, tally)
        assert not any("house" in line for line in outcome.why if line.startswith("Clutch"))


@pytest.mark.parametrize(
    ("bases", "tally"), [("1--", (0, 2, "---")), ("-2-", (0, 1, "1--")), ("12-", (0, 2, "--3"))]
)
def test_cd_a_grounder_with_one_play_is_no_question(bases, tally):
    assert Ballgame(bases).fielder("1B", cd_1b="CD4").ask("6 1 5 1 20").tally == tally


Z_PLAYS = """
    14 12- 0 single 0 0 123
    17 1-3 0 walk 0 0 123
    18 -23 0 out 0 1 -23
    27 -2- 0 double 1 0 -2-
    27 1-3 0 single 1 1 --3
    28 -23 0 strikeout 1 0 1-3
    28 1-3 1 strikeout 1 2 -2-
    28 123 2 strikeout 1 2 123
    31 12- 0 single 1 1 --3
    31 --3 2 single 0 3 ---
    32 1-3 0 stolen_base 0 0 -23
    32 12- 0 stolen_base 0 0 -23
    32 -2- 0 no_play 0 0 -2-
    33 1-3 0 caught_stealing 0 1 --3
    33 --3 0 no_play 0 0 --3
    34 123 0 pickoff 1 1 -2-
    35 123 0 pickoff 1 1 --3
    35 1-3 2 pickoff 0 3 ---
    36 1-3 0 pickoff 0 1 1--
    36 12- 0 no_play 0 0 12-
    37 -2- 0 strikeout 0 0 1-3
    37 1-- 0 strikeout 0 1 -2-
    38 12- 0 single 1 1 --3
    38 -2- 2 single 1 3 ---
    41 1-3 0 out 0 1 1-3
    42 12- 0 single 0 1 12-
    42 123 0 single 0 1 123
    42 1-3 0 no_play 0 0 1-3
    43 1-3 0 interference 0 0 123
    44 --3 0 out 0 1 --3
    45 -2- 0 no_play 0 0 -2-
    77 --3 0 no_play 0 0 --3
    77 12- 1 double_play 0 3 ---
    78 1-3 0 single 1 0 12-
    81 1-- 0 no_play 0 0 1--
    86 12- 0 double 1 0 -23
"""


@pytest.mark.parametrize("line", Z_PLAYS.strip().splitlines())
def test_z_chart(line):
    number, bases, outs, *expected = line.split()
    outcome = Ballgame(bases, int(outs)).ask(z(int(number)))
    assert [outcome.result, *map(str, outcome.tally)] == expected


@pytest.mark.parametrize(
    ("number", "position", "fielders"),
    [(45, "1B", "36 63"), (46, "2B", "46 63"), (47, "SS", "64 43"), (48, "3B", "54 43"), (52, "P", "16 63")],
)
def test_z_chart_double_play_balls(number, position, fielders):
    game = Ballgame("1-3")
    outcomes = [
        game.fielder(position, **{f"cd {position.lower()}": f"CD{n}"}).ask(z(number)) for n in range(1, 6)
    ]
    assert [one.tally for one in outcomes] == [(1, 1, "-2-")] * 2 + [(1, 2, "---")] * 3
    assert chains(outcomes[-1]) == fielders.split()


@pytest.mark.parametrize(
    ("numbers", "position", "worst"),
    [
        ((53, 54), "1B", 3), ((55, 56), "2B", 3), ((57, 58), "SS", 4), ((61, 62), "3B", 5),
        ((63, 66), "LF", 1), ((67, 72), "CF", 2), ((73, 76), "RF", 2),
    ],
)  # fmt: skip
def test_z_chart_difficult_chances(numbers, position, worst):
    game, key = Ballgame("1--"), f"e {position.lower()}"
    made, missed = ((0, 1, "1--"), (1, 0, "-2-")) if "F" in position else ((0, 1, "-2-"), (0, 0, "12-"))
    for number in numbers:
        assert game.fielder(position, **{key: f"E{worst}"}).ask(z(number)).tally == made
        assert game.fielder(position, **{key: f"E{worst + 1}"}).ask(z(number)).tally == missed


@pytest.mark.parametrize(
    ("bases", "by", "left"), [("12-", 6, "1--"), ("1-3", 5, "1--"), ("-23", 4, "-2-"), ("123", 1, "12-")]
)
def test_z_chart_triple_play_possible(bases, by, left):
    three, two = Ballgame(bases).ask(z(77), "3 3"), Ballgame(bases).ask(z(77), "3 4")
    assert (three.result, three.plays[0].fielder) == ("triple_play", by)
    assert (two.result, two.tally) == ("double_play", (0, 2, left))


@pytest.mark.parametrize(
    ("number", "leaving"),
    [
        (11, "C"), (12, "P"), (13, "PH"), (14, "P C 1B"), (15, "PH"), (16, "P"), (32, "SS"), (33, "PH"),
        *zip((78, *range(81, 89)), ["P", "C", "1B", "2B", "SS", "3B", "LF", "CF", "RF"], strict=True),
    ],
)  # fmt: skip
def test_z_chart_ejections_and_injuries_force_substitutes(number, leaving):
    game = Ballgame("1--")
    game.play(z(number))
    assert any(key.startswith("injured") for key in game.state.marks) == (number >= 78)
    for position in leaving.split():
        (change,) = (fact for fact in game.play("1").facts if isinstance(fact, Substitution))
        assert change.position is Position.named(position)
    assert game.ask().kinds == ("d6", "d6", "d8", "d8", "d20")


@pytest.mark.parametrize(("number", "pb"), [(21, "4-7"), (23, "4-7"), (24, "2-7"), (26, "2-7")])
def test_z_chart_rain_lowers_both_pitchers(number, pb):
    game = Ballgame("1--", 2)
    game.play(z(number))
    assert game.notes[0] == f"Quintero: PB {pb}"
    game.play(on_batter(61))
    assert game.notes[0] == f"Stroud: PB {pb}"
    assert game.ask("4 4 2 7 3").result == "home_run"
