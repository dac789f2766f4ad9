"""Entering one cell of a card: a tap on one of its words, or keys that spell it."""

import math
import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pressbox.teams.cards.headings import Headings
from pressbox.teams.cards.values import read_value
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.keyboard import draw_field
from pressbox.ui.kit import Box, Canvas, Option, theme
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Vocabulary
from pressbox_rules.table.parts.sheet_form import Pad
from pressbox_rules.table.ruleset import Ruleset

Take = Callable[[str | None], object]
FIGURES = Pad((tuple("789"), tuple("456"), tuple("123"), ("0", ".")), "the figure on the card")
MOST_KEYS = 30
MOST_LARGE_ROWS = 4  # of keys, that a small display has room for at their larger size
SHORT_WORD = 10  # letters; six such words fit across the screen


class _Cell(NamedTuple):
    title: str
    now: str
    take: Take
    blank: Option | None


def enter_cell(
    console: Console, ruleset: Ruleset, title: str, key: str, now: str, take: Take, may_blank: bool
) -> None:
    """`take` is given the new text, or None for a cell that is to be asked for in play."""
    entry = ruleset.sheets.pad(key) or ruleset.cell_forms[key]
    blank = Option("Leave blank", partial(take, None), "asked for in a game")
    cell = _Cell(title, now, take, console.closing(blank) if may_blank and now else None)
    if isinstance(entry, Vocabulary):
        console.show(Words(console, cell, entry))
    else:
        pad = entry if isinstance(entry, Pad) else FIGURES
        console.show(Keys(console, cell, pad, partial(_read, Headings(ruleset), key)))


def _read(headings: Headings, key: str, text: str) -> str:
    found = read_value(headings, [key], text)
    return found[1] if found else headings.ruleset.cell_forms[key].parse(text)


class Words(Screen):
    adapts = True

    def __init__(self, console: Console, cell: _Cell, vocabulary: Vocabulary) -> None:
        super().__init__(console)
        self._cell, self._words = cell, vocabulary.words

    def draw(self, canvas: Canvas, room: Box) -> None:
        cell, options = self._cell, []
        for word in self._words:
            fill = theme.NAMED.get(word.tone, theme.KEY)
            option = Option(word.text, partial(cell.take, word.text), chosen=word.text == cell.now, fill=fill)
            options.append(self.console.closing(option))
        most_across = 6 if max(len(word.text) for word in self._words) <= SHORT_WORD else 4
        across = min(most_across, max(2, math.ceil(len(options) / 4)))
        self.draw_list(canvas, room, cell.title, options, cell.blank, across=across)


class Keys(Screen):
    """Done waits until the keys spell something that the cell can say."""

    def __init__(self, console: Console, cell: _Cell, pad: Pad, read: Callable[[str], str]) -> None:
        super().__init__(console)
        self._cell, self._pad, self._read = cell, pad, read
        self._keys: list[str] = []
        self.adapts = len(pad.rows) <= MOST_LARGE_ROWS

    @property
    def text(self) -> str:
        """The keys with spaces between them, but none inside a number or before a mark."""
        return re.sub(r"(?<=[\d.-]) (?=[\d.-](?![A-Z]))| (?=[*?+])", "", " ".join(self._keys))

    def _press(self, key: str) -> None:
        self._keys = [*self._keys, key][:MOST_KEYS]

    def _value(self) -> tuple[str, str]:
        """What the cell would say, or else why not."""
        try:
            return (self._read(self.text), "") if self._keys else ("", "")
        except RulesError as error:
            return "", str(error)

    def _finish(self) -> None:
        value, why = self._value()
        if not value:
            raise RulesError(why.partition(" Type it")[0] or "Enter what the card says.")
        self.console.back()
        self._cell.take(value)

    def key(self, name: str) -> None:
        if name == "backspace":
            del self._keys[-1:]
        elif name == "enter":
            self._finish()
        elif any(name in row for row in self._pad.rows):
            self._press(name)

    def _hint(self) -> str:
        if self._cell.now:
            return f"Now {self._cell.now}"
        return "|" if self._pad is FIGURES else f"Such as {self._pad.example}"

    def draw(self, canvas: Canvas, room: Box) -> None:
        value, _ = self._value()
        done = Option("Done", self._finish if self._keys else None, fill=theme.GOLD)
        top, keys = self.frame(canvas, room, self._cell.title, self._cell.blank, done).rows(52, 0, gap=6)
        if self._keys:
            ink = theme.GOOD if value else theme.TEXT
            draw_field(canvas, top, self.text, 24, ink, partial(self.key, "backspace"))
        else:
            draw_field(canvas, top, self._hint(), 24, theme.QUIET, None)
        for row, line in zip(self._pad.rows, keys.grid(1, len(self._pad.rows), gap=6), strict=True):
            for key, cell in zip(row, line.grid(len(row), 1, gap=6), strict=True):
                size = 19 if len(row) > 4 or len(key) > 4 else 28
                Option(key, partial(self._press, key)).draw(canvas, cell, size)
