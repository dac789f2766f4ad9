"""The menu behind the play screen."""

from pressbox.play.roller import Roller
from pressbox.ui.app import Console
from pressbox.ui.cards.charts import pick_chart
from pressbox.ui.history.menu import record_options
from pressbox.ui.kit.screen import Option, Picker
from pressbox.ui.play.computer import ComputerScreen
from pressbox.ui.play.umpire import UmpireScreen
from pressbox.ui.settings.settings import SettingsScreen


def _fix_a_card(console: Console, table: Roller) -> None:
    from pressbox.ui.cards.fix_cell import pick_cell  # loaded late, to keep the launch quick

    pick_cell(console, table.session)


def game_menu(console: Console, table: Roller) -> Picker:
    session = table.session
    umpire = None if session.state.over else lambda: console.show(UmpireScreen(console, session))
    totals = console.settings.entry == "totals"
    options = [
        *record_options(console, session),
        Option(
            "Computer",
            None if session.state.over else lambda: console.show(ComputerScreen(console, table)),
            "advice, quick play, who manages",
        ),
        Option("Umpire", umpire, "set the situation, enter a play"),
        Option("Roll for me", table.roll_for_me if table.can_roll_for_me else None),
        Option(
            "Enter each die" if totals else "Enter totals",
            lambda: console.change_settings(entry="dice" if totals else "totals"),
        ),
        Option("Fix a card", lambda: _fix_a_card(console, table), "a mis-tapped cell"),
        Option("Charts", lambda: pick_chart(console, session.ruleset), "see or change them"),
        Option("Settings", lambda: console.show(SettingsScreen(console))),
        Option("Leave the game", console.go_home, "it is saved"),
    ]
    return Picker(console, "Menu", options)
