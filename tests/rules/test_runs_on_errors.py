"""A man on third scores on an error: it is batted in, and earned, only if the out would have scored him."""

import pytest

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import THIRD, Ball
from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games import find_ruleset
from pressbox_rules.games.baseball_strategy.rules.wordings import plays_for
from pressbox_rules.games.strat_o_matic.rules.cell_text import Result
from pressbox_rules.games.strat_o_matic.rules.results import ERRORS, play_for
from tests.rules.baseball_classics.table_for_tests import Classics
from tests.rules.harness import Game
from tests.rules.statis_pro.ballgame import Ballgame, on_batter


def rbi_earned_sacrifice(game):
    """Once strikeouts have ended the inning."""
    error = game.history[-1]
    assert error.misplays and error.move_from(THIRD).scores
    game.add(*[plays.strikeout()] * (3 - game.state.outs))
    earned = box_score(game.setup, game.history).home.pitching[0].earned_runs
    return error.move_from(THIRD).rbi, bool(earned), error.sacrifice


@pytest.mark.parametrize(
    ("result", "rules", "scored"),
    [
        ("Popout", "", (False, False, False)),
        ("Lineout", "", (False, False, False)),
        ("Flyout", "", (False, False, False)),
        ("Groundout", "", (False, False, False)),
        ("Groundout*", "contact-play", (False, False, False)),
        ("Groundout*", "", (True, True, False)),
        ("(Flyout)", "", (True, True, True)),
    ],
)
def test_classics_goes_by_the_out_that_was_lost(result, rules, scored):
    game = Classics("--3", rules=f"team-fielding {rules}").fielding_points(36).bats(result, 5)
    game.play("1 3 1 1", "6 6 4", "3 2 2")
    assert rbi_earned_sacrifice(game) == scored


@pytest.mark.parametrize(
    ("outs", "fielder", "scored"),
    [(0, "2 3", (True, True, True)), (2, "2 3", (False, False, False)), (0, "3 4", (True, True, False))],
)
def test_statis_pros_dropped_fly_is_deep(outs, fielder, scored):
    game = Ballgame("--3", outs)
    game.play(on_batter(66, 18), fielder, "1")
    assert rbi_earned_sacrifice(game) == scored


@pytest.mark.parametrize(
    ("by", "infield_in", "batted_in"),
    [("SS", False, True), ("SS", True, False), ("P", False, False), ("CF", False, False)],
)
def test_strat_o_matic_goes_by_the_fielder_and_his_depth(by, infield_in, batted_in):
    game = Game(find_ruleset("strat-o-matic"), "--3")
    play = play_for(game.state, game.table(), Result(next(iter(ERRORS)), Position.named(by)), infield_in)
    assert rbi_earned_sacrifice(game.add(plays.settle(game.state, play))) == (batted_in, batted_in, False)


@pytest.mark.parametrize("wording", ["Error", "Two-base error"])
@pytest.mark.parametrize(("bases", "batted_in"), [("--3", False), ("1-3", False), ("123", True)])
def test_strategy_goes_by_a_plain_groundout(wording, bases, batted_in):
    game = Game(find_ruleset("baseball-strategy"), bases)
    play = plays.settle(game.state, plays_for(wording, bases, 0)[wording])
    assert play.move_from(THIRD).scores and play.move_from(THIRD).rbi == batted_in


def test_no_dropped_pop_up_bats_a_run_in():
    game = Classics("--3")
    game.add(plays.settle(game.state, running.reach_on_error(game.state, ball=Ball.POP)))
    assert rbi_earned_sacrifice(game) == (False, False, False)
