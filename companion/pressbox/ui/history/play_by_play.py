"""Everything that has happened, the latest first."""

from pressbox.game.corrections import SavedGame
from pressbox.play.commentary.telling import described
from pressbox.ui.app import Console, Screen
from pressbox.ui.history.rescore import RescoreScreen
from pressbox.ui.kit import Box, Canvas, by_room, theme
from pressbox.ui.kit.keys import draw_stripe
from pressbox_rules.baseball.facts import Play
from pressbox_rules.baseball.narration import half_inning
from pressbox_rules.baseball.scoring import notation


class PlayByPlay(Screen):
    adapts = True

    def __init__(self, console: Console, book: SavedGame) -> None:
        super().__init__(console)
        self.book = book

    def draw(self, canvas: Canvas, room: Box) -> None:
        told = [(moment, described(moment)) for moment in self.book.game.moments()]
        rows = by_room(room, 4, 6, 8)
        shown, turners = self.paged([(moment, words) for moment, words in reversed(told) if words], rows)
        body = self.frame(canvas, room, "Play-by-play", *turners, aside="tap a play to correct its scoring")
        if not shown:
            canvas.remark(body, "Nothing has happened yet.")
        for (moment, words), row in zip(shown, body.grid(1, rows, gap=4), strict=False):
            canvas.panel(row)
            draw_stripe(canvas, row, moment.before.team(moment.before.batting).name)
            when, what, sign, score = row.inset(14, 2).columns(92, 0, 66, 54, gap=4)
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
