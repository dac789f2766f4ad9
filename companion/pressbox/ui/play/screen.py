"""The play screen: it draws the controller's view, and turns taps, keys and device events into actions."""

import time
from functools import partial

from pressbox.devices.events import Laid, Pressed, Shown, Thrown
from pressbox.game.session import Session
from pressbox.output.story import Story, story_of
from pressbox.play.actions import Command
from pressbox.play.controller import Controller
from pressbox.play.laid_cards import CardHelp
from pressbox.play.misfits import Misfits
from pressbox.storage.leagues import league_of
from pressbox.ui.app import Console, Screen
from pressbox.ui.history.box_score import BoxScoreScreen
from pressbox.ui.kit import Box, Canvas, Option, draw_row, icons, sets, theme
from pressbox.ui.kit.layouts import draw_toolbar
from pressbox.ui.kit.scorefield import draw_scoreboard, parts_of
from pressbox.ui.new_game.new_game import NewGame
from pressbox.ui.play.ballpark import draw_ballpark, draw_sharing_sign
from pressbox.ui.play.calls import draw_calls
from pressbox.ui.play.card_help import draw_doubtful_cell
from pressbox.ui.play.computer import ComputerScreen
from pressbox.ui.play.final import draw_final
from pressbox.ui.play.last_play import LastPlay
from pressbox.ui.play.lineup import CardOffer, GameLineup, ask_who_fields, pick_pinch_hitter, pick_reliever
from pressbox.ui.play.matchup import draw_matchup
from pressbox.ui.play.menu import game_menu
from pressbox.ui.play.panel import Panel
from pressbox.ui.play.result_pad import ResultPad
from pressbox_rules.table.asks import Choice, Reading

PLAY_SECONDS = 0.8  # that the ball and the runners take to get there


