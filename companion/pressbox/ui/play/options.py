"""The buttons that answer a choice, or say what a printed card or chart says."""

import math
from collections.abc import Callable
from functools import partial
from itertools import zip_longest

from pressbox.ui.kit import Box, Canvas, Option, sets, theme
from pressbox.ui.kit.pad import Digits
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Answer, Choice, Reading

GAP, LEAST = 4, 48
MOST_ACROSS = {5: 6, 22: 4, 32: 3, math.inf: 2}  # by the most letters in an option
SMALL_PRINT = 0.8  # the width of a letter in an option's detail, against one in its words


def _are_numbered(question: Choice | Reading) -> bool:
    """Whether the options differ only by a number and have hints, as Swing 1 to Swing 12 do."""
    parts = [option.rpartition(" ") for option in question.options]
    alike = len({word for word, _, _ in parts}) == 1 and all(len(number) <= 2 for _, _, number in parts)
    return alike and isinstance(question, Choice) and any(question.details)


def _draw_numbered(canvas: Canvas, cell: Box, option: Option) -> None:
    """The word that they share is left to the question, which gives the hint two lines."""
    assert option.action
    canvas.panel(cell, option.fill)
    number, hint = cell.inset(3, 1).columns(30, 0, gap=3)
    canvas.label(number, option.words.rpartition(" ")[2], 24, bold=True, align="center")
    canvas.label(hint, option.detail.replace(", ", "\n", 1), 16, theme.QUIET)
    canvas.target(cell, option.words, option.action)


class Answers:
    """The options of one question, in pages if they do not all fit."""

    def __init__(self, answer: Callable[[Answer], None]) -> None:
        self._answer, self._page, self._rare = answer, 0, False

    def key(self, name: str, question: Choice | Reading, digits: Digits) -> None:
        """Options that are numbers are typed as they read, and others by their place, from 1."""
        numbers = list(range(1, len(question.options) + 1))
        if all(option.isdecimal() for option in question.options):
            numbers = [int(option) for option in question.options]

        def pick(number: int) -> None:
            if number not in numbers:
                raise RulesError(f"There is no option {number}.")
            self._answer(question.pick(numbers.index(number)))

        digits.press(name, numbers, pick)

    def draw(self, canvas: Canvas, box: Box, question: Choice | Reading) -> None:
        options, last = (
            self._words(question) if isinstance(question, Reading) else (self._choices(question), [])
        )
        most_down = int((box.height + GAP) // (LEAST + GAP))
        longest = max(max(len(option.words), len(option.detail) * SMALL_PRINT) for option in options)
        most_across = next(across for letters, across in MOST_ACROSS.items() if longest <= letters)
        room = most_across * most_down - len(last)
        if len(options) > room:
            size = room - 1  # one key turns the page
            pages = math.ceil(len(options) / size)
            page = self._page % pages
            turn = Option("Next", sets(self, _page=page + 1), f"{page + 1} of {pages}")
            options = [*options[page * size : (page + 1) * size], turn]
        options += last
        across = math.ceil(len(options) / most_down)
        down = max(min(2, most_down), math.ceil(len(options) / across))
        numbered = _are_numbered(question)
        for option, cell in zip(options, box.grid(across, down, gap=GAP), strict=False):
            if numbered and across > 2 and option.words in question.options:
                _draw_numbered(canvas, cell, option)
            else:
                option.draw(canvas, cell, 23 if across == 1 else 19)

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
        flip = Option("Back" if self._rare else words.rare_label, sets(self, _rare=not self._rare, _page=0))
        return options, [flip] if words.rare else []
