"""The controller and its view, with no screen, and the terminal as a face on them."""

import json
import queue
import subprocess
import sys
from random import Random

import pytest

from pressbox.cli.printers import JsonPrinter
from pressbox.cli.text_game import TextGame
from pressbox.devices.events import READABLE_KINDS, Pressed, Sighting, Status, Thrown
from pressbox.devices.hub import Devices
from pressbox.game.session import Session
from pressbox.play.actions import Command, Faces, Fix, Total
from pressbox.play.controller import Controller
from pressbox.play.cues import Cue
from pressbox.storage.settings import Colour, Settings
from pressbox_hardware import HardwareError
from pressbox_hardware.speech import SimulatedVoice, Speaker
from pressbox_rules.baseball import plays
from pressbox_rules.baseball.teams import Side
from pressbox_rules.errors import RulesError
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import find_ruleset
from pressbox_rules.table.asks import Called, Choice, Die
from tests.app.table import any_answer, made_up_game, rolling_game, sample_game

D6, D10, D100 = Die("d6"), Die("d10"), Die("d100")
GREEN, BLUE = Colour("green"), Colour("blue")
UNSURE_FIVE = (Sighting("binary", 1), Sighting("d6", 5, False, GREEN), *[Sighting("d6", 2, colour=BLUE)] * 2)


class ScriptedDevices(Devices):
    def post(self, *events):
        for event in events:
            self._events.put(event)


def control(session, sound=lambda cue: None, **settings):
    return Controller(
        session, ScriptedDevices(), Settings(**settings), Speaker(SimulatedVoice()), sound=sound
    )


def throw(controller, *dice, source="camera"):
    return controller.act(Thrown(source, controller.wanted.ticket, dice))


def last_faces(controller):
    return controller.session.game.steps[-1].answer.faces


def showdown(state, table):
    table.choose_secretly(Side.HOME, "Which pitch?", ("Fastball", "Curve"))
    table.choose_secretly(Side.AWAY, "Which swing?", ("Pull", "Punch"))
    return [plays.strikeout()]


@pytest.fixture
def terminal(monkeypatch, capsys):
    """Plays in the terminal until the devices' events and the lines run out, and gives what it printed."""

    def play(controller, *lines, **parts):
        typed = queue.Queue()
        for line in (*lines, None):
            typed.put(line)
        monkeypatch.setattr("pressbox.cli.text_game.typed_lines", lambda: typed)
        TextGame(controller, JsonPrinter(), **parts).play()
        printed = capsys.readouterr()
        return [json.loads(line) for line in printed.out.splitlines()], printed.err

    return play


def test_it_needs_no_kivy():
    program = "import sys, pressbox.play.controller; sys.exit('kivy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_the_view_follows_a_roll_its_correction_and_its_undo(store):
    controller = control(sample_game(store))
    controller.act(Faces({0: 1, 2: 3}))
    view = controller.follow()
    assert (view.dice.faces, view.calls, view.can_undo) == ((1, None, 3, None), (), True)
    controller.act(Faces({1: 5, 3: 2}))
    view = controller.follow()
    assert (view.outcome.headline, view.state.bases) == ("Single", "1--")
    assert view.last_rolls[-1].faces == (1, 5, 3, 2)
    controller.act(Fix(view.last_rolls[-1].step, 2, 6))
    assert controller.follow().state.outs == 1
    controller.act(Command.UNDO)
    assert controller.follow().outcome.headline == "Play ball"


def test_a_total_is_checked_at_once_and_can_be_taken_back(store):
    controller = control(sample_game(store))
    with pytest.raises(RulesError, match="3 to 18, not 19"):
        controller.act(Total(1, 19))
    controller.act(Total(1, 10))
    assert controller.follow().dice.totals == (None, 10)
    controller.act(Command.UNDO)
    assert controller.follow().dice.totals == (None, None)


def test_a_late_or_doubled_answer_is_dropped(store):
    controller = control(sample_game(store))
    ticket = controller.follow().ticket
    controller.act(Called("walk"), ticket)
    with pytest.raises(RulesError, match="earlier question"):
        controller.act(Called("walk"), ticket)
    controller.act(Command.UNDO)
    with pytest.raises(RulesError, match="earlier question"):
        controller.act(Called("walk"), ticket)
    assert controller.follow().state.plays == 0


