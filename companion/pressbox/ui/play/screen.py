"""The play screen: the Scorefield, the last outcome and the open question."""

from dataclasses import replace
from functools import partial

from pressbox.devices.events import Pressed, Shown, Thrown, Wanted
from pressbox.game.session import Session
from pressbox.play.announcer.announcer import Announcer
from pressbox.play.roller import Roller
from pressbox.play.shown_cards import Showing
from pressbox.ui import sounds
from pressbox.ui.app import Console
from pressbox.ui.history.box_score import BoxScoreScreen
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.screen import Option, Picker, Screen, draw_bar
from pressbox.ui.play.card_offer import CardOffer
from pressbox.ui.play.computer import ComputerScreen
from pressbox.ui.play.lineup import GameLineup
from pressbox.ui.play.menu import game_menu
from pressbox.ui.play.panel import Panel
from pressbox.ui.play.scorefield import draw_scorefield
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Called, Choice, Question, Reading, Roll

LETTER = 7.5  # units wide, in the smallest type on the smallest screen


def play(console: Console, session: Session) -> None:
    console.show(PlayScreen(console, console.sit_down(session)))


def _draw_key(sheet: Sheet, cell: Box, option: Option) -> None:
    """Odds that are too long for one line, as a double steal's are, take two."""
    if len(option.detail) * LETTER < cell.width:
        return option.draw(sheet, cell)
    sheet.button(cell, "", option.action, name=option.words)
    words, odds = cell.inset(4, 0).rows(20, 0, gap=0)
    sheet.label(words, option.words, 17, bold=True, align="center")
    return sheet.label(odds, option.detail, 15, theme.QUIET, align="center")


