"""Keys for entering a number: a die's face, or the total of several dice."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from pressbox.devices.events import Sighting
from pressbox.output.box import Box
from pressbox.ui.kit import theme
from pressbox.ui.kit.canvas import Canvas
from pressbox.ui.kit.die import draw_die
from pressbox.ui.kit.options import Option
from pressbox.ui.kit.theme import Ink
from pressbox_rules.table.asks import Die

ACROSS, DOWN = 6, 4
DIGIT_KEYS = (*"1234567890", "enter")  # for a number with more values than the pad has keys
MOST_GUESSES = 3


@dataclass(frozen=True)
class Entry:
    """One number to give. Its keys are named `<name> <value>`, as in `die 2 5`."""

    name: str
    kind: str  # of die, or empty for a total
    values: range
    ink: Ink
    give: Callable[[int], object]
    value: int | None = None
    dice: tuple[Die, ...] = ()  # that it stands for

    @property
    def by_digits(self) -> bool:
        return len(self.values) > ACROSS * DOWN

    @property
    def cells(self) -> int:
        """How many its keys take. Digits have one more, which shows what has been typed."""
        return len(DIGIT_KEYS) + 1 if self.by_digits else len(self.values)

    @property
    def rows(self) -> int:
        return math.ceil(self.cells / ACROSS)

    @property
    def across(self) -> int:
        return math.ceil(self.cells / self.rows)


class Digits:
    """Keys typed towards one number. It is given as soon as no further digit could change it."""

    def __init__(self) -> None:
        self.typed = ""

    def press(self, key: str, values: Sequence[int], give: Callable[[int], object]) -> None:
        typed, self.typed = self.typed + (key if key.isdigit() else ""), ""
        longer = any(str(value).startswith(typed) and str(value) != typed for value in values)
        if longer and key != "enter":
            self.typed = typed
        elif typed:
            give(int(typed))


def pad_page(entries: Sequence[Entry]) -> list[Entry]:
    """The entries to show. They are paged alike every time, so that no key moves under a finger."""
    pages: list[list[Entry]] = [[]]
    for _, group in groupby(entries, lambda entry: entry.kind):
        alike = list(group)
        # Dice of one kind, such as tens and ones, stay together where they can.
        for run in [alike] if _fit(alike) else [[entry] for entry in alike]:
            if pages[-1] and not _fit(pages[-1] + run):
                pages.append([])
            pages[-1] += run
    return next((page for page in pages if any(entry.value is None for entry in page)), pages[0])


def _fit(entries: Sequence[Entry]) -> bool:
    """A page has one set of digit keys at most, so that it is plain which number is being typed."""
    return sum(entry.rows for entry in entries) <= DOWN and sum(entry.by_digits for entry in entries) <= 1


def draw_pad(canvas: Canvas, box: Box, page: Sequence[Entry], digits: Digits) -> Box:
    """Gives the room left over: under the keys, or else in the first row."""
    cells, row = box.grid(ACROSS, DOWN, gap=4), 0
    for entry in page:
        keys = [cell for at, cell in enumerate(cells[row * ACROSS :]) if at % ACROSS < entry.across]
        draw_keys(canvas, keys, entry, digits)
        row += entry.rows
    if row < DOWN:
        top = cells[row * ACROSS].y
        return Box(box.x, top, box.width, box.bottom - top)
    used = cells[page[0].across - 1].right + 8
    return Box(used, box.y, box.right - used, cells[0].height)


def draw_keys(canvas: Canvas, cells: Sequence[Box], entry: Entry, digits: Digits, dim: bool = True) -> None:
    if entry.by_digits:
        for key, cell in zip(DIGIT_KEYS, cells, strict=False):
            press = partial(digits.press, key, entry.values, entry.give)
            words = "OK" if key == "enter" else key
            Option(words, press, fill=entry.ink, name=f"{entry.name} {key}").draw(canvas, cell, 26)
        so_far = f"{digits.typed}…" if digits.typed else str(entry.value or "?")
        canvas.label(cells[len(DIGIT_KEYS)], so_far, 26, theme.GOLD, bold=True, align="center")
        return
    for value, cell in zip(entry.values, cells, strict=False):
        passed_over = dim and entry.value not in (None, value)
        fill = theme.dimmed(entry.ink) if passed_over else entry.ink
        draw_die(canvas, cell, entry.kind, value, fill, ringed=value == entry.value)
        canvas.target(cell, f"{entry.name} {value}", partial(entry.give, value))


def draw_doubt(canvas: Canvas, box: Box, entry: Entry, seen: Sighting | None, digits: Digits) -> None:
    """A die that a device is unsure of, enlarged beside its likeliest faces, with every face below."""
    if seen is None or seen.picture is None:
        across = min(entry.cells, 7)
        down = math.ceil(entry.cells / across)
        keys = Box.around(*box.centre, min(box.width, 110 * across), min(box.height, 92 * down))
        draw_keys(canvas, keys.grid(across, down, gap=4), entry, digits)
        return
    if entry.cells > 8:
        left, keys = box.columns(152, 0)
        portrait, likely = left.rows(0, 48, gap=4)
        cells = keys.grid(5, 4, gap=4)
    else:
        top, keys = box.rows(0, 60)
        portrait, likely = top.columns(top.height, 0, gap=16)
        likely = Box.around(*likely.centre, likely.width, min(likely.height, 92))
        cells = keys.grid(max(entry.cells, ACROSS), 1, gap=4)
    canvas.picture(portrait, seen.picture)
    guesses = [] if seen.cocked else [guess for guess in seen.guesses if guess in entry.values]
    for rank, (guess, cell) in enumerate(zip(guesses, likely.grid(MOST_GUESSES, 1, gap=4), strict=False)):
        draw_die(canvas, cell, entry.kind, guess, entry.ink, ringed=rank == 0)
        canvas.target(cell, f"guess {guess}", partial(entry.give, guess))
    draw_keys(canvas, cells, entry, digits)
