"""The computer's lineups and substitutions, and the sums behind them."""

from collections import Counter

import pytest
from msgspec.structs import replace

from pressbox.teams import find, majors
from pressbox_rules.baseball import lineups, plays
from pressbox_rules.baseball.advance import apply
from pressbox_rules.baseball.facts import Play, Substitution
from pressbox_rules.baseball.scoring import win_probability
from pressbox_rules.baseball.stats import Batting
from pressbox_rules.baseball.teams import Position, Setup, Side
from pressbox_rules.cardmaker import talent
from pressbox_rules.computer.lineup import best_lineup
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.computer.worth import stakes, worth, worth_after, worth_now
from pressbox_rules.games import find_ruleset

STRAT = find_ruleset("strat-o-matic")


@pytest.fixture(scope="module")
def games():
    away, home = (find.real_club(STRAT, team) for team in ("1985-SLN", "1998-ATL"))
    simulator = Simulator(STRAT, frozenset(), 1)
    return [simulator.play_out(Setup((away.team, home.team)), (away.cards, home.cards)) for _ in range(40)]


def changes(games):
    for facts, states in games:
        yield from (
            (state, fact)
            for state, fact in zip(states, facts, strict=False)
            if isinstance(fact, Substitution)
        )


def test_it_uses_its_bench_and_bullpen_and_no_one_comes_back(games):
    kinds = Counter(change.position for _, change in changes(games))
    assert (
        40 < kinds[Position.PITCHER] < 320
        and kinds[Position.PINCH_HITTER] > 40
        and kinds[Position.PINCH_RUNNER]
    )
    for state, change in changes(games):
        dugout = state.dugouts[change.side]
        assert change.player not in dugout.used or dugout.slot_of(change.player) == change.slot


def test_starters_do_not_relieve_and_fielders_do_not_pitch(games):
    for state, change in changes(games):
        if change.position is Position.PITCHER:
            team = state.team(change.side)
            assert team.player(change.player).is_pitcher
            spare = [
                one for one in state.bench(change.side) if one.is_pitcher and one.id not in team.rotation
            ]
            assert change.player not in team.rotation or not spare


def test_a_play_is_worth_what_the_win_graph_shows_after_it(games):
    for facts, states in games[:5]:
        for fact, before, after in zip(facts, states, states[1:], strict=False):
            if isinstance(fact, Play) and abs(stakes(before)[1]) <= 4:
                home = win_probability(after)
                assert worth_after(before, fact) == pytest.approx(
                    home if before.batting else 1 - home, abs=1e-4
                )


def test_in_a_rout_a_run_is_still_worth_having(games):
    assert worth((1, 12), "---", 0, 1) > worth((1, 12), "---", 0) > worth((1, 12), "---", 2)
    start = games[0][1][0]
    assert worth_now(apply(start, plays.hit(start, 2))) > worth_now(start) and start.batting is Side.AWAY


def test_its_lineup_brings_a_star_off_the_bench():
    club = find.real_club(STRAT, "1927-NYA")
    slot = [spot.player for spot in club.team.lineup.order].index("ruthba01") + 1
    benched = find.with_lineup(club, lineups.with_player(club.team.lineup, slot, "durstce01"))
    lineup = best_lineup(benched, STRAT.scout, STRAT.charts)
    lineups.check(replace(club.team, lineup=lineup))
    assert "ruthba01" in [spot.player for spot in lineup.order[:4]]


def test_a_regular_keeps_his_rates_and_one_swing_proves_nothing():
    season = majors.load_team("1927-NYA")
    ruth = next(one for one in season.records if one.player.id == "ruthba01")
    assert talent.batting_rates(ruth, season.league).on_base == pytest.approx(ruth.batting.on_base)
    lucky = replace(ruth, batting=Batting(games=1, at_bats=1, hits=1, home_runs=1))
    assert talent.batting_rates(lucky, season.league).home_run < 0.025
