"""The buttons that answer a choice, or say what a printed card or chart says."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import zip_longest

from pressbox.play.card_keys import FIRST_PAGE, Key, fielders_in, pages_of
from pressbox.ui.kit import Box, Canvas, Option, sets, theme
from pressbox.ui.kit.field import fielder_spots
from pressbox.ui.kit.pad import Digits
from pressbox.ui.play.field_keys import draw_fielder_key
from pressbox_rules.baseball.teams import Position
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Answer, Choice, Reading, Vocabulary, Word

GAP, LEAST = 4, 48
MOST_ACROSS = {5: 6, 22: 4, 32: 3, math.inf: 2}  # by the most letters in an option
MOST_KEYS_ACROSS = {5: 6, 18: 5, 32: 3, math.inf: 2}  # the same, for what a card says
LETTERS_ACROSS_SMALL = 45  # with more than this in a row, a small display's keys spread over the field
LONG_CAPITALS = re.compile(r"[A-Z']{4,}")
NUMBERS_ACROSS, LETTERS_ACROSS, SERIES_DOWN = 3, 2, 4
FULL_PAGE_ACROSS = 5
SMALL_PRINT = 0.8  # the width of a letter in an option's detail, against one in its words


def _series_across(question: Choice) -> int:
    """Swing 1 to 12, or Pitch A to G, keep their places however many are on offer. 0 for other options."""
    signs = [option.rpartition(" ")[2] for option in question.options]
    if not (any(question.details) and all(len(sign) <= 2 for sign in signs)):
        return 0
    return NUMBERS_ACROSS if signs[0].isdecimal() else LETTERS_ACROSS


def _draw_numbered(canvas: Canvas, cell: Box, option: Option) -> None:
    """The word that they share is left to the question, which gives the hint two lines."""
    assert option.action
    canvas.panel(cell, option.fill)
    number, hint = cell.inset(4, 1).columns(25, 0, gap=3)
    canvas.label(number, option.words.rpartition(" ")[2], 22, bold=True, align="center")
    canvas.label(hint, option.detail.replace("; ", "\n", 1), 16, theme.QUIET)
    canvas.target(cell, option.words, option.action)


class Answers:
    """The options of one question. `vocabularies` are those of all the game's cards."""

    def __init__(self, answer: Callable[[Answer], None], vocabularies: Sequence[Vocabulary] = ()) -> None:
        self._answer, self._vocabularies = answer, vocabularies
        self._page, self._rare = 0, False
        self._needs_fielder: Key | None = None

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

    def draw(self, canvas: Canvas, box: Box, question: Choice | Reading, field: Box | None = None) -> None:
        if isinstance(question, Reading):
            self._draw_card_keys(canvas, box, question, field or box)
            return
        options = [
            Option(words, partial(self._answer, question.pick(index)), detail or "")
            for index, (words, detail) in enumerate(zip_longest(question.options, question.details))
        ]
        longest = max(max(len(option.words), len(option.detail) * SMALL_PRINT) for option in options)
        most_across = next(across for letters, across in MOST_ACROSS.items() if longest <= letters)
        most_down, series_across = _rows_in(box), _series_across(question)
        options = self._paged(options, (series_across or most_across) * most_down)
        across = series_across or math.ceil(len(options) / most_down)
        least_down = SERIES_DOWN if series_across else 2
        down = max(min(least_down, most_down), math.ceil(len(options) / across))
        for option, cell in zip(options, box.grid(across, down, gap=GAP), strict=False):
            if series_across == NUMBERS_ACROSS and option.words in question.options:
                _draw_numbered(canvas, cell, option)
            else:
                option.draw(canvas, cell, 23 if across == 1 else 19)

    def _paged(self, options: list[Option], room: int) -> list[Option]:
        if len(options) <= room:
            return options
        size = room - 1  # one key turns the page
        pages = math.ceil(len(options) / size)
        page = self._page % pages
        turn = Option("Next", sets(self, _page=page + 1), f"{page + 1} of {pages}")
        return [*options[page * size : (page + 1) * size], turn]

    def _draw_card_keys(self, canvas: Canvas, box: Box, reading: Reading, field: Box) -> None:
        """The key that leads to the rarer words, and back, is always in the last corner."""
        if by_fielder := fielders_in(reading.vocabulary):
            canvas.label(box, "Tap him on the field.", 22, align="center")
            self._draw_fielders(canvas, field, reading, by_fielder)
            return
        if key := self._needs_fielder:
            asked, back = box.rows(0, LEAST)
            canvas.label(asked, f"{key.label}\nTo whom? Tap him on the field.", 22, align="center")
            Option("Back", sets(self, _needs_fielder=None)).draw(canvas, back)
            self._draw_fielders(canvas, field, reading, key.by_fielder)
            return
        first, rest = pages_of(reading.vocabulary, self._vocabularies)
        options = [self._card_key(reading, key) for key in (rest if self._rare else first)]
        longest, most_down = max(len(option.words) for option in options), _rows_in(box)
        most_across = next(across for letters, across in MOST_KEYS_ACROSS.items() if longest <= letters)
        if not self._rare:  # however long its words, the first page is never split
            most_across = max(most_across, math.ceil((FIRST_PAGE + 1) / most_down))
        options = self._paged(options, most_across * most_down - bool(rest))
        across = math.ceil((len(options) + bool(rest)) / most_down)
        if len(options) == FIRST_PAGE and not self._rare:  # its rows keep like results together
            across = max(across, FULL_PAGE_ACROSS)
        down = max(min(2, most_down), math.ceil((len(options) + bool(rest)) / across))
        if canvas.is_small and across * longest > LETTERS_ACROSS_SMALL:
            box = Box(field.x, box.y, box.right - field.x, box.height)
            canvas.panel(field, theme.BACKGROUND, 0)
        cells = box.grid(across, down, gap=GAP)
        for option, cell in zip(options, cells, strict=False):
            _draw_card_key(canvas, cell, option)
        if rest:
            words = "Back" if self._rare else reading.vocabulary.rare_label
            _draw_card_key(canvas, cells[-1], Option(words, sets(self, _rare=not self._rare, _page=0)))

    def _card_key(self, reading: Reading, key: Key) -> Option:
        action = sets(self, _needs_fielder=key) if key.by_fielder else None
        if key.word:
            action = partial(self._answer, reading.says(key.word.text))
        return Option(key.label, action, fill=theme.NAMED.get(key.tone, theme.KEY))

    def _draw_fielders(
        self, canvas: Canvas, field: Box, reading: Reading, words: Mapping[Position, Word]
    ) -> None:
        for position, word in words.items():
            answer = partial(self._answer, reading.says(word.text))
            draw_fielder_key(canvas, fielder_spots(field)[position], position, answer)


def _rows_in(box: Box) -> int:
    return int((box.height + GAP) // (LEAST + GAP))


def _draw_card_key(canvas: Canvas, cell: Box, option: Option) -> None:
    """Its words have the whole key, and long ones lose their capitals to fit. One not in use is a gap."""
    if option.action is None:
        return
    if option.detail:
        option.draw(canvas, cell)
        return
    words = LONG_CAPITALS.sub(lambda word: word[0].capitalize(), option.words)
    canvas.panel(cell, option.fill)
    canvas.label(cell.inset(2, 1), words, 18, theme.on(option.fill), bold=True, align="center")
    canvas.target(cell, option.words, option.action)
