"""The play screen: it draws the controller's view, and turns taps, keys and device events into actions."""

from dataclasses import replace
from functools import partial

from pressbox.devices.events import Pressed, Shown, Thrown
from pressbox.game.session import Session
from pressbox.play.actions import Command
from pressbox.play.controller import Controller
from pressbox.storage.leagues import league_of
from pressbox.ui.app import Console, Screen
from pressbox.ui.history.box_score import BoxScoreScreen
from pressbox.ui.kit import Box, Canvas, Option, draw_bar, theme
from pressbox.ui.kit.scorefield import draw_scorefield
from pressbox.ui.play.computer import ComputerScreen
from pressbox.ui.play.lineup import CardOffer, GameLineup
from pressbox.ui.play.menu import game_menu
from pressbox.ui.play.panel import Panel
from pressbox_rules.table.asks import Called, Choice

LETTER = 7.5  # units wide, in the smallest type on the smallest screen
MOST_CALL_KEYS = 2


class PlayScreen(Screen):
    def __init__(self, console: Console, session: Session) -> None:
        super().__init__(console)
        self.session, self._league = session, league_of(console.store.database, session.game.id)
        self.controller = Controller(
            session,
            console.devices,
            console.settings,
            console.speaker,
            remember=lambda known: console.change_settings(roles=known),
            sound=console.sound,
        )
        self.view = self.controller.view(())
        self.panel = Panel(console, self.view)
        console.controller = self.controller

    def close(self) -> None:
        self.console.controller = None
        self.console.speaker.hush()

    def follow(self) -> None:
        view = self.controller.follow()
        if view.ticket != self.view.ticket:
            self.panel = Panel(self.console, view)
        self.view = self.panel.view = view

    def key(self, name: str) -> None:
        if name == "backspace":
            self._undo()
        elif name == "r":
            self.panel.act(Command.ROLL_FOR_ME)
        else:
            self.panel.key(name)

    def hear(self, event: Thrown | Pressed) -> None:
        if event == Pressed("undo"):
            self._undo()
        else:
            self.console.act(event)

    def see(self, shown: Shown) -> None:
        notice, offers = self.controller.act(shown)
        self.console.notify(notice)
        if offers:
            self.console.show(CardOffer(self.console, self.session, offers, self.see))

    def _undo(self) -> None:
        """A half-typed number goes first, along with any totals that were entered before it."""
        typed, self.panel.digits.typed = self.panel.digits.typed, ""
        if self.view.has_totals or not typed:
            self.panel.act(Command.UNDO)

    def draw(self, canvas: Canvas, room: Box) -> None:
        view, console = self.view, self.console
        field, panel, bar = draw_scorefield(canvas, room, view.state, view.notes, view.computers_moves)
        self._draw_devices(canvas, field)
        self.panel.draw(canvas, panel)
        undo = Option("Undo", self._undo if view.can_undo else None)
        menu = Option("Menu", console.opens(game_menu, self.session, view))
        if view.state.over:
            box = Option("Box score", console.opens(BoxScoreScreen, self.session))
            if self._league is None:
                draw_bar(canvas, bar, undo, box, Option("Home", console.go_home), menu)
            else:
                league = Option("League", partial(_back_to_league, console, self._league), fill=theme.GOLD)
                draw_bar(canvas, bar, undo, box, menu, league)
            return
        lineup, calls = Option("Lineup", console.opens(GameLineup, self.session)), self._calls()
        # The calls share the middle, so that the other keys never move.
        cells = bar.columns(104, 128, *[0] * len(calls), 104, 104)
        for option, cell in zip([undo, self._helper(), *calls, lineup, menu], cells, strict=True):
            _draw_key(canvas, cell, option)

    def _draw_devices(self, canvas: Canvas, field: Box) -> None:
        corners = field.inset(8, 4).rows(20, 0)[0].grid(2, 1)
        for status, corner, align in zip(self.view.statuses, corners, ("left", "right"), strict=False):
            name = status.source.capitalize()
            words, ink = (f"{name} on", theme.GOOD) if status.ok else (f"No {status.source}", theme.BAD)
            canvas.label(corner, words, 15, ink, bold=not status.ok, align=align)

    def _helper(self) -> Option:
        """The key that offers another way to answer the open question."""
        view, console = self.view, self.console
        if self.panel.is_watching:
            return Option("Enter dice", self.panel.enter_by_hand)
        if view.withheld or isinstance(view.question, Choice):
            return Option("Advice", console.opens(ComputerScreen, self.session, view))
        roll = partial(self.panel.act, Command.ROLL_FOR_ME)
        return Option("Roll for me", roll if view.can_roll_for_me else None)

    def _calls(self) -> list[Option]:
        """A few calls are one tap each. With more, only the first is, and a list has them all."""
        calls, team = self.view.calls, self.view.state.team
        keys = [Option(call.label, partial(self.panel.act, Called(call.name)), call.detail) for call in calls]
        if len(keys) <= MOST_CALL_KEYS:
            return keys or [Option("Calls", None)]
        listed = [
            replace(key, detail=f"{team(call.side).nickname}: {call.detail}".removesuffix(": "))
            for call, key in zip(calls, keys, strict=True)
        ]
        pick = partial(self.console.pick, "Calls", listed)
        return [keys[0], Option("Calls", pick, f"{calls[1].name}, and more")]


def _draw_key(canvas: Canvas, cell: Box, option: Option) -> None:
    """Odds that are too long for one line, as a double steal's are, take two."""
    if len(option.detail) * LETTER < cell.width:
        option.draw(canvas, cell)
        return
    Option("", option.action, name=option.words).draw(canvas, cell)
    words, odds = cell.inset(4, 0).rows(20, 0, gap=0)
    canvas.label(words, option.words, 17, bold=True, align="center")
    canvas.remark(odds, option.detail, 15)


def _back_to_league(console: Console, league: int) -> None:
    from pressbox.ui.leagues.league_list import Leagues, open_league  # loaded late, to keep the launch quick

    console.go_home()
    console.show(Leagues(console))
    open_league(console, league)
