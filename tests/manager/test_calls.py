"""The computer steals, bunts and walks batters as the real teams did, and advises by the odds."""

from collections import Counter

import pytest
from msgspec.structs import replace

from pressbox.game.session import Session
from pressbox.play.advice import advice_in_words
from pressbox.storage import Store
from pressbox.teams import find, majors
from pressbox_rules.baseball.facts import PLATE_APPEARANCES, Adjustment, DueUp, Event, Play
from pressbox_rules.baseball.habits import PlayerHabits, TeamHabits
from pressbox_rules.baseball.teams import Setup, Side
from pressbox_rules.computer import moments, tips
from pressbox_rules.computer.manager import Manager
from pressbox_rules.computer.outcomes import sample_state
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import find_ruleset
from pressbox_rules.season import habits
from pressbox_rules.table.charts import with_owners_cells
from pressbox_rules.table.turns import announce
from tests.rules.harness import Game

CLASSICS = find_ruleset("baseball-classics")
GAMES = [find_ruleset(one) for one in ("baseball-classics", "statis-pro", "strat-o-matic")]
each_game = pytest.mark.parametrize("ruleset", GAMES, ids=lambda ruleset: ruleset.id)


def with_habits(club, walks_given=None, **his):
    """Everyone on the team has these."""
    players = tuple(replace(one, habits=PlayerHabits(**his)) for one in club.team.players)
    return replace(club, team=replace(club.team, players=players, habits=TeamHabits(walks_given)))


def game_with(ruleset, bases, outs, walks_given=None, **his):
    clubs = [with_habits(club, walks_given, **his) for club in sample_clubs(ruleset)[:2]]
    return Game(ruleset, bases, outs, ruleset.level("advanced") - {"play-action"}, clubs=clubs)


def share(game, name, charts=None):
    call, table = next(call for call in game.ask().calls if call.name == name), game.table()
    table.charts = charts or table.charts
    return Manager(game.ruleset).share(game.state, table, call)


def at(inning, lead, bases, outs):
    state = sample_state(bases, outs)
    away, home = state.dugouts
    return state.but(inning=inning, dugouts=(replace(away, runs=9 + lead), replace(home, runs=9)))


def test_a_call_is_likelier_when_it_does_more_good():
    assert moments.BUNTS.share(at(8, 0, "1--", 0), 0.01) > 2 * moments.BUNTS.share(at(2, 0, "1--", 0), 0.01)
    assert (
        moments.STEALS.share(at(7, -3, "1--", 1), 0.02) < moments.STEALS.share(at(7, 0, "1--", 1), 0.02) / 3
    )
    assert moments.WALKS.share(at(9, 0, "-2-", 1), 0.01) > 4 * moments.WALKS.share(at(9, -2, "-2-", 1), 0.01)


@pytest.mark.parametrize("call", [moments.STEALS, moments.BUNTS, moments.PITCHERS_BUNTS])
def test_nobody_plays_for_a_run_that_cannot_tie_a_late_game(call):
    assert call.share(at(8, -2, "1--", 0), 999) == call.share(at(9, -3, "12-", 0), 999) == 0
    assert call.share(at(9, -2, "12-", 0), 0.02) > 0 < call.share(at(7, -2, "1--", 0), 0.02)


@pytest.mark.parametrize("call", [moments.STEALS, moments.BUNTS, moments.PITCHERS_BUNTS, moments.WALKS])
def test_no_rate_brings_a_call_in_a_rout_or_makes_one_more_than_certain(call):
    assert call.share(at(3, 5, "-2-", 0), 999) == call.share(at(3, 0, "-2-", 0), 0) == 0
    assert 0.9 < call.share(at(9, 0, "-2-", 0), 999) <= 1


@each_game
def test_each_man_runs_and_bunts_by_his_own_figures(ruleset):
    steals = [share(game_with(ruleset, "1--", 1, steals=rate), "steal") for rate in (0, 0.02, 0.04)]
    bunts = [share(game_with(ruleset, "1--", 0, bunts=rate), "bunt") for rate in (0, 0.002, 0.004)]
    for never, some, twice in (steals, bunts):
        assert never == 0 < some == pytest.approx(twice / 2, rel=0.1)


def test_a_walk_goes_by_the_batter_and_by_the_team_in_the_field():
    def walks(bases, given, got):
        return share(game_with(CLASSICS, bases, 2, given, intentional_walks=got), "walk")

    assert walks("-2-", 2, 0.004) == pytest.approx(walks("-2-", None, 0.008)) != 0
    assert walks("-2-", 0, 0.01) == walks("-2-", 1, 0) == walks("12-", 1, 0.2) == 0


