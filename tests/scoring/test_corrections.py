import pytest

from pressbox_rules.baseball.advance import apply
from pressbox_rules.baseball.facts import Play
from pressbox_rules.baseball.scoring import corrections, notation, with_fielders
from pressbox_rules.baseball.scoring.book import keep_book
from pressbox_rules.errors import RulesError
from tests.scoring.ballpark import Game
from tests.scoring.random_games import random_game


def corrected(game, event, label):
    options = {one.label: one.play for one in corrections(game.state, game.event(event))}
    return game.add(options[label])


def test_a_hit_becomes_an_error_and_the_run_unearned():
    score = corrected(Game("K K D7"), "S5.2-H", "Error").box
    batter, pitcher = score.away.batting[3], score.home.pitching[0]
    assert (batter.day, batter.rbi, score.home.errors, pitcher.runs, pitcher.earned_runs) == (
        ["E5"],
        0,
        1,
        1,
        0,
    )


def test_an_error_becomes_a_hit():
    score = corrected(Game(), "E6", "Single").box
    assert (score.away.hits, score.home.errors) == (1, 0)


def test_a_double_becomes_a_single_and_an_error():
    score = corrected(Game(), "D7", "Single and an error").box
    assert (score.away.batting[0].day, score.home.errors, score.state.bases) == (["1B"], 1, "-2-")


def test_a_wild_pitch_becomes_a_passed_ball():
    pitcher = corrected(Game("T9"), "WP.3-H", "Passed ball").box.home.pitching[0]
    assert (pitcher.wild_pitches, pitcher.earned_runs) == (0, 0)


def test_sacrifices_rbi_and_earned_runs_are_switched():
    assert corrected(Game("W"), "13.1-2", "Sacrifice bunt").box.away.batting[1].at_bats == 0
    assert corrected(Game("T9"), "8/SF.3-H", "Not a sacrifice").box.away.batting[1].at_bats == 1
    assert corrected(Game("T9"), "S8.3-H", "No RBI for Owls1's run").box.away.batting[1].rbi == 0
    assert corrected(Game(), "HR", "Owls1's run is unearned").box.home.earned_runs == 0


@pytest.mark.parametrize("event", ["K", "64(1)/FO", "W.1-2"])
def test_some_plays_can_be_scored_only_one_way(event):
    game = Game("W")
    assert corrections(game.state, game.event(event)) == []


def test_no_correction_changes_the_game():
    def situation(state):
        return state.inning, state.bottom, state.outs, state.runners, state.score, state.over

    tried = 0
    for seed in range(12):
        book = keep_book(*random_game(seed))
        for fact, before, after in zip(book.facts, book.states, book.states[1:], strict=False):
            for correction in corrections(before, fact) if isinstance(fact, Play) else ():
                assert situation(apply(before, correction.play)) == situation(after)
                tried += 1
    assert tried > 500


@pytest.mark.parametrize(
    ("event", "tapped", "written"),
    [
        ("99(1)99/GDP", (6, 4, 3), "6-4-3"),
        ("99(1)99/GDP", (6, 3), "6-3 DP"),
        ("99/G", (1, 6, 3), "1-6-3"),
        ("99/F", (8,), "F8"),
        ("99/F/DP.1X1(99)", (9, 4, 3), "F9-4-3 DP"),
        ("E0.1-2", (6, 3), "E3"),
        ("K+CS2(99)", (2, 6), "K CS 2-6"),
        ("63/G", (), "GO"),
    ],
)
def test_naming_the_fielders(event, tapped, written):
    game = Game("W")
    assert notation(game.state, with_fielders(game.state, game.event(event), tapped)) == written


def test_an_unassisted_double_play_is_two_putouts():
    game = Game("W")
    game.add(with_fielders(game.state, game.event("99/L/DP.1X1(99)"), (3,)))
    assert [(line.putouts, line.assists) for line in game.box.home.fielding if line.putouts] == [(2, 0)]


@pytest.mark.parametrize(
    ("event", "tapped", "cause"), [("W", (2,), "No fielder"), ("99", (10,), "from 1 to 9")]
)
def test_fielders_that_cannot_be(event, tapped, cause):
    with pytest.raises(RulesError, match=cause):
        with_fielders(Game().state, Game().event(event), tapped)
