"""A game rained out before it is official counts for nothing."""

import pytest

from pressbox.output.story import story_of
from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import GameCalled, Mark, is_no_game
from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.games.baseball_classics.rules import play_action
from tests.league.office import as_kept, at_the_table, made_up, quick, statuses
from tests.rules.baseball_classics.table_for_tests import Classics

WASHED_OUT = GameCalled("rain, no game")


def rained_out(halves, score):
    game = Classics(rules="play-action", sky="threatening").skip_halves(1).place("---", 0, score)
    game.skip_halves(halves - 1).add(Mark("rain delays", "2")).play("1 6 6 4")
    return game


@pytest.mark.parametrize(
    ("halves", "score", "counts"),
    [(1, (1, 0), False), (8, (0, 1), False), (9, (1, 0), False), (9, (0, 1), True), (10, (1, 0), True)],
)
def test_a_rain_out_has_a_winner_only_once_it_is_official(halves, score, counts):
    game = rained_out(halves, score)
    assert game.state.over and is_no_game(game.history) != counts
    assert bool(box_score(game.setup, game.history).home.pitching[0].decision) == counts
    assert (story_of(game.setup, game.history).headline == "No game") != counts


def test_a_league_plays_it_again_and_keeps_the_game(store):
    league = made_up(store)
    session = at_the_table(league, 1)
    session.enter([plays.hit(session.state, 4), WASHED_OUT])
    assert statuses(league) == "DD" and not as_kept(league)
    assert [game.progress for game in store.summaries(5)] == ["no game"]
    assert statuses(quick(league)) == "FF"


@pytest.mark.parametrize("played_again", [False, True])
def test_undoing_the_rain_gives_the_game_its_place_back_if_that_is_free(store, played_again):
    league = made_up(store)
    session = at_the_table(league, 1)
    session.enter([WASHED_OUT])
    assert statuses(quick(league, last=played_again)) == ("FD" if played_again else "DD")
    session.undo()
    assert statuses(league) == ("FD" if played_again else "BD")
    assert (league.match(1).game == session.game.id) != played_again


def test_a_replay_plays_it_again(monkeypatch):
    game, skies = Classics(rules="play-action"), [[WASHED_OUT]]
    monkeypatch.setattr(play_action, "weather", lambda state, table: skies.pop() if skies else [])
    facts = Simulator(game.ruleset, game.rules, 1).play(game.setup, game.cards)
    assert not skies and WASHED_OUT not in facts
