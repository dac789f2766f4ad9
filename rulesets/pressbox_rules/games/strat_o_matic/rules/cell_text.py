"""The text of a card's cell, as cards print it and as people abbreviate it."""

import re
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from msgspec import Struct

from pressbox_rules.baseball.teams import Position
from pressbox_rules.errors import RulesError

LONGEST = 200
REMEMBERED_TEXTS = 4096
MOST_OUTS = "lineout into as many outs as possible"
X = "X"
POWER_HOMER = "N-HR"  # a home run, unless the batter's power is weak


class Result(Struct, frozen=True, dict=True):
    """`word` is the result without its fielder, such as `groundball A`. `drawn_in` is the card's `++`."""

    word: str
    fielder: Position = Position.UNKNOWN
    drawn_in: bool = False
    injury: bool = False

    @cached_property
    def kind(self) -> str:
        return self.word.partition(" ")[0].rstrip("*")

    @cached_property
    def letter(self) -> str:
        return self.word.partition(" ")[2]

    @property
    def is_out(self) -> bool:
        return self.kind in ("strikeout", "groundball", "flyball", "lineout", "popout", "foulout")

    def __str__(self) -> str:
        name, _, rest = self.word.partition(" ")
        place = f"({self.fielder.short.lower()})" if self.fielder else ""
        if self.word == X:
            name, rest = "FLYBALL" if self.fielder >= Position.LEFT_FIELD else "GROUNDBALL", X
            if self.fielder is Position.CATCHER:
                name, place = "CATCHER'S CARD", ""
        if self.drawn_in:
            rest += "++"
        return " ".join(filter(None, (name, place, rest, "plus injury" if self.injury else "")))


result_named = cache(Result)  # for the results of charts and parks, which are few and come again and again


class Part(NamedTuple):
    span: range  # of the d20
    result: Result


Split = tuple[Part, ...]  # a cell that is not split has one part
WHOLE = range(1, 21)

_COUNTS = {"1": "one", "2": "two", "3": "three"}
_ERROR_BASES = re.compile(r"\b[123](?=\W*base\W*error)")  # a figure that is not a range
_PLACE = r"\(?(?P<at>p|c|1b|2b|3b|ss|lf|cf|rf)?\)?"
_SPELLINGS = {
    "SINGLE": rf"(?:single|si|1b)(?P<more>\*{{0,2}}){_PLACE}",
    "DOUBLE": rf"(?:double|do|2b)(?P<more>\*\*\*?)?{_PLACE}",
    "TRIPLE": rf"(?:triple|tr|3b){_PLACE}",
    "HOMERUN": rf"(?:homerun|homer|hr){_PLACE}",
    POWER_HOMER: rf"n(?:homerun|homer|hr){_PLACE}",
    "WALK": "walk|bb|w",
    "HBP": "hbp|hitbypitch(?:er)?",
    "strikeout": "strikeout|so|k",
    "groundball ": rf"(?:groundball|groundout|gb){_PLACE}(?P<more>[abc])(?P<drawn_in>\+\+?)?",
    "flyball ": rf"(?:flyball|flyout|fly|fb){_PLACE}(?P<more>[abc]|b\?)",
    MOST_OUTS: rf"(?:lineout|lo){_PLACE}(?:intoasmanyoutsaspossible|max)",
    "lineout": rf"(?:lineout|lo){_PLACE}",
    "popout": rf"(?:popout|popup|pop|po){_PLACE}",
    "foulout": rf"(?:foulout|fo){_PLACE}",
    # These are on fans' cards, and not on the publisher's.
    "wild pitch": "wildpitch",
    "balk": "balk",
    **{f"{count}-base error": f"{count}baseerror" for count in _COUNTS.values()},
}
_PATTERNS = {word: re.compile(pattern) for word, pattern in _SPELLINGS.items()}
_X_CHANCE = re.compile(rf"(?:groundball|gb|flyball|fly|fb)?{_PLACE}x")
_CATCHERS_X = re.compile("catch(?:ers?)?(?:card)?x")
_RANGE = re.compile(r"(?<![\d(])(\d{1,2})(?:\s*-\s*(\d{1,2}))?(?![\db)])")
_ROW_NUMBER = re.compile(r"^\s*\d{1,2}\s*-\s*(?=[a-z])")


@lru_cache(REMEMBERED_TEXTS)
def read_cell(text: str) -> Split:
    """Line breaks, hyphenation, spacing and case do not matter. A range may precede or follow its result."""
    if len(text) > LONGEST:
        raise RulesError(f"A cell has at most {LONGEST} characters.")
    plain = re.sub("[\N{HYPHEN}-\N{EM DASH}]", "-", text.casefold())
    plain = _ROW_NUMBER.sub("", _ERROR_BASES.sub(lambda found: _COUNTS[found[0]], plain))
    pieces = _RANGE.split(plain)
    if len(pieces) == 1:
        return (Part(WHOLE, _result(plain, text)),)
    # The pieces are some words, a range's low end, its high end, more words, and so on.
    spans = [
        range(int(low), int(high or low) + 1) for low, high in zip(pieces[1::3], pieces[2::3], strict=True)
    ]
    words = pieces[::3]
    if _squeezed(words[0]):
        words[-2:] = [words[-2] + words[-1]]  # "plus injury" may follow the last range
    else:
        del words[0]
    parts = [Part(span, _result(word, text)) for span, word in zip(spans, words, strict=True)]
    parts.sort(key=lambda part: part.span.start)
    if not all(spans) or [number for span, _ in parts for number in span] != list(WHOLE):
        raise RulesError(f"The ranges in {text[:60]!r} must cover 1 to 20, each number once.")
    return tuple(parts)


def read_result(text: str) -> Result:
    """The result in a cell that is not split."""
    return read_cell(text)[0].result


def spell_cell(split: Split) -> str:
    if len(split) == 1:
        return str(split[0].result)
    return " ".join(f"{result} {spell_range(span)}" for span, result in split)


def spell_range(span: range) -> str:
    return f"{span[0]}-{span[-1]}" if len(span) > 1 else str(span[0])


def _squeezed(text: str) -> str:
    return re.sub("[-\\s_,;:/.'\N{RIGHT SINGLE QUOTATION MARK}\N{SOFT HYPHEN}]", "", text)


def _result(piece: str, whole: str) -> Result:
    text, injuries = re.subn(r"(?:plus|\+)injury$", "", _squeezed(piece))
    if _CATCHERS_X.fullmatch(text):
        return Result(X, Position.CATCHER, injury=bool(injuries))
    found = _X_CHANCE.fullmatch(text)
    if found and found["at"]:
        return Result(X, _fielder(found["at"]), injury=bool(injuries))
    for word, pattern in _PATTERNS.items():
        if found := pattern.fullmatch(text):
            parts = found.groupdict("")
            word += parts.get("more", "").upper()
            return Result(word, _fielder(parts.get("at")), bool(parts.get("drawn_in")), bool(injuries))
    raise RulesError(
        f"{whole[:60]!r} is not a Strat-O-Matic result. Type it as the card does: SINGLE**, WALK, "
        "groundball (ss) A, FLYBALL (cf) X, or HOMERUN 1-11 DOUBLE 12-20."
    )


def _fielder(short: str | None) -> Position:
    return Position.named(short) if short else Position.UNKNOWN
