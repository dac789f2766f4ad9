"""A game in the terminal: it turns typed lines and device events into actions, and prints the view."""

import queue
from collections.abc import Callable

from pressbox.cli import results, substitutions
from pressbox.cli.output import warn
from pressbox.cli.printers import JsonPrinter, PeoplePrinter
from pressbox.cli.stdin import LONGEST_LINE, typed_lines
from pressbox.devices.events import DeviceEvent, Pressed, Shown, Status, Thrown
from pressbox.play.actions import Action, Command, Enter, Faces, ThisDie
from pressbox.play.advice import advice_in_words
from pressbox.play.controller import Controller
from pressbox.play.dice_colours import WhichDie
from pressbox.play.view import Dice
from pressbox.storage import StorageError
from pressbox_hardware import HardwareError, system
from pressbox_rules.baseball.substitutions import fielding_later
from pressbox_rules.baseball.teams import Side
from pressbox_rules.errors import RulesError
from pressbox_rules.games import has_rules
from pressbox_rules.table.asks import Choice, Read, Roll, Rolled, check_faces
from pressbox_rules.table.typed_answers import numbers, typed_answer

POLL_SECONDS = 0.02
LAST_WORDS_SECONDS = 20
SAVED = "The game is saved. Go on with: pressbox play --text --resume"
COMMANDS = {
    "roll": Command.ROLL_FOR_ME,
    "quick inning": Command.QUICK_INNING,
    "quick game": Command.QUICK_GAME,
}
HELP = f"""Type a roll's numbers, or an option's number. Also:
  total 1 7          a roll by its totals
  roll               Pressbox rolls for you
  undo               take back the last answer
  advice             what the computer would do
  quick inning       the computer plays out this half-inning
  quick game
{results.HELP}
{substitutions.HELP}
End the input (Ctrl-D) to leave. The game is saved."""


