"""A game in the terminal: typed lines and device events in, a view's lines out."""

import queue
from collections.abc import Sequence
from typing import Protocol

from pressbox.cli import substitutions
from pressbox.cli.output import warn
from pressbox.cli.stdin import LONGEST_LINE, typed_lines
from pressbox.devices.events import DeviceEvent, Pressed, Shown, Status, Thrown
from pressbox.devices.hub import Devices
from pressbox.game.computer import NO_ADVICE, stand_ins
from pressbox.play.announcer.announcer import Announcer
from pressbox.play.dice_colours import WhichDie
from pressbox.play.roller import Roller
from pressbox.play.shown_cards import Showing
from pressbox.storage import Game, Step, StorageError
from pressbox.storage.game import Moment
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Side
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Choice, Question, Read, Roll, Rolled, check_faces
from pressbox_rules.table.typed_answers import numbers, typed_answer

POLL_SECONDS = 0.02
LAST_WORDS_SECONDS = 20
HELP = f"""Type a roll's numbers, or an option's number. Also:
  total 1 7          a roll by its totals
  roll               Pressbox rolls for you
  undo               take back the last answer
  advice             what the computer would do
  quick inning       the computer plays out this half-inning
  quick game
{substitutions.HELP}
End the input (Ctrl-D) to leave. The game is saved."""


class View(Protocol):
    def state(self, state: State) -> None: ...
    def ask(self, question: Question, state: State, notes: Sequence[str]) -> None: ...
    def rolled(self, rolled: Rolled, source: str) -> None: ...
    def happened(self, moment: Moment) -> None: ...
    def rejected(self, text: str) -> None: ...
    def note(self, text: str) -> None: ...
    def hide_typing(self) -> None: ...
    def final(self, game: Game) -> None: ...


