"""Each action of a dice key, and reading one off a printed card."""

import pytest

from pressbox_rules.baseball import substitutions
from pressbox_rules.errors import RulesError
from pressbox_rules.games.championship_baseball import RULESET
from pressbox_rules.games.championship_baseball.rules.actions import ACTIONS, KEY_LINES
from pressbox_rules.table.asks import Choice
from pressbox_rules.table.lookup import Query, resolve
from tests.rules.championship_baseball.board import ROLL, board, printed


@pytest.mark.parametrize(
    ("line", "bases", "outs", "result", "after"),
    [
        ("STRIKEOUT", "123", 0, "strikeout", (0, 1, "123")),
        ("WALK", "1-3", 0, "walk", (0, 0, "123")),
        ("HBP", "-23", 0, "hit_by_pitch", (0, 0, "123")),
        ("HBP", "123", 2, "hit_by_pitch", (1, 2, "123")),
        ("HOME RUN", "123", 1, "home_run", (4, 1, "---")),
        ("TEX LEAGUE SINGLE", "1-3", 0, "single", (1, 0, "12-")),
        ("OUT; GB SS", "123", 0, "out", (0, 1, "123")),
        ("OUT; INFIELD FLY", "123", 0, "out", (0, 1, "123")),
        ("OUT; POP FOUL 1ST", "--3", 0, "out", (0, 1, "--3")),
        ("OUT; LD 1ST; RA1", "1-3", 1, "out", (1, 2, "-2-")),
        ("OUT; GB 1ST; RA1", "-23", 0, "out", (1, 1, "--3")),
        ("OUT; FLY LF; RA1", "--3", 2, "out", (0, 3, "---")),
        ("OUT; GB SS; DP", "123", 0, "double_play", (1, 2, "--3")),
        ("OUT; GB SS; DP", "12-", 0, "double_play", (0, 2, "--3")),
        ("OUT; GB SS; DP", "-23", 0, "double_play", (1, 2, "---")),
        ("OUT; GB SS; DP", "--3", 0, "double_play", (0, 2, "---")),
        ("OUT; GB SS; DP", "-23", 1, "double_play", (0, 3, "---")),
        ("OUT; GB SS; DP", "123", 2, "out", (0, 3, "---")),
        ("OUT; LD SS; DP", "1-3", 0, "double_play", (1, 2, "---")),
        ("OUT; LD SS; DP", "1-3", 1, "double_play", (0, 3, "---")),
        ("SAC BUNT OR WALK", "---", 0, "walk", (0, 0, "1--")),
        ("SAC BUNT OR WALK", "1--", 2, "walk", (0, 2, "12-")),
        ("SAC BUNT OR WALK", "1-3", 1, "sacrifice", (1, 2, "-2-")),
        ("SAC FLY OR WALK", "-23", 0, "sacrifice", (1, 1, "--3")),
        ("SAC FLY OR WALK", "1--", 0, "out", (0, 1, "-2-")),
        ("SAC FLY OR WALK", "--3", 2, "walk", (0, 2, "1-3")),
    ],
)
def test_an_action_that_needs_only_the_roll(line, bases, outs, result, after):
    outcome = board(line, bases, outs).ask(ROLL)
    assert (outcome.result, outcome.tally) == (result, after)


@pytest.mark.parametrize("line", ["FLY RF; SINGLE; RA2", "GB SS; SINGLE", "FLY CF; TRIPLE"])
def test_runners_hold_when_a_possible_hit_is_caught(line):
    assert board(line, "123", speed=4, power=3).ask(ROLL, "Caught").tally == (0, 1, "123")


def test_a_double_moves_every_runner_two():
    assert board("FLY LF; DOUBLE", "12-").ask(ROLL, "A hit").tally == (1, 0, "-23")


def test_the_defence_may_walk_the_batter_with_no_roll():
    assert board(bases="-2-").ask("walk").tally == (0, 0, "12-")


def test_the_marker_is_secret_and_comes_before_the_fielder_is_placed():
    game = board("GB SS; SINGLE", rules=["hit-markers"])
    marker = game.ask(ROLL)
    assert (marker.secret, marker.side) == (True, game.state.batting)
    (placing,) = {game.ask(ROLL, number) for number in "123"}
    assert (placing.secret, placing.side) == (False, game.state.fielding)


def test_markers_cost_no_tap_unless_the_roll_is_a_possible_hit():
    assert board("HOME RUN", rules=["hit-markers"]).ask(ROLL).result == "home_run"


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("OUT; GB 2ND, DP", "OUT; GB 2ND; DP"),
        ("fly lf single ra 2", "FLY LF; SINGLE; RA2"),
        ("Out - ground ball 3B - double play", "OUT; GB 3RD; DP"),
        ("Texas League single", "TEX LEAGUE SINGLE"),
        ("hit by a pitch", "HBP"),
        ("HR", "HOME RUN"),
        ("Strike out", "STRIKEOUT"),
    ],
)
def test_a_line_may_be_typed_loosely(typed, line):
    assert KEY_LINES.parse(typed) == line


def test_every_line_reads_back_without_its_punctuation():
    assert [KEY_LINES.parse(line.replace(";", "").lower()) for line in ACTIONS] == list(ACTIONS)


@pytest.mark.parametrize("typed", ["", "SINGLE", "FLY LF", "OUT; FLY LF; DP", "FLY LF; DOUBLE; RA2"])
def test_a_line_that_no_key_has_is_refused(typed):
    with pytest.raises(RulesError, match="not a line of a dice key"):
        KEY_LINES.parse(typed)


def test_a_printed_line_takes_one_tap_and_leaves_the_fielder_unknown():
    question = printed("1--").ask("6 2")
    assert (question.key, len(question.vocabulary.common)) == ("key 2-6", 16)
    (play,) = printed("1--").ask("6 2", "OUT; GB; DP").plays
    assert (play.outs, play.fielder, [move.fielders for move in play.moves]) == (2, 0, [(), ()])


def test_a_pitcher_bats_on_the_house_key_and_is_never_asked_about():
    game = printed()
    outcome = game.add(*substitutions.pinch_hit(game.state, "p1")).ask("1 6")
    assert outcome.why == ["Stand-in key, pitcher, 1-6: STRIKEOUT (house)"]


def test_a_look_up_takes_the_printed_line_and_offers_every_legal_try():
    asked = resolve(RULESET, Query(RULESET.id, bases="1--", roll=("3 4",), card=("out, fly cf",)))
    assert isinstance(asked, Choice)
    assert asked.details == ("", "0% safe")
