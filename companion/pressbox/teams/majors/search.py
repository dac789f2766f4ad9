"""Finding team-seasons by a few words, as in "1927 yankees", "yankees 1927" or "27 yanks"."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

from pressbox.teams.majors.archive import Entry
from pressbox.teams.majors.library import bundled, entries

MOST_WORDS = 12
# What fans say, by the part of a club's name that it stands for.
ALSO = {
    "Yankees": "yanks",
    "Highlanders": "yankees yanks",
    "Athletics": "as",
    "Orioles": "os",
    "Cardinals": "cards",
    "Cubs": "cubbies",
    "Boston Red Sox": "bosox",
    "Boston Americans": "red sox redsox",
    "Chicago White Sox": "chisox",
    "Diamondbacks": "dbacks backs",
    "Nationals": "nats",
    "Senators": "nats",
    "Phillies": "phils",
    "Philadelphia Blue Jays": "phillies phils",
    "Pirates": "bucs",
    "Redlegs": "reds",
    "Robins": "dodgers",
    "Superbas": "dodgers",
    "Colt": "astros",
    "New York": "ny",
    "Los Angeles": "la",
    "San Francisco": "sf",
    "San Diego": "sd",
    "Kansas City": "kc",
    "St. Louis": "saint stl",
}


def _words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", re.sub("['\u2019]", "", text[:200])).casefold()
    return re.findall(
        r"\d+s?(?![^\W_])|\d+|[^\W\d_]+\d*", "".join(c for c in plain if not unicodedata.combining(c))
    )


@cache
def _known_as(club: str, short: str, code: str, league: str) -> frozenset[str]:
    others = " ".join(words for part, words in ALSO.items() if part in club)
    return frozenset([*_words(f"{club} {others} {code} {league}"), "".join(_words(short))])


def _names(entry: Entry) -> frozenset[str]:
    return _known_as(entry.club, entry.short, entry.id.partition("-")[2], entry.league)


def _fits(word: str, entry: Entry) -> bool:
    if not word.isdecimal():
        return any(name.startswith(word) for name in _names(entry))
    year = str(entry.year)
    return year.endswith(word) if len(word) == 2 else year.startswith(word)


def search(text: str) -> list[Entry]:
    """The teams that fit every word, oldest first. A word may be cut short, and `27` means a year."""
    found = entries()
    words = [word for word in _words(text) if word != "the"][:MOST_WORDS]
    for word in sorted(words, key=str.isalpha):
        found = [entry for entry in found if _fits(word, entry)]
    return found if words or not text.strip() else []


def best_matches(text: str) -> list[Entry]:
    """As `search`, but "1940 yankees" is not also the Black Yankees, nor "1927 nya" anything longer."""
    found = search(text)
    names = [word for word in _words(text) if not word.isdecimal() and word != "the"]
    tests: tuple[Callable[[Entry], bool], ...] = (
        lambda entry: _names(entry).issuperset(names),
        lambda entry: names in (_words(entry.short), _words(entry.club)),
        lambda entry: names == _words(entry.short) and entry.id in bundled().entries,
    )
    for test in tests:
        narrowed = [entry for entry in found if test(entry)]
        # A better match in one season must not hide another season's.
        if {entry.year for entry in narrowed} == {entry.year for entry in found}:
            found = narrowed
    return found
