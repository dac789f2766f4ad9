"""The on-screen keyboard, and a screen that asks for a name with it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pressbox.ui.app import Console, Screen
from pressbox.ui.kit import Box, Callback, Canvas, Ink, Option, sets, theme

LETTERS = ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm")
SIGNS = ("1234567890", ".,-/()[]+*", "#&:!?=$%_@", "áéíóúñü")
LEAST_HEIGHT = 212  # that keeps four rows of keys large enough
SPACE_CODE, DELETE_CODE, LAST_CODE = 32, 127, 255  # of a real keyboard's keys


def draw_field(canvas: Canvas, box: Box, words: str, size: float, ink: Ink, delete: Callback | None) -> None:
    """What has been typed, and a key that deletes the last of it."""
    field, key = box.columns(0, 130)
    canvas.panel(field)
    canvas.label(field.inset(12, 0), words, size, ink)
    Option("Delete", delete).draw(canvas, key)


class Typing(Screen):
    """A screen with a keyboard. A real keyboard types on it too. The robot's keys are `key a` and so on."""

    adapts = True

    def __init__(self, console: Console, text: str = "", longest: int = 60, capitals: bool = True) -> None:
        super().__init__(console)
        self.text, self._longest, self._capitals = text, longest, capitals
        self._shifted = self._signs = False
        console.window.bind(on_key_down=self._real_key)

    def close(self) -> None:
        self.console.window.unbind(on_key_down=self._real_key)

    def _real_key(self, _: object, code: int, scan: int, character: str | None, held: Any = ()) -> bool:
        """Heard before the console, to which some letters are commands."""
        prints = SPACE_CODE <= code <= LAST_CODE and code != DELETE_CODE
        if self.console.screens[-1] is not self or not (character and prints):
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

    def draw_text(self, canvas: Canvas, box: Box, hint: str = "") -> None:
        if self.text:
            draw_field(canvas, box, f"{self.text}|", 26, theme.TEXT, partial(self.key, "backspace"))
        else:
            draw_field(canvas, box, hint or "|", 26, theme.QUIET, None)

    def draw_keys(self, canvas: Canvas, box: Box) -> None:
        """Each word begins with a capital, unless Shift says otherwise."""
        upper = (self._capitals and self.text[-1:] in ("", " ", "-")) != self._shifted
        cells = box.grid(10, 4, gap=6)
        for character, cell in zip("".join(SIGNS if self._signs else LETTERS), cells, strict=False):
            shown = character.upper() if upper else character
            Option(shown, partial(self.type, shown), name=f"key {character}").draw(canvas, cell, 26)
        first, last = cells[-3], cells[-1]
        space = Box(first.x, first.y, last.right - first.x, first.height)
        Option("Space", partial(self.type, " ")).draw(canvas, space)

    def shift_keys(self) -> list[Option]:
        return [
            Option("Shift", sets(self, _shifted=not self._shifted), chosen=self._shifted),
            Option("Letters" if self._signs else "Symbols", sets(self, _signs=not self._signs)),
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

    def draw(self, canvas: Canvas, room: Box) -> None:
        clear = Option("Clear", sets(self, text="") if self.text else None)
        done = Option("Done", self._finish if self._ready else None, fill=theme.GOLD)
        text, keys = self.frame(canvas, room, self.title, *self.shift_keys(), clear, done).rows(54, 0)
        self.draw_text(canvas, text)
        self.draw_keys(canvas, keys)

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