def test_only_its_own_side_sees_a_secret_question(store):
    controller = control(made_up_game(store, showdown))
    assert controller.view([Side.HOME]).question.options == ("Fastball", "Curve")
    for viewer in ([Side.AWAY], []):
        view = controller.view(viewer)
        assert view.withheld and view.in_secret is Side.HOME and "Curve" not in repr(view)
    controller.act(controller.session.question.pick(1))
    assert all("Curve" not in repr(controller.view(viewer)) for viewer in ([Side.AWAY], []))
    assert "Which swing" not in repr(controller.view([Side.HOME]))
    controller.act(controller.session.question.pick(0))
    assert controller.view([]).outcome.secrets == ("Foxes: Curve", "Herons: Pull")


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("baseball-strategy", []),
        ("championship-baseball", ["hit-markers"]),
        ("baseball-classics", ["showdown", "stealing", "bunting", "infield-in"]),
    ],
)
def test_no_one_elses_view_differs_with_a_secret_pick(store, name, rules):
    ruleset, chance, compared = find_ruleset(name), Random(5), 0
    session = Session.new(store, ruleset, *sample_clubs(ruleset), rules=rules)
    controller = control(session)

    def seen_by_others(question, index):
        """Empty unless the other side has yet to answer the pick."""
        controller.act(question.pick(index))
        views = [controller.view(viewer) for viewer in ([question.side.other], [])]
        waiting = views[0].under_way and getattr(views[0].question, "side", None) is question.side.other
        controller.act(Command.UNDO)
        return [vars(view) | {"ticket": 0} for view in views if waiting]

    while (question := session.question) and compared < 4:
        if isinstance(question, Choice) and question.secret:
            first, last = (seen_by_others(question, index) for index in (0, len(question.options) - 1))
            if first and last:
                assert first == last
                compared += 1
        controller.act(any_answer(question, chance))
    assert compared >= 2


def test_the_confirm_button_lifts_the_cover_from_one_choice(store):
    controller = control(made_up_game(store, showdown), cover_secrets=True)
    assert controller.follow().withheld
    controller.act(Pressed("confirm"))
    controller.act(controller.follow().question.pick(0))
    assert controller.follow().withheld


def test_making_a_view_changes_nothing(store):
    cues = []
    controller = control(sample_game(store, computer=[Side.HOME]), cues.append, speak=True)
    throw(controller, *UNSURE_FIVE)
    parts = (controller, controller.roller, controller.session, controller.devices, controller.speaker)
    before = [dict(vars(part)) for part in parts]
    assert controller.view([Side.AWAY]) == controller.view([Side.AWAY])
    assert ([vars(part) for part in parts], cues) == (before, [Cue.LOOK])


def test_the_terminal_obeys_the_confirm_button(store, terminal):
    controller = control(sample_game(store))
    controller.devices.post(Pressed("confirm"))
    events, _ = terminal(controller)
    assert [event["event"] for event in events[:3]] == ["state", "ask", "roll"]

    controller = control(sample_game(store))
    unsure = Thrown("tower", controller.wanted.ticket, UNSURE_FIVE)
    controller.devices.post(Status("tower", True, "On."), Pressed("confirm"), unsure, Pressed("confirm"))
    events, _ = terminal(controller)
    assert [event["event"] for event in events[:4]] == ["state", "ask", "ask", "roll"]
    assert (events[3]["values"], events[3]["source"]) == ([1, 5, 2, 2], "tower")


def test_the_terminal_obeys_the_shutdown_button_and_says_if_it_fails(store, terminal):
    def refuse():
        raise HardwareError("Cannot shut down.")

    controller = control(sample_game(store))
    controller.devices.post(Pressed("shutdown"))
    _, warnings = terminal(controller, "walk", power_off=refuse)
    assert "Cannot shut down." in warnings and controller.session.state.plays == 1


def test_any_die_can_be_typed_and_is_counted(store, terminal):
    events, _ = terminal(control(rolling_game(store, (D10,), (D100,))), "11 5", "10 100")
    assert events[1]["dice"] == ["d10", "d100"] and events[2]["text"] == "A d10 shows 1 to 10, not 11."
    assert store.faces() == {"d10": {10: 1}, "d100": {100: 1}}


def test_a_die_that_no_device_knows_is_never_asked_of_one_or_filled_by_one(store):
    controller = control(rolling_game(store, (D10,)))
    wanted = controller.wanted
    assert (wanted.missing, wanted.fresh, wanted.kinds) == ((), False, set(READABLE_KINDS))
    for kind in ("d8", "d10"):
        with pytest.raises(RulesError, match="camera cannot read a d10"):
            throw(controller, Sighting(kind, 7))
    assert controller.follow().dice.faces == (None,)


def test_a_camera_reads_only_the_dice_that_it_knows_of_a_mixed_roll(store):
    controller = control(rolling_game(store, (D10,), (D6,)))
    assert (controller.wanted.missing, controller.wanted.fresh) == (("d6",), True)
    throw(controller, Sighting("d8", 7), Sighting("d6", 4))
    with pytest.raises(RulesError, match="cannot read a d10"):
        throw(controller, Sighting("d6", 2))
    assert (controller.follow().dice.faces, controller.wanted.missing) == ((None, 4), ())
    controller.act(Faces({0: 9}))
    assert last_faces(controller) == (9, 4)

    controller.act(Faces({0: 10}))
    assert controller.wanted.fresh
    throw(controller, Sighting("d20", 10), Sighting("d6", 1))
    assert last_faces(controller) == (10, 1)


def test_a_plain_towers_bare_numbers_answer_any_die(store):
    controller = control(rolling_game(store, (D10,), (D6,)))
    throw(controller, Sighting(None, 10), Sighting(None, 3), source="tower")
    assert last_faces(controller) == (10, 3)
    for number in (5, 8):  # the d6, which it was asked for, and then the rest
        throw(controller, Sighting(None, number), source="tower")
    assert last_faces(controller) == (8, 5)
