import pytest

from pressbox_rules.baseball.facts import Adjustment, Decisions, GameCalled
from tests.scoring.ballpark import Game


def innings(count):
    return " --- ---" * count


def awards(game):
    found = game.box.decisions
    return tuple(player and player.id for player in (found.winner, found.loser, found.save))


def home_leads(by, **more):
    """At the top of the second."""
    return Game("--- " + "HR " * by + "---", **more)


def test_a_starter_needs_five_innings():
    assert awards(home_leads(5).play(innings(4) + " p2" + innings(2) + " p3").finish()) == ("p1", "p1", None)
    short = home_leads(5).play(innings(3) + " p2" + innings(3) + " p3").finish()
    assert awards(short) == ("p2", "p1", None)
    assert "did not last 5" in short.box.decisions.judgement


def test_four_innings_are_enough_in_a_five_inning_game():
    assert awards(home_leads(1, innings=5).play(innings(3) + " p2").finish()) == ("p1", "p1", "p2")


def test_the_loser_is_whoever_put_the_winning_run_on():
    game = Game("HR --- W p2 W.1-2 p3 HR.2-H;1-H").finish()
    assert awards(game)[1] == "p2"


@pytest.mark.parametrize(
    ("lead", "ninth", "date", "saved"),
    [
        (3, "p2", "2026-04-01", True),
        (4, "p2", "2026-04-01", False),
        (3, "K p2", "2026-04-01", False),
        (4, "K W W.1-2 p2", "2026-04-01", True),
        (2, "p2", "1974-04-01", False),
        (9, "K K p2", "1968-04-01", True),
    ],
)
def test_a_save_follows_the_rule_of_its_day(lead, ninth, date, saved):
    game = home_leads(lead, date=date).play(innings(7)).play(ninth).finish()
    assert awards(game)[2] == ("p2" if saved else None)


def test_three_innings_save_any_lead():
    assert awards(home_leads(9).play(innings(5) + " p2").finish())[2] == "p2"


def test_a_hold_needs_an_out_and_the_lead_kept():
    game = home_leads(2).play(innings(5) + " p2" + innings(1) + " p3 W p4 --- --- p5").finish()
    assert [line.decision for line in game.box.home.pitching] == ["W", "H", "", "H", "S"]


def test_a_blown_lead_changes_the_pitcher_of_record():
    game = home_leads(1).play(innings(7) + " p2 HR --- HR")
    assert game.state.over
    assert awards(game) == ("p2", "p1", None)


def test_a_reliever_who_is_brief_and_ineffective_wins_with_a_note():
    def game(runs):
        return Game("--- --- K K p2 " + "HR " * runs + "--- HR HR HR --- p3").finish()

    assert awards(game(1)) == awards(game(2)) == ("p2", "p1", "p3")
    assert not game(1).box.decisions.judgement
    assert "9.17(c)" in game(2).box.decisions.judgement


def test_a_starter_in_an_all_star_game_needs_no_five_innings():
    assert awards(home_leads(1, info={"gametype": "allstar"}).play("p2").finish()) == ("p1", "p1", "p2")


def test_ties_and_unfinished_games_have_no_decisions():
    assert awards(home_leads(1)) == awards(Game(innings(6)).add(GameCalled())) == (None, None, None)


def test_a_lead_given_by_the_umpire_still_has_a_winner_and_a_loser():
    game = Game("--- p2").add(Adjustment(0, (None, None, None), (0, 1))).finish()
    assert awards(game) == ("p1", "p2", None)


def test_the_player_overrules_after_the_game():
    game = home_leads(1).play(innings(5) + " p2" + innings(2) + " p3").finish()
    assert awards(game) == ("p1", "p1", "p3")
    game.add(Decisions(winner="p2", save="", holds=((), ("p3",))))
    assert [line.decision for line in game.box.home.pitching] == ["", "W", "H"]
    assert awards(game.add(Decisions(winner="p3"))) == ("p3", "p1", None)
    assert awards(game.add(Decisions(winner="p8"))) == ("p1", "p1", "p3")
