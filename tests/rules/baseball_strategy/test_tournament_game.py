import pytest

from pressbox_rules.baseball import plays, substitutions
from pressbox_rules.baseball.facts import Event
from pressbox_rules.baseball.teams import Side
from pressbox_rules.table.lookup import Query, resolve
from tests.rules.baseball_strategy.board import RULESET, Board

RIGHT_HANDER = "mateo-ferrand"


def stealing(speed, arm, bases="1--", *rules):
    board = Board(bases, 0, "steal-appeals", *rules)
    return board.runner(board.state.occupied[0], speed=speed).fielder("C", throwing=arm)


@pytest.mark.parametrize(("die", "result"), [("2", "stolen_base"), ("3", "caught_stealing")])
def test_modified_base_stealing_example_1(die, result):
    assert stealing("F3", "1").play("Pitch A", "steal", die).result == result


@pytest.mark.parametrize(("die", "result"), [("1", "caught_stealing"), ("2", "stolen_base")])
def test_modified_base_stealing_example_2(die, result):
    assert stealing("F0", "1").play("Pitch B", "steal", die).result == result


def test_there_is_no_appeal_without_an_edge_or_at_home():
    assert stealing("F2", "2").play("Pitch A", "steal").result == "caught_stealing"
    assert stealing("F3", "0", "--3").play("Pitch A", "steal").result == "caught_stealing"


def test_a_fielder_behind_the_plate_has_no_throwing_rating_to_ask_for():
    board = Board("1--", 0, "steal-appeals").runner(1, speed="F2")
    board.add(*substitutions.replace_fielder(board.state, 8, "ivo-marsh"))
    outcome = board.play("Pitch A", "steal", "2")
    assert outcome.result == "stolen_base" and "Marsh's throwing: 0 (house)" in outcome.why


def test_base_stealing_by_slow_runners_is_at_minus_one():
    assert (
        stealing("Slow", "1", "1--", "slow-steals").play("Pitch B", "steal", "2").result == "caught_stealing"
    )
    assert stealing("Slow", "1", "1--", "slow-steals").play("Pitch B", "steal", "3").result == "stolen_base"


@pytest.mark.parametrize(("throws", "swings"), [("R", 12), ("L", 10)])
def test_hitting_vs_pitching_example(throws, swings):
    query = Query(RULESET.id, batter="player-3", throws=throws, rules=("left-right",), choose=(1,))
    assert len(resolve(RULESET, query).options) == swings


@pytest.mark.parametrize(("pitcher", "average"), [(RIGHT_HANDER, ".275"), ("pax-lindgate", ".225")])
def test_using_big_league_players_1_example(pitcher, average):
    board = Board("---", 0, "left-right").relieve(pitcher).batter(average=".250", vs_left=None, vs_right=None)
    assert average in board.swing_for(2).why[0]


@pytest.mark.parametrize(
    ("allowed", "pitches"),
    [
        ((1, 4), "ABCDEF"), ((4, 1), "ABCDEF"),  # the book's example: five total bases either way
        ((1, 0, 1), "ABCDEF"), ((1, 0, 1, 0), "BCDEF"), ((1, 0, 1, 0, 4), "CDEF"),
        ((4, 2), "BCDEF"), ((4, 2, 1), "BCDEF"), ((4, 2, 1, 1), "CDEF"), ((4, 4), "CDEF"),
        ((4, 4, 4, 4, 4), "EF"),
    ],
)  # fmt: skip
def test_loss_of_pitching_effectiveness_1(allowed, pitches):
    board = Board("---", 0, "losing-pitches").allow(*allowed)
    assert board.pitches.rstrip("G") == pitches
    assert board.skip(2).pitches == "ABCDEF"


@pytest.mark.parametrize(("criterion", "pitches"), [("Each further runner", "CDEFG"), ("Each two", "BCDEFG")])
def test_loss_1_the_pitcher_chooses_when_one_batter_meets_both_criteria(criterion, pitches):
    board = Board("---", 0, "losing-pitches").allow(1, 1, 1, 3)
    board.play(criterion)
    assert board.allow(1).pitches == pitches


