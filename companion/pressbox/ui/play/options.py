"""The buttons that answer a choice, or say what a printed card or chart says."""

from collections.abc import Callable
from functools import partial
from itertools import zip_longest

from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.screen import Option
from pressbox_rules.table.asks import Answer, Choice, Reading

GAP, LEAST = 4, 48


def _are_numbered(question: Choice | Reading) -> bool:
    """As Swing 1 to Swing 12 are, with a hint for each."""
    parts = [option.rpartition(" ") for option in question.options]
    alike = len({word for word, _, _ in parts}) == 1 and all(len(number) <= 2 for _, _, number in parts)
    return alike and isinstance(question, Choice) and any(question.details)


def _draw_numbered(sheet: Sheet, cell: Box, option: Option) -> None:
    """The word that they share is left to the question, which gives the hint two lines."""
    assert option.action
    sheet.panel(cell, option.fill)
    number, hint = cell.inset(3, 1).columns(30, 0, gap=3)
    sheet.label(number, option.words.rpartition(" ")[2], 24, bold=True, align="center")
    sheet.label(hint, option.detail.replace(", ", "\n", 1), 16, theme.QUIET)
    sheet.target(cell, option.words, option.action)


class Options:
    """For one question. More than fit are paged."""

    def __init__(self, answer: Callable[[Answer], None]) -> None:
        self._answer, self._page, self._rare = answer, 0, False

    def draw(self, sheet: Sheet, box: Box, question: Choice | Reading) -> None:
        options, last = (
            self._words(question) if isinstance(question, Reading) else (self._choices(question), [])
        )
        most_down = int((box.height + GAP) // (LEAST + GAP))
        longest = max(max(len(option.words), len(option.detail) * 0.8) for option in options)
        most_across = 6 if longest <= 5 else 4 if longest <= 22 else 3 if longest <= 32 else 2
        room = most_across * most_down - len(last)
        if len(options) > room:
            pages = -(-len(options) // (room - 1))
            turn = Option(
                "Next",
                partial(setattr, self, "_page", self._page + 1),
                f"{self._page % pages + 1} of {pages}",
            )
            options = [*options[self._page % pages * (room - 1) :][: room - 1], turn]
        options += last
        across = -(-len(options) // most_down)
        down = max(min(2, most_down), -(-len(options) // across))
        numbered = _are_numbered(question)
        for option, cell in zip(options, box.grid(across, down, gap=GAP), strict=False):
            if numbered and across > 2 and option.words in question.options:
                _draw_numbered(sheet, cell, option)
            else:
                option.draw(sheet, cell, 23 if across == 1 else 19)

    def _choices(self, choice: Choice) -> list[Option]:
        return [
            Option(words, partial(self._answer, choice.pick(index)), detail or "")
            for index, (words, detail) in enumerate(zip_longest(choice.options, choice.details))
        ]

    def _words(self, reading: Reading) -> tuple[list[Option], list[Option]]:
        words = reading.vocabulary
        options = [
            Option(
                word.text,
                partial(self._answer, reading.says(word.text)),
                fill=theme.NAMED.get(word.tone, theme.KEY),
            )
            for word in (words.rare if self._rare else words.common)
        ]
        return options, [Option("Back" if self._rare else words.rare_label, self._flip)] * bool(words.rare)

    def _flip(self) -> None:
        self._rare, self._page = not self._rare, 0
