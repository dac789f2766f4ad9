"""Extra bases, steals, the hit and run, and bunts."""

import pytest

from pressbox_rules.games.statis_pro.rules.dice import NUMBERS
from tests.rules.statis_pro.ballgame import Ballgame, chains, d8s, on_batter, on_pitcher


def tries(game, number):
    """The last number on which he is safe, and the first on which he is out."""
    outcomes = {n: game.ask(on_batter(number), "Try", d8s(n)) for n in NUMBERS}
    held = game.ask(on_batter(number), "Hold").tally
    outs = [n for n, one in outcomes.items() if one.plays[0].outs]
    return max(n for n, one in outcomes.items() if one.tally != held and n not in outs), min(outs)


@pytest.mark.parametrize(("outs", "hit", "safe"), [(0, 15, 36), (2, 15, 56), (0, 16, 56), (2, 16, 76)])
def test_taking_an_extra_base_betts_against_acuna(outs, hit, safe):
    assert tries(Ballgame("1--", outs).batter(**{f"bat {hit}": "1B8"}), hit) == (safe, 85)


@pytest.mark.parametrize(
    ("arm", "safe", "out"), [("T5", 78, 81), ("T4", 82, 83), ("T3", 84, 85), ("T2", 86, 87)]
)
def test_taking_an_extra_base_the_throw_wins_over_a_raised_range(arm, safe, out):
    game = Ballgame("1--", 2).batter(bat_16="1B9").fielder("RF", outfield_arm=arm)
    assert tries(game, 16) == (safe, out)


@pytest.mark.parametrize(
    ("bases", "result", "obr", "arm", "safe"),
    [
        ("1--", "1B7", "A", "T3", 32),
        ("1--", "1B9", "E", "T5", 22),
        ("-2-", "1B7", "B", "T4", 26),
        ("1--", "2B7", "A", "T2", 26),
        ("1--", "1B7", "D", "T2", 32),  # the four cells that break their table's order
        ("1--", "1B7", "E", "T2", 26),
        ("1--", "1B8", "D", "T3", 32),
        ("-2-", "1B9", "D", "T3", 32),
    ],
)
def test_taking_an_extra_base_each_table(bases, result, obr, arm, safe):
    game = Ballgame(bases).batter(bat_15=result).runner(int(bases.strip("-")), obr=obr)
    game.fielder({"7": "LF", "8": "CF", "9": "RF"}[result[-1]], outfield_arm=arm)
    assert tries(game, 15)[0] == safe


def test_taking_an_extra_base_the_trailing_runner_needs_an_open_base():
    game = Ballgame("12-").batter(bat_15="1B8")
    assert game.ask(on_batter(15)).details == ("", "34% safe, 6% out, or he holds")
    assert game.ask(on_batter(15), "Try", "6 1").tally == (0, 0, "123")
    assert game.ask(on_batter(15), "Try", "1 1", "Try", "1 1").tally == (1, 0, "1-3")
    assert chains(game.ask(on_batter(15), "Try", "8 8", "Hold")) == ["82"]
    assert game.place("12-", 2).ask(on_batter(15), "Try", "1 1", "Try", "8 8").tally == (1, 3, "---")


def test_no_extra_base_on_an_infield_single_or_once_the_game_is_won():
    assert Ballgame("12-").batter(bat_15="1Bf").ask(on_batter(15)).tally == (0, 0, "123")
    game = Ballgame()
    for _ in range(17):
        game.place("---", 3)
    assert game.place("1-3", 0).ask(on_batter(15)).after.over


@pytest.mark.parametrize(
    ("bases", "arm", "safe", "out"),
    [
        ("1--", "TC", 34, 84),
        ("-2-", "TC", 28, 78),
        ("1--", "TB", 34, 78),
        ("-2-", "TB", 28, 72),
        ("1-3", "TA", 34, 74),
        ("12-", "TA", 28, 68),
    ],
)
def test_stealing_a_base_betts(bases, arm, safe, out):
    game = Ballgame(bases).fielder("C", catcher_arm=arm)
    results = [game.ask("steal", d8s(number)).result for number in NUMBERS]
    assert results == [
        "stolen_base" if n <= safe else "caught_stealing" if n >= out else "no_play" for n in NUMBERS
    ]
    shares = (round(100 * results.count(name) / 64) for name in ("stolen_base", "caught_stealing"))
    assert game.calls["steal"] == "{}% safe, {}% out, or he holds".format(*shares)


