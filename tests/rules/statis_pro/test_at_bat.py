"""The book's examples, from the PB roll to the Out chart, by its headings."""

from collections import Counter

import pytest

from pressbox_rules.baseball.substitutions import change_position
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.statis_pro import RULESET
from pressbox_rules.games.statis_pro.rules.dice import NUMBERS
from pressbox_rules.table.cards import Origin
from tests.rules.statis_pro.ballgame import FRIED, Ballgame, card, chains, d8s, on_batter, on_pitcher


@pytest.mark.parametrize(
    ("pb", "totals"),
    [("2-9", range(2, 10)), ("2-8", range(2, 9)), ("4-7", range(4, 8)), ("2-4", range(2, 5))],
)
def test_pb_roll_keeps_the_action_on_the_pitchers_card(pb, totals):
    game = Ballgame().fielder("P", pb=pb)
    kept = [n for n in range(2, 13) if game.ask(f"{n // 2} {n - n // 2} 2 7 3").result == "strikeout"]
    assert kept == list(totals)


def test_result_on_the_pitchers_card_with_the_bases_empty():
    game = Ballgame().batter(vs_left="--", vs_right="--")
    results = [game.ask(on_pitcher(number)).result for number in NUMBERS]
    assert results == ["single"] * 11 + ["out"] + ["strikeout"] * 16 + ["walk"] * 5 + ["out"] * 31


def test_result_on_the_pitchers_card_balk_and_wild_pitch():
    game = Ballgame("1-3")
    assert [game.ask(on_pitcher(24), str(d6)).result for d6 in range(1, 7)] == ["balk"] * 2 + ["out"] * 4
    assert game.ask(on_pitcher(24), "1").tally == (1, 0, "-2-")
    wild = game.ask(on_pitcher(52))
    assert (wild.result, wild.tally) == ("wild_pitch", (1, 0, "-2-"))


@pytest.mark.parametrize(
    ("grade", "counts"),
    [
        (1, (8, 32, 24, 0)),
        (2, (16, 24, 16, 8)),
        (3, (24, 16, 8, 16)),
        (4, (32, 8, 4, 20)),
        (5, (40, 4, 2, 18)),
    ],
)
def test_result_on_the_pitchers_card_catchers_clutch_table(grade, counts):
    game = Ballgame("1--").fielder("C", cd_c=f"CD{grade}")
    names = ("out", "passed_ball", "single", "fielders_choice")
    expected = [name for name, count in zip(names, counts, strict=True) for _ in range(count)]
    assert [game.ask(on_pitcher(53), d8s(number)).result for number in NUMBERS] == expected


def test_result_on_the_batters_card():
    game = Ballgame().batter(vs_left="--", vs_right="--")
    results = Counter(game.ask(on_batter(number)).result for number in NUMBERS if number not in (36, 37))
    assert results == {
        "single": 7, "double": 7, "home_run": 7, "strikeout": 2, "walk": 7, "hit_by_pitch": 1, "out": 31
    }  # fmt: skip
    assert game.ask("4 5 2 7 3").result == "home_run"


@pytest.mark.parametrize(("park", "last", "after"), [(None, 48, 51), ("LAD", 17, 18), ("colorado", 86, 87)])
def test_result_on_the_batters_card_deep(park, last, after):
    game = Ballgame("1-3", park=park)
    assert game.ask(on_batter(36), d8s(last)).tally == (3, 0, "---")
    caught = game.ask(on_batter(37), d8s(after))
    assert (caught.result, caught.tally) == ("sacrifice", (1, 1, "-2-"))


def test_a_deep_fly_that_scores_no_one_is_no_sacrifice():
    caught = Ballgame("12-").ask(on_batter(36), "8 8")
    assert (caught.result, caught.tally) == ("out", (0, 1, "-23"))
    assert len(RULESET.parks) == 31


def test_pitcher_at_bat_fried_faces_the_pb():
    game = Ballgame().batting_with(FRIED)
    results = [game.ask(on_batter(number)).result for number in (17, 18, 25, 26, 27, 48, 51, 52)]
    assert results == ["single", "double", "double", "home_run", "strikeout", "strikeout", "walk", "out"]
    assert game.ask(on_pitcher(26)).result == "strikeout"


def test_pitcher_at_bat_buehler_skips_it():
    game = Ballgame().batting_with(card(cht="P", bat_1b="11-14", bat_2b="15-16", bat_k="17-48"))
    assert [game.ask(on_pitcher(n)).result for n in (14, 15, 17, 45)] == [
        "single",
        "double",
        *["strikeout"] * 2,
    ]


def test_pitcher_at_bat_bunts_as_bb_and_cannot_hit_and_run():
    game = Ballgame("1--").batting_with(FRIED)
    assert set(game.calls) == {"steal", "bunt", "walk"}
    assert [game.ask("bunt", d6).result for d6 in "45"] == ["sacrifice", "strikeout"]


@pytest.mark.parametrize("roll", [on_batter, on_pitcher])
@pytest.mark.parametrize(
    ("left", "right", "hand", "strikeouts", "singles"),
    [
        ("12", "88", "left_hander", [11, 12], []),  # Betts
        ("12", "88", "right_hander", [], [88]),
        ("--", "--", "left_hander", [], []),  # Acuna
        ("13", "88", "left_hander", [11, 12, 13], []),  # Freeman
        ("85", "11", "left_hander", [], [85, 86, 87, 88]),  # Ozuna
        ("85", "11", "right_hander", [11], []),
    ],
)
def test_right_vs_left(roll, left, right, hand, strikeouts, singles):
    game = getattr(Ballgame(), hand)().batter(vs_left=left, vs_right=right)
    assert [n for n in range(11, 16) if game.ask(roll(n)).result == "strikeout"] == strikeouts
    assert [n for n in range(84, 89) if game.ask(roll(n)).result == "single"] == singles


