"""What a first-time player has to be asked or told."""

import pytest

from pressbox.play.actions import Enter
from pressbox_rules.baseball import substitutions
from pressbox_rules.baseball.results import Kind, Result
from pressbox_rules.baseball.teams import Position, Side
from tests.ui.scoring_tour import start


def bat_for(robot, session, position, player):
    """Pinch-hit for the visitors' man at that position, and end the half-inning."""
    while session.state.offence.covers[session.state.offence.due_up - 1] is not position:
        session.enter_result(Result(Kind.WALK))
    robot.console.act(Enter(substitutions.pinch_hit(session.state, player.id)))
    for _ in range(3):
        robot.console.perform(lambda: robot.console.act(Result(Kind.STRIKEOUT)))


def spare(session, surname):
    return next(one for one in session.state.bench(Side.AWAY) if one.surname == surname)


@pytest.mark.parametrize(("tap", "catcher"), [("Abe Kessler", "Kessler"), ("He stays in", "Amado")])
def test_a_pinch_hitter_is_not_left_at_catcher_unasked(robot, tap, catcher):
    session = start(robot, "baseball-classics")
    bat_for(robot, session, Position.CATCHER, spare(session, "Amado"))
    assert "Amado does not play catcher. Who does?" in robot.says
    robot.tap(tap)
    state = session.state
    assert state.team(Side.AWAY).player(state.defence.at(Position.CATCHER)).surname == catcher
    assert "Undo" in robot.buttons


def test_a_change_to_the_third_out_does_not_ask_about_him_again(robot):
    session = start(robot, "baseball-classics")
    bat_for(robot, session, Position.CATCHER, spare(session, "Amado"))
    robot.tap("He stays in", "Result", "Fix last play", "fielder 2")
    assert "Undo" in robot.buttons


def test_a_pinch_hitter_who_plays_there_is_not_asked_about(robot):
    session = start(robot, "baseball-classics")
    bat_for(robot, session, Position.CATCHER, spare(session, "Kessler"))
    assert "Undo" in robot.buttons


def test_the_next_pitcher_is_described_and_advised_once(robot):
    robot.tap("New game", "Baseball Classics", "Statis-Pro")
    assert "with dice, not Fast Action Cards" in robot.says
    robot.tap("Pitchers bat", "Neither side", "Play ball")
    session = robot.console.controller.session
    bat_for(robot, session, Position.PITCHER, session.state.bench(Side.AWAY)[0])
    assert all("PB " in detail for detail in session.question.details)
    assert len(session.advice()) == 1


def test_a_sample_teams_bench_says_who_can_hit(playing):
    playing.tap("Pinch hitter")
    assert {"Hitting", "poor"} <= set(playing.canvas.texts) and "blue" not in playing.canvas.texts


def test_new_game_says_what_the_rules_leave_out_and_keeps_the_decade(robot):
    robot.tap("New game")
    assert "basic: no bunts, steals or" in robot.says
    robot.tap("Harbor Herons", "By season", "1970s", "1975", "Reds", "Summit Foxes", "By season")
    assert "1975" in robot.buttons
