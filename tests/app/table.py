"""Setting a table for a test."""

import dataclasses
import json
import queue
import subprocess
import sys
import threading
from pathlib import Path

from pressbox.game.session import Session
from pressbox.teams.find import printed_club
from pressbox_rules.baseball import plays
from pressbox_rules.baseball.teams import Side
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import find_ruleset
from pressbox_rules.table.asks import Roll
from pressbox_rules.table.typed_answers import typed_answer

CLASSICS = find_ruleset("baseball-classics")
HERONS, FOXES = sample_clubs(CLASSICS)
PRESSBOX = str(Path(sys.executable).with_name("pressbox"))
SAMPLES = Path(__file__).parents[1] / "samples"


def sample_game(store, **options):
    return Session.new(store, CLASSICS, HERONS, FOXES, **options)


def printed_game(store, **options):
    return Session.new(store, CLASSICS, printed_club(Side.AWAY), printed_club(Side.HOME), **options)


def made_up_game(store, play, **parts):
    """A game under a rule that the test writes."""
    return Session.new(store, dataclasses.replace(CLASSICS, play=play, **parts), HERONS, FOXES)


def rolling_game(store, *parts):
    """A game whose every play is one roll of these parts, and a strikeout."""

    def rule(state, table):
        table.roll("Roll", *parts)
        return [plays.strikeout()]

    return made_up_game(store, rule, dice=tuple(die for part in parts for die in part))


def say(session, *lines):
    for line in lines:
        session.answer(typed_answer(session.question, line))
    return session


def any_answer(question, chance):
    if isinstance(question, Roll):
        return question.by_faces([chance.choice(die.faces) for die in question.dice])
    return question.pick(chance.randrange(len(question.options)))


def reopened(session):
    return Session(session.store, session.store.load(session.game.id), session.ruleset)


def pressbox(*arguments, typed="", **options):
    command = [PRESSBOX, *map(str, arguments)]
    typed = typed.encode() if isinstance(typed, str) else typed
    done = subprocess.run(command, input=typed, capture_output=True, timeout=120, **options)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr, done.stderr
    return done


def json_lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


class Running:
    """`pressbox play --text --json`, a line at a time."""

    def __init__(self, *options):
        command = [PRESSBOX, "play", "--text", "--json", *map(str, options)]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self._lines = queue.SimpleQueue()
        self._listener = threading.Thread(target=lambda: list(map(self._lines.put, self.process.stdout)))
        self._listener.start()

    def until(self, *events):
        while (line := json.loads(self._lines.get(timeout=60)))["event"] not in events:
            assert line["event"] != "rejected", line
        return line

    def say(self, text):
        print(text, file=self.process.stdin, flush=True)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self._listener.join()
        self.process.__exit__(None, None, None)
