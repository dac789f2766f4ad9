"""The tour's leg through importing and editing cards."""

import shutil
from pathlib import Path

from pressbox.ui.robot import Robot
from tests.ui.teams_tour import type_in

SAMPLES = Path(__file__).parents[1] / "samples"


def go_to(robot, game):
    robot.tap("Teams and cards")
    robot.tap(robot.console.screens[-1].ruleset.name, game)


def preview(robot, *names):
    robot.tap("Import", "Home folder", *names, "Preview")


def own_cards(size):
    robot = Robot(size)
    try:
        typed = (SAMPLES / "typed-cards.txt").read_text()
        shutil.copy(SAMPLES / "typed-cards.txt", Path.home())
        (Path.home() / "slips.txt").write_text(typed.replace("WALK", "WAKL").replace("13-20", "14-20"))
        (Path.home() / "changed.txt").write_text(typed.replace("stealing-B", "stealing-A"))
        go_to(robot, "Strat-O-Matic")
        preview(robot, "slips.txt")
        yield "card-faults", robot
        robot.tap("Back", "slips.txt", "typed-cards.txt")
        yield "card-files", robot
        robot.tap("Preview")
        yield "card-preview", robot
        robot.tap("Import")
        (Path.home() / "owls.csv").write_text(
            "Name,Team,PA,AVG,SLG,K%,WAR,OPS+\nAda One,Owls,600,.300,.500,20%,4,131"
        )
        (Path.home() / "mets.csv").write_text("Name,Year,Stealing\nBob Miller,1962,E\nRichie Ashburn,1962,B")
        preview(robot, "owls.csv")
        yield "statistics-preview", robot
        robot.tap("Back", "owls.csv", "mets.csv", "Preview")
        yield "joining-preview", robot
        robot.tap("Import")
        yield "join-cards", robot
        robot.tap("Bob Miller")
        yield "who-is-it", robot
        robot.tap("Back", "Back")
        preview(robot, "changed.txt")
        robot.tap("Replace")
        yield "replace-cards", robot
        robot.tap("Replace them", "Loose cards", "Ada McKeon", "His card")
        yield "card", robot
        robot.tap("column 1 4", "HOMERUN", "1", "-", "9", "flyball", "(cf)", "B", "1", "0", "-", "2", "0")
        yield "split-keys", robot
        robot.tap("Done", "Player")
        yield "player", robot
        robot.console.go_home()
        robot.console.refresh()
        go_to(robot, "Statis-Pro")
        robot.tap("New team", "Copy a team", "Canal City Barges", "Clear")
        type_in(robot, "mudcats")
        robot.tap("Done")
        yield "own-team", robot
        robot.tap("More", "Rotation")
        yield "rotation", robot
        robot.tap("Back", "Remy Okafor", "His card", "bat hr", "3", "4", "-", "3", "5")
        yield "range-keys", robot
        robot.tap("Done")
        yield "card-overlap", robot
        robot.tap("Back")
        yield "card-unsaved", robot
        robot.tap("Leave as it was", "Back")
        yield "teams-and-cards", robot
        for game, team in (
            ("Baseball Classics", "Harbor Herons"),
            ("Baseball Strategy", None),
            ("Championship Baseball", None),
        ):
            robot.tap(robot.console.screens[-1].ruleset.name, game, "Any team")
            robot.tap(team or robot.buttons[-1])
            robot.tap(robot.console.screens[-1].binder.club.team.players[0].name, "His card")
            yield f"card-{game.split()[game.startswith('Base')].lower()}", robot
            robot.tap("Back", "Back")
        robot.tap("Back", "New game", "Harbor Herons", "My printed cards", "Play ball")
        robot.tap("die 1 1", "die 2 5", "die 3 6", "die 4 3", "Strikeout", "Menu", "Fix a card")
        yield "fix-card", robot
        robot.tap("Batter 1: batting, 14")
        yield "cell-words", robot
    finally:
        robot.close()
