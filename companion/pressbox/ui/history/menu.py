"""The ways of looking at a game, which are the same for the open one and a past one."""

from pressbox.game.corrections import Scorebook
from pressbox.ui.app import Console
from pressbox.ui.history.box_score import BoxScoreScreen
from pressbox.ui.history.export_import import pick_export
from pressbox.ui.history.play_by_play import PlayByPlay
from pressbox.ui.history.scorecard import ScorecardScreen
from pressbox.ui.history.win_graph import WinGraph
from pressbox.ui.kit.options import Option


def record_options(console: Console, book: Scorebook) -> list[Option]:
    return [
        Option("Play-by-play", lambda: console.show(PlayByPlay(console, book)), "and scoring corrections"),
        Option("Box score", lambda: console.show(BoxScoreScreen(console, book))),
        Option("Scorecard", lambda: console.show(ScorecardScreen(console, book))),
        Option("Win chances", lambda: console.show(WinGraph(console, book))),
        Option("Export", lambda: pick_export(console, book.game), "to a USB stick or a folder"),
    ]
