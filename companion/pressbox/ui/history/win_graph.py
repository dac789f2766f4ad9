"""Each team's chance of winning, play by play."""

from itertools import pairwise

from pressbox.game.corrections import Scorebook
from pressbox.ui.app import Console, Screen
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox_rules.baseball.scoring import win_probabilities

PLAYS_AN_INNING = 9  # leaves room on the graph for the innings to come


class WinGraph(Screen):
    def __init__(self, console: Console, book: Scorebook) -> None:
        super().__init__(console)
        self.book = book

    def draw(self, sheet: Sheet, room: Box) -> None:
        game = self.book.game
        away, home = (team.nickname for team in game.setup.teams)
        points = win_probabilities(game.setup, game.facts)
        now = round(100 * points[-1][1])
        body = self.frame(sheet, room, f"Chance of winning: {away} {100 - now}%, {home} {now}%")
        sheet.panel(body)
        scale, plot = body.inset(12).rows(0, 22, gap=4)[0].columns(110, 0)
        to_come = (
            0 if game.state.over else PLAYS_AN_INNING * max(game.setup.innings - game.state.inning + 1, 1)
        )
        step = plot.width / max(len(points) - 1 + to_come, 1)
        for words, place in zip(
            (f"{home} win", "", "Even", "", f"{away} win"),
            scale.inset(0, -12).rows(44, 0, 44, 0, 44),
            strict=True,
        ):
            sheet.label(place, words, 17, theme.QUIET, align="right")
        for height in (plot.y, plot.centre[1], plot.bottom):
            sheet.line([(plot.x, height), (plot.right, height)], theme.FAINT)
        starts = [
            0,
            *(at for at, (one, then) in enumerate(pairwise(points), 1) if then[0].inning > one[0].inning),
        ]
        for at in starts:
            x = plot.x + at * step
            sheet.line([(x, plot.y), (x, plot.bottom)], theme.KEY)
            sheet.label(Box(x + 2, plot.bottom + 4, 30, 22), str(points[at][0].inning), 17, theme.QUIET)
        line = [
            (plot.x + at * step, plot.bottom - chance * plot.height) for at, (_, chance) in enumerate(points)
        ]
        sheet.line(line, theme.GOLD, 1.8)
        sheet.disc(Box.around(*line[-1], 12), theme.GOLD)
