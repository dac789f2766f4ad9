import pytest
from msgspec.structs import replace

from pressbox_rules.baseball.facts import Earned, PlacedRunner
from tests.scoring.ballpark import Game


def earned(game):
    return [line.earned_runs for line in game.box.home.pitching]


@pytest.mark.parametrize(
    ("inning", "runs", "why"),
    [
        ("S8 HR.1-H ---", 2, "a clean inning"),
        ("E6 HR.1-H ---", 1, "he reached on an error"),
        ("K K E6 S8.1-2 HR.2-H;1-H ---", 0, "the inning should have been over"),
        ("E6 64(1)/FO HR.1-H ---", 1, "he took the place of a man who reached on an error"),
        ("FLE2 HR ---", 0, "his foul should have been caught"),
        ("FLE2 K K HR ---", 1, "the reprieved batter is only one out"),
        ("C/E2 K K HR.1-H ---", 1, "interference is not a missed out"),
        ("K+PB.B-1 HR.1-H ---", 1, "he reached on a passed ball"),
        ("K+WP.B-1 HR.1-H ---", 2, "a wild pitch is the pitcher's own"),
        ("T9 PB.3-H ---", 0, "only the passed ball scored him"),
        ("T9 PB.3-H S8 ---", 1, "the single would have scored him"),
        ("T9 PB.3-H 8/F ---", 1, "the fly would have scored him"),
        ("T9 PB.3-H K K 8/F", 0, "but not the fly that ends the inning"),
        ("W PO1(E1).1-3 S8.3-H ---", 0, "a single does not score a man from first"),
        ("W PO1(E1).1-3 S8.3-H HR.1-H ---", 3, "a home run does"),
        ("S8 CS2(2E6).1-2 HR.2-H ---", 1, "he should have been caught"),
        ("S8 FC6.1-2(E6/TH) HR.2-H;1-H ---", 2, "the throw should have forced him"),
        ("T9 W K 8/SF/DP.3-H;1X2(84)", 1, "the run beat the tag"),
        ("E6 CS2(26) K S8 HR.1-H", 2, "he is not out twice"),
        ("S8 S9.1-H(E9) ---", 0, "the error scored him"),
        ("W FC1/SH.1-2(E1) K K HR.2-H;1-H", 3, "a sacrifice says that he had the throw beaten"),
        ("W E1/SH.1-2 K K HR.2-H;1-H", 0, "but the bunter should have been out"),
        ("W PB.1-2 SB3 K K S8.3-H", 0, "he stole third, which does not show that he would steal second"),
        ("T9 E4.3-H(NR) 34/SH.1-2 ---", 0, "with no one on first there is no bunt"),
        ("D7 S5.2-3(E5) 8/SF.3-H ---", 0, "the infield hit would have held him"),
    ],
)
def test_the_inning_is_played_again_without_its_errors(inning, runs, why):
    assert earned(Game(inning)) == [runs], why


def test_a_reliever_gets_no_benefit_from_an_earlier_error():
    game = Game("K K E6 p2 HR.1-H ---")
    assert (earned(game), game.box.home.earned_runs) == ([0, 1], 0)


def test_until_1969_a_reliever_had_the_benefit_too():
    assert earned(Game("K K E6 p2 HR.1-H ---", date="1968-09-29")) == [0, 0]


@pytest.mark.parametrize(("inning", "runs"), [("HR.2-H", 1), ("FC6.2X3(65) HR.1-H", 1), ("K K HR.2-H", 1)])
def test_the_placed_runner_is_unearned_but_costs_no_out(inning, runs):
    assert earned(Game().add(PlacedRunner("b9", 2)).play(inning)) == [runs]


def test_a_ruling_on_the_play_stands():
    game = Game("E6")
    homer = game.event("HR.1-H")
    game.add(replace(homer, moves=tuple(replace(move, earned=Earned.YES) for move in homer.moves)))
    assert earned(game) == [2]
