import pytest

from pressbox_rules.baseball import substitutions
from pressbox_rules.baseball.facts import Event
from pressbox_rules.baseball.teams import Position
from pressbox_rules.errors import RulesError
from pressbox_rules.games.baseball_strategy.rules import defence
from pressbox_rules.table.lookup import Query, resolve
from tests.rules.baseball_strategy.board import RULESET, Board

BOOKS_INFIELD = {"P": 0, "1B": 2, "2B": 3, "3B": 3, "SS": 2}


def quality(board, unit):
    return defence.quality(board.state, board.table(), unit)


def test_routine_of_play_the_pitch_is_secret_and_the_swing_shows_nothing_of_it():
    board = Board("1--").runner(1, speed="F1")
    pitch = board.ask()
    assert pitch.secret and [call.name for call in pitch.calls] == ["walk"]
    (swing,) = {board.ask(option) for option in pitch.options}
    assert [call.name for call in swing.calls] == ["steal", "hit-and-run"]


@pytest.mark.parametrize(
    ("grade", "pitches"), [("Ace", "ABCDEF"), ("1st line", "BCDEF"), ("2nd line", "CDEF")]
)
def test_the_pitchers_have_the_pitches_of_their_grade_and_a_pitchout_with_a_runner(grade, pitches):
    assert Board().pitcher(grade=grade).pitches == pitches
    assert Board("--3").pitcher(grade=grade).pitches == pitches + "G"


@pytest.mark.parametrize(
    ("card", "swings"), [("player-16", 4), ("player-7", 7), ("player-5", 10), ("player-9", 12)]
)
def test_batters_card_5_examples_of_swings_by_average(card, swings):
    assert len(resolve(RULESET, Query(RULESET.id, batter=card, choose=(1,))).options) == swings


@pytest.mark.parametrize(
    ("average", "swings"), [(".200", 4), (".201", 7), (".250", 7), (".251", 10), (".300", 10), (".301", 12)]
)
def test_the_edges_of_the_batting_bands(average, swings):
    assert len(Board().batter(average=average).ask("Pitch A").options) == swings


@pytest.mark.parametrize(
    ("power", "die", "result"),
    [("+1", "5", "double"), ("-1", "5", "home_run"), ("+1", "6", "single"), ("-3", "2", "home_run")],
)
def test_batters_card_4_long_belt_examples_in_a_small_park(power, die, result):
    outcome = Board(park="small").batter(power=power).play("Pitch E", "Swing 4", die)
    assert outcome.result == result
    assert outcome.why[-1].endswith("(rulebook)")


def test_a_pitcher_bats_with_power_plus_three():
    board = Board().batter(power="-3")
    board.add(*substitutions.pinch_hit(board.state, "hoyt-brannock"))
    assert board.play("Pitch E", "Swing 4", "4").result == "single"


def test_defense_table_1_example_of_the_three_values():
    board = Board().fielding(BOOKS_INFIELD | {"LF": 2, "CF": 3, "RF": 3, "C": 3})
    assert [quality(board, unit) for unit in ("infield", "outfield", "catcher")] == [
        "average",
        "average",
        "excellent",
    ]
    assert "Defense: IF 10, OF 8, C 3+" in board.notes
    assert quality(board.fielding({"LF": 3}), "outfield") == "excellent"


@pytest.mark.parametrize(("die", "row"), [("1", "1 to the outfield"), ("2", "row 1")])
def test_defense_table_2_a_result_of_1_goes_to_the_outfield_on_a_die_of_1(die, row):
    assert row in Board().swing_for(1, die).why[-1]


def test_defense_table_3_example_swing_4_against_b_is_a_force_or_a_fielders_choice():
    average = Board("1-3").fielding(BOOKS_INFIELD)
    assert average.ask("Pitch B", "Swing 4").options == ("Runner out at second", "Batter out at first")
    assert average.play("Pitch B", "Swing 4", "Runner out at second").tally == (1, 1, "1--")
    excellent = Board("1-3").fielding(BOOKS_INFIELD | {"SS": 4})
    assert excellent.play("Pitch B", "Swing 4", "Runner out at home").tally == (0, 1, "12-")


def test_a_third_out_on_a_grounder_is_no_question_and_scores_no_run():
    assert Board("123", 2).play("Pitch B", "Swing 4").tally == (0, 3, "---")


def test_offense_table_6_two_passed_balls_walk_the_batter_even_with_the_bases_empty():
    board = Board()
    assert board.swing_for(9).result == "no_play"
    assert "Two balls: one more is a walk" in board.notes
    assert board.swing_for(9).result == "walk"
    assert "Two balls: one more is a walk" not in board.notes


def test_offense_table_6_the_catcher_decides_what_the_runners_do():
    assert Board("1-3").fielding({"C": 1}).swing_for(9).tally == (1, 0, "-2-")
    assert Board("1-3").fielding({"C": 3}).swing_for(9).tally == (0, 0, "1-3")


@pytest.mark.parametrize("swing", [3, 4, 5, 7, 11, 12])
def test_offense_table_7_a_pitchout_is_no_result_and_two_are_a_walk(swing):
    board = Board("-2-").batter(average=".320")
    assert board.play("Pitchout", f"Swing {swing}").result == "no_play"
    assert board.play("Pitchout", f"Swing {swing}").tally == (0, 0, "12-")


