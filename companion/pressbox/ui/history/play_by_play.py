"""Everything that has happened, the latest first."""

from pressbox.game.corrections import Scorebook
from pressbox.ui.app import Console, Screen
from pressbox.ui.history.rescore import RescoreScreen
from pressbox.ui.kit import Box, Canvas, theme
from pressbox_rules.baseball.facts import Play
from pressbox_rules.baseball.narration import describe, half_inning
from pressbox_rules.baseball.scoring import notation

ROWS = 6


class PlayByPlay(Screen):
    def __init__(self, console: Console, book: Scorebook) -> None:
        super().__init__(console)
        self.book = book

    def draw(self, canvas: Canvas, room: Box) -> None:
        told = [(moment, describe(moment.before, moment.fact)) for moment in self.book.game.moments()]
        shown, turners = self.paged([(moment, words) for moment, words in reversed(told) if words], ROWS)
        body = self.frame(canvas, room, "Play-by-play: tap a play to correct its scoring", *turners)
        if not shown:
            canvas.remark(body, "Nothing has happened yet.")
        for (moment, words), row in zip(shown, body.grid(1, ROWS, gap=4), strict=False):
            canvas.panel(row)
            when, what, sign, score = row.inset(10, 2).columns(104, 0, 84, 64)
            canvas.label(when, f"{half_inning(moment.before)}\n{moment.before.outs} out", 17, theme.QUIET)
            is_play, scored = isinstance(moment.fact, Play), moment.after.score != moment.before.score
            canvas.label(what, words, 19, theme.TEXT if is_play else theme.QUIET)
            tally = "{}-{}".format(*moment.after.score)
            size, ink = (24, theme.GOLD) if scored else (18, theme.QUIET)
            canvas.label(score, tally, size, ink, bold=scored, align="right")
            if isinstance(moment.fact, Play):
                canvas.label(sign, notation(moment.before, moment.fact), 20, bold=True, align="center")
                correct = self.console.opens(RescoreScreen, self.book, moment.number)
                canvas.target(row, f"play {moment.after.plays}", correct)
