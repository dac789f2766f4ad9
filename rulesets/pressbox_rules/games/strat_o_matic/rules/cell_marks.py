"""The marks beside a result on the advanced side. They are kept as words, which any font can show."""

import re
from functools import lru_cache
from typing import NamedTuple

from pressbox_rules.errors import RulesError
from pressbox_rules.games.strat_o_matic.rules.cell_text import LONGEST, Split, read_cell, spell_cell

DIAMOND, TRIANGLE, OPEN_TRIANGLE, OMEGA, DOT = "diamond", "triangle", "open triangle", "omega", "dot"
PARK_MARKS = (DIAMOND, TRIANGLE, OPEN_TRIANGLE)
# The sign that cards print comes first, then its look-alikes, and last the one that a keyboard has.
_TYPED_AS = {
    DIAMOND: "◆♦◇◊⬥#",
    TRIANGLE: "▼▽▾>",
    OPEN_TRIANGLE: "△▲\N{INCREMENT}\N{GREEK CAPITAL LETTER DELTA}^",
    OMEGA: "\N{GREEK CAPITAL LETTER OMEGA}\N{OHM SIGN}\N{GREEK SMALL LETTER OMEGA}$",
    DOT: "●•⚫@",
}
SIGNS = {mark: signs[0] for mark, signs in _TYPED_AS.items()}
_NAMED = {name: mark for mark, signs in _TYPED_AS.items() for name in (mark, *signs)}
A_SIGN = f"[{re.escape(''.join(_TYPED_AS.values()))}]"
A_MARK = re.compile(rf"(?i)({A_SIGN})\N{{VARIATION SELECTOR-16}}?|[(\[]?\b({'|'.join(_TYPED_AS)})\b[)\]]?")
REMEMBERED_TEXTS = 16384


class Marked(NamedTuple):
    """`split` is what is printed beside the marks, and is empty if only a mark has been read out."""

    marks: tuple[str, ...]
    split: Split
    beneath: Split = ()  # under an open triangle

    def __str__(self) -> str:
        words = (spell_cell(self.split), *(f"[{mark}]" for mark in self.marks), spell_cell(self.beneath))
        return " ".join(filter(None, words))


@lru_cache(REMEMBERED_TEXTS)
def read_marked(text: str) -> Marked:
    """The marks may stand anywhere in the text."""
    if len(text) > LONGEST:
        raise RulesError(f"A cell has at most {LONGEST} characters.")
    found = {_NAMED[sign or name.casefold()] for sign, name in A_MARK.findall(text)}
    if not found:
        return Marked((), read_cell(text))
    marks, rest = tuple(mark for mark in SIGNS if mark in found), " ".join(A_MARK.sub(" ", text).split())
    if len(found.intersection(PARK_MARKS)) > 1:
        raise RulesError(f"{text[:60]!r} has two ballpark marks, and a cell has at most one.")
    if not rest and len(marks) == 1 and marks[0] in PARK_MARKS:
        return Marked(marks, ())
    if OPEN_TRIANGLE in found:
        return Marked(marks, *_line_and_split(rest))
    return Marked(marks, read_cell(rest))


def _line_and_split(text: str) -> tuple[Split, Split]:
    """Nothing shows where the first line ends, so it is the most words that leave a split after them."""
    words = text.split()
    for count in range(len(words) - 1, 0, -1):
        try:
            line, beneath = read_cell(" ".join(words[:count])), read_cell(" ".join(words[count:]))
        except RulesError:
            continue
        if len(line) == 1:
            return line, beneath
    raise RulesError(
        f"{text[:60]!r} has an open triangle, so it needs a result and then the split beneath it, "
        "as in gb (p) A SI* 1-5 lo (ss) 6-20."
    )
