"""Twenty cards through the real reader, and then a whole game with them and a dice camera."""

import random

from pressbox.devices.card_reader import CardReader
from pressbox.play.cues import Cue
from pressbox_rules.table.asks import Choice, Reading
from tests.rig import PLACES
from tests.ui.scanning import HERE, STRAT, CardTable, cards_of, open_scanner
from training.tray import TrayDie

COLOURS = {"white": "white", "pair": "red"}


def test_twenty_scanned_cards_play_nine_innings_in_under_twenty_taps(launch, monkeypatch):
    table, pirates, orioles = CardTable(CardReader(), stills=True), cards_of("1971-PIT"), cards_of("1971-BAL")
    robot, taps, choices, chance = table.start(launch), [], [], random.Random(3)
    truth, tap = {card.player.name: card.cells for card in pirates + orioles}, robot.tap
    monkeypatch.setattr(robot, "tap", lambda *names: (taps.extend(names), tap(*names)))

    open_scanner(robot)
    table.scan(*pirates, *orioles)
    robot.tap("Done")
    robot.wait_for(lambda: "Scan my cards" not in robot.says, seconds=900)
    if "Skip the rest" in robot.buttons:
        robot.tap("Skip the rest")
    assert "20 cards, 2 teams" in robot.says
    table.clear()
    robot.tap("Import", "Back", "New game", "Baseball Classics", STRAT.name)
    table.lay_until(Cue.TAKEN, pirates[0], HERE)
    robot.tap("Home")
    table.lay_until(Cue.TAKEN, orioles[0], HERE)
    robot.tap("Play ball")

    controller = robot.console.controller
    session, roller = controller.session, controller.roller
    for team, hand in zip(session.game.setup.teams, session.game.cards, strict=True):
        assert all(hand[one.id].cells.items() <= truth[one.name].items() for one in team.players)
    while question := session.question:
        if isinstance(question, Choice):
            choices.append(question.options[0])
            tap(choices[-1])
        elif isinstance(question, Reading):
            name = session.state.team(question.side).player(question.player).name
            robot.tap(truth[name].get(question.key, "not on the card"))
        else:
            _throw(table, roller, chance)
    print(len(taps), "taps:", taps, "beside", len(choices), "choices in", session.state.plays, "plays")
    assert session.state.inning >= 9 and "Final" in robot.says
    assert len(taps) < 20


def _throw(table, roller, chance):
    """And tap whatever the camera then asks about."""
    robot, ticket, step = table.robot, roller.ticket, len(roller.session.game.steps)
    faces = [chance.choice(die.faces) for die in roller.roll.dice]
    table.throw(
        [
            TrayDie(die.kind, face, COLOURS.get(die.role, "red" if die.kind == "d6" else "blue"), place)
            for die, face, place in zip(roller.roll.dice, faces, PLACES, strict=False)
        ]
    )
    robot.wait_for(lambda: roller.ticket != ticket or roller.thrown, seconds=120)
    while roller.ticket == ticket:
        robot.tap(f"die {roller.missing[0] + 1} {faces[roller.missing[0]]}")
    thrown = roller.session.game.steps[step].answer.faces
    assert sorted(thrown) == sorted(faces)