@pytest.mark.parametrize(("allowed", "house"), [((4, 4, 4), False), ((4, 4, 4, 2), True)])
def test_keeping_the_last_two_pitches_is_marked_house(allowed, house):
    why = Board("---", 0, "losing-pitches").allow(*allowed).swing_for(2).why
    assert ("Rooke keeps his last two pitches (house)" in why) == house


def test_an_intentional_walk_costs_no_pitch_and_a_reliever_starts_afresh():
    board = Board("---", 0, "losing-pitches").allow(1, 1, 1)
    board.play("walk")
    assert board.pitches == "ABCDEFG"
    assert board.allow(1).relieve("zeke-almanzo").pitches == "ABCDEFG"


def test_loss_of_pitching_effectiveness_2_example():
    board = Board("---", 0, "losing-pitches").skip(18)
    board.play("2")
    assert board.pitches == "ABCDEF"
    board.skip(2).play("2")
    assert board.pitches == "BCDEF"
    board.skip(2).play("3")
    assert board.pitches == "CDEF"
    assert board.skip(2).relieve("zeke-almanzo").pitches == "ABCDEF"


@pytest.mark.parametrize(
    ("grade", "by_inning"),
    [
        ("2nd line", ["C to F", "B to F", "B to F", "A to F"]),
        ("1st line", ["B to F", "A to F", "A to F", "A to F, No Result x1"]),
        ("Ace", ["A to F", *["A to F, No Result x1"] * 2, "A to F, No Result x2"]),
    ],
)
def test_gain_of_pitching_effectiveness_from_the_sixth_inning_to_the_ninth(grade, by_inning):
    board = Board("---", 0, "gaining-pitches").pitcher(grade=grade).skip(8)
    assert [board.skip(2).notes[0] for _ in by_inning] == [f"{grade}: {has}" for has in by_inning]


def test_no_gain_after_an_early_run_or_for_a_reliever():
    assert Board("---", 0, "gaining-pitches").pitcher(grade="2nd line").allow(4).skip(12).pitches == "CDEF"
    assert Board("---", 0, "gaining-pitches").skip(2).relieve("pax-lindgate").skip(10).pitches == "CDEF"


def shutout(bases, *rules):
    return Board("---", 0, "gaining-pitches", *rules).skip(12).place(bases, 0)


def test_gain_2_a_no_result_is_used_once_and_counts_two_balls():
    board = shutout("---")
    assert board.swing_for(3, "No Result").result == "no_play"
    assert board.swing_for(9).result == "walk"
    assert board.swing_for(3).result == "single"


def test_gain_2_a_no_result_cannot_cancel_a_run_a_steal_or_a_try_for_home():
    assert shutout("--3").swing_for(3).result == "single"
    assert shutout("1--").runner(1, speed="F1").play("Pitch B", "steal").result == "stolen_base"
    board = shutout("-2-", "extra-base").runner(2, speed="F0").batter(speed="Slow")
    assert board.swing_for(3, "2", "6").tally == (0, 1, "1--")
    assert shutout("1--").runner(1, speed="F1").play("Pitch F", "hit-and-run", "No Result").tally == (
        0,
        0,
        "1--",
    )


def test_pitching_rotation_1b_when_a_starter_may_be_removed():
    def held(board):
        return board.objection(substitutions.relieve(board.state, "hugh-pardee")) is not None

    def begun():
        return Board("---", 0, "pitching-limits").allow(1)

    assert held(begun()) and held(begun().skip(8))
    assert held(begun().add(plays.strikeout()).allow(1, 1))
    assert not held(begun().allow(4)) and not held(begun().skip(10))
    assert not held(begun().allow(0, 0).add(plays.strikeout()))
    assert not held(Board().allow(1))


def test_pitching_rotation_1b_his_own_team_loading_the_bases_does_not_free_a_starter():
    board = Board("---", 0, "pitching-limits").allow(1).skip(1).allow(0, 0, 0)
    board.swing_for(9)
    assert "stays for five" in board.skip(1).objection(substitutions.relieve(board.state, "hugh-pardee"))