def test_a_batter_is_seldom_walked_in_the_first_inning():
    game = game_with(CLASSICS, "-2-", 2, intentional_walks=0.01)
    call, manager = next(call for call in game.ask().calls if call.name == "walk"), Manager(CLASSICS)
    first, fifth = (manager.share(game.state.but(inning=inning), game.table(), call) for inning in (1, 5))
    assert 0 < first < fifth / 2


def test_a_pickoff_throw_gives_no_second_chance_to_walk_him():
    game = game_with(CLASSICS, "-2-", 2, intentional_walks=0.01)
    assert share(game, "walk") > 0 == share(game.add(announce("Pickoff try")), "walk")


def test_with_no_figures_a_better_runner_goes_more_often_but_not_always():
    def steals(colour):
        game = game_with(CLASSICS, "1--", 1)
        return share(game.set_cells(Side.AWAY, game.state.player_on(1), {"steal": colour}), "steal")

    assert 0.5 > steals("green") > steals("yellow") > steals("blue") > 0


def test_no_habit_sends_a_runner_whom_the_owners_chart_gives_no_chance():
    game = game_with(CLASSICS, "1--", 1, steals=0.4)
    form = CLASSICS.chart_forms["stealing"]
    hopeless = {("stealing", column, row): "out" for column in form.columns for row in form.rows}
    assert share(game, "steal") > 0 == share(game, "steal", with_owners_cells(CLASSICS.charts, hopeless))


@each_game
def test_over_many_games_the_calls_come_to_the_teams_figures(ruleset):
    his = {"steals": 0.15, "bunts": 0.03, "intentional_walks": 0.015}
    clubs = [with_habits(find.real_club(ruleset, team), **his) for team in ("1911-PHA", "1985-SLN")]
    simulator, seen = Simulator(ruleset, ruleset.level("advanced"), 1), Counter()
    for _ in range(50):
        facts = simulator.play(Setup(tuple(club.team for club in clubs)), tuple(club.cards for club in clubs))
        plays = [fact for fact in facts if isinstance(fact, Play)]
        seen.update(play.event for play in plays)
        seen["bunts"] += sum(play.bunt and play.sacrifice for play in plays)
    turns = sum(seen[event] for event in PLATE_APPEARANCES)
    on_first = sum(
        seen[one] for one in (Event.SINGLE, Event.WALK, Event.INTENTIONAL_WALK, Event.HIT_BY_PITCH)
    )
    assert seen[Event.STOLEN_BASE] / on_first == pytest.approx(his["steals"], rel=0.35)
    assert seen["bunts"] / turns == pytest.approx(his["bunts"], rel=0.3)
    assert seen[Event.INTENTIONAL_WALK] / turns == pytest.approx(his["intentional_walks"], rel=0.4)


def test_flies_that_were_counted_as_sacrifices_are_not_bunts():
    def bunts(team):
        league = majors.load_team(team).league
        return habits.sacrifice_bunts(league.batting, league) / league.batting.sacrifices

    assert bunts("1906-CHN") == bunts("1931-PHA") == bunts("1983-BAL") == 1
    assert 0.5 < bunts("1927-NYA") < 0.7 < bunts("1915-BOS") < 0.85


def test_intentional_walks_that_were_not_counted_go_mostly_to_sluggers():
    yankees = {one.player.surname: one.player.habits for one in majors.load_team("1927-NYA").records}
    assert 0.04 > yankees["Ruth"].intentional_walks > 5 * yankees["Koenig"].intentional_walks > 0


def advice(bases, outs, due_up, **his):
    clubs = [with_habits(club, **his) for club in sample_clubs(CLASSICS)]
    with Store.open() as store:
        session = Session.new(store, CLASSICS, *clubs, rules=frozenset({"bunting", "stealing"}))
        order = session.state.offence.order
        runners = tuple(None if base == "-" else order[0].player for base in bases)
        session.enter([DueUp(Side.AWAY, due_up), Adjustment(outs, runners, (0, 0))])
        return advice_in_words(session.state, session.advice()).splitlines()


def test_a_runner_who_is_often_sent_but_seldom_gets_a_jump_is_not_said_to_steal_often():
    game = game_with(GAMES[1], "1--", 2, steals=0.08)
    said = tips.answers(Manager(game.ruleset), game.state, game.table(), game.ask())
    assert share(game, "steal") > tips.OFTEN and not any("often steal" in tip.aside for tip in said)


def test_advice_keeps_to_the_odds_and_says_what_the_real_team_would_do():
    assert advice("1--", 0, 4, steals=0.0, bunts=0.05) == [
        "Herons: Steal second",
        "The real Herons would seldom steal here.",
        "The real Herons would usually bunt here, but the odds say no.",
    ]
    assert advice("1--", 0, 4, steals=0.3, bunts=0.0) == advice("1--", 0, 4) == ["Herons: Steal second"]
