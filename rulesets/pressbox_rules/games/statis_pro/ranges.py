"""A card's ranges laid out number by number, once, and what they are worth."""

from functools import lru_cache
from typing import NamedTuple

from pressbox_rules.games.statis_pro.cards import Face
from pressbox_rules.games.statis_pro.dice import NUMBERS, span
from pressbox_rules.table.cards import Card
from pressbox_rules.table.scouting import RUNS

# By a result's first two letters. A Deep drive is gone half the time in the neutral park.
WORTH = {
    **{"1B": RUNS["single"], "2B": RUNS["double"], "3B": RUNS["triple"], "HR": RUNS["home_run"]},
    **{"De": RUNS["home_run"] / 2, "W": RUNS["walk"], "HB": RUNS["walk"]},
}


class Ranges(NamedTuple):
    """`results` is indexed by the number, and is empty where no range or two ranges have it."""

    results: tuple[str, ...]
    runs: float | None  # a roll, above an out's; None unless most numbers are known


def ranges(card: Card, face: Face) -> Ranges:
    return _laid_out(face, tuple(map(card.cells.get, face.range_keys)))


@lru_cache(2048)
def _laid_out(face: Face, texts: tuple[str | None, ...]) -> Ranges:
    results, taken = [""] * (NUMBERS[-1] + 1), set()
    for result, text in zip(face.range_keys.values(), texts, strict=True):
        for number in span(text) if text else ():
            results[number] = "" if number in taken else result
            taken.add(number)
    known = [WORTH.get(results[number][:2], 0.0) for number in NUMBERS if results[number]]
    return Ranges(tuple(results), sum(known) / len(NUMBERS) if len(known) > len(NUMBERS) / 2 else None)


def in_ranges(face: Face, counts: dict[str, int]) -> dict[str, str]:
    """The cells of a face that has this many numbers for each result."""
    cells, used = {}, 0
    for key, result in face.range_keys.items():
        if count := counts.get(result):
            first, last = NUMBERS[used], NUMBERS[used + count - 1]
            cells[key] = f"{first}-{last}" if count > 1 else str(first)
            used += count
    return cells
