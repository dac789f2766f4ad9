"""The screens for just keeping score."""

from pressbox.devices.events import Sighting, Thrown
from pressbox.game.session import Session
from pressbox.storage.settings import Colour
from pressbox.teams.find import printed_club
from pressbox.ui.robot import Robot
from pressbox_rules.baseball.teams import Side
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import find_ruleset

THROW = Thrown("camera", None, (Sighting("d6", 4, colour=Colour("red")), Sighting("d6", 2)))


def start(robot, ruleset_id="scorebook", printed=False):
    ruleset, console = find_ruleset(ruleset_id), robot.console
    clubs = map(printed_club, Side) if printed else sample_clubs(ruleset)[:2]
    session = Session.new(console.store, ruleset, *clubs, 5)
    console.perform(lambda: console.play(session))
    return session


def keeping_score(size):
    robot = Robot(size)
    try:
        start(robot)
        robot.tap("double", "walk", "single")
        yield "extra-base", robot
        robot.tap("ground-out")
        yield "keeping-score", robot
        for name, key in (("fix-last-play", "Fix last play"), ("rarer-results", "More plays")):
            robot.tap(key)
            yield name, robot
            robot.tap("Back")
        robot.console.perform(lambda: robot.console.act(THROW))
        yield "any-other-game", robot
    finally:
        robot.close()