class PlayScreen(Screen):
    adapts = True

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
        self._story: Story | None = None
        self._hit_at: float | None = None  # when the play began that is still in motion
        self._undoing = False
        self._misfits = Misfits()
        self._card_help = CardHelp()
        self._picture_closed_at: int | None = None  # the ticket at which a cell's picture was put away
        console.controller = self.controller

    def close(self) -> None:
        self.console.controller = None
        self.console.speaker.hush()

    def follow(self) -> None:
        view, game = self.controller.follow(), self.session.game
        moved_on = view.ticket != self.view.ticket
        if moved_on:
            self.panel = Panel(self.console, view)
            self._hit_at = time.monotonic() if view.state.plays > self.view.state.plays else None
            on_a_phone = view.state.fielding in self.controller.seated  # which asks him itself
            self._misfits.follow(game, ask=not (self._undoing or on_a_phone))
        uncovered = (view.withheld, view.awaited) != (self.view.withheld, self.view.awaited)
        if (moved_on or uncovered) and not self._undoing:
            self.console.canvas.ignore_a_double_tap()  # but Undo is meant to be tapped again and again
        self.view = self.panel.view = view
        self._undoing = False
        self._card_help = self.controller.laid_cards.help()
        self._story = story_of(game.setup, game.facts) if view.state.over else None
        if misfit := self._misfits.take(game.state):
            ask_who_fields(self.console, self.session, misfit)

    def tick(self) -> bool:
        """Moves the ball and the runners, which takes no new drawing."""
        if self.controller.laid_cards.has_news:
            self.console.perform(partial(self._take_card, Command.COLLECT_READING))
        if self._hit_at is not None:
            share = self._share_run
            self.console.canvas.advance(share)
            if share >= 1:
                self._hit_at = None
        return False

    @property
    def _share_run(self) -> float:
        return 1 if self._hit_at is None else (time.monotonic() - self._hit_at) / PLAY_SECONDS

    def key(self, name: str) -> None:
        if name == "backspace":
            self._undo()
        elif name == "r":
            self.panel.act(Command.ROLL_FOR_ME)
        elif self._keeps_score:
            self._pad.key(name)
        else:
            self.panel.key(name)

    def hear(self, event: Thrown | Pressed) -> None:
        if event == Pressed("undo"):
            self._undo()
        else:
            self.console.act(event)

    def see(self, shown: Shown) -> None:
        self._take_card(shown)

    def lay(self, laid: Laid) -> None:
        if notice := self.controller.act(laid).notice:
            self.console.notify(notice)

    def _take_card(self, action: Shown | Command) -> None:
        notice, offers = self.controller.act(action)
        self.console.notify(notice)
        if offers:
            self.console.show(CardOffer(self.console, self.session, offers, self.see))

    def _undo(self) -> None:
        """A half-typed number goes first, along with any totals that were entered before it."""
        typed, self.panel.digits.typed = self.panel.digits.typed, ""
        self._undoing = True
        if self.view.has_totals or not typed:
            self.panel.act(Command.UNDO)

    def notice_box(self, room: Box) -> Box:
        """Clear of the score and of every key."""
        canvas = self.console.canvas
        parts = parts_of(canvas, room)
        return parts.field.rows(100, 0)[0] if canvas.is_small else parts.matchup

    def draw(self, canvas: Canvas, room: Box) -> None:
        view, parts = self.view, parts_of(canvas, room)
        draw_scoreboard(canvas, parts.score, view.state)
        if (sharing := self.console.sharing) and not canvas.is_small:
            draw_sharing_sign(canvas, parts.score, sharing.who, len(sharing.visitors))
        if self._story:
            whole = Box(room.x, parts.field.y, room.width, parts.matchup.bottom - parts.field.y)
            draw_final(canvas, whole, self.session.game, self._story, view.outcome)
            canvas.target(whole, "Why", self.console.opens(LastPlay, view, self.panel.last_entries))
            self.draw_final_bar(canvas, parts.bar)
            return
        pages = len(sharing.visitors) if sharing else None
        draw_ballpark(canvas, parts.field, view, self._keeps_score or self.panel.is_watching, pages)
        draw_matchup(canvas, parts.matchup, view.matchup, view.reminders, self.changes())
        if canvas.is_small:
            self.draw_panel(canvas, parts.panel, parts.field)
        else:
            canvas.panel(parts.panel)
            self.draw_panel(canvas, parts.panel.inset(6), parts.field)
        self.draw_bar(canvas, parts.bar)
        canvas.advance(self._share_run)

    def changes(self) -> list[Option]:
        return [
            Option("Pinch hitter", partial(pick_pinch_hitter, self.console, self.session)),
            Option("New pitcher", partial(pick_reliever, self.console, self.session)),
        ]

    def draw_panel(self, canvas: Canvas, panel: Box, field: Box) -> None:
        asked = self.view.question
        shows_picture = self._card_help.pictures and self._picture_closed_at != self.view.ticket
        if self._keeps_score:
            self._pad.draw(canvas, panel, field)
        elif isinstance(asked, Reading) and shows_picture:
            keys = sets(self, _picture_closed_at=self.view.ticket)
            draw_doubtful_cell(canvas, field, panel, asked, self._card_help, self.panel.act, keys)
        else:
            self._pad.draw_over(canvas, field)
            self.panel.draw(canvas, panel, field)
        if self.view.scoring.takes_result and not self.view.scoring.only_results:
            self._switch().draw(canvas, Box(field.x + 4, field.bottom - 52, 76, 48))

    @property
    def _pad(self) -> ResultPad:
        return ResultPad(self.console, self.view)

    @property
    def _keeps_score(self) -> bool:
        """Whether the result pad is up in place of the dice."""
        scoring = self.view.scoring
        return scoring.takes_result and (scoring.only_results or self.console.settings.result_pad)

    def _switch(self) -> Option:
        switch = partial(self.console.change_settings, result_pad=not self._keeps_score)
        if self._keeps_score:
            return Option("Use dice", switch, name="Dice", icon=icons.DICE)
        return Option("No dice", switch, name="Result", icon=icons.PENCIL)

    def draw_bar(self, canvas: Canvas, bar: Box) -> None:
        lineup = Option("Lineup", self.console.opens(GameLineup, self.session), icon=icons.LINEUP)
        undo, helper, middle, *right = bar.columns(68, 92, 0, 68, 68, gap=6)
        for option, cell in zip((self._undo_key(), lineup, self._menu_key()), (undo, *right), strict=True):
            option.draw(canvas, cell)
        if self._keeps_score:
            draw_row(canvas, middle, self._pad.bar_options())
        else:
            self._helper().draw(canvas, helper)
            draw_calls(canvas, middle, self.console, self.view, self.panel.act)
            if not self.view.calls:
                canvas.label(middle, self._card_help.prompt, 21, theme.GOLD, align="center")

    def draw_final_bar(self, canvas: Canvas, bar: Box) -> None:
        console = self.console
        box_score = Option("Box score", console.opens(BoxScoreScreen, self.session))
        onward = Option("Next game", partial(_next_game, console, self.session), fill=theme.GOLD)
        if self._league is not None:
            onward = Option("League", partial(_back_to_league, console, self._league), fill=theme.GOLD)
        home = Option("Home", console.go_home, icon=icons.HOME)
        fix = self._pad.fix_option()
        draw_toolbar(
            canvas,
            bar,
            self._undo_key(),
            fix if fix.action else None,
            box_score,
            self._menu_key(),
            home,
            onward,
        )

    def _undo_key(self) -> Option:
        return Option("Undo", self._undo if self.view.can_undo else None, icon=icons.UNDO)

    def _menu_key(self) -> Option:
        return Option("Menu", self.console.opens(game_menu, self.session, self.view), icon=icons.MENU)

    def _helper(self) -> Option:
        """The key that offers another way to answer the open question."""
        view, console = self.view, self.console
        if self.panel.is_watching:
            return Option("Tap dice", self.panel.enter_by_hand, icon=icons.HAND)
        if view.withheld or isinstance(view.question, Choice):
            return Option("Advice", console.opens(ComputerScreen, self.session, view), icon=icons.STAR)
        roll = partial(self.panel.act, Command.ROLL_FOR_ME)
        return Option("Roll for me", roll if view.can_roll_for_me else None, icon=icons.DICE)


def _next_game(console: Console, last: Session) -> None:
    console.go_home()
    console.show(NewGame(console, after=last.game.setup))


def _back_to_league(console: Console, league: int) -> None:
    from pressbox.ui.leagues.league_list import Leagues, open_league  # loaded late, to keep the launch quick

    console.go_home()
    console.show(Leagues(console))
    open_league(console, league)
