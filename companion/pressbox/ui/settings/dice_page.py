"""The dice page: the way to the camera and the tower, and whether each real die looks fair."""

import math
from collections import Counter
from functools import partial

from pressbox.play.dice_fairness import fairness
from pressbox.ui.app import Screen
from pressbox.ui.how_to_roll import HowToRoll
from pressbox.ui.kit import Box, Canvas, Option, by_room, draw_row, icons, theme
from pressbox.ui.settings.teach_dice import TaughtDice, pick_kind_to_teach
from pressbox.wording import counted
from pressbox_rules.table.asks import Die, faces_of

MOST_LABELS = 20  # a die with more faces has only some of them numbered


class DicePage(Screen):
    adapts = True

    def draw(self, canvas: Canvas, room: Box) -> None:
        console = self.console
        shown, turners = self.paged(sorted(console.store.faces().items()), 1)
        keys, body = self.frame(canvas, room, "Dice", *turners).rows(56, 0, gap=6)
        options = [
            Option("Camera or tower", console.opens(HowToRoll), icon=icons.CAMERA),
            Option("Teach my dice", partial(pick_kind_to_teach, console), icon=icons.PENCIL),
            Option("Taught dice", console.opens(TaughtDice), icon=icons.DICE),
        ]
        draw_row(canvas, keys, options)
        canvas.panel(body)
        if shown:
            self._draw_die(canvas, body.inset(14, by_room(room, 4, 8, 8)), *shown[0])
        else:
            canvas.remark(body.inset(20), "Are your dice fair? Their throws are counted here as you play.")

    def _draw_die(self, canvas: Canvas, box: Box, name: str, counts: Counter[int]) -> None:
        role, _, kind = name.rpartition(" ")
        test, faces = fairness(kind, counts), faces_of(kind)
        top, plot, verdict = box.rows(48, 0, 46, gap=2)
        title, forget = top.columns(0, 130)
        die = Die(kind, role).words
        canvas.label(title, f"The {die}: {counted(test.throws, 'throw')}", 25, bold=True)
        erase = Option("Clear the counts", partial(self.console.store.forget_faces, name))
        words = f"This clears the counts for the {die}. No game changes."
        Option("Start over", partial(self.console.tell, "Start over?", words, erase)).draw(canvas, forget)
        tallest = max(counts.values())
        plot = Box.around(*plot.centre, min(plot.width, 110 * len(faces)), plot.height)
        every = math.ceil(len(faces) / MOST_LABELS)
        columns = plot.grid(len(faces), 1, gap=4 if every == 1 else 0)
        for face, column in zip(faces, columns, strict=True):
            bars, label, times = column.rows(0, 24, 18, gap=0)
            height = bars.height * counts[face] / tallest
            canvas.panel(Box(bars.x, bars.bottom - height, bars.width, height), theme.BLUE, 0)
            if every == 1:
                canvas.label(label, str(face), 20, bold=True, align="center")
                canvas.remark(times, str(counts[face]), 16)
            elif face % every == 0:
                canvas.label(Box.around(*label.centre, 40, label.height), str(face), 16, align="center")
        even = bars.bottom - bars.height * test.throws / len(faces) / tallest
        canvas.line([(plot.x, even), (plot.right, even)], theme.GOLD)
        canvas.label(verdict, f"{test.verdict} The gold line is an even share.", 19)
