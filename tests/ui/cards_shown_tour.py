"""The screens for printing cards and for showing them to the camera."""

from pressbox.devices.events import Shown
from pressbox.devices.hub import Devices
from pressbox.output.print.marker_codes import Code
from pressbox.ui.cards.print_cards import PrintMenu
from pressbox.ui.robot import Robot
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import find_ruleset


class Cards(Devices):
    """Gives cards as a camera would, without the pictures."""

    def show(self, robot, team, *players, ruleset="baseball-classics"):
        for player in players:
            self._events.put(Shown((Code.of(ruleset, team, player).number,)))
            robot.console.tick()


def _open_print_menu(robot, ruleset_id):
    ruleset = find_ruleset(ruleset_id)
    menu = PrintMenu(robot.console, ruleset, sample_clubs(ruleset)[0])
    robot.console.perform(lambda: robot.console.show(menu))


def cards_shown(size):
    cards = Cards()
    robot = Robot(size, cards)
    try:
        _open_print_menu(robot, "baseball-classics")
        yield "print-extras", robot
        robot.tap("Back")
        _open_print_menu(robot, "championship-baseball")
        yield "print", robot
        robot.tap("Hit markers", "Pressbox folder")
        yield "print-done", robot
        robot.tap("Back", "Back", "New game")
        cards.show(robot, "1927-NYA", "combsea01", "koenima01", "ruthba01", "hoytwa01")
        yield "card-lineup", robot
        robot.tap("Play ball")
        cards.show(robot, "summit-foxes", robot.console.controller.session.state.bench(1)[0].id)
        yield "card-offer", robot
    finally:
        robot.close()
