"""The dice page: how each real die has fallen, and whether it looks fair."""

import math
from collections import Counter
from functools import partial

from pressbox.play.dice_fairness import fairness
from pressbox.ui.app import Screen
from pressbox.ui.kit import Box, Canvas, Option, theme
from pressbox.ui.settings.teach_dice import TaughtDice, pick_kind_to_teach
from pressbox_rules.table.asks import faces_of

MOST_LABELS = 20  # a die with more faces has only some of them numbered


class DicePage(Screen):
    def draw(self, canvas: Canvas, room: Box) -> None:
        console = self.console
        shown, turners = self.paged(sorted(console.store.faces().items()), 1)
        teach = Option("Teach my dice", partial(pick_kind_to_teach, console))
        taught = Option("Taught dice", console.opens(TaughtDice))
        body = self.frame(canvas, room, "Dice", *turners, teach, taught)
        canvas.panel(body)
        if shown:
            self._draw_die(canvas, body.inset(14, 8), *shown[0])
        else:
            canvas.remark(body.inset(20), "Each real die's throws are counted here as you play.")

    def _draw_die(self, canvas: Canvas, box: Box, name: str, counts: Counter[int]) -> None:
        kind = name.split()[-1]
        test, faces = fairness(kind, counts), faces_of(kind)
        top, plot, verdict = box.rows(48, 0, 50, gap=4)
        title, forget = top.columns(0, 150)
        die = name.replace("binary", "binary die")
        canvas.label(title, f"The {die}: {test.throws} throws", 25, bold=True)
        erase = Option("Clear the counts", partial(self.console.store.forget_faces, name))
        words = f"This clears the counts for the {name}. No game changes."
        Option("Start again", partial(self.console.tell, "Start again?", words, erase)).draw(canvas, forget)
        tallest = max(counts.values())
        plot = Box.around(*plot.centre, min(plot.width, 110 * len(faces)), plot.height)
        every = math.ceil(len(faces) / MOST_LABELS)
        columns = plot.grid(len(faces), 1, gap=4 if every == 1 else 0)
        for face, column in zip(faces, columns, strict=True):
            bars, label, times = column.rows(0, 26, 20, gap=0)
            height = bars.height * counts[face] / tallest
            canvas.panel(Box(bars.x, bars.bottom - height, bars.width, height), theme.BLUE, 0)
            if every == 1:
                canvas.label(label, str(face), 20, bold=True, align="center")
                canvas.remark(times, str(counts[face]), 16)
            elif face % every == 0:
                canvas.label(Box.around(*label.centre, 40, label.height), str(face), 16, align="center")
        even = bars.bottom - bars.height * test.throws / len(faces) / tallest
        canvas.line([(plot.x, even), (plot.right, even)], theme.GOLD)
        canvas.label(verdict, f"{test.verdict} The line is a fair share.", 19)
