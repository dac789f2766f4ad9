"""Twenty cards are scanned, and a whole game is played with them and a dice camera."""

import random

from pressbox.play.cues import Cue
from pressbox_rules.table.asks import Choice, Reading
from tests.rig import PLACES
from tests.ui.scanning import HERE, STRAT, cards_of
from training.tray import TrayDie

COLOURS = {"white": "white", "pair": "red"}


def scan_and_play(table, seed=3):
    """Gives two lists: the taps from the first screen on, and, counted apart, a manager's choices."""
    robot, pirates, orioles = table.robot, cards_of("1971-PIT"), cards_of("1971-BAL")
    truth = {card.player.name: card.cells for card in pirates + orioles}
    taps, choices, chance = [], [], random.Random(seed)

    def tap(*names):
        taps.extend(names)
        robot.tap(*names)

    tap("Teams and cards", "Baseball Classics", STRAT.name, "Scan")
    table.scan(*pirates, *orioles)
    tap("Done")
    robot.wait_for(lambda: "Scan my cards" not in robot.says, seconds=900)
    if "Skip the rest" in robot.buttons:
        tap("Skip the rest")
    assert "20 cards, 2 teams" in robot.says
    table.clear()
    tap("Import", "Back", "New game", "Baseball Classics", STRAT.name)
    table.lay_until(Cue.TAKEN, pirates[0], HERE)
    tap("Home")
    table.lay_until(Cue.TAKEN, orioles[0], HERE)
    tap("Play ball")

    controller = robot.console.controller
    session, roller = controller.session, controller.roller
    for team, hand in zip(session.game.setup.teams, session.game.cards, strict=True):
        assert all(hand[one.id].cells.items() <= truth[one.name].items() for one in team.players)
    while question := session.question:
        if isinstance(question, Choice):
            choices.append(question.options[0])
            robot.tap(choices[-1])
        elif isinstance(question, Reading):
            name = session.state.team(question.side).player(question.player).name
            tap(truth[name].get(question.key, "not on the card"))
        else:
            _throw(table, roller, chance, tap)
    assert session.state.inning >= 9 and "Final" in robot.says
    return taps, choices


def _throw(table, roller, chance, tap):
    """Throws the open roll, and taps any die that the camera then asks about."""
    robot, ticket, step = table.robot, roller.ticket, len(roller.session.game.steps)
    faces = [chance.choice(die.faces) for die in roller.roll.dice]
    # Never in the same place, as a die that lies just as it did has not been thrown.
    places = [(x + chance.uniform(-0.05, 0.05), y + chance.uniform(-0.1, 0.1)) for x, y in PLACES]
    table.throw(
        [
            TrayDie(die.kind, face, COLOURS.get(die.role, "red" if die.kind == "d6" else "blue"), place)
            for die, face, place in zip(roller.roll.dice, faces, places, strict=False)
        ]
    )
    robot.wait_for(lambda: roller.ticket != ticket or roller.thrown, seconds=120)
    while roller.ticket == ticket:
        tap(f"die {roller.missing[0] + 1} {faces[roller.missing[0]]}")
    thrown = roller.session.game.steps[step].answer.faces
    assert sorted(thrown) == sorted(faces), f"{faces} was read as {thrown}"
