"""The menu behind the play screen."""

from functools import partial

from pressbox.game.session import Session
from pressbox.play.actions import Command
from pressbox.play.view import View
from pressbox.ui.app import Console, Picker
from pressbox.ui.history.menu import record_options
from pressbox.ui.kit import Option
from pressbox.ui.new_game.charts import pick_chart
from pressbox.ui.play.computer import ComputerScreen
from pressbox.ui.play.umpire import UmpireScreen
from pressbox.ui.settings.settings import SettingsScreen


def _fix_a_card(console: Console, session: Session) -> None:
    from pressbox.ui.cards.fix_cell import pick_cell  # loaded late, to keep the launch quick

    pick_cell(console, session)


def game_menu(console: Console, session: Session, view: View) -> Picker:
    computer = None if view.state.over else console.opens(ComputerScreen, session, view)
    umpire = None if view.state.over else console.opens(UmpireScreen, session)
    totals = console.settings.entry == "totals"
    switch_entry = partial(console.change_settings, entry="dice" if totals else "totals")
    options = [
        *record_options(console, session),
        Option("Computer", computer, "advice, quick play, who manages"),
        Option("Umpire", umpire, "set the situation, enter a play"),
        Option("Roll for me", partial(console.act, Command.ROLL_FOR_ME) if view.can_roll_for_me else None),
        Option("Enter each die" if totals else "Enter totals", switch_entry),
        Option("Fix a card", lambda: _fix_a_card(console, session), "a mis-tapped cell"),
        Option("Charts", lambda: pick_chart(console, session.ruleset), "see or change them"),
        Option("Settings", console.opens(SettingsScreen)),
        Option("Leave the game", console.go_home, "it is saved"),
    ]
    return Picker(console, "Menu", options)