def test_offense_table_7_a_no_result_and_a_passed_ball_are_a_walk():
    board = Board("1--").fielding({"C": 1})
    board.play("Pitchout", "Swing 3")
    assert [play.event for play in board.swing_for(9).plays] == [Event.PASSED_BALL, Event.WALK]


def test_a_steal_between_two_balls_clears_the_count():
    board = Board("1--").runner(1, speed="F1")
    board.play("Pitchout", "Swing 3")
    board.play("Pitch B", "steal")
    assert board.play("Pitchout", "Swing 3").result == "no_play"


def test_offense_table_4_with_real_cards_a_barred_swing_may_be_allowed_to_stand():
    board = Board("---", 0, "real-cards").batter(average=".234").rig("offense", "A", "swing 9", "3")
    assert not board.ask().secret
    assert board.play("Pitch A", "A barred swing", "Swing 9").result == "single"


@pytest.mark.parametrize(("answer", "result"), [("Take it", "single"), ("Pitch again", "no_play")])
def test_with_real_cards_the_batter_may_refuse_a_barred_pitch(answer, result):
    board = Board("---", 0, "real-cards").pitcher(grade="2nd line").rig("offense", "A", "swing 1", "3")
    assert board.play("A card he may not", "Pitch A", "Swing 1", answer).result == result


def test_base_stealing_1_a_slow_runner_may_not():
    assert Board("1--").runner(1, speed="Slow").ask("Pitch B").calls == ()


def test_a_runner_whose_printed_card_turns_out_slow_stays_put():
    swing = Board("1--").runner(1, speed=None).ask("Pitch B", "steal", "Slow")
    assert swing.options[0] == "Swing 1" and swing.calls == ()


def test_base_stealing_3_the_batter_leads_off_after_a_third_out_on_the_bases():
    board = Board("1--", 2).runner(1, speed="F0")
    batter = board.state.batter
    assert board.play("Pitchout", "steal").result == "caught_stealing"
    assert board.skip(1).state.batter == batter


@pytest.mark.parametrize(("pitch", "tally"), [("Pitch C", (0, 0, "-23")), ("Pitch B", (0, 1, "-2-"))])
def test_base_stealing_4_a_double_steal_goes_by_the_lead_runners_column(pitch, tally):
    outcome = (
        Board("12-")
        .runner(1, speed="F0")
        .runner(2, speed="F0")
        .play(pitch, "steal", "Steal third and second")
    )
    assert outcome.tally == tally
    assert outcome.why[-1].startswith("Steal chart, 14")


@pytest.mark.parametrize(
    ("pitch", "tally"),
    [
        ("Pitch F", (0, 0, "1-3")),
        ("Pitch B", (0, 1, "-2-")),
        ("Pitch D", (0, 2, "---")),
        ("Pitchout", (0, 1, "---")),
    ],
)
def test_the_hit_and_run(pitch, tally):
    assert Board("1--").runner(1, speed="F0").play(pitch, "hit-and-run").tally == tally


@pytest.mark.parametrize(("short", "rating", "becomes"), [("3B", "2", "poor"), ("SS", "4", "excellent")])
def test_substitution_1_examples_change_the_infield_value(short, rating, becomes):
    board = Board().fielding(BOOKS_INFIELD)
    slot = board.state.defence.covers.index(Position.named(short)) + 1
    board.add(*substitutions.replace_fielder(board.state, slot, "lupe-arrieta")).fielder(
        short, fielding=rating
    )
    assert quality(board, "infield") == becomes


@pytest.mark.parametrize(
    ("own", "playing", "lost"),
    [
        ("C", "1B", 1), ("LF", "CF", 1), ("CF", "1B", 1), ("SS", "3B", 1), ("2B", "RF", 1), ("P", "1B", 1),
        ("1B", "LF", 1), ("SS", "CF", 2), ("1B", "SS", 2), ("LF", "C", 2), ("LF CF RF", "CF", 0),
    ],
)  # fmt: skip
def test_substitution_2_and_3_penalties(own, playing, lost):
    assert defence.penalty([*map(Position.named, own.split())], Position.named(playing)) == lost


def test_substitution_3_anyone_may_catch_only_when_no_catcher_is_left():
    board = Board()
    change = substitutions.replace_fielder(board.state, 8, "ivo-marsh")
    assert "while Trent is on the bench" in board.objection(change)
    board.add(*substitutions.replace_fielder(board.state, 4, "ozias-trent"))
    assert board.objection(change) is None
    assert board.add(*change).notes[1].endswith("C 1-")


@pytest.mark.parametrize(
    ("typed", "kept"), [("0.283", ".283"), ("283", ".283"), (".3", ".300"), ("1.000", "1.000")]
)
def test_an_average_in_a_team_file(typed, kept):
    assert RULESET.cell_forms["average"].parse(typed) == kept


def test_what_is_no_average_is_refused():
    with pytest.raises(RulesError, match="not a batting average"):
        RULESET.cell_forms["average"].parse("2.83")
