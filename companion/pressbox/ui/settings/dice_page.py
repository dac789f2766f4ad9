"""The dice page: how each real die has fallen, and whether it looks fair."""

import math
from collections import Counter
from functools import partial

from pressbox.play.dice_fairness import fairness
from pressbox.ui.app import Message, Screen
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option
from pressbox.ui.settings.teach_dice import TaughtDice, pick_kind_to_teach
from pressbox_rules.table.asks import faces_of

MOST_LABELS = 20  # a die with more faces has only some of them numbered


class DicePage(Screen):
    def draw(self, sheet: Sheet, room: Box) -> None:
        console = self.console
        shown, turners = self.paged(sorted(console.store.faces().items()), 1)
        teach = Option("Teach my dice", partial(pick_kind_to_teach, console))
        body = self.frame(
            sheet,
            room,
            "Dice",
            *turners,
            teach,
            Option("Taught dice", lambda: console.show(TaughtDice(console))),
        )
        sheet.panel(body)
        if shown:
            self._draw_die(sheet, body.inset(14, 8), *shown[0])
        else:
            sheet.label(
                body.inset(20),
                "Each real die's throws are counted here as you play.",
                22,
                theme.QUIET,
                align="center",
            )

    def _draw_die(self, sheet: Sheet, box: Box, name: str, counts: Counter[int]) -> None:
        kind = name.split()[-1]
        test, faces = fairness(kind, counts), faces_of(kind)
        top, plot, verdict = box.rows(48, 0, 50, gap=4)
        title, forget = top.columns(0, 150)
        sheet.label(
            title,
            f"The {name.replace('binary', 'binary die')}: {test.throws} throws",
            25,
            bold=True,
        )
        erase = Option("Clear the counts", partial(self.console.store.forget_faces, name))
        sheet.button(
            forget,
            "Start again",
            partial(
                self.console.show,
                Message(
                    self.console,
                    "Start again?",
                    f"This clears the counts for the {name}. No game changes.",
                    erase,
                ),
            ),
        )
        tallest = max(counts.values())
        plot = Box.around(*plot.centre, min(plot.width, 110 * len(faces)), plot.height)
        every = math.ceil(len(faces) / MOST_LABELS)
        columns = plot.grid(len(faces), 1, gap=4 if every == 1 else 0)
        for face, column in zip(faces, columns, strict=True):
            bars, label, times = column.rows(0, 26, 20, gap=0)
            height = bars.height * counts[face] / tallest
            sheet.panel(Box(bars.x, bars.bottom - height, bars.width, height), theme.NAMED["blue"], 0)
            if every == 1:
                sheet.label(label, str(face), 20, bold=True, align="center")
                sheet.label(times, str(counts[face]), 16, theme.QUIET, align="center")
            elif face % every == 0:
                sheet.label(Box.around(*label.centre, 40, label.height), str(face), 16, align="center")
        even = bars.bottom - bars.height * test.throws / len(faces) / tallest
        sheet.line([(plot.x, even), (plot.right, even)], theme.GOLD)
        sheet.label(verdict, f"{test.verdict} The line is a fair share.", 19)
