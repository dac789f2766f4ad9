"""The demonstration, in the terminal and under it."""

import json
from contextlib import closing

import pytest
from click.testing import CliRunner

from pressbox.cli.main import main
from pressbox.demo.demonstration import MOST_MISSES, Demonstration, demonstrated
from pressbox.demo.tray import flights
from pressbox.errors import PressboxError
from pressbox_rules.games import find_ruleset
from pressbox_rules.table.asks import Rolled


def printed(*words):
    result = CliRunner().invoke(main, ["demo", *words])
    assert result.exit_code == 0, result.output
    return result.stdout


def throw(demo):
    demo.move()
    while not demo.throwing:
        demo.move()
    demo.finish_throw()


def rolls(demo):
    return [step for step in demo.session.game.steps if isinstance(step.answer, Rolled)]


@pytest.fixture
def classics():
    with closing(Demonstration(find_ruleset("baseball-classics"), 1, watched=False)) as demo:
        yield demo


def test_a_seed_plays_one_whole_game_and_saves_nothing(home):
    words = ("--text", "--json", "--ruleset", "baseball-strategy", "--seed", "1")
    lines = printed(*words)
    events = [json.loads(line) for line in lines.splitlines()]
    thrown = [event for event in events if event["event"] == "roll"]
    last_play = [event for event in events if event["event"] == "play"][-1]
    assert events[0]["event"] == "state"
    assert events[-1] == {"event": "final", "game": "demo", "score": last_play["score"]}
    assert thrown and all(roll["source"] == "camera" and roll["values"] == roll["thrown"] for roll in thrown)
    assert not home.exists()
    assert printed(*words) == lines


@pytest.mark.parametrize("ruleset", demonstrated(), ids=lambda ruleset: ruleset.id)
def test_each_games_dice_are_read_into_their_own_places(ruleset):
    with closing(Demonstration(ruleset, 2, watched=False)) as demo:
        for _ in range(2):  # a game of Baseball Strategy may need no more
            throw(demo)
            assert (rolls(demo)[-1].source, list(rolls(demo)[-1].answer.faces)) == ("camera", demo.thrown)


def test_the_game_gets_what_is_in_the_picture_and_not_what_was_meant(classics, monkeypatch):
    def with_sixes(dice, chance):
        return flights([die._replace(value=6) if die.kind == "d6" else die for die in dice], chance)

    monkeypatch.setattr("pressbox.demo.demonstration.flights", with_sixes)
    throw(classics)
    assert rolls(classics)[0].answer.faces[1:] == (6, 6, 6) != tuple(classics.thrown[1:])


def test_a_throw_that_is_not_all_read_is_thrown_again(classics, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("pressbox.demo.demonstration.flights", lambda dice, chance: flights(dice[:-1], chance))
        throw(classics)
    assert (classics.misses, rolls(classics)) == (1, [])
    throw(classics)
    assert (classics.misses, list(rolls(classics)[0].answer.faces)) == (0, classics.thrown)


def test_it_gives_up_if_the_dice_are_never_read(classics, monkeypatch):
    monkeypatch.setattr("pressbox.demo.tray.paint_die", lambda *_: None)
    with pytest.raises(PressboxError, match=f"not read in {MOST_MISSES} throws"):
        for _ in range(MOST_MISSES):
            throw(classics)


@pytest.mark.parametrize(("ruleset", "cause"), [("scorebook", "no demonstration"), ("chess", "no ruleset")])
def test_a_game_that_cannot_be_shown_is_refused(ruleset, cause):
    result = CliRunner().invoke(main, ["demo", "--text", "--ruleset", ruleset])
    assert (result.exit_code, result.stdout) == (2, "") and cause in result.stderr
