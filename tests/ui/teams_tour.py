"""The tour's leg through choosing real teams."""

from pathlib import Path

from pressbox.ui.robot import Robot
from tests.majors import download


def type_in(robot, text):
    robot.tap(*("Space" if character == " " else f"key {character}" for character in text))


def real_teams(size):
    from pressbox.ui.dialogs.keyboard import TextEntry

    robot = Robot(size)
    try:
        robot.tap("New game")
        away, home = (club.team.name for club in robot.console.screens[-1].clubs)
        robot.tap(away, "By season", "1920s")
        yield "seasons", robot
        robot.tap("1927")
        yield "season", robot
        robot.tap("New York Yankees", home, "By season", "2020s", "2023")
        yield "season-of-thirty", robot
        robot.tap("Back", "Back", "Search")
        type_in(robot, "angels")
        yield "team-search", robot
        robot.tap("2023 Angels", "Pressbox's cards")
        yield "real-teams", robot
        robot.tap("Angels lineup")
        yield "real-lineup", robot
        robot.tap("1. *", "Replace")
        yield "real-bench", robot
        robot.tap("Luis Rengifo", "Pitching*", "Replace")
        yield "staff", robot
        robot.tap("Back", "Back", "1927 New York Yankees")
        yield "recent-teams", robot
        robot.tap("More seasons")
        yield "more-seasons", robot
        download.write_zip(Path.home() / "lahman.zip", download.tables())
        robot.tap("Home folder", "lahman.zip")
        yield "importing-seasons", robot
        robot.wait_for(lambda: "Added" in robot.says)
        robot.console.perform(lambda: robot.console.show(TextEntry(robot.console, "Name", "Oak Hill", print)))
        yield "keyboard", robot
    finally:
        robot.close()
