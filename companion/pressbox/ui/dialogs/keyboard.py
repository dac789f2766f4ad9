"""The on-screen keyboard, and a screen that asks for a name with it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pressbox.ui.app import Console, Screen
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option

LETTERS = ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm")
SIGNS = ("1234567890", ".,-/()[]+*", "#&:!?=$%_@", "áéíóúñü")
HEIGHT = 226  # the least that keeps four rows of keys large enough


class Typing(Screen):
    """A screen with a keyboard. A real keyboard types on it too. The robot's keys are `key a` and so on."""

    def __init__(self, console: Console, text: str = "", longest: int = 60, capitals: bool = True) -> None:
        super().__init__(console)
        self.text, self._longest, self._capitals = text, longest, capitals
        self._shifted = self._signs = False
        console.window.bind(on_key_down=self._real_key)

    def close(self) -> None:
        self.console.window.unbind(on_key_down=self._real_key)

    def _real_key(self, _: object, code: int, scan: int, character: str | None, held: Any = ()) -> bool:
        """Heard before the console, to which some letters are commands."""
        if self.console.screens[-1] is not self or not (character and 32 <= code < 256 and code != 127):
            return False
        self.console.perform(partial(self.type, character.upper() if "shift" in held else character))
        return True

    def key(self, name: str) -> None:
        if name == "backspace":
            self.text, self.page = self.text[:-1], 0
        elif len(name) == 1:
            self.type(name)

    def type(self, character: str) -> None:
        if len(self.text) < self._longest:
            self.text, self.page, self._shifted = self.text + character, 0, False

    def draw_text(self, sheet: Sheet, box: Box, hint: str = "") -> None:
        field, delete = box.columns(0, 130)
        sheet.panel(field)
        ink = theme.TEXT if self.text else theme.QUIET
        sheet.label(field.inset(12, 0), f"{self.text}|" if self.text else hint or "|", 26, ink)
        sheet.button(delete, "Delete", partial(self.key, "backspace") if self.text else None)

    def draw_keys(self, sheet: Sheet, box: Box) -> None:
        """Each word begins with a capital, unless Shift says otherwise."""
        upper = (self._capitals and self.text[-1:] in ("", " ", "-")) != self._shifted
        cells = box.grid(10, 4, gap=6)
        for character, cell in zip("".join(SIGNS if self._signs else LETTERS), cells, strict=False):
            shown = character.upper() if upper else character
            sheet.button(cell, shown, partial(self.type, shown), size=26, name=f"key {character}")
        first, last = cells[-3], cells[-1]
        space = Box(first.x, first.y, last.right - first.x, first.height)
        sheet.button(space, "Space", partial(self.type, " "))

    def shift_keys(self) -> list[Option]:
        return [
            Option("Shift", partial(setattr, self, "_shifted", not self._shifted), chosen=self._shifted),
            Option("Letters" if self._signs else "Signs", partial(setattr, self, "_signs", not self._signs)),
        ]


class TextEntry(Typing):
    """Done closes it and calls `done` with the text. If that raises, it stays, so nothing is typed twice."""

    def __init__(
        self,
        console: Console,
        title: str,
        text: str,
        done: Callable[[str], object],
        longest: int = 60,
        capitals: bool = True,
        may_be_empty: bool = False,
    ) -> None:
        super().__init__(console, text, longest, capitals)
        self.title, self._done, self._may_be_empty = title, done, may_be_empty

    @property
    def _ready(self) -> bool:
        return self._may_be_empty or bool(self.text.strip())

    def draw(self, sheet: Sheet, room: Box) -> None:
        clear = Option("Clear", partial(setattr, self, "text", "") if self.text else None)
        done = Option("Done", self._finish if self._ready else None, fill=theme.GOLD)
        text, keys = self.frame(sheet, room, self.title, *self.shift_keys(), clear, done).rows(60, 0)
        self.draw_text(sheet, text)
        self.draw_keys(sheet, keys)

    def key(self, name: str) -> None:
        if name == "enter" and self._ready:
            self._finish()
        else:
            super().key(name)

    def _finish(self) -> None:
        self.console.back()
        try:
            self._done(" ".join(self.text.split()))
        except Exception:
            self.console.window.bind(on_key_down=self._real_key)
            self.console.show(self)
            raise
