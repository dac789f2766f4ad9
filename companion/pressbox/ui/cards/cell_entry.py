"""Entering one cell of a card: a tap on one of its words, or keys that spell it."""

import re
from collections.abc import Callable
from functools import partial

from pressbox.teams.cards.headings import Headings
from pressbox.teams.cards.values import read_value
from pressbox.ui.app import Console, Screen, closing
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option, draw_grid
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Vocabulary
from pressbox_rules.table.parts.sheet_form import Pad
from pressbox_rules.table.ruleset import Ruleset

Take = Callable[[str | None], object]
FIGURES = Pad((tuple("789"), tuple("456"), tuple("123"), ("0", ".")), "the figure on the card")
MOST_KEYS = 30


def enter_cell(
    console: Console, ruleset: Ruleset, title: str, key: str, now: str, take: Take, may_blank: bool
) -> None:
    """`take` is given the new text, or None for a cell that is to be asked for in play."""
    entry = ruleset.sheets.pad(key) or ruleset.cell_forms[key]
    blank = [closing(console, Option("Leave blank", partial(take, None), "ask in play"))] * (
        may_blank and bool(now)
    )
    if isinstance(entry, Vocabulary):
        console.show(Words(console, title, entry, now, take, blank))
    else:
        pad = entry if isinstance(entry, Pad) else FIGURES
        console.show(Keys(console, title, pad, now, partial(_read, Headings(ruleset), key), take, blank))


def _read(headings: Headings, key: str, text: str) -> str:
    found = read_value(headings, [key], text)
    return found[1] if found else headings.ruleset.cell_forms[key].parse(text)


class Words(Screen):
    def __init__(
        self, console: Console, title: str, words: Vocabulary, now: str, take: Take, more: list[Option]
    ) -> None:
        super().__init__(console)
        self.title, self._more = title, more
        self._options = [
            closing(
                console,
                Option(
                    word.text,
                    partial(take, word.text),
                    "",
                    word.text == now,
                    theme.NAMED.get(word.tone, theme.KEY),
                ),
            )
            for word in words.words
        ]

    def draw(self, sheet: Sheet, room: Box) -> None:
        across = 6 if max(len(option.words) for option in self._options) <= 10 else 4
        across = min(across, max(2, -(-len(self._options) // 4)))
        shown, turners = self.paged(self._options, across * 5)
        draw_grid(sheet, self.frame(sheet, room, self.title, *turners, *self._more), shown, across, 5)


class Keys(Screen):
    """Done waits until the keys spell something that the cell can say."""

    def __init__(
        self,
        console: Console,
        title: str,
        pad: Pad,
        now: str,
        read: Callable[[str], str],
        take: Take,
        more: list[Option],
    ) -> None:
        super().__init__(console)
        self.title, self._pad, self._now, self._read, self._take, self._more = (
            title,
            pad,
            now,
            read,
            take,
            more,
        )
        self._keys: list[str] = []

    @property
    def text(self) -> str:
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
        self._take(value)

    def key(self, name: str) -> None:
        if name == "backspace":
            del self._keys[-1:]
        elif name == "enter":
            self._finish()
        elif any(name in row for row in self._pad.rows):
            self._press(name)

    def draw(self, sheet: Sheet, room: Box) -> None:
        value, _ = self._value()
        done = Option("Done", self._finish if self._keys else None, fill=theme.GOLD)
        top, keys = self.frame(sheet, room, self.title, *self._more, done).rows(52, 0, gap=6)
        field, delete = top.columns(0, 130)
        sheet.panel(field)
        hint = (
            f"Now {self._now}"
            if self._now
            else f"Such as {self._pad.example}"
            if self._pad is not FIGURES
            else "|"
        )
        ink = theme.GOOD if value else theme.TEXT if self._keys else theme.QUIET
        sheet.label(field.inset(12, 0), self.text or hint, 24, ink)
        sheet.button(delete, "Delete", partial(self.key, "backspace") if self._keys else None)
        for row, line in zip(self._pad.rows, keys.grid(1, len(self._pad.rows), gap=6), strict=True):
            for key, cell in zip(row, line.grid(len(row), 1, gap=6), strict=True):
                sheet.button(
                    cell, key, partial(self._press, key), size=19 if len(row) > 4 or len(key) > 4 else 28
                )
