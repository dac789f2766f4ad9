"""The keys that say what a printed card says. Words that differ only in a fielder share one."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from pressbox_rules.baseball.teams import FIELD, Position
from pressbox_rules.table.asks import Vocabulary, Word
from pressbox_rules.table.caches import remembered
from pressbox_rules.table.ruleset import Ruleset

FIELDERS = {position.short: position for position in FIELD} | {
    "1ST": Position.FIRST_BASE,
    "2ND": Position.SECOND_BASE,
    "3RD": Position.THIRD_BASE,
}
FIELDER = re.compile(rf" \(?({'|'.join(FIELDERS)})\)?(?=[ ;,]|$)", re.IGNORECASE)
FIRST_PAGE = 19  # keys, beside the one that leads to the rest
FEWEST_SHARED = 5  # results that two kinds of cell must have in common to be laid out as one


@dataclass(frozen=True)
class Key:
    """`word` is None where the card always names a fielder. With no fielders either, it is a gap."""

    label: str
    tone: str = ""
    word: Word | None = None
    by_fielder: Mapping[Position, Word] = field(default_factory=dict)


def _label(word: Word) -> str:
    """A word that names a printed sign shows it."""
    signs = [alias for alias in word.aliases if len(alias) == 1 and not alias.isascii()]
    return f"{signs[0]} {word.text.strip('[]')}" if signs else word.text


@lru_cache(maxsize=64)
def keys_of(vocabulary: Vocabulary) -> dict[str, Key]:
    """By the text of each word that a key stands for."""
    families: dict[str, dict[Position, Word]] = {}
    for word in vocabulary.words:
        if named := FIELDER.search(word.text):
            families.setdefault(FIELDER.sub("", word.text, 1), {})[FIELDERS[named[1].upper()]] = word
    keys = {word.text: Key(_label(word), word.tone, word) for word in vocabulary.words}
    for label, family in families.items():
        if len(family) > 1:  # the C of a lone "flyball C" is no catcher
            plain = keys[label].word if label in keys else None
            key = Key(label, next(iter(family.values())).tone, plain, family)
            keys |= {word.text: key for word in (plain, *family.values()) if word}
    return keys


def fielders_in(vocabulary: Vocabulary) -> dict[Position, Word]:
    """Its words, if each of them is a fielder and no more."""
    named = {FIELDERS.get(word.text.upper()): word for word in vocabulary.words}
    return {position: word for position, word in named.items() if position and None not in named}


def pages_of(vocabulary: Vocabulary, others: Iterable[Vocabulary]) -> tuple[list[Key], list[Key]]:
    """The first page, and the rest. A batter's card and a pitcher's keep a result in the same place."""
    own = {key.label: key for key in keys_of(vocabulary).values()}
    labels = _shared_labels(vocabulary, others)
    first = [own.get(label, Key(label)) for label in labels]
    return first, [key for label, key in own.items() if label not in labels]


@remembered
def vocabularies(ruleset: Ruleset) -> tuple[Vocabulary, ...]:
    forms = {id(form): form for form in ruleset.cell_forms.values()}  # quicker than comparing them
    return tuple(dict.fromkeys(form for form in forms.values() if isinstance(form, Vocabulary)))


def _common_tones(vocabulary: Vocabulary) -> dict[str, str]:
    """By label."""
    keys = keys_of(vocabulary)
    return {keys[word.text].label: word.tone for word in vocabulary.common}


def _shared_labels(vocabulary: Vocabulary, others: Iterable[Vocabulary]) -> list[str]:
    """Those of every kind of cell that is like this one, as far as they fit on a page, grouped by colour."""
    results = {word for word in vocabulary.common if word.tone}
    own, shared = _common_tones(vocabulary), dict[str, str]()
    if len(own) == FIRST_PAGE:  # the game has laid out a whole page itself
        return list(own)
    for other in sorted(others, key=lambda one: -len(one.common)):
        joined = shared | _common_tones(other)
        if len(results.intersection(other.common)) >= FEWEST_SHARED and len(joined) <= FIRST_PAGE:
            shared = joined
    if not own.keys() <= shared.keys():
        return list(own)
    tones = list(shared.values())
    return sorted(shared, key=lambda label: tones.index(shared[label]))
