"""The tour's leg through sharing the table."""

from contextlib import closing

from pressbox.devices.card_reader import CardReader
from pressbox.devices.hub import Devices
from pressbox.ui.robot import Robot
from pressbox.web.links import Role
from tests.ui.scanning import STRAT, cards_of, open_scanner
from tests.web.table import Network, new_game

PHOTO = b"\xff\xd8\xff and no more of a JPEG than that"


class OneCardReader(CardReader):
    def read_file(self, path, ruleset, progress, notes):
        return [cards_of("1971-PIT", 1)[0].scanned]


def sharing(size):
    robot = Robot(size, Devices(card_reader=OneCardReader()))
    console = robot.console
    with closing(robot), closing(Network(console.tick)) as network:
        console.perform(lambda: console.play(new_game(console.store)))
        robot.tap("Menu", "Share this table")
        pages = [network.page(console.sharing.link(role)) for role in (Role.AWAY, Role.HOME, Role.WATCH)]
        robot.wait_for(lambda: len(console.sharing.visitors) == len(pages))
        yield "share", robot
        robot.tap("Threshers", "Withdraw")
        yield "withdraw-link", robot
        robot.tap("Back", "Back")
        yield "waiting-for-phone", robot
        robot.tap("Menu", "Export", "Report")
        yield "export-where", robot
        robot.tap("Use a phone")
        yield "exported-for-phone", robot
        robot.tap("Back")
        yield "to-phone", robot
        console.perform(console.go_home)
        yield "home-shared", robot
        open_scanner(robot, STRAT)
        yield "no-camera", robot
        robot.tap("Use a phone")
        network.upload(console.sharing.link(Role.FILES), "image.jpg", PHOTO)
        robot.wait_for(lambda: "1 card read" in robot.says)
        yield "scan-by-phone", robot
        robot.tap("Back", "Throw them away", "Import", "Use a phone")
        yield "from-phone", robot
