"""The menu behind the play screen."""

from functools import partial

from pressbox.game.session import Session
from pressbox.play.actions import Command
from pressbox.play.view import View
from pressbox.ui.app import Console, Picker
from pressbox.ui.history.menu import record_options
from pressbox.ui.kit import Box, Canvas, Option, by_room, icons
from pressbox.ui.new_game.charts import pick_chart
from pressbox.ui.play.computer import ComputerScreen
from pressbox.ui.play.umpire import UmpireScreen
from pressbox.ui.settings.settings import SettingsScreen, share_option
from pressbox_rules.games import has_rules


def _fix_a_card(console: Console, session: Session) -> None:
    from pressbox.ui.cards.fix_cell import pick_cell  # loaded late, to keep the launch quick

    pick_cell(console, session)


class GameMenu(Picker):
    """The way out is on the bar, so it is there on every page."""

    def draw(self, canvas: Canvas, room: Box) -> None:
        leave = Option("Leave the game", self.console.go_home, "it is saved")
        bar = leave, self.console.closing(share_option(self.console))
        self.draw_list(canvas, room, self.title, self.options, *bar, across=3, down=by_room(room, 5, 4, 4))


def game_menu(console: Console, session: Session, view: View) -> Picker:
    computer = None if view.state.over else console.opens(ComputerScreen, session, view)
    umpire = None if view.state.over else console.opens(UmpireScreen, session)
    options = [
        *record_options(console, session),
        Option("Computer", computer, "advice, or finish the game", icon=icons.COMPUTER),
        Option("Umpire", umpire, "fix outs, runners or score", icon=icons.UMPIRE),
        *(_dice_and_cards(console, session, view) if has_rules(session.ruleset) else ()),
        Option("Settings", console.opens(SettingsScreen), icon=icons.SETTINGS),
    ]
    return GameMenu(console, "Menu", options)


def _dice_and_cards(console: Console, session: Session, view: View) -> list[Option]:
    totals = console.settings.entry == "totals"
    switch_entry = partial(console.change_settings, entry="dice" if totals else "totals")
    roll = partial(console.act, Command.ROLL_FOR_ME) if view.can_roll_for_me else None
    return [
        Option("Roll for me", roll, icon=icons.DICE),
        Option(
            "Enter each die" if totals else "Enter totals",
            switch_entry,
            "when you tap a roll",
            icon=icons.HAND,
        ),
        Option("Fix a card", partial(_fix_a_card, console, session), "if you misread it", icon=icons.PENCIL),
        Option(
            "Charts", partial(pick_chart, console, session.ruleset), "see or change them", icon=icons.CHART
        ),
    ]
