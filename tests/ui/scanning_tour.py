"""The tour's leg through scanning cards, and reading one in a game."""

from dataclasses import replace

from pressbox.play.cues import Cue
from pressbox.teams.cards.pictures.card_reader import GLARE
from pressbox.ui.robot import Robot
from tests.ui.scanning import HERE, CardTable, cards_of, open_scanner, printed_game, roll


def scanning(size):
    table, (first, second, third, fourth) = CardTable(), cards_of("1971-PIT", 4)
    robot = table.start(Robot, size)
    try:
        first.in_doubt("column 1 2", "SINGLE* 1-12 lineout 13-20", "groundball (ss) A++")
        second.scanned, third.scanned = replace(second.scanned, name_is_sure=False), GLARE
        open_scanner(robot)
        yield "scan-start", robot
        table.scan(first, second)
        robot.wait_for(lambda: "2 cards read" in robot.says)
        yield "scan", robot
        table.scan(third)
        table.lay_until(Cue.SLIDE, fourth, HERE)
        robot.wait_for(lambda: "show again" in robot.says)
        yield "scan-trouble", robot
        robot.tap("Done")
        yield "scan-name", robot
        robot.tap(second.player.name)
        yield "scan-doubt", robot
        robot.tap("Skip the rest")
        yield "scan-preview", robot
        table.clear()
        robot.console.perform(robot.console.go_home)
        printed_game(robot)
        roll(robot, 1, 1, 1)
        yield "lay-the-card", robot
        table.scan(first)
        robot.wait_for(lambda: "Something else" in robot.buttons)
        yield "doubtful-cell", robot
    finally:
        robot.close()
