"""A walk through every screen, by taps. The layout test and scripts/screenshots.py both take it."""

import random
import shutil
from pathlib import Path

from benchmarks.printed_cards import key_for
from pressbox.devices.hub import Devices
from pressbox.teams.recent import choices_path
from pressbox.ui.robot import Robot
from pressbox_rules.table.asks import Reading, Roll
from tests.ui.advanced_tour import advanced_side
from tests.ui.cards_shown_tour import cards_shown
from tests.ui.cards_tour import own_cards
from tests.ui.launch_tour import first_launch
from tests.ui.leagues_tour import leagues
from tests.ui.scanning_tour import scanning
from tests.ui.scoring_tour import keeping_score
from tests.ui.sharing_tour import sharing
from tests.ui.solo_tour import against_the_computer
from tests.ui.teams_tour import real_teams

SAMPLES = Path(__file__).parents[1] / "samples"


def roll(robot, *faces):
    robot.tap(*(f"die {number} {face}" for number, face in enumerate(faces, 1)))


def roll_for(robot, result):
    """Tap the dice that find this result on the batter's card, or else the pitcher's."""
    game = robot.console.controller.session.game
    state = game.state
    cards = {
        "bat": game.cards[state.batting][state.batter.id],
        "pitch": game.cards[state.fielding][state.pitcher.id],
    }
    key = next(
        key
        for face, card in cards.items()
        for key, text in card.cells.items()
        if text == result and key.startswith(f"{face} ")
    )
    face, row = key.split()
    odd = (int(row) + 2) // 3
    roll(robot, int(face == "bat"), odd, (int(row) - odd) // 2, (int(row) - odd + 1) // 2)


def answer_by_tap(robot, chance, calls=0.0):
    """Answer the open question at random, pausing before each tap."""
    question = robot.console.controller.session.question
    if question.calls and chance.random() < calls:
        call = chance.choice(question.calls).label
        taps = [call] if call in robot.buttons else ["Calls", call]
    elif isinstance(question, Roll):
        taps = [f"die {number} {chance.choice(die.faces)}" for number, die in enumerate(question.dice, 1)]
    elif isinstance(question, Reading):
        key, fielder = key_for(question, chance.choice(question.vocabulary.common).text)
        taps = [key] * bool(key) + [f"fielder {fielder}"] * bool(fielder)
    else:
        taps = [name for name in robot.buttons if name.endswith("choose in secret")]
        taps.append(chance.choice(question.options))
    for name in taps:
        for _ in range(20):
            yield
            if name in robot.buttons:
                break
            robot.tap("Next")
        robot.tap(name)


def play_on(robot, chance, until):
    session = robot.console.controller.session
    while session.question and not until(session.state):
        list(answer_by_tap(robot, chance))


def tour(size):
    """Gives each screen's name, with the robot standing at it."""
    legs = (by_tap, printed_cards, by_camera, real_teams, against_the_computer, cards_shown, own_cards)
    for leg in (*legs, leagues, first_launch, keeping_score, scanning, advanced_side, sharing):
        choices_path().unlink(missing_ok=True)  # each leg begins with the sample teams
        yield from leg(size)


def _visit(robot, name, *taps, back=1):
    robot.tap(*taps)
    yield name, robot
    robot.tap(*["Back"] * back)


def by_tap(size):
    robot, chance = Robot(size), random.Random(4)
    try:
        yield from _visit(robot, "new-game", "New game", back=0)
        yield from _visit(robot, "teams", "Harbor Herons")
        yield from _visit(robot, "starting-lineup", "Herons lineup")
        yield from _visit(robot, "rules", "Rules", back=0)
        yield from _visit(robot, "charts", "See the charts", back=0)
        yield from _visit(robot, "chart", "Running table", back=0)
        yield from _visit(robot, "chart-cell", "green 5", back=3)
        yield from _visit(robot, "first-pitch", "Play ball", back=0)
        play_on(robot, chance, lambda state: state.inning == 7 and state.bottom)
        roll_for(robot, "Walk")
        roll_for(robot, "Single")
        yield "play", robot
        yield from _visit(robot, "last-play", "Last play")
        yield from _visit(robot, "fix-die", "Last play", "fix 2", back=2)
        roll_for(robot, "Groundout")
        yield "choice", robot
        robot.tap("Out at second*")
        yield from _visit(robot, "lineup", "Lineup")
        yield from _visit(robot, "bench", "Lineup", "Bullpen", back=2)
        yield from _visit(robot, "menu", "Menu")
        yield from _visit(robot, "totals", "Menu", "Enter totals", back=0)
        robot.tap("Menu", "Enter each die")
        yield from _visit(robot, "umpire", "Menu", "Umpire", back=0)
        yield from _visit(robot, "kinds-of-play", "Enter a play", back=0)
        yield from _visit(robot, "play-by-hand", "Double", back=0)
        robot.tap("Record")
        yield from _visit(robot, "play-by-play", "Menu", "Play-by-play", back=0)
        yield from _visit(robot, "correct-scoring", "play*", back=0)
        yield from _visit(robot, "fielders", "Name the fielders", "7 LF", back=3)
        robot.tap("Menu", "Leave the game")
        yield "home", robot
        robot.tap("Resume")
        play_on(robot, chance, lambda state: False)
        yield "final", robot
        yield from _visit(robot, "box-score", "Box score", back=0)
        yield from _visit(robot, "pitching", "Pitching", back=0)
        yield from _visit(robot, "fielding", "Fielding", back=0)
        yield from _visit(robot, "decisions", "Decisions", back=2)
        yield from _visit(robot, "scorecard", "Menu", "Scorecard")
        yield from _visit(robot, "win-chances", "Menu", "Win chances")
        yield from _visit(robot, "export", "Menu", "Export", back=0)
        yield from _visit(robot, "exported", "Scorecard", "Pressbox folder")
        yield from _visit(robot, "dice", "Home", "Dice")
        shutil.copy(SAMPLES / "2001TST.EVN", Path.home())
        yield from _visit(robot, "files", "Past games", "Import", "Home folder", back=0)
        robot.tap("2001TST.EVN")
        robot.wait_for(lambda: "Imported" in robot.says)
        yield from _visit(robot, "imported")
        yield from _visit(robot, "past-games", back=0)
        yield from _visit(robot, "past-game", "Herons*", back=0)
        yield from _visit(robot, "replay", "Step through", *["Next half"] * 3, *["Next play"] * 2, back=3)
        yield from _visit(robot, "settings", "Settings", back=0)
        yield from _visit(robot, "announcer", "Announcer")
        yield from _visit(robot, "tower", "Dice tower")
        yield from _visit(robot, "pins", "Buttons and lamps")
        yield from _visit(robot, "about", "About")
        yield from _visit(robot, "touch-test", "Turn the picture", "0 degrees", back=0)
        robot.tap("Target 1", "Target 2", "Target 3", "Doctor")
        robot.wait_for(lambda: "checking" not in robot.says)
        yield "doctor", robot
    finally:
        robot.close()


def printed_cards(size):
    robot = Robot(size)
    try:
        robot.tap("New game", "Harbor Herons", "My printed cards", "Play ball")
        roll(robot, 1, 5, 6, 3)
        yield "printed-card", robot
        yield from _visit(robot, "bracketed", "[Bracketed]", back=0)
        yield from _visit(robot, "second-roll", "[Double]", back=0)
    finally:
        robot.close()


def by_camera(size):
    from tests.rig import PLACES, Rig, classics_dice
    from training.tray import TrayDie

    rig = Rig()
    robot = Robot(size, Devices(opener=rig.open), overrides={"camera": "pi"})
    try:
        robot.tap("New game", "Play ball")
        rig.throw(classics_dice(1, 5, 3, 2))
        robot.wait_for(lambda: robot.console.controller.session.state.plays)
        yield "camera-play", robot
        rig.throw(classics_dice(None, 6, 4, 1))
        robot.wait_for(lambda: "missing" in robot.says)
        yield "missing-die", robot
        robot.tap("Undo")
        dice = classics_dice(0, 1, 4, 4)
        rig.throw([dice[0], dice[1]._replace(emblem=True), *dice[2:]])
        robot.wait_for(lambda: "What does" in robot.says)
        yield "unsure-die", robot
        robot.tap("die 2 1")
        rig.throw([TrayDie("d6", 3, "red", PLACES[0]), *classics_dice(None, 2, 5, 6)])
        robot.wait_for(lambda: "Which is" in robot.says)
        yield "which-die", robot
        robot.tap("Menu", "Settings", "Camera")
        rig.throw(classics_dice(1, 4, 2, 6))
        robot.wait_for(lambda: "Sees 4" in robot.says)
        yield "camera-setup", robot
        robot.tap("Back", "Back", "Menu", "Leave the game", "Dice", "Teach my dice", "d20")
        rig.throw([TrayDie("d20", 17, "purple", (0.6, 0.5))])
        robot.wait_for(lambda: "What does" in robot.says)
        yield "teach", robot
        robot.tap("face 17")
        robot.wait_for(lambda: len(robot.console.devices.camera.profile.lessons()) == 2)
        yield from _visit(robot, "taught-dice", "Back", "Taught dice")
    finally:
        robot.close()
