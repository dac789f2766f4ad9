"""Printed text, with where each letter stands and what else it may be."""

import heapq
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean, median

Area = tuple[float, float, float, float]  # left, top, right, bottom
MOST_READINGS = 120
LEAST_CHANCE = 1e-5  # of a reading, beside the likeliest
# Shapes that type hardly tells apart, and the share of a letter's chance that goes to each.
LOOKALIKES = {
    "i": {"l": 0.2, "1": 0.2},
    "l": {"1": 0.2},
    "1": {"l": 0.2},
    "|": {"l": 0.2, "1": 0.2, "": 0.2},
    "o": {"0": 0.2},
    "0": {"o": 0.05},
    "8": {"b": 0.02},
}
WORD = re.compile(r"[^\W\d]{4,}")  # its letters are not taken for figures


@dataclass(frozen=True)
class Letter:
    """`chances` are of what stands here, in small letters: perhaps nothing, or two letters."""

    text: str
    chances: Mapping[str, float]
    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True, eq=False)
class Phrase:
    """A line or a part of one, or several lines joined. `text` has one character for each letter."""

    letters: tuple[Letter, ...]

    @classmethod
    def joining(cls, phrases: Iterable["Phrase"]) -> "Phrase":
        letters: list[Letter] = []
        for phrase in filter(None, phrases):
            if letters:
                last = letters[-1]
                letters.append(Letter(" ", {" ": 1}, last.right, last.top, last.right, last.bottom))
            letters += phrase.letters
        return cls(tuple(letters))

    def __bool__(self) -> bool:
        return bool(self.letters)

    def __getitem__(self, part: slice) -> "Phrase":
        """Without spaces at its ends."""
        text, letters = self.text[part], self.letters[part]
        return Phrase(letters[len(text) - len(text.lstrip()) : len(text.rstrip())])

    @cached_property
    def text(self) -> str:
        return "".join(letter.text for letter in self.letters)

    @cached_property
    def left(self) -> float:
        return min(letter.left for letter in self.letters)

    @cached_property
    def right(self) -> float:
        return max(letter.right for letter in self.letters)

    @cached_property
    def top(self) -> float:
        return min(letter.top for letter in self.letters)

    @cached_property
    def bottom(self) -> float:
        return max(letter.bottom for letter in self.letters)

    @cached_property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @cached_property
    def y(self) -> float:
        return fmean((letter.top + letter.bottom) / 2 for letter in self.letters)

    @cached_property
    def height(self) -> float:
        """Of one line."""
        return median(letter.bottom - letter.top for letter in self.letters)

    @property
    def area(self) -> Area:
        return self.left, self.top, self.right, self.bottom

    @property
    def clarity(self) -> float:
        """The chance of its least certain letter. Whether a space stands beside one is of no account."""
        return min(
            sum(
                chance
                for text, chance in letter.chances.items()
                if text.strip() == letter.text.lower().strip()
            )
            for letter in self.letters
        )

    def words(self) -> list["Phrase"]:
        return [self[found.start() : found.end()] for found in re.finditer(r"\S+", self.text)]

    def pieces(self, gap: float) -> list["Phrase"]:
        """Cut wherever words are further apart than that many heights of the line."""
        pieces: list[list[Phrase]] = []
        for word in self.words():
            if pieces and word.left - pieces[-1][-1].right < gap * self.height:
                pieces[-1].append(word)
            else:
                pieces.append([word])
        return list(map(Phrase.joining, pieces))

    def readings(self) -> list[tuple[str, float]]:
        """What it may say, likeliest first, each with its chance beside the likeliest's."""
        readings = [("", 1.0)]
        for chances in self._choices():
            best = max(chances.values())
            longer = (
                (text + more, chance * its / best)
                for text, chance in readings
                for more, its in chances.items()
                if chance * its / best > LEAST_CHANCE
            )
            readings = heapq.nlargest(MOST_READINGS, longer, key=lambda reading: reading[1])
        return [(" ".join(text.split()), chance) for text, chance in readings]

    def _choices(self) -> Iterator[Mapping[str, float]]:
        in_words = {at for found in WORD.finditer(self.text) for at in range(*found.span())}
        for at, letter in enumerate(self.letters):
            chances: dict[str, float] = defaultdict(float)
            ends_word = not self.text[at + 1 : at + 2].isalpha()
            for text, chance in letter.chances.items():
                for spelling, share in _with_stars(text) if ends_word else [(text, 1.0)]:
                    chances[spelling] += chance * share
                for other, share in LOOKALIKES.get(text, {}).items() if at not in in_words else ():
                    chances[other] += chance * share
            yield chances


def _with_stars(text: str) -> list[tuple[str, float]]:
    """Small stars after a word are often read as quotation marks."""
    starred = text.replace("'", "*")
    if '"' not in text:
        return [(starred, 1.0)]
    return [(starred.replace('"', "**"), 0.6), (starred.replace('"', "*"), 0.4)]
