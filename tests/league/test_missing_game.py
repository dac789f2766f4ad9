"""A league whose game is a plug-in that has been uninstalled."""

import dataclasses

import pytest
from msgspec.structs import replace

from pressbox.season.league import carry_over, players
from pressbox.season.league.available_players import Selector
from pressbox.season.league.league import League
from pressbox.season.league.quick_play import QuickPlay
from pressbox_rules.errors import RulesError
from pressbox_rules.games import find_ruleset, plug_ins
from tests.league.office import at_the_table, made_up, quick, run

READS = (
    ("list",),
    ("standings", "Test"),
    ("schedule", "Test"),
    ("leaders", "Test"),
    ("players", "Test", "t0"),
    ("news", "Test"),
)


@pytest.fixture
def league(store, monkeypatch):
    """Three games are over, and the fourth is begun."""
    added = dataclasses.replace(find_ruleset("baseball-classics"), id="added", name="Added Ball")
    monkeypatch.setitem(plug_ins().games, "added", added)
    made = made_up(store, games=6)
    made.rows.set_plan(replace(made.plan, ruleset="added"))
    made = quick(League(store, made.id), 3)
    at_the_table(made, 4)
    return made


def uninstalled(league):
    del plug_ins().games["added"]
    return League(league.store, league.id)


def test_the_commands_that_read_say_what_they_said(league, tmp_path):
    before = [run("league", *words) for words in READS]
    uninstalled(league)
    assert [run("league", *words) for words in READS] == before
    assert {code for code, _, _ in before} == {0}
    for form in ("html", "csv"):
        assert run("league", "report", "Test", "--format", form, "--out", tmp_path / form)[0] == 0
    assert "<p>added</p>" in (tmp_path / "html/Test.html").read_text()


def test_it_names_its_game_and_gives_the_screens_their_figures(league):
    list(carry_over.Carrier(league).catching_up())
    name, news = league.game_name, carry_over.news(league)
    league = uninstalled(league)
    list(carry_over.Carrier(league).catching_up())
    assert (name, league.game_name, league.playable) == ("Added Ball", "added", False)
    assert carry_over.news(league) == news and players.Leaders(league).players


def test_only_playing_is_refused(league):
    league = uninstalled(league)
    for player in (Selector, QuickPlay):
        with pytest.raises(RulesError, match="no ruleset 'added'"):
            player(league)
    for command in ("play", "quick-play"):
        for number in (4, 5):
            code, _, errors = run("league", command, "Test", "--game", number)
            assert code == 2 and "added" in errors
    assert league.match(5).game is None
