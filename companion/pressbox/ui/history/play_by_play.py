"""Everything that has happened, the latest first."""

from functools import partial

from pressbox.game.corrections import Scorebook
from pressbox.ui.app import Console, Screen
from pressbox.ui.history.rescore import RescoreScreen
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox_rules.baseball.facts import Play
from pressbox_rules.baseball.narration import describe, half_inning
from pressbox_rules.baseball.scoring import notation

ROWS = 6


class PlayByPlay(Screen):
    def __init__(self, console: Console, book: Scorebook) -> None:
        super().__init__(console)
        self.book = book

    def draw(self, sheet: Sheet, room: Box) -> None:
        told = [(moment, describe(moment.before, moment.fact)) for moment in self.book.game.moments()]
        shown, turners = self.paged([pair for pair in reversed(told) if pair[1]], ROWS)
        body = self.frame(sheet, room, "Play-by-play: tap a play to correct its scoring", *turners)
        if not shown:
            sheet.label(body, "Nothing has happened yet.", 22, theme.QUIET, align="center")
        for (moment, words), row in zip(shown, body.grid(1, ROWS, gap=4), strict=False):
            sheet.panel(row)
            when, what, sign, score = row.inset(10, 2).columns(104, 0, 84, 64)
            sheet.label(when, f"{half_inning(moment.before)}\n{moment.before.outs} out", 17, theme.QUIET)
            is_play, scored = isinstance(moment.fact, Play), moment.after.score != moment.before.score
            sheet.label(what, words, 19, theme.TEXT if is_play else theme.QUIET)
            tally = "{}-{}".format(*moment.after.score)
            sheet.label(
                score,
                tally,
                24 if scored else 18,
                theme.GOLD if scored else theme.QUIET,
                bold=scored,
                align="right",
            )
            if isinstance(moment.fact, Play):
                sheet.label(sign, notation(moment.before, moment.fact), 20, bold=True, align="center")
                correct = RescoreScreen(self.console, self.book, moment.number)
                sheet.target(row, f"play {moment.after.plays}", partial(self.console.show, correct))
