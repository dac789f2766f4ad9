"""The tour's leg through Strat-O-Matic's advanced side: a card, its keys, and a game with it."""

from pressbox.game.session import Session
from pressbox.teams import find
from pressbox.ui.dialogs.card import CardScreen, Holder
from pressbox.ui.robot import Robot
from pressbox_rules.formats.rosters import carded
from pressbox_rules.formats.team_file import sample_clubs
from tests.ui.scanning import STRAT, roll


def open_card(robot, player, card):
    """Gives the list of his cards as they are saved."""
    saved = [card]
    screen = CardScreen(robot.console, STRAT, Holder(lambda: player, lambda: saved[-1], saved.append))
    robot.console.perform(lambda: robot.console.show(screen))
    return saved


def start(robot, clubs):
    session = Session.new(robot.console.store, STRAT, *clubs, rules=STRAT.level("advanced"))
    robot.console.perform(lambda: robot.console.play(session))
    return session


def paper_clubs(teams=("1971-PIT", "1971-BAL")):
    return [find.with_dh(find.real_club(STRAT, one, printed=True), True) for one in teams]


def advanced_side(size):
    robot = Robot(size)
    try:
        clubs = sample_clubs(STRAT)[:2]
        open_card(robot, *carded(clubs[0])[0])
        while "vs left column 1 2" not in robot.buttons:
            robot.tap("Next")
        yield "advanced-card", robot
        robot.tap("vs left column 1 2", "◆", "flyball", "(lf)", "B")
        yield "marked-keys", robot
        robot.tap("Done", "lead", "3", "/", "-", "(", "2", "0", "-", "6", ")")
        yield "lead-keys", robot
        robot.tap("Done", "Back")
        start(robot, clubs)
        roll(robot, 2, 3, 4)
        yield "advanced-play", robot
        robot.tap("Lineup")
        yield "advanced-lineup", robot
        robot.console.go_home()
        start(robot, paper_clubs(("1972-PIT", "1972-BAL")))  # earlier legs have read 1971's cards
        roll(robot, 2, 3, 4)
        yield "advanced-cell", robot
        robot.tap(robot.console.controller.session.question.vocabulary.rare_label)
        yield "advanced-marks", robot
    finally:
        robot.close()
