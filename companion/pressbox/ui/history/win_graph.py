"""Each team's chance of winning, play by play."""

from collections.abc import Sequence

from pressbox.game.corrections import SavedGame
from pressbox.ui.app import Console, Screen
from pressbox.ui.kit import Box, Canvas, theme
from pressbox.ui.kit.keys import draw_stripe
from pressbox_rules.baseball.facts import Fact
from pressbox_rules.baseball.scoring import win_probabilities
from pressbox_rules.baseball.teams import Setup, Side

PLAYS_AN_INNING = 9  # leaves room on the graph for the innings to come


def draw_win_graph(
    canvas: Canvas,
    plot: Box,
    setup: Setup,
    facts: Sequence[Fact],
    side: Side = Side.HOME,
    ruled: bool = False,
) -> float:
    """That side's chance rises to the top of the box. Gives its last value.

    If `ruled`, each inning has a line, and its number under the box.
    """
    states, homes = zip(*win_probabilities(setup, facts), strict=True)
    chances: list[float] = [home if side is Side.HOME else 1 - home for home in homes]
    innings_left = 0 if states[-1].over else max(setup.innings - states[-1].inning + 1, 1)
    step = plot.width / max(len(chances) - 1 + PLAYS_AN_INNING * innings_left, 1)
    middle = plot.centre[1]
    for height in (plot.y, middle, plot.bottom) if ruled else (middle,):
        canvas.line([(plot.x, height), (plot.right, height)], theme.FAINT)
    for at, state in enumerate(states):
        if ruled and (at == 0 or state.inning > states[at - 1].inning):
            x = plot.x + at * step
            canvas.line([(x, plot.y), (x, plot.bottom)], theme.KEY)
            canvas.label(Box(x + 2, plot.bottom + 4, 30, 22), str(state.inning), 17, theme.QUIET)
    line = [(plot.x + at * step, plot.bottom - chance * plot.height) for at, chance in enumerate(chances)]
    canvas.line(line, theme.GOLD, 1.8)
    canvas.disc(Box.around(*line[-1], 12), theme.GOLD)
    return chances[-1]


class WinGraph(Screen):
    adapts = True

    def __init__(self, console: Console, book: SavedGame) -> None:
        super().__init__(console)
        self.book = book

    def draw(self, canvas: Canvas, room: Box) -> None:
        game = self.book.game
        body = self.frame(canvas, room, "Chance of winning", aside="inning by inning")
        canvas.panel(body)
        scale, plot = body.inset(12).rows(0, 18, gap=4)[0].columns(120, 0)
        now = round(100 * draw_win_graph(canvas, plot, game.setup, game.facts, ruled=True))
        top, middle, bottom = scale.rows(60, 0, 60)
        canvas.label(middle, "Even", 17, theme.QUIET, align="right")
        for place, team, percent in zip((bottom, top), game.setup.teams, (100 - now, now), strict=True):
            draw_stripe(canvas, place, team.name)
            canvas.label(place.columns(8, 0)[1], f"{team.nickname}\n{percent}%", 21, bold=True)
