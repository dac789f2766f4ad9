"""Schedules, series and playoffs."""

from collections import Counter

import pytest

from pressbox.errors import PressboxError
from pressbox.season import schedules
from pressbox.season.league import listings
from pressbox.season.league.plan import Form, Member, Plan
from pressbox.season.league.playoffs import _qualifiers
from pressbox.storage import trash
from tests.league.office import at_the_table, decide, made_up, statuses, win


@pytest.mark.parametrize("teams", [2, 3, 4, 7, 10])
@pytest.mark.parametrize("games", [1, 2, 3, 7, 22])
def test_a_round_robin_is_even(teams, games):
    days = list(schedules.round_robin(teams, games))
    met = Counter(pair for day in days for pair in day)
    assert all(len({team for pair in day for team in pair}) == 2 * len(day) for day in days)
    for one in range(teams):
        assert abs(sum(count * ((one == home) - (one == away)) for (away, home), count in met.items())) <= 1
        for other in range(one):
            assert sorted((met[one, other], met[other, one])) == [games // 2, (games + 1) // 2]


def test_a_season_gives_each_team_its_games():
    groups = [dict.fromkeys(range(15), 162), dict.fromkeys(range(15, 30), 162) | {15: 161, 16: 161}]
    games = [pair for day in schedules.season(groups) for pair in day]
    assert Counter(team for pair in games for team in pair) == groups[0] | groups[1]
    assert sum((away < 15) != (home < 15) for away, home in games) < 10


def test_a_series_calls_only_the_games_it_needs_and_a_tie_adds_one(store):
    league = made_up(store, form=Form.SERIES, best_of=3)
    assert statuses(league) == "DDS" and [match.home for match in league.rows.matches()] == [1, 0, 1]
    with pytest.raises(PressboxError, match="only if the series needs it"):
        at_the_table(league, 3)
    win(league, 1, 0)
    decide(league, 2, 3, 3)
    win(league, 3, 1)
    assert (statuses(league), league.champion) == ("FFFD", None)
    win(league, 4, 1)
    assert listings.headline(league) == "Champions: Team 1"


def test_undoing_the_deciding_game_reopens_the_series(store):
    league = made_up(store, form=Form.SERIES, best_of=3)
    win(league, 1, 0)
    session = win(league, 2, 0)
    assert (statuses(league), league.champion) == ("FFS", 0)
    session.undo()
    assert (statuses(league), league.champion) == ("FBS", None)


def _seeded(store):
    """The lower number wins every game."""
    league = made_up(store, 4, 1, playoff_teams=2, best_of=1)
    for match in league.rows.matches():
        assert not league.series()
        win(league, match.number, min(match.teams))
    return league, next(match for match in league.rows.matches() if set(match.teams) == {1, 2})


def test_a_round_not_yet_begun_follows_a_correction(store):
    league, match = _seeded(store)
    assert league.match(7).teams == (1, 0)
    trash.delete_game(store, match.game)
    assert len(statuses(league)) == 6
    win(league, match.number, 2)
    assert league.match(7).teams == (2, 0) and not league.doubts()


def test_a_round_that_has_begun_stands_until_its_games_are_deleted(store):
    league, match = _seeded(store)
    final = win(league, 7, 1).game
    trash.delete_game(store, match.game)
    win(league, match.number, 2)
    assert (league.match(7).teams, league.champion, len(league.doubts())) == ((1, 0), 1, 1)
    trash.delete_game(store, final.id)
    league.settle()
    assert (league.match(7).teams, league.champion, league.doubts()) == ((2, 0), None, [])
    assert "does not count" in trash.bring_back(store, final.id)


def test_winners_go_on_and_the_better_record_is_at_home(store):
    league = made_up(store, 4, 1, playoff_teams=4, best_of=1)
    for match in league.rows.matches():
        win(league, match.number, min(match.teams))
    assert [one.teams for one in league.series()] == [(3, 0), (2, 1)]
    win(league, 7, 3)
    win(league, 8, 2)
    assert league.match(9).teams == (3, 2)
    assert [one.games for one in league.standings()] == [3] * 4


def test_real_leagues_champions_meet_last():
    members = tuple(Member("", "", "AL" if team < 4 else "NL") for team in range(8))
    plan = Plan(Form.SEASON, "", playoff_teams=4, members=members)
    assert _qualifiers(plan, [2, 0, 1, 7, 3, 5, 4, 6]) == [[2, 0], [7, 5]]