class TextGame:
    def __init__(
        self,
        controller: Controller,
        printer: JsonPrinter | PeoplePrinter,
        power_off: Callable[[], None] = system.shut_down,
    ) -> None:
        self.controller, self.printer, self._power_off = controller, printer, power_off
        self.session, self.view = controller.session, controller.view(())
        # Plays that needed no answer at all have not been printed yet.
        self._printed = self.session.game if self.session.can_undo else self.session.game.with_steps(())

    def play(self) -> None:
        lines, devices = typed_lines(), self.controller.devices
        self.printer.state(self._printed.state)
        self._show()
        while not self.view.state.over:
            self._mind_the_announcer()
            # Devices go first, so that piped input meets a folder's pictures in a fixed order.
            if devices.busy:
                if event := devices.next_event(POLL_SECONDS):
                    self._hear(event)
                continue
            try:
                line = lines.get(timeout=POLL_SECONDS)
            except queue.Empty:
                self._wait()
                continue
            if line is None:
                return warn(SAVED)
            if isinstance(self.view.question, Choice) and self.view.question.secret:
                self.printer.hide_typing()
            self._read(line.strip())
        self.printer.final(self.session.game)
        self.controller.speaker.finish(LAST_WORDS_SECONDS)
        return self._mind_the_announcer()

    def _wait(self) -> None:
        """Called many times a second while nothing is typed."""

    def _mind_the_announcer(self) -> None:
        if trouble := self.controller.speaker.news():
            warn(f"No announcer: {trouble}")

    def _read(self, line: str) -> None:
        try:
            match line.casefold():
                case "undo":
                    self.controller.act(Command.UNDO)
                    self._printed = self.session.game
                    self.printer.state(self.session.state)
                case "help" | "?":
                    self.printer.note(HELP)
                case "advice":
                    self.printer.note(advice_in_words(self.view.state, self.session.advice()))
                case "lineup":
                    self.printer.note(substitutions.lineups(self.view.state))
                case _:
                    if notice := self.controller.act(self._action(line), self.view.ticket).notice:
                        self.printer.note(notice)
        except (RulesError, StorageError) as error:
            self.printer.rejected(str(error))
        self._show()

    def _action(self, line: str) -> Action:
        view = self.view
        assert view.question
        if len(line) > LONGEST_LINE:
            raise RulesError(f"That line is longer than the limit of {LONGEST_LINE:,} characters.")
        if line.casefold() in COMMANDS:
            return COMMANDS[line.casefold()]
        if line.casefold().split()[:1] == ["result"]:
            return results.typed_result(view.state, line)
        if changes := substitutions.substitution(view.state, line.rstrip("!")):
            objection = self.session.objection([*changes, *fielding_later(view.state, changes)])
            if objection and not line.endswith("!"):
                raise RulesError(f"{objection} End the line with ! to do it anyway.")
            return Enter(changes)
        if view.which_die and line.isdecimal() and len(line) <= 2:  # anything longer is a roll
            picked = _as_choice(view.which_die).pick(int(line) - 1).index
            return ThisDie(picked if picked < len(view.which_die.candidates) else None)
        if view.dice and not line[:1].isalpha() and len(faces := numbers(line)) != len(view.dice.faces):
            check_faces([view.dice.roll.dice[place] for place in view.dice.missing], faces)
            return Faces(dict(zip(view.dice.missing, faces, strict=True)))
        return typed_answer(view.question, line)

    def _hear(self, event: DeviceEvent) -> None:
        try:
            match event:
                case Status(source, _, text):
                    warn(f"{source.capitalize()}: {text}")
                case Pressed("shutdown"):
                    self._power_off()
                case Pressed("undo"):
                    self._read("undo")
                case Thrown() | Shown() | Pressed():
                    self._take(event)
        except HardwareError as error:
            warn(str(error))

    def _take(self, event: Thrown | Shown | Pressed) -> None:
        """The question is put again only if a throw was taken, or if something else has changed it."""
        before, ask_again = (self.view.ticket, self.view.dice), isinstance(event, Thrown)
        try:
            notice, offers = self.controller.act(event)
            if offers:
                notice = f"That is {offers[0].player.name}. Type `help` to see how to bring him in."
        except (RulesError, StorageError) as error:
            # Junk from a tower changes nothing. A picture has had its turn, so the roll is now the player's.
            notice, several = str(error), self.view.dice is not None and len(self.view.dice.missing) > 1
            ask_again = isinstance(event, Thrown) and event.source == "camera" and several
        if notice:
            warn(notice)
        if isinstance(event, Thrown) and not has_rules(self.session.ruleset):
            self.printer.note(results.dice_words(event))
            ask_again = False
        self.view = self.controller.follow()
        if ask_again or (self.view.ticket, self.view.dice) != before:
            self._print()

    def _show(self) -> None:
        # The devices are told before the question is printed, as whoever reads it may throw at once.
        self.view = self.controller.follow()
        self._print()

    def _print(self) -> None:
        """Everything saved since last time, and then the open question."""
        view, printed, game = self.view, self._printed, self.session.game
        moments, self._printed = iter(game.moments()[len(printed.facts) :]), game
        for step in game.steps[len(printed.steps) :]:
            if isinstance(step.answer, Rolled):
                self.printer.rolled(step.answer, step.source)
            elif isinstance(step.answer, Read):
                self.printer.note(f"Noted: {step.answer.text}")
            for _ in (fact for turn in step.turns for fact in turn.facts):
                self.printer.happened(game.moments()[: next(moments).number + 1])
        for words in view.computers_calls:
            self.printer.note(words)
        if view.unused_dice:
            self.printer.note(view.unused_dice)
        if view.which_die:
            self.printer.ask(_as_choice(view.which_die), view)
        elif view.dice and view.thrown:
            self.printer.ask(_rest_of(view.dice), view)
        elif view.question:
            self.printer.ask(view.question, view)


def _rest_of(dice: Dice) -> Roll:
    """The open roll's missing dice, as a roll of their own."""
    so_far = " ".join("?" if face is None else str(face) for face in dice.faces)
    notes = [f"{dice.roll.text}: so far {so_far}."]
    for place in dice.missing:
        if die := dice.seen.get(place):
            doubt = "is cocked: throw it again" if die.cocked else f"may show {die.value}"
            notes.append(f"The {die.colour.name} {dice.roll.kinds[place]} {doubt}.")
    return Roll(" ".join(notes), tuple((dice.roll.dice[place],) for place in dice.missing))


def _as_choice(which: WhichDie) -> Choice:
    options = [f"the {die.colour.name} one, showing {die.value}" for die in which.candidates]
    if which.may_be_none:
        options.append("none of these")
    return Choice(f"Which is the {which.name}?", tuple(options), Side.HOME)
