"""Quick-play on several cores: the same games as on one, however it is stopped."""

import multiprocessing

import pytest

from pressbox.season.league import new_league, quick_play
from pressbox.season.league.plan import Form, Plan
from pressbox.season.league.quick_play import QuickPlay
from pressbox.storage.leagues import Status
from pressbox.teams import find
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.games import find_ruleset
from tests.league.office import as_kept, decide, from_box_scores, made_up
from tests.manager.workers import FOUR_TEAMS, started


@pytest.fixture(autouse=True)
def a_commit_for_each_game(monkeypatch):
    monkeypatch.setattr(quick_play, "hired", started)
    monkeypatch.setattr(quick_play, "BATCH_SECONDS", 0)


def saved(league):
    games = [league.load(match) for match in league.rows.matches() if match.game]
    return [(game.header, game.facts) for game in games]


def test_a_run_on_two_cores_that_is_stopped_and_resumed_is_the_same_as_on_one(store, monkeypatch):
    ruleset = find_ruleset("statis-pro")
    clubs = [find.real_club(ruleset, team) for team in FOUR_TEAMS]
    plan = Plan(Form.SEASON, ruleset.id, ruleset.level("advanced"), playoff_teams=2, year=1975)
    alone, shared = (new_league.found(store, name, plan, clubs, games=12) for name in ("One", "Two"))
    list(QuickPlay(alone, 5, jobs=1).playing())

    played_here, play_out = [], Simulator.play_out
    monkeypatch.setattr(Simulator, "play_out", lambda *given: played_here.append(1) or play_out(*given))
    first_part = QuickPlay(shared, 5, jobs=2)
    playing = first_part.playing()
    while first_part.played < 15:
        next(playing)
    assert multiprocessing.active_children()
    playing.close()
    assert not multiprocessing.active_children()
    assert len(played_here) < first_part.played == shared.rows.count(Status.FINAL)

    list(QuickPlay(shared, 5, jobs=1).playing())
    assert saved(shared) == saved(alone) and shared.champion is not None
    assert as_kept(shared) == from_box_scores(shared)


def test_a_game_played_at_the_table_meanwhile_is_not_replaced(store):
    league = made_up(store, teams=4, games=1)
    quick = QuickPlay(league, 1, jobs=1)
    playing = quick.playing()
    next(step for step in playing if quick.played)
    decide(league, 2, 25, 0)  # quick-play had already set this game up
    list(playing)
    assert (quick.played, league.match(2).away_runs) == (5, 25)
    assert as_kept(league) == from_box_scores(league)
