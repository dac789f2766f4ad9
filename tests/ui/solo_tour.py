"""The tour's leg through a game against the computer."""

from pressbox.game.session import Session
from pressbox.teams import find
from pressbox.ui.robot import Robot
from pressbox_rules.baseball import plays


def beat_the_pitcher(robot):
    """Nine home runs and a double, entered as the umpire would."""
    session = robot.console.controller.session
    facts = [*[plays.hit(session.state, 4)] * 9, plays.hit(session.state, 2)]
    robot.console.perform(lambda: session.enter(facts))


def a_real_teams_chance_to_bunt(robot):
    ruleset = robot.console.controller.session.ruleset
    clubs = [find.real_club(ruleset, team) for team in ("1915-BOS", "1915-PHI")]
    session = Session.new(robot.console.store, ruleset, *clubs, rules=frozenset({"bunting", "stealing"}))
    session.enter([plays.hit(session.state, 1)])
    robot.console.perform(lambda: robot.console.play(session))


def against_the_computer(size):
    robot = Robot(size)
    try:
        robot.tap("New game", *["Computer manages"] * robot.canvas.is_small, "Home")
        yield "solo-set-up", robot
        robot.tap("Play ball", "Menu", "Computer")
        yield "computer", robot
        robot.tap("This half-inning")
        yield "quick-played", robot
        robot.tap("Undo")
        beat_the_pitcher(robot)
        yield "computers-move", robot
        robot.tap("Undo", "Menu", "Computer", "Neither side")
        beat_the_pitcher(robot)
        robot.tap("Menu", "Computer")
        yield "advice", robot
        robot.console.change_settings(computer="none")
        a_real_teams_chance_to_bunt(robot)
        robot.tap("Menu", "Computer")
        yield "advice-for-a-real-team", robot
    finally:
        robot.close()