def test_pitching_rotation_1a_starters_start_and_relievers_relieve():
    board = Board("---", 0, "pitching-limits")
    assert "cannot start" in board.objection(substitutions.relieve(board.state, "hugh-pardee"))
    board.allow(4)
    assert "cannot relieve" in board.objection(substitutions.relieve(board.state, RIGHT_HANDER))
    assert board.objection(substitutions.relieve(board.state, "pax-lindgate")) is None


@pytest.mark.parametrize(
    ("reliever", "innings"), [("hugh-pardee", 3), ("zeke-almanzo", 5), ("pax-lindgate", 5)]
)
def test_pitching_rotation_2_a_reliever_leaves_at_his_limit(reliever, innings):
    board = (
        Board("---", 0, "pitching-limits").allow(4).relieve(reliever).skip(2 * innings - 2).place("---", 2)
    )
    assert board.ask().secret and "Relief outs left: 1" in board.notes
    board.skip(2).play()
    assert "Mateo Ferrand" not in board.ask().options
    board.play("Cleon Ash")
    assert board.state.pitcher.id == "cleon-ash"


def test_a_double_play_may_take_a_reliever_one_out_past_his_limit():
    board = Board("---", 0, "pitching-limits").allow(4).place("---", 2).relieve("zeke-almanzo")
    board.skip(10).place("1--", 1)
    assert "Relief outs left: 1" in board.notes
    assert board.swing_for(8).tally == (0, 3, "---")
    board.skip(1).play()
    assert "Cleon Ash" in board.ask().options


def test_pitching_rotation_example_is_played_without_objection():
    board = Board("---", 0, "pitching-limits").allow(1).skip(12)
    for reliever, innings in (("zeke-almanzo", 2), ("cleon-ash", 1), ("hugh-pardee", 3)):
        assert board.objection(substitutions.relieve(board.state, reliever)) is None
        assert board.relieve(reliever).skip(2 * innings - 2).ask().secret
        board.skip(2)
    assert board.state.dugouts[Side.HOME].pitcher == "hugh-pardee"


def test_a_spent_reliever_stays_when_no_one_may_relieve_him():
    board = Board("---", 0, "pitching-limits").allow(4)
    for player in board.state.bench(Side.HOME):
        if player.is_pitcher:
            board.relieve(player.id)
    assert board.skip(10).ask().secret


def test_superstars_1_a_350_hitter_turns_1_into_3():
    assert "1 becomes 3" in " ".join(Board("---", 0, "superstars").batter(average=".350").swing_for(1).why)
    assert Board("---", 0, "superstars").batter(average=".349").swing_for(1, "4").result == "error"


@pytest.mark.parametrize(
    ("star", "pitch", "result"), [("Yes", "C", "strikeout"), ("Yes", "D", "out"), ("No", "C", "out")]
)
def test_superstars_2_turns_10_into_2_under_c(star, pitch, result):
    assert Board("---", 0, "superstars").pitcher(superstar=star).swing_for(10, pitch=pitch).result == result


def test_taking_the_extra_base_stretches_a_single_or_puts_him_out():
    assert Board("---", 0, "extra-base").batter(speed="F3").swing_for(3, "2", "4").result == "double"
    outcome = Board("---", 0, "extra-base").batter(speed="F3").swing_for(3, "2", "5")
    assert (outcome.result, outcome.tally) == ("single", (0, 1, "---"))
    assert Board("---", 0, "extra-base").batter(speed="Slow").swing_for(3).tally == (0, 0, "1--")


def test_taking_the_extra_base_the_batter_may_follow_the_runner_ahead():
    board = Board("1--", 0, "extra-base").batter(speed="F1").runner(1, speed="F1")
    outcome = board.swing_for(3, "2", "1", "2", "1")
    assert (outcome.plays[0].event, outcome.tally) == (Event.SINGLE, (0, 0, "-23"))
