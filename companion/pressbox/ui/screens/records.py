"""The ways of looking at a game, which are the same for the open one and a past one."""

from pressbox.scorebook import Scorebook
from pressbox.ui.console import Console
from pressbox.ui.kit.screen import Option
from pressbox.ui.screens.box_score import BoxScoreScreen
from pressbox.ui.screens.files import pick_export
from pressbox.ui.screens.play_by_play import PlayByPlay
from pressbox.ui.screens.scorecard import ScorecardScreen
from pressbox.ui.screens.win_graph import WinGraph


def record_options(console: Console, book: Scorebook) -> list[Option]:
    return [
        Option("Play-by-play", lambda: console.show(PlayByPlay(console, book)), "and scoring corrections"),
        Option("Box score", lambda: console.show(BoxScoreScreen(console, book))),
        Option("Scorecard", lambda: console.show(ScorecardScreen(console, book))),
        Option("Win chances", lambda: console.show(WinGraph(console, book))),
        Option("Export", lambda: pick_export(console, book.game), "to a USB stick or a folder"),
    ]
