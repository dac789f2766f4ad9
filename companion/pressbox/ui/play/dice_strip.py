"""The dice as they were read or entered, each a button that puts it right."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pressbox.play.actions import Action, Faces, Fix, Total
from pressbox.play.view import Dice
from pressbox.ui.app import Console, Screen
from pressbox.ui.kit import Box, Canvas, theme
from pressbox.ui.kit.die import draw_die, inks
from pressbox.ui.kit.pad import Digits, Entry, draw_keys

MOST_IN_A_STRIP = 5
MOST_ACROSS = 10


def entries_of(dice: Dice, act: Callable[[Action], None], by_totals: bool = False) -> list[Entry]:
    """One for each die of a roll, or for each total."""

    def give(place: int, number: int) -> None:
        if dice.step is not None:
            act(Fix(dice.step, place, number))
        else:
            act(Total(place, number) if by_totals else Faces({place: number}))

    roll, entries = dice.roll, []
    ink = dict(zip(roll.dice, inks(roll.dice), strict=True))
    if by_totals:
        for at, (part, span, total) in enumerate(zip(roll.parts, roll.spans, dice.totals, strict=True)):
            die = part[0]
            kind = die.kind if len(part) == 1 else ""
            name, fill = f"total {at + 1}", ink[part[-1]]
            entries.append(Entry(name, kind, span, fill, partial(give, at), total, part))
    else:
        for at, (die, face) in enumerate(zip(roll.dice, dice.faces, strict=True)):
            fill = theme.NAMED.get(dice.seen[at].colour.name, ink[die]) if at in dice.seen else ink[die]
            entries.append(Entry(f"die {at + 1}", die.kind, die.faces, fill, partial(give, at), face, (die,)))
    return entries


def latest_entries(rolls: Sequence[Dice], act: Callable[[Action], None]) -> list[Entry]:
    """The last roll's, after those of as many earlier rolls as there is room for."""
    shown: list[Entry] = []
    for dice in reversed(rolls):
        entries = entries_of(dice, act, by_totals=not dice.faces)
        if shown and len(shown) + len(entries) > MOST_IN_A_STRIP:
            break
        shown = entries + shown
    return shown


def draw_strip(canvas: Canvas, cells: Sequence[Box], console: Console, entries: Sequence[Entry]) -> None:
    _draw_dice(canvas, cells, entries)
    for number, (entry, cell) in enumerate(zip(entries, cells, strict=False), 1):
        canvas.target(cell.square(), f"fix {number}", console.opens(FixDice, [entry]))


def draw_well(canvas: Canvas, box: Box, console: Console, title: str, entries: Sequence[Entry]) -> None:
    """A roll drawn small and set apart, so as not to be taken for the keys beside it. It is one button."""
    if entries:
        canvas.panel(box, theme.BACKGROUND, 8)
        caption, strip = box.inset(4, 2).rows(16, 0, gap=1)
        canvas.remark(caption, title, 14)
        _draw_dice(canvas, strip.grid(len(entries), 1, gap=2), entries)
        canvas.target(box, "fix", console.opens(FixDice, entries))


def _draw_dice(canvas: Canvas, cells: Sequence[Box], entries: Sequence[Entry]) -> None:
    for entry, cell in zip(entries, cells, strict=False):
        draw_die(canvas, cell.square(), entry.kind, entry.value, entry.ink)


class FixDice(Screen):
    """A row of faces for each die, with the one that was taken ringed."""

    adapts = True

    def __init__(self, console: Console, entries: Sequence[Entry]) -> None:
        super().__init__(console)
        self._rows = [(replace(entry, give=partial(self._give, entry)), Digits()) for entry in entries]

    def _give(self, entry: Entry, number: int) -> None:
        self.console.back_to_game()
        entry.give(number)

    def draw(self, canvas: Canvas, room: Box) -> None:
        body = self.frame(canvas, room, "Tap what it really shows")
        across = min(max(entry.cells for entry, _ in self._rows), MOST_ACROSS)
        depths = [math.ceil(entry.cells / across) for entry, _ in self._rows]
        side = min(body.width / across, body.height / sum(depths), 130)
        cells = Box.around(*body.centre, side * across, side * sum(depths)).grid(across, sum(depths), gap=5)
        for (entry, digits), depth in zip(self._rows, depths, strict=True):
            draw_keys(canvas, cells, entry, digits, dim=False)
            cells = cells[depth * across :]

    def key(self, name: str) -> None:
        if len(self._rows) == 1:
            entry, digits = self._rows[0]
            digits.press(name, entry.values, entry.give)
