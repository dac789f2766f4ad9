"""Correcting one play's scoring, without undoing the game."""

from functools import partial

from pressbox.game.corrections import Scorebook
from pressbox.storage.game import Moment
from pressbox.ui.app import Console, Message, Screen
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option, draw_grid
from pressbox_rules.baseball.facts import Play
from pressbox_rules.baseball.narration import describe, half_inning
from pressbox_rules.baseball.scoring import corrections, notation, with_fielders
from pressbox_rules.baseball.teams import FIELD
from pressbox_rules.errors import RulesError


class _OnePlay(Screen):
    def __init__(self, console: Console, book: Scorebook, number: int) -> None:
        super().__init__(console)
        self.book, self.number = book, number

    def _find(self) -> tuple[Moment, Play]:
        moment = self.book.game.moments()[self.number]
        assert isinstance(moment.fact, Play)
        return moment, moment.fact

    def _draw_play(self, sheet: Sheet, body: Box, moment: Moment, play: Play) -> Box:
        top, rest = body.rows(104, 0)
        sheet.panel(top)
        words, sign = top.inset(12, 4).columns(0, 150)
        said, why = words.rows(0, 40, gap=0)
        rbi = sum(move.rbi for move in play.moves)
        sheet.label(said, describe(moment.before, play) + (f" {rbi} RBI." if play.runs else ""), 21)
        sheet.reasons(why, moment.why)
        sheet.label(sign, notation(moment.before, play), 36, theme.GOLD, bold=True, align="center")
        return rest


class RescoreScreen(_OnePlay):
    def draw(self, sheet: Sheet, room: Box) -> None:
        moment, play = self._find()
        options = [
            Option(one.label, partial(self.book.rescore, self.number, one.play), one.group)
            for one in corrections(moment.before, play)
        ]
        try:
            with_fielders(moment.before, play, ())
            options.insert(
                0,
                Option(
                    "Name the fielders",
                    partial(self.console.show, Fielders(self.console, self.book, self.number)),
                ),
            )
        except RulesError:
            pass  # no fielder had a part in it
        shown, turners = self.paged(options, 8)
        reasons = Message(self.console, "Why", "\n".join(moment.why))
        why = Option("Why", partial(self.console.show, reasons) if moment.why else None, "every cell used")
        body = self.frame(sheet, room, f"{half_inning(moment.before)}: score it another way", *turners, why)
        rest = self._draw_play(sheet, body, moment, play)
        draw_grid(sheet, rest, shown, 2, 4)
        if not shown:
            sheet.label(rest, "This play can be scored only one way.", 21, theme.QUIET, align="center")


class Fielders(_OnePlay):
    named: tuple[int, ...] = ()

    def draw(self, sheet: Sheet, room: Box) -> None:
        moment, play = self._find()
        named = with_fielders(moment.before, play, self.named)
        clear = Option("Clear", partial(setattr, self, "named", ()) if self.named else None)
        save = Option("Save", partial(self._save, named), fill=theme.GOLD)
        body = self.frame(sheet, room, "Tap the fielders in the order they had the ball", clear, save)
        keys = [Option(f"{one.value} {one.short}", partial(self._add, one), one.words) for one in FIELD]
        draw_grid(sheet, self._draw_play(sheet, body, moment, named), keys, 3, 3)

    def _add(self, position: int) -> None:
        moment, play = self._find()
        with_fielders(moment.before, play, (*self.named, position))
        self.named = (*self.named, position)

    def _save(self, play: Play) -> None:
        self.book.rescore(self.number, play)
        self.console.back()
