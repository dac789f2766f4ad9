"""Entering a roll by tap: a row of keys for each die, or for each total."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.die import draw_die, inks
from pressbox.ui.kit.sheet import Sheet
from pressbox.ui.kit.theme import Ink
from pressbox_rules.table.asks import Roll

ACROSS, DOWN = 6, 4


@dataclass(frozen=True)
class Entry:
    """One number to give. Its keys are named `<name> <value>`, as in `die 2 5`."""

    name: str
    kind: str  # of die, or empty for a total
    values: range
    ink: Ink
    value: int | None = None

    @property
    def rows(self) -> int:
        return -(-len(self.values) // ACROSS)


def dice_entries(roll: Roll, faces: Sequence[int | None]) -> list[Entry]:
    dice = zip(roll.dice, inks(roll.dice), faces, strict=True)
    return [Entry(f"die {n}", die.kind, die.faces, ink, face) for n, (die, ink, face) in enumerate(dice, 1)]


def total_entries(roll: Roll, totals: Sequence[int | None]) -> list[Entry]:
    ink = dict(zip(roll.dice, inks(roll.dice), strict=True))
    parts = zip(roll.parts, roll.spans, totals, strict=True)
    return [
        Entry(f"total {n}", part[0].kind if len(part) == 1 else "", span, ink[part[-1]], total)
        for n, (part, span, total) in enumerate(parts, 1)
    ]


def draw_pad(sheet: Sheet, box: Box, entries: Sequence[Entry], give: Callable[[int, int], None]) -> Box:
    """All the entries if they fit; if not, as many as do from the first that is missing.

    Gives the room left over in the first row.
    """
    shown = list(enumerate(entries))
    if sum(entry.rows for entry in entries) > DOWN:
        shown = [(index, entry) for index, entry in shown if entry.value is None]
    cells, row = box.grid(ACROSS, DOWN, gap=4), 0
    for index, entry in shown:
        if row + entry.rows > DOWN:
            break
        draw_keys(sheet, cells[row * ACROSS :], entry, partial(give, index))
        row += entry.rows
    used = cells[min(len(shown[0][1].values), ACROSS) - 1].right
    return Box(used + 8, box.y, box.right - used - 8, cells[0].height)


def draw_keys(
    sheet: Sheet, cells: Sequence[Box], entry: Entry, give: Callable[[int], None], dim: bool = True
) -> None:
    for value, cell in zip(entry.values, cells, strict=False):
        passed_over = dim and entry.value not in (None, value)
        fill = theme.dimmed(entry.ink) if passed_over else entry.ink
        draw_die(sheet, cell, entry.kind, value, fill, ringed=value == entry.value)
        sheet.target(cell, f"{entry.name} {value}", partial(give, value))


class Digits:
    """Keys typed towards one number. It is taken as soon as no further digit could change it."""

    def __init__(self) -> None:
        self.typed = ""

    def press(self, key: str, values: range) -> int | None:
        typed, self.typed = self.typed + (key if key.isdigit() else ""), ""
        longer = any(str(value).startswith(typed) and str(value) != typed for value in values)
        if key != "enter" and longer:
            self.typed = typed
            return None
        return int(typed) if typed else None
