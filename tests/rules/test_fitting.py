"""The fitting and rounding that the games' card makers share."""

import pytest

from pressbox.teams.majors import load_team
from pressbox_rules.cardmaker import fitting, talent
from pressbox_rules.cardmaker.rounding import Rounder
from pressbox_rules.cardmaker.runs import runs_an_inning
from pressbox_rules.cardmaker.scales import interpolate
from pressbox_rules.cardmaker.talent import Rates
from pressbox_rules.computer.worth import Ending


def test_a_card_and_the_one_it_meets_give_the_rates_wanted():
    both, met = Rates(single=0.2, walk=0.1), Rates(single=0.1, walk=0.12)
    card = fitting.other_card(both, met, share=0.25)
    assert card.scaled(0.75).plus(met.scaled(0.25)) == pytest.approx(both)


def test_swings_bunts_and_intentional_walks_add_up_to_the_real_season():
    league = load_team("1983-SLN").league
    line, calls = league.batting, fitting.batters_calls(league.batting, league)
    swung = fitting.when_swinging(talent.league_rates(league), league, calls, failures=0.5, struck_out=0.4)
    swings = line.plate_appearances - line.intentional_walks - 1.5 * line.sacrifices
    assert swings * swung.hit == pytest.approx(line.hits)
    assert swings * swung.walk + line.intentional_walks == pytest.approx(line.walks)
    assert swings * swung.strikeout + 0.2 * line.sacrifices == pytest.approx(line.strikeouts)


def test_double_plays_that_were_not_kept_are_told_by_the_first_basemen():
    dead_ball, lively = (
        talent.league_double_plays(load_team(one).league) for one in ("1906-CHN", "1927-NYA")
    )
    assert 0.01 < dead_ball < 0.013 < 0.017 < lively < 0.02


def test_team_mates_make_up_what_one_card_cannot_hold():
    wanted = [Rates(single=0.2, home_run=-0.01), Rates(single=0.2, home_run=0.05)]
    weak, strong = fitting.balance(wanted, [500, 500], room=1)
    assert (weak.home_run, strong.home_run) == pytest.approx((0, 0.04))
    assert (weak.on_base, strong.on_base) == pytest.approx((0.19, 0.25))


def test_rounding_is_carried_from_card_to_card():
    rounder = Rounder()
    assert sum(rounder.count("triples", 0.3, weight=500, room=9) for _ in range(10)) == 3


def test_a_lineup_that_homers_on_a_quarter_of_its_turns_scores_a_run_an_inning():
    def endings(bases, outs):
        return [(Ending("---", outs, 1), 0.25), (Ending("---", outs + 1), 0.75)]

    assert runs_an_inning(endings) == pytest.approx(1, abs=0.001)


def test_interpolation_stops_at_the_ends():
    assert [interpolate(x, [(0, 1), (2, 3), (3, 9)]) for x in (-5, 1, 2.5, 8)] == [1, 2, 6, 9]
