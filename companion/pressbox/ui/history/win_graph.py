"""Each team's chance of winning, play by play."""

from pressbox.game.corrections import Scorebook
from pressbox.ui.app import Console, Screen
from pressbox.ui.kit import Box, Canvas, theme
from pressbox_rules.baseball.scoring import win_probabilities

PLAYS_AN_INNING = 9  # leaves room on the graph for the innings to come


class WinGraph(Screen):
    def __init__(self, console: Console, book: Scorebook) -> None:
        super().__init__(console)
        self.book = book

    def draw(self, canvas: Canvas, room: Box) -> None:
        game = self.book.game
        away, home = (team.nickname for team in game.setup.teams)
        states, chances = zip(*win_probabilities(game.setup, game.facts), strict=True)
        now = round(100 * chances[-1])
        body = self.frame(canvas, room, f"Chance of winning: {away} {100 - now}%, {home} {now}%")
        canvas.panel(body)
        scale, plot = body.inset(12).rows(0, 22, gap=4)[0].columns(110, 0)
        innings_left = 0 if game.state.over else max(game.setup.innings - game.state.inning + 1, 1)
        step = plot.width / max(len(chances) - 1 + PLAYS_AN_INNING * innings_left, 1)
        top, _, middle, _, bottom = scale.inset(0, -12).rows(44, 0, 44, 0, 44)
        for place, words in ((top, f"{home} win"), (middle, "Even"), (bottom, f"{away} win")):
            canvas.label(place, words, 17, theme.QUIET, align="right")
        for height in (plot.y, plot.centre[1], plot.bottom):
            canvas.line([(plot.x, height), (plot.right, height)], theme.FAINT)
        for at, state in enumerate(states):
            if at == 0 or state.inning > states[at - 1].inning:
                x = plot.x + at * step
                canvas.line([(x, plot.y), (x, plot.bottom)], theme.KEY)
                canvas.label(Box(x + 2, plot.bottom + 4, 30, 22), str(state.inning), 17, theme.QUIET)
        line = [(plot.x + at * step, plot.bottom - chance * plot.height) for at, chance in enumerate(chances)]
        canvas.line(line, theme.GOLD, 1.8)
        canvas.disc(Box.around(*line[-1], 12), theme.GOLD)
