"""The ways of looking at a game, which are the same for the open one and a past one."""

from pressbox.game.corrections import SavedGame
from pressbox.ui.app import Console
from pressbox.ui.history.box_score import BoxScoreScreen
from pressbox.ui.history.export_import import pick_export
from pressbox.ui.history.play_by_play import PlayByPlay
from pressbox.ui.history.scorecard import ScorecardScreen
from pressbox.ui.history.win_graph import WinGraph
from pressbox.ui.kit import Option, icons


def record_options(console: Console, book: SavedGame) -> list[Option]:
    return [
        Option("Play-by-play", console.opens(PlayByPlay, book), "and scoring corrections", icon=icons.MENU),
        Option("Box score", console.opens(BoxScoreScreen, book), icon=icons.LINEUP),
        Option("Scorecard", console.opens(ScorecardScreen, book), icon=icons.FIELD),
        Option("Win chances", console.opens(WinGraph, book), icon=icons.GRAPH),
        Option(
            "Export",
            lambda: pick_export(console, book.game),
            "to print, or to a USB stick",
            icon=icons.EXPORT,
        ),
    ]
