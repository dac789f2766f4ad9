"""The end of a game: its headline, its story, and who won it."""

from pressbox.output.reports.summary import real_result
from pressbox.output.story import Story
from pressbox.play.outcome import Outcome
from pressbox.storage import Game
from pressbox.ui.history.win_graph import draw_win_graph
from pressbox.ui.kit import Box, Canvas, theme
from pressbox.ui.kit.scorefield import draw_line_score
from pressbox_rules.baseball.facts import is_no_game
from pressbox_rules.baseball.teams import Side

MOST_CREDITS = 4


def draw_final(canvas: Canvas, box: Box, game: Game, story: Story, last: Outcome) -> None:
    canvas.panel(box)
    headline, words, ending, credits = box.inset(14, 8).rows(42, 0, 62 if canvas.is_small else 40, 74, gap=4)
    canvas.label(headline, story.headline, 34, bold=True)
    if canvas.is_small:  # its scoreboard has only the runs
        draw_line_score(canvas, ending, game.state)
    else:
        canvas.label(ending, f"The last play: {last.words}" if last.play else "", 17, theme.QUIET)
        words, graph = words.columns(0, box.width * 0.3, gap=24)
        if not is_no_game(game.facts):
            _draw_graph(canvas, graph, game)
    if real := real_result(game.setup):
        words, history = words.rows(0, 26, gap=0)
        canvas.label(history, real, 21, theme.GOLD, bold=True)
    canvas.label(words, story.words, 21)
    for credit, cell in zip(story.credits, credits.grid(MOST_CREDITS, 1), strict=False):
        canvas.panel(cell, theme.KEY, 8)
        role, name, line = cell.inset(8, 4).rows(18, 0, 20, gap=0)
        canvas.label(role, credit.role, 15, theme.GOLD, bold=True)
        canvas.label(name, credit.name, 20, bold=True)
        canvas.label(line, credit.line, 16, theme.QUIET)


def _draw_graph(canvas: Canvas, box: Box, game: Game) -> None:
    away, home = game.state.score
    winner = Side.AWAY if away > home else Side.HOME
    plot, caption = box.rows(0, 20, gap=4)
    draw_win_graph(canvas, plot, game.setup, game.facts, winner)
    words = f"{game.state.team(winner).nickname}: chance of winning"
    canvas.label(caption, words, 15, theme.QUIET, align="right")