def test_right_vs_left_single_moves_runners_two_bases():
    assert Ballgame("12-").right_hander().ask(on_batter(88)).tally == (1, 0, "1-3")


def test_right_vs_left_changes_only_a_hit():
    game = Ballgame().left_hander().batter(bat_11="W")
    assert game.ask(on_batter(11)).result == "walk"


def test_errors_swanson_at_e4():
    game = Ballgame("-2-").fielder("SS", e_ss="E4")
    tallies = [game.ask(on_batter(61, 18), "3 4", str(d20)).tally for d20 in range(1, 21)]
    made = [(0, 1, "--3")] * 6
    assert tallies == [(0, 0, "1-3")] * 4 + made + [(1, 0, "-2-")] * 4 + made


def test_errors_who_attempts_the_play():
    game = Ballgame()
    rolls = (f"{n // 2} {n - n // 2}" for n in range(2, 13))
    charged = [game.ask(on_batter(61, 19), roll, "1").plays[0].misplays[0].position.short for roll in rolls]
    assert charged == ["1B", "1B", "P", "CF", "3B", "SS", "2B", "LF", "C", "RF", "SS"]


@pytest.mark.parametrize(
    ("position", "roll", "number"), [("SS", "3 4", 6), ("LF", "4 5", 7), ("CF", "1 4", 8), ("1B", "1 1", 10)]
)
def test_errors_taylor_out_of_position(position, roll, number):
    game = Ballgame()
    taylor = card(e_ss="E6", e_lf="+1", e_cf="E8")
    game.cards[game.state.fielding][game.at(position).id] = taylor
    if position == "1B":  # the catcher moves there, as his positions do not include it
        game.cards[game.state.fielding][game.at("C").id] = taylor
        game.add(
            *change_position(game.state, game.state.defence.slot_of(game.at("C").id), Position.FIRST_BASE)
        )
    errors = [game.ask(on_batter(61, 18), roll, str(d20)).result for d20 in range(1, 11)].count("error")
    assert errors == number


def test_errors_an_outfielder_who_makes_the_catch_lets_runners_tag():
    outcome = Ballgame("1-3").ask(on_batter(61, 18), "1 4", "10")
    assert (outcome.result, outcome.tally) == ("sacrifice", (1, 1, "-2-"))


def test_errors_on_a_hit():
    game = Ballgame("1--").batter(bat_15="1B9", bat_16="1Bf")
    assert game.ask(on_batter(15, 18), "10").tally == (0, 0, "12-")
    assert game.ask(on_batter(15, 18), "1").tally == (0, 0, "-23")
    two = game.ask(on_batter(15, 19), "11")
    assert (two.result, two.tally) == ("single", (1, 0, "--3"))
    assert [error.position for error in two.plays[0].misplays] == [Position.RIGHT_FIELD]
    assert not any(move.rbi for move in two.plays[0].moves)
    assert game.ask(on_batter(16, 18), "2 2", "1").plays[0].misplays[0].position is Position.PITCHER


@pytest.mark.parametrize("number", [27, 38, 42, 51])
def test_20_sided_die_is_ignored_on_other_results(number):
    assert Ballgame().ask(on_batter(number, 18)).facts == Ballgame().ask(on_batter(number, 20)).facts


def test_out_chart_betts_beats_the_relay_on_2_to_4():
    game = Ballgame("1--")
    assert [game.ask(on_batter(61, d20)).result for d20 in (1, 2, 3, 4)] == [
        "double_play",
        *["fielders_choice"] * 3,
    ]
    game.batter(obr="B")
    assert {game.ask(on_batter(61, d20)).result for d20 in (1, 2, 3, 4)} == {"double_play"}
    assert chains(game.ask(on_batter(61, 1))) == ["64", "43"]


@pytest.mark.parametrize(
    ("bases", "d20", "tally", "fielders"),
    [
        ("123", 1, (1, 2, "--3"), ["64", "43"]),
        ("-23", 1, (0, 1, "-23"), ["63"]),
        ("123", 5, (0, 1, "123"), ["52"]),
        ("12-", 5, (0, 1, "12-"), ["5"]),
        ("1-3", 6, (1, 1, "-2-"), ["43"]),
        ("123", 8, (1, 2, "--3"), ["54", "43"]),
        ("123", 14, (0, 1, "123"), ["8"]),
        ("123", 16, (1, 1, "12-"), ["7"]),
    ],
)
def test_out_chart_codes(bases, d20, tally, fielders):
    outcome = Ballgame(bases).ask(on_batter(61, d20))
    assert (outcome.tally, chains(outcome)) == (tally, fielders)


def test_out_chart_a_switch_hitter_bats_opposite_the_pitcher():
    assert chains(Ballgame().right_hander().batter(cht="SP").ask(on_batter(61, 1))) == ["43"]
    assert chains(Ballgame().left_hander().batter(cht="SP").ask(on_batter(61, 1))) == ["63"]


def test_out_chart_is_never_passed_off_as_the_publishers():
    assert {cell.origin for cell in RULESET.charts["out"].cells.values()} == {Origin.HOUSE}
    assert Ballgame().ask(on_batter(61, 14)).why[-1] == "Out chart, RP, row 14: F8 (house)"
