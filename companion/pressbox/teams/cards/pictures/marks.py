"""The signs that stand before a row's label."""

from collections.abc import Iterable, Iterator, Sequence

from pressbox.teams.cards.pictures.columns import Label
from pressbox_vision.cards import SIGNS, Phrase

# Distances are in heights of a line.
GUTTER = 1.6
LEVEL = 0.45
CLOSE, APART = 0.6, 1.2


def _level_before(label: Phrase, signs: Iterable[Phrase], reach: float) -> list[Phrase]:
    height = label.height
    near = (one for one in signs if abs(one.y - label.y) < LEVEL * height and one.x < label.left)
    return sorted((one for one in near if label.left - one.right < reach * height), key=lambda one: one.x)


def _letters(lines: Sequence[Phrase], wanted: Iterable[str]) -> list[Phrase]:
    texts = set(wanted)
    return [Phrase((letter,)) for line in lines for letter in line.letters if letter.text in texts]


def marks_before(labels: Sequence[Label], lines: Sequence[Phrase], marks: str) -> dict[Label, Phrase]:
    signs = _letters(lines, marks)
    return {label: Phrase.joining(_level_before(label.phrase, signs, GUTTER)) for label in labels}


def astray(labels: Sequence[Label], lines: Sequence[Phrase], marks: str) -> Iterator[Phrase]:
    """Signs that follow a result, but stand so near the next column's label that they may be its."""
    signs = _letters(lines, set(SIGNS) - set(marks))
    for label in labels:
        for sign in _level_before(label.phrase, signs, CLOSE):
            words = (word for line in lines for word in line.words() if word.text != sign.text)
            if not _level_before(sign, words, APART):
                yield sign
