"""Entering a roll by tap: a row of keys for each die, or for each total."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.die import draw_die, inks
from pressbox.ui.kit.theme import Ink
from pressbox_rules.table.asks import Die, Roll

ACROSS, DOWN = 6, 4


@dataclass(frozen=True)
class Entry:
    """One number to give. Its keys are named `<name> <value>`, as in `die 2 5`."""

    name: str
    kind: str  # of die, or empty for a total
    values: range
    ink: Ink
    value: int | None = None
    title: str = ""

    @property
    def rows(self) -> int:
        return -(-len(self.values) // ACROSS)

    @property
    def across(self) -> int:
        return -(-len(self.values) // self.rows)


def dice_entries(roll: Roll, faces: Sequence[int | None]) -> list[Entry]:
    dice = zip(roll.dice, inks(roll.dice), faces, strict=True)
    return [
        Entry(f"die {n}", die.kind, die.faces, ink, face, die.name)
        for n, (die, ink, face) in enumerate(dice, 1)
    ]


def total_entries(roll: Roll, totals: Sequence[int | None]) -> list[Entry]:
    ink = dict(zip(roll.dice, inks(roll.dice), strict=True))
    parts = zip(roll.parts, roll.spans, totals, strict=True)
    return [
        Entry(
            f"total {n}", part[0].kind if len(part) == 1 else "", span, ink[part[-1]], total, _part_name(part)
        )
        for n, (part, span, total) in enumerate(parts, 1)
    ]


def _part_name(part: tuple[Die, ...]) -> str:
    return part[0].name if len(part) == 1 else f"total of {len(part)} {part[0].kind}"


def _rows(entries: Sequence[Entry], indexes: list[int]) -> int:
    return sum(entries[index].rows for index in indexes)


def pad_page(entries: Sequence[Entry]) -> list[int]:
    """The entries to show. They are paged alike every time, so that no key moves under a finger."""
    pages: list[list[int]] = [[]]
    for _, group in groupby(range(len(entries)), lambda index: entries[index].kind):
        alike = list(group)
        # Dice of one kind, such as tens and ones, stay together where they can.
        for run in [alike] if _rows(entries, alike) <= DOWN else [[index] for index in alike]:
            if pages[-1] and _rows(entries, pages[-1] + run) > DOWN:
                pages.append([])
            pages[-1] += run
    return next((page for page in pages if any(entries[index].value is None for index in page)), pages[0])


def draw_pad(sheet: Sheet, box: Box, entries: Sequence[Entry], give: Callable[[int, int], None]) -> Box:
    """Gives the room left over in the first row."""
    page, row = pad_page(entries), 0
    cells = box.grid(ACROSS, DOWN, gap=4)
    for index in page:
        entry = entries[index]
        keys = [cell for at, cell in enumerate(cells[row * ACROSS :]) if at % ACROSS < entry.across]
        draw_keys(sheet, keys, entry, partial(give, index))
        row += entry.rows
    used = cells[entries[page[0]].across - 1].right + 8
    return Box(used, box.y, box.right - used, cells[0].height)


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

    def press(self, key: str, values: Sequence[int]) -> int | None:
        typed, self.typed = self.typed + (key if key.isdigit() else ""), ""
        longer = any(str(value).startswith(typed) and str(value) != typed for value in values)
        if key != "enter" and longer:
            self.typed = typed
            return None
        return int(typed) if typed else None
