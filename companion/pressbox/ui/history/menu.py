"""The ways of looking at a game, which are the same for the open one and a past one."""

from pressbox.game.corrections import Scorebook
from pressbox.ui.app import Console
from pressbox.ui.history.box_score import BoxScoreScreen
from pressbox.ui.history.export_import import pick_export
from pressbox.ui.history.play_by_play import PlayByPlay
from pressbox.ui.history.scorecard import ScorecardScreen
from pressbox.ui.history.win_graph import WinGraph
from pressbox.ui.kit import Option


def record_options(console: Console, book: Scorebook) -> list[Option]:
    return [
        Option("Play-by-play", console.opens(PlayByPlay, book), "and scoring corrections"),
        Option("Box score", console.opens(BoxScoreScreen, book)),
        Option("Scorecard", console.opens(ScorecardScreen, book)),
        Option("Win chances", console.opens(WinGraph, book)),
        Option("Export", lambda: pick_export(console, book.game), "to a USB stick or a folder"),
    ]