class TextGame:
    def __init__(
        self, roller: Roller, devices: Devices, view: View, announcer: Announcer | None = None
    ) -> None:
        self._announcer = announcer
        self.roller, self.session, self.devices, self.view = roller, roller.session, devices, view
        self._showing, game = Showing(roller), self.session.game
        # Plays that needed no answer at all have not been shown yet.
        self._shown = game if self.session.can_undo else game.with_steps(())

    def play(self) -> None:
        lines = typed_lines()
        self.view.state(self._shown.state)
        self._show()
        while self.session.question:
            self._mind_the_announcer()
            # Devices go first, so that piped input meets a folder's pictures in a fixed order.
            if self.devices.busy:
                if event := self.devices.next_event(POLL_SECONDS):
                    self._hear(event)
                continue
            try:
                line = lines.get(timeout=POLL_SECONDS)
            except queue.Empty:
                continue
            if line is None:
                return warn("The game is saved. Go on with: pressbox play --text --resume")
            self._read(line)
        self.view.final(self.session.game)
        return self._mind_the_announcer(LAST_WORDS_SECONDS)

    def _mind_the_announcer(self, wait: float = 0) -> None:
        if self._announcer:
            self._announcer.speaker.finish(wait)
            if trouble := self._announcer.speaker.news():
                warn(f"No announcer: {trouble}")

    def _read(self, line: str) -> None:
        if isinstance(self.session.question, Choice) and self.session.question.secret:
            self.view.hide_typing()
        try:
            self._obey(line.strip())
        except (RulesError, StorageError) as error:
            self.view.rejected(str(error))
        self._show()

    def _obey(self, line: str) -> None:
        question, word = self.session.question, line.casefold()
        assert question
        if len(line) > LONGEST_LINE:
            raise RulesError(f"That line is longer than the limit of {LONGEST_LINE:,} characters.")
        if word == "undo":
            self.roller.undo()
            if self._announcer:
                self._announcer.taken_back()
            self._shown = self.session.game
            self.view.state(self.session.state)
        elif word == "roll":
            self.roller.roll_for_me()
        elif word in ("help", "?"):
            self.view.note(HELP)
        elif word == "advice":
            tips = [
                f"{self.session.state.team(tip.side).nickname}: {tip.words} {tip.how_often}".strip()
                for tip in self.session.advice()
            ]
            self.view.note("\n".join(tips) or NO_ADVICE)
        elif word in ("quick inning", "quick game"):
            if said := stand_ins(self.roller.quick_play(whole_game=word == "quick game")):
                self.view.note(said)
        elif word == "lineup":
            self.view.note(substitutions.lineups(self.session.state))
        elif changes := substitutions.substitution(self.session.state, line.rstrip("!")):
            if (objection := self.session.objection(changes)) and not line.endswith("!"):
                raise RulesError(f"{objection} End the line with ! to do it anyway.")
            self.session.enter(changes)
        elif (which := self.roller.which_die) and word.isdecimal() and len(word) < 3:
            self.roller.tell([*which.candidates, None][_as_choice(which).pick(int(word) - 1).index])
        elif isinstance(question, Roll) and not word[:1].isalpha():
            # Every die again overrules what a device read.
            faces = numbers(line)
            places = range(len(question.dice)) if len(faces) == len(question.dice) else self.roller.missing
            check_faces([question.dice[place] for place in places], faces)
            if len(places) == len(question.dice):
                self.roller.start_over()
            self.roller.give(dict(zip(places, faces, strict=True)))
        else:
            self.roller.answer(typed_answer(question, line))

    def _hear(self, event: DeviceEvent) -> None:
        match event:
            case Status(source, _, text):
                warn(f"{source.capitalize()}: {text}")
            case Pressed("undo"):
                self._read("undo")
            case Thrown():
                self._take(event)
            case Shown():
                self._see(event)

    def _see(self, shown: Shown) -> None:
        entries = self.session.game.entries
        try:
            if isinstance(taken := self._showing.take(shown), list):
                warn(f"That is {taken[0].player.name}. Type `help` to see how to bring him in.")
            elif taken:
                warn(taken)
        except (RulesError, StorageError) as error:
            warn(str(error))
        if self.session.game.entries == entries:
            self._tell_devices()
        else:
            self._show()

    def _tell_devices(self) -> None:
        self.devices.want(self._showing.wanted if self.devices.camera else self.roller.wanted)

    def _take(self, thrown: Thrown) -> None:
        try:
            if warning := self.roller.take(thrown):
                warn(warning)
        except (RulesError, StorageError) as error:
            warn(str(error))
            # Junk from a tower changes nothing. A picture has had its turn, so the roll is now the player's.
            if thrown.source != "camera" or len(self.roller.missing) < 2:
                return
        self._show()

    def _show(self) -> None:
        """Everything saved since last time, then the open question."""
        shown, self._shown = self._shown, self.session.game
        steps: tuple[Step, ...] = self._shown.steps[len(shown.steps) :]
        moments = iter(self._shown.moments()[len(shown.facts) :])
        for step in steps:
            if isinstance(step.answer, Rolled):
                self.view.rolled(step.answer, step.source)
            elif isinstance(step.answer, Read):
                self.view.note(f"Noted: {step.answer.text}")
            for _ in (fact for turn in step.turns for fact in turn.facts):
                self.view.happened(next(moments))
        self._ask()

    def _ask(self) -> None:
        # Before the question is printed, as whoever reads it may throw at once.
        self._tell_devices()
        state, question = self.session.state, self.session.question
        if self.devices.panel:
            self.devices.panel.show(state.outs, state.bases)
        if which := self.roller.which_die:
            question = _as_choice(which)
        elif isinstance(question, Roll) and self.roller.thrown:
            question = self._rest_of(question)
        for words in self.session.computers_calls:
            self.view.note(words)
        if question:
            self.view.ask(question, state, self.session.notes)
        if self._announcer:
            self._announcer.follow()

    def _rest_of(self, roll: Roll) -> Roll:
        have = " ".join("?" if face is None else str(face) for face in self.roller.faces)
        notes = [f"{roll.text}: so far {have}."]
        for place in self.roller.missing:
            if die := self.roller.seen.get(place):
                doubt = "is cocked: throw it again" if die.cocked else f"may show {die.value}"
                notes.append(f"The {die.colour.name} {roll.dice[place].kind} {doubt}.")
        return Roll(" ".join(notes), tuple((roll.dice[place],) for place in self.roller.missing))


def _as_choice(which: WhichDie) -> Choice:
    dice = [f"the {die.colour.name} one, showing {die.value}" for die in which.candidates]
    return Choice(f"Which is the {which.name}?", (*dice, *["none of these"] * which.may_be_none), Side.HOME)
