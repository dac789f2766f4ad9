"""Correcting one play's scoring, without undoing the game."""

from contextlib import suppress
from functools import partial

from pressbox.game.corrections import SavedGame
from pressbox.play.deciding_card import reasons_of
from pressbox.storage.game import Moment
from pressbox.ui.app import Console, Screen
from pressbox.ui.kit import Box, Canvas, Option, by_room, draw_grid, sets, theme
from pressbox.ui.new_game.charts import ORIGINS
from pressbox.wording import american
from pressbox_rules.baseball.facts import Play
from pressbox_rules.baseball.narration import describe, half_inning
from pressbox_rules.baseball.scoring import corrections, notation, with_fielders
from pressbox_rules.baseball.teams import FIELD
from pressbox_rules.errors import RulesError


def _reasons(moment: Moment) -> list[str]:
    return [
        american(f"{reason.text} ({ORIGINS[reason.origin]})" if reason.origin else reason.text)
        for reason in reasons_of(moment.why)
    ]


class _OnePlay(Screen):
    adapts = True

    def __init__(self, console: Console, book: SavedGame, number: int) -> None:
        super().__init__(console)
        self.book, self.number = book, number

    def _find(self) -> tuple[Moment, Play]:
        moment = self.book.game.moments()[self.number]
        assert isinstance(moment.fact, Play)
        return moment, moment.fact

    def _draw_play(self, canvas: Canvas, body: Box, moment: Moment, play: Play) -> Box:
        top, rest = body.rows(96 if canvas.is_small else 104, 0)
        canvas.panel(top)
        words, sign = top.inset(12, 4).columns(0, 110)
        said, why = words.rows(0, 40, gap=0)
        rbi = sum(move.rbi for move in play.moves)
        canvas.label(
            said, american(describe(moment.before, play)) + (f" {rbi} RBI." if play.runs else ""), 21
        )
        canvas.reasons(why, _reasons(moment))
        canvas.label(sign, notation(moment.before, play), 36, theme.GOLD, bold=True, align="center")
        return rest


class RescoreScreen(_OnePlay):
    def draw(self, canvas: Canvas, room: Box) -> None:
        moment, play = self._find()
        options = [
            Option(one.label, partial(self.book.rescore, self.number, one.play), one.group.lower())
            for one in corrections(moment.before, play)
        ]
        with suppress(RulesError):  # no fielder had a part in it
            with_fielders(moment.before, play, ())
            fielders = self.console.opens(Fielders, self.book, self.number)
            options.insert(0, Option("Name the fielders", fielders))
        down = by_room(room, 3, 4, 5)
        shown, turners = self.paged(options, 2 * down)
        reasons = partial(self.console.tell, "Why", "\n".join(_reasons(moment)))
        why = Option("Why", reasons if moment.why else None, "the dice and cards")
        body = self.frame(canvas, room, f"{half_inning(moment.before)}: score it another way", *turners, why)
        rest = self._draw_play(canvas, body, moment, play)
        draw_grid(canvas, rest, shown, 2, down)
        if not shown:
            canvas.remark(rest, "This play can be scored only one way.", 21)


class Fielders(_OnePlay):
    named: tuple[int, ...] = ()

    def draw(self, canvas: Canvas, room: Box) -> None:
        moment, play = self._find()
        named = with_fielders(moment.before, play, self.named)
        clear = Option("Clear", sets(self, named=()) if self.named else None)
        save = Option("Save", partial(self._save, named), fill=theme.GOLD)
        body = self.frame(canvas, room, "Tap the fielders in the order they had the ball", clear, save)
        keys = [Option(f"{one.value} {one.short}", partial(self._add, one), one.words) for one in FIELD]
        draw_grid(canvas, self._draw_play(canvas, body, moment, named), keys, 3, 3)

    def _add(self, position: int) -> None:
        moment, play = self._find()
        with_fielders(moment.before, play, (*self.named, position))
        self.named = (*self.named, position)

    def _save(self, play: Play) -> None:
        self.book.rescore(self.number, play)
        self.console.back()