def test_stealing_a_sum_between_two_ranges_belongs_to_the_lower():
    game = Ballgame("-2-").runner(2, stl="AA")
    assert [game.ask("steal", d8s(n)).result for n in (44, 45)] == ["stolen_base", "no_play"]


@pytest.mark.parametrize("roll", ["1 1", "6 1"])
def test_stealing_once_for_each_batter(roll):
    game = Ballgame("1--")
    game.play("steal", roll)
    assert "steal" not in game.calls
    game.play(on_batter(38))
    assert "steal" in game.calls


@pytest.mark.parametrize(
    ("bases", "calls"),
    [
        ("---", ""), ("1--", "steal hit-and-run bunt"), ("-2-", "steal bunt"), ("--3", ""),
        ("12-", "steal bunt"), ("1-3", "steal hit-and-run bunt"), ("-23", ""), ("123", ""),
    ],
)  # fmt: skip
def test_only_legal_calls_are_offered(bases, calls):
    assert list(Ballgame(bases).calls) == [*calls.split(), "walk"]


@pytest.mark.parametrize(
    ("numbers", "result", "tally"),
    [
        ((11, 24), "single", (1, 0, "1-3")),
        ((25, 28), "out", (1, 1, "-2-")),
        ((31,), "triple", (2, 0, "--3")),
        ((34, 58), "out", (1, 1, "-2-")),
        ((64, 67, 68, 73, 74, 77), "out", (0, 1, "1-3")),
        ((78, 82), "double_play", (0, 2, "--3")),
        ((83, 88), "strikeout", (0, 2, "--3")),
    ],
)
def test_hit_and_run_betts(numbers, result, tally):
    for number in numbers:
        outcome = Ballgame("1-3").ask("hit-and-run", d8s(number))
        assert (outcome.result, outcome.tally) == (result, tally)


def test_hit_and_run_double_needs_a_pb_below_2_7():
    game = Ballgame("1--")
    assert game.fielder("P", pb="2-7").ask("hit-and-run", "2 5").result == "out"
    assert game.fielder("P", pb="4-7").ask("hit-and-run", "2 5").tally == (1, 0, "-2-")


@pytest.mark.parametrize(
    ("grade", "number", "result"),
    [
        (0, 18, "single"),
        (0, 24, "out"),
        (0, 25, "triple"),
        (0, 88, "strikeout"),
        (2, 11, "single"),
        (2, 35, "triple"),
    ],
)
def test_hit_and_run_ratings(grade, number, result):
    assert Ballgame("1--").batter(hit_and_run=f"HR {grade}").ask("hit-and-run", d8s(number)).result == result


def test_hit_and_run_missed_pitch():
    game = Ballgame("1--")
    assert [game.ask("hit-and-run", "3 2", d8s(n)).result for n in (34, 35)] == [
        "stolen_base",
        "caught_stealing",
    ]


def test_hit_and_run_foul_lowers_the_pb_roll_by_two():
    game = Ballgame("1--").fielder("P", pb="2-7")
    assert game.ask("hit-and-run", "6 1", "4 5 2 7 3").result == "strikeout"
    assert game.ask("hit-and-run", "6 3", "5 5 2 7 3").result == "home_run"
    assert game.ask("hit-and-run", "6 2", "1 1 2 7 3").result == "strikeout"
    assert game.ask("hit-and-run", "6 2", on_pitcher(11, 20)).why[2].endswith("clutch defense (rulebook)")


@pytest.mark.parametrize(
    ("number", "position", "fielders"), [(64, "LF", "7 73"), (68, "CF", "8 83"), (74, "RF", "9 93")]
)
def test_hit_and_run_a_t5_doubles_the_runner_off(number, position, fielders):
    outcome = Ballgame("1--").fielder(position, outfield_arm="T5").ask("hit-and-run", d8s(number))
    assert chains(outcome) == fielders.split()


@pytest.mark.parametrize(
    ("sac", "good", "odds"), [("DD", 2, 33), ("CC", 3, 50), ("BB", 4, 67), ("AA", 5, 83)]
)
def test_bunt(sac, good, odds):
    game = Ballgame("12-").batter(sac=sac)
    results = [game.ask("bunt", str(d6)).result for d6 in range(1, 7)]
    assert results == ["sacrifice"] * good + ["strikeout"] * (5 - good) + ["fielders_choice"]
    assert game.ask("bunt", "1").tally == (0, 1, "-23")
    assert game.ask("bunt", "6").why[-1].endswith("(house)")
    assert game.calls["bunt"] == f"{odds}% works"


def test_bunt_leaves_a_runner_on_third():
    assert Ballgame("1-3").ask("bunt", "1").tally == (0, 1, "-23")