class PlayScreen(Screen):
    def __init__(self, console: Console, table: Roller) -> None:
        super().__init__(console)
        self.table, self.session = table, table.session
        self.panel, self.showing = Panel(console, table), Showing(table)
        self._announcer: Announcer | None = None

    def close(self) -> None:
        self.console.table = None
        self.console.speaker.hush()

    def wants(self, for_the_game: Wanted) -> Wanted:
        return self.showing.wanted if self.console.devices.camera else for_the_game

    def draw(self, sheet: Sheet, room: Box) -> None:
        self.panel.follow()
        self._announce()
        session = self.session
        field, panel, bar = draw_scorefield(sheet, room, session.state, session.notes, self.panel.moves)
        self._draw_devices(sheet, field)
        self.panel.draw(sheet, panel)
        options = self._options()
        if session.question is None:
            return draw_bar(sheet, bar, *options)
        # The calls share the middle, so that the other keys never move.
        for option, cell in zip(
            options, bar.columns(104, 128, *[0] * len(options[4:]), 104, 104), strict=True
        ):
            _draw_key(sheet, cell, option)
        return None

    def _announce(self) -> None:
        settings = self.console.settings
        if not settings.speak:
            self._announcer = None
            return
        self._announcer = self._announcer or Announcer(self.table, self.console.speaker)
        self._announcer.speed = settings.speech_speed
        self._announcer.follow()

    def _draw_devices(self, sheet: Sheet, field: Box) -> None:
        corners = field.inset(8, 4).rows(20, 0)[0].grid(2, 1)
        statuses = self.console.devices.statuses.values()
        for status, corner, align in zip(statuses, corners, ("left", "right"), strict=False):
            name = status.source.capitalize()
            words, ink = (f"{name} on", theme.GOOD) if status.ok else (f"No {status.source}", theme.BAD)
            sheet.label(corner, words, 15, ink, bold=not status.ok, align=align)

    def _options(self) -> list[Option]:
        console, question = self.console, self.session.question
        begun = self.session.can_undo or self.table.thrown or self.panel.totals
        undo = Option("Undo", self.undo if begun else None)
        menu = Option("Menu", lambda: console.show(game_menu(console, self.table)))
        if question is None:
            box = Option("Box score", lambda: console.show(BoxScoreScreen(console, self.session)))
            return [undo, box, Option("Home", console.go_home), menu]
        dice = Option("Roll for me", self.table.roll_for_me if self.table.can_roll_for_me else None)
        if self.panel.is_watching:
            dice = Option("Enter dice", self.panel.enter_by_hand)
        elif isinstance(question, Choice):
            dice = Option("Advice", lambda: console.show(ComputerScreen(console, self.table)))
        lineup = Option("Lineup", lambda: console.show(GameLineup(console, self.session)))
        return [undo, dice, *self._calls(question), lineup, menu]

    def _calls(self, question: Question) -> list[Option]:
        """Two are one tap each. With more, the first is, and the list has them all."""
        offered = () if self.table.thrown else question.calls
        calls = [
            Option(one.label, partial(self.table.answer, Called(one.name)), one.detail) for one in offered
        ]
        if len(calls) <= 2:
            return calls or [Option("Calls", None)]
        team = self.session.state.team
        listed = [
            replace(option, detail=f"{team(call.side).nickname}: {call.detail}".removesuffix(": "))
            for call, option in zip(offered, calls, strict=True)
        ]
        picker = Picker(self.console, "Calls", listed)
        return [calls[0], Option("Calls", partial(self.console.show, picker), f"{offered[1].name}, and more")]

    def undo(self) -> None:
        if self.panel.digits.typed or self.panel.totals:
            self.panel.digits.typed, self.panel.totals = "", {}
            return
        before = self.session.game
        self.table.undo()
        if self._announcer:
            self._announcer.taken_back()
        undone = before.steps[len(self.session.game.steps) :]
        if any(step.rescoring for step in undone) or (before.state.over and self.session.state.over):
            self.console.notify("That took back the latest change to the scoring.")

    def key(self, name: str) -> None:
        question = self.session.question
        if name == "backspace":
            self.undo()
        elif name == "r":
            self.table.roll_for_me()
        elif self.panel.is_covered:
            self.panel.uncover()
        elif isinstance(question, Roll):
            values, give = self.panel.next_number(question)
            if (number := self.panel.digits.press(name, values)) is not None:
                give(number)
        elif question:
            self._key_option(question, name)

    def _key_option(self, question: Choice | Reading, name: str) -> None:
        """Options that are numbers are typed as they read; others by their place, from 1."""
        options = question.options
        numbers = (
            [int(one) for one in options] if all(map(str.isdecimal, options)) else range(1, len(options) + 1)
        )
        if (number := self.panel.digits.press(name, numbers)) is not None:
            if number not in numbers:
                raise RulesError(f"There is no option {number}.")
            self.table.answer(question.pick(numbers.index(number)))

    def hear(self, event: Thrown | Pressed) -> None:
        if isinstance(event, Pressed):
            return self.undo() if event.button == "undo" else self._confirm()
        entries, heard = self.session.game.entries, sounds.LOOK
        try:
            if warning := self.table.take(event):
                self.console.notify(warning)
            elif self.session.game.entries > entries and not self.table.thrown:
                heard = sounds.TAKEN
        finally:
            self.console.sound(heard)
        return None

    def see(self, shown: Shown) -> None:
        heard = sounds.LOOK
        try:
            if isinstance(taken := self.showing.take(shown), list):
                self.console.show(CardOffer(self.console, self.session, taken, self.see))
            elif taken:
                self.console.notify(taken)
            else:
                heard = sounds.TAKEN
        finally:
            self.console.sound(heard)

    def _confirm(self) -> None:
        """Takes the best guess at an unsure die. With nothing to read the dice, it rolls them."""
        missing = self.table.missing
        if self.panel.is_covered:
            self.panel.uncover()
        elif missing and (die := self.table.seen.get(missing[0])) and not die.cocked:
            self.table.tap(missing[0], die.value)
        elif not self.console.devices.reading_dice:
            self.table.roll_for_me()
