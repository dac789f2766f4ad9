"""Choosing, among all that some print may say, the one thing that the game allows."""

import difflib
import re
from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from pressbox.teams.cards.headings import Headings
from pressbox.teams.cards.pictures.scanned import MOST_GUESSES
from pressbox.teams.cards.values import read_value
from pressbox_rules.baseball.teams import FIELD, Player
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Vocabulary
from pressbox_rules.table.cards import Card
from pressbox_rules.table.parts.sheet_form import Pad, bare
from pressbox_rules.table.ruleset import Ruleset
from pressbox_vision.cards import Phrase

Meaning = TypeVar("Meaning", bound=Hashable)
SURE_SHARE = 0.99  # of the chance of all legal readings
LEAST_FIT = 0.01  # the winner's chance beside that of the likeliest reading, legal or not
NEGLIGIBLE = 1e-4  # beside the winner
EMPTY_BRACKETS = re.compile(r"\(\W*\)")  # a typist may leave them, but no printer does
UNLIKELY = 0.005
NEAR_WORD = 0.75


@dataclass(frozen=True)
class Verdict(Generic[Meaning]):
    """Each legal meaning's chance, best first."""

    chances: dict[Meaning, float]

    @property
    def best(self) -> Meaning | None:
        return next(iter(self.chances), None)

    @property
    def fit(self) -> float:
        return max(self.chances.values(), default=0.0)

    @property
    def is_sure(self) -> bool:
        return self.fit >= max(LEAST_FIT, SURE_SHARE * sum(self.chances.values()))


def ranked(chances: dict[Meaning, float]) -> Verdict[Meaning]:
    return Verdict(dict(sorted(chances.items(), key=lambda one: -one[1])))


def weigh(phrase: Phrase, meaning: Callable[[str], Meaning | None]) -> Verdict[Meaning]:
    """`meaning` gives None, or raises RulesError, for a text that is not legal."""
    chances: dict[Meaning, float] = defaultdict(float)
    for text, chance in phrase.readings():
        if chance < NEGLIGIBLE * max(chances.values(), default=0):
            break
        try:
            if (meant := meaning(text)) is not None:
                chances[meant] += chance * (UNLIKELY if EMPTY_BRACKETS.search(text) else 1)
        except RulesError:
            continue
    return ranked(chances)


class Lexicon:
    """What one game's cards can say."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset, self.headings = ruleset, Headings(ruleset)
        self.grid_keys = {key for face in ruleset.printed for grid in face.grids for key in grid.rows}
        self.marks = "".join(face.marks for face in ruleset.printed)
        texts = {text for key in self.grid_keys for text in self._texts(key)}
        texts.update(word for face in ruleset.printed for word in face.short_forms)
        self._words = set(re.findall(r"[a-z0-9]{2,}", " ".join(texts).casefold()))

    @cached_property
    def own_labels(self) -> dict[str, str]:
        """The key of each rating by its label, bare, on the cards that Pressbox prints."""
        labels = {bare(key): key for key in self.ruleset.cell_forms}
        for positions in (FIELD, FIELD[1:], ()):
            faces = self.ruleset.card_faces(Player("", "", positions=tuple(positions)), Card())
            entries = (entry for face in faces for entry in face.entries)
            labels |= {
                bare(one.label): one.key for one in entries if one.key and one.key not in self.grid_keys
            }
        return {label: key for label, key in labels.items() if key not in self.grid_keys}

    def _texts(self, key: str) -> list[str]:
        form, pad = self.ruleset.cell_forms[key], self.ruleset.sheets.pad(key)
        keys = [text for row in pad.rows for text in row] if isinstance(pad, Pad) else []
        return [*(word.text for word in (form.words if isinstance(form, Vocabulary) else ())), *keys]

    def cell(self, key: str, phrase: Phrase) -> Verdict[str]:
        """A blank means the empty text."""
        return weigh(phrase, lambda text: (read_value(self.headings, [key], text) or ("", ""))[1])

    def guesses(self, key: str, phrase: Phrase, verdict: Verdict[str]) -> tuple[str, ...]:
        """The legal readings, and then the game's words that are spelt most like what was read."""
        form = self.ruleset.cell_forms[key]
        words = (
            {word.text.casefold(): word.text for word in form.words} if isinstance(form, Vocabulary) else {}
        )
        near = difflib.get_close_matches(phrase.text.casefold(), words, MOST_GUESSES)
        return tuple(dict.fromkeys(filter(None, [*verdict.chances, *map(words.get, near)])))[:MOST_GUESSES]

    def has(self, word: str) -> bool:
        return bare(word) in self._words

    def knows(self, word: str) -> bool:
        """Whether it is like one of the game's words, or is the broken end of one."""
        word = bare(word)
        is_end = len(word) > 2 and any(one.endswith(word) for one in self._words)
        return is_end or bool(difflib.get_close_matches(word, self._words, 1, NEAR_WORD))

    def is_of_results(self, phrase: Phrase) -> bool:
        """Whether it may be part of a result: half of it is ranges, single signs or the game's words."""
        words = re.findall(r"\d\d?-\d\d?|[^\W_]+", phrase.text)
        known = [word for word in words if "-" in word or len(word) == 1 or self.knows(word)]
        return sum(map(len, known)) >= len(bare(phrase.text)) / 2
