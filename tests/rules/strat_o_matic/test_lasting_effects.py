"""What a rare play leaves behind."""

from pressbox_rules.baseball.facts import DueUp, GameCalled, Substitution
from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.baseball.teams import Position, Side
from pressbox_rules.games.strat_o_matic import RULESET
from pressbox_rules.games.strat_o_matic.rules import fatigue, ratings
from tests.rules.strat_o_matic.dugout import game, rare, strike_out, swing


def tired(made):
    return fatigue.tired_outright(made.state, made.table())


def test_an_injury_leads_straight_to_the_substitution_and_then_the_injury_chart():
    made = game("-23")
    rare(made, "misc", 13)
    assert made.play("Bench 2").facts[-1] == Substitution(Side.HOME, "s2", 1, Position.CATCHER)
    made.play("1")
    assert made.state.marks == {"injured 1 b1": "0"}


def test_with_an_empty_bench_an_ejected_man_stays_in():
    made = game("--3")
    for player in made.state.bench(Side.HOME):
        made.add(Substitution(Side.HOME, player.id, 0, Position.PITCHER))
    rare(made, "misc", 19)
    assert "bench is empty" in made.play().why[0]
    assert strike_out(made).result == "strikeout"


def test_page_3_a_flattened_pitcher_recovers_unless_a_man_reaches():
    for reached in (False, True):
        made = game()
        rare(made, "misc", 14)
        assert tired(made)
        if reached:
            swing(made, "WALK")
        strike_out(made, 5)
        assert tired(made) == reached


def test_page_17_a_stung_pitcher_recovers_unless_a_run_scores():
    for card, still in (("WALK", False), ("TRIPLE", True)):
        made = game()
        rare(made, "p", 11, "3")
        assert tired(made)
        swing(made, card)
        strike_out(made, 6)
        assert tired(made) == still


def test_page_3_a_rain_delay_can_tire_either_pitcher():
    made = game()
    rare(made, "misc", 11, "2", "1")
    assert not tired(made)
    strike_out(made, 3)
    assert tired(made)


def test_page_9_rain_lowers_each_pow():
    made = game("12-", winning=".650", ratings={"pow": "7"})
    rare(made, "misc", 7)
    assert RULESET.notes(made.state, made.table()) == ["Starter: inning 1, POW 6"]
    strike_out(made, 3)
    assert RULESET.notes(made.state, made.table()) == ["Starter: inning 1, POW 5"]


def test_page_3_under_a_roof_the_x_chart_is_read():
    assert rare(game(park="indoors"), "misc", 12, "20").result == "out"


def test_pages_3_7_and_12_changed_ratings():
    made = game()
    rare(made, "misc", 16)
    assert ratings.fielding(made.state, made.table(), Position.FIRST_BASE) == 5
    rare(made.place("-2-", 1), "misc", 14)
    assert [ratings.fielding(made.state, made.table(), Position(n)) for n in (6, 7, 8, 9)] == [3, 4, 4, 4]
    rare(made.place("1-3", 1), "misc", 18)
    assert ratings.running(made.state, made.table(), 0) == 8
    rare(made.place("---", 1), "misc", 18)
    assert ratings.running(made.place("1--", 2).state, made.table(), 1) == 7


def test_pages_3_and_12_a_foul_off_the_foot_slows_a_hobbled_man_further():
    made = game()
    rare(made, "misc", 18)
    made.add(DueUp(Side.AWAY, 1))
    rare(made.place("1-3", 1), "misc", 18)
    assert ratings.running(made.state, made.table(), 0) == 3


def test_page_3_only_a_second_hit_batter_draws_the_warning():
    made = game()
    rare(made, "misc", 19)
    assert not made.state.marks
    rare(made.place("---", 0), "misc", 19)
    assert list(made.state.marks) == ["benches warned"]
    swing(made, "HBP")
    assert made.ask().text == "Starter is ejected. Who comes in?"


def test_page_4_the_brawl():
    made = game()
    visitors = ("Bench 1", "4", "Batter 2", "3", "Batter 1", "6", "5")
    rare(made, "misc", 20, "6", *visitors, "Reliever 1", "6", "2", "Batter 3", "1", "Batter 4", "1")
    kept = {key: value for key, value in made.state.marks.items() if key.startswith(("ejected", "suspended"))}
    ejected = dict.fromkeys(("ejected 0 b1", "ejected 0 s1", "ejected 1 p0", "ejected 1 p1"), "yes")
    assert kept == ejected | {"suspended 0 b1": "3", "suspended 1 p1": "1"}
    assert "Bench 1" not in made.ask().options
    made.play("Bench 2")
    assert "Reliever 1" not in made.ask().options


def test_page_7_a_disgruntled_pitcher_is_ejected_after_a_walk_on_an_odd_roll():
    made = game("-2-")
    rare(made, "misc", 19)
    made.play("walk")
    assert "ejected" not in swing(made, "WALK", "2").plays[0].note
    assert "ejected" in swing(made, "WALK", "3").plays[0].note


def halves(made, count):
    """Each is three strikeouts, once the rain has been looked at."""
    for _ in range(count):
        strike_out(made, 3)
        outcome = made.ask()
        if hasattr(outcome, "facts"):
            made.add(*outcome.facts)


def test_page_3_heavy_rain_calls_the_game_after_four_and_a_half_if_the_home_team_leads():
    made = game()
    rare(made, "misc", 12)
    halves(made, 1)
    swing(made, "HOMERUN")
    halves(made, 7)
    assert not made.state.over
    halves(made, 1)
    assert made.history[-1] == GameCalled("rain")
    assert box_score(made.setup, made.history).decisions.winning_side is Side.HOME


def test_page_3_heavy_rain_waits_for_five_full_innings_and_a_leader():
    for scores_first, length in ((True, 10), (False, 13)):
        made = game()
        rare(made, "misc", 12)
        halves(made, 0 if scores_first else 12)
        swing(made, "HOMERUN")
        halves(made, length - 1 if scores_first else 0)
        assert not made.state.over
        halves(made, 1)
        assert made.state.over


def test_page_5_heavy_rain_calls_the_game_only_on_doubles():
    made = game("1--")
    rare(made, "misc", 12)
    swing(made, "HOMERUN")
    halves(made, 10)
    made.play("3 4")
    halves(made, 1)
    assert not made.state.over
    made.play("4 4")
    assert made.state.over
