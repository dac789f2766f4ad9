"""A runner's lead as the advanced side prints it, and the lists of dice totals that it is made of."""

import re
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from pressbox_rules.errors import RulesError
from pressbox_rules.games.strat_o_matic.rules.cell_text import WHOLE, spell_range

TWO_DICE = range(2, 13)
_TOTALS = r"-*|\d\d?(?: ?[-,] ?\d\d?){0,16}"
A_LEAD = rf"(\*?) ?(?:({_TOTALS}) ?/ ?({_TOTALS}) ?)?\( ?(\d\d?) ?[-/] ?(\d\d?) ?\)"


class Lead(NamedTuple):
    """`*8-10/11,12 (19-14)`. Two dice give a good lead or an out, and he is safe on a d20 up to a number."""

    star: bool
    good: frozenset[int]
    out: frozenset[int]
    safe_with: int
    safe_without: int

    def __str__(self) -> str:
        totals = f"{spell_totals(self.good)}/{spell_totals(self.out)}"
        return f"{'*' if self.star else ''}{totals} ({self.safe_with}-{self.safe_without})"


@lru_cache(1024)
def read_lead(text: str) -> Lead:
    found = re.fullmatch(A_LEAD, " ".join(text.replace("\N{EN DASH}", "-").split()))
    if not found:
        raise RulesError(f"{text[:40]!r} is not a lead such as *8-10/11,12 (19-14) or 3/- (15-6).")
    star, good, out, safe_with, safe_without = found.groups("")
    lead = Lead(bool(star), _read_totals(good), _read_totals(out), int(safe_with), int(safe_without))
    if lead.good & lead.out:
        raise RulesError(f"In {text[:40]!r}, {min(lead.good & lead.out)} is both a good lead and an out.")
    if not WHOLE[-1] >= lead.safe_with >= lead.safe_without:
        raise RulesError(f"In {text[:40]!r}, the numbers in brackets go up to 20, the higher one first.")
    return lead


def _read_totals(text: str) -> frozenset[int]:
    """From `8-10,12`. A dash or a 0 alone is none."""
    totals: set[int] = set()
    for piece in filter(None, re.split("[, ]", re.sub(" ?- ?", "-", text))) if text.strip("- 0") else ():
        found = re.fullmatch(r"([0-9]{1,2})(?:-([0-9]{1,2}))?", piece)
        span = range(int(found[1]), int(found[2] or found[1]) + 1) if found else ()
        if not span or span[0] not in TWO_DICE or span[-1] not in TWO_DICE:
            raise RulesError(f"{text[:40]!r} is not totals from 2 to 12, as in 3-5,9.")
        totals.update(span)
    return frozenset(totals)


def spell_totals(totals: frozenset[int]) -> str:
    """Three or more in a row are a range."""
    pieces: list[str] = []
    for _, pairs in groupby(enumerate(sorted(totals)), key=lambda pair: pair[1] - pair[0]):
        run = [total for _, total in pairs]
        pieces += [spell_range(range(run[0], run[-1] + 1))] if len(run) > 2 else map(str, run)
    return ",".join(pieces) or "-"
