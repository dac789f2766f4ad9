"""Searching for the rows that give a card the odds wanted of it. Odds are in ways out of 216.

The sixteen rows are two each of 1, 3, 6, 10, 15, 21, 25 and 27 ways, and a bracket halves one.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from pressbox_rules.games.baseball_classics.rules.card_odds import THROWS, WAYS
from pressbox_rules.games.baseball_classics.rules.cards import ROWS

SIZES = tuple(WAYS.values())[:8]
# The rows still free are four bits for each size: a guard bit, which taking too many clears, and a count.
GUARDS = 0x88888888
ALL_FREE = GUARDS + 0x22222222
# Rare results have first pick of the small rows. Singles make up what the others miss of the on-base total.
ORDER = ("Triple", "Home Run", "Double", "Walk", "Single", "Strikeout")
MISS_COSTS = (1.0, 2.0, 0.6, 0.6, 1.0, 0.4)  # for each way missed, squared
BRACKET_COST, ROW_COST = 0.7, 0.1  # a bracket is one more roll at the table
BEAM, NEAREST = 5, 4
MOST_ROWS = 9  # for one result


class Pick(NamedTuple):
    """Rows for one result, as indexes of SIZES."""

    cost: float
    takes: int
    plain: tuple[int, ...]
    bracketed: tuple[int, ...] = ()


class Fit(NamedTuple):
    picks: tuple[Pick, ...]  # in ORDER
    ways: tuple[float, ...]
    free: int


@cache
def _plain(ways: int, sizes: int = len(SIZES)) -> list[tuple[int, ...]]:
    """Every set of rows, from the smallest `sizes` sizes, that comes to these ways."""
    if not sizes or ways < 0:
        return [] if ways else [()]
    size = sizes - 1
    return [rest + (size,) * count for count in range(3) for rest in _plain(ways - count * SIZES[size], size)]


def _pick(plain: tuple[int, ...], bracketed: tuple[int, ...] = ()) -> Pick:
    cost = sum(ROW_COST * (2 if size < 3 else 1) for size in plain)  # the small rows are scarce
    takes = sum(16**size for size in plain + bracketed)
    return Pick(cost + BRACKET_COST * len(bracketed), takes, plain, bracketed)


@cache
def _picks(halves: int, bracketable: int) -> list[Pick]:
    """Those of so many half-ways, cheapest first. Only the smallest `bracketable` sizes are halved."""
    found = [] if halves % 2 else [_pick(plain) for plain in _plain(halves // 2) if len(plain) <= MOST_ROWS]
    for size in range(bracketable):
        rest, odd = divmod(halves - SIZES[size], 2)
        for plain in () if odd else _plain(rest):
            if len(plain) < 3 and plain.count(size) < 2:
                found.append(_pick(plain, (size,)))
    return sorted(found)


def _nearest(bracketable: int, free: int, wanted: float) -> list[tuple[float, Pick]]:
    """The cheapest that is still free for each of the nearest totals. Taking no row is always free."""
    found: list[tuple[float, Pick]] = []
    below = int(2 * max(wanted, 0))
    above = below + 1
    while len(found) < NEAREST and below + len(found) >= 0 and (not found or above - below < 9):
        if below >= 0 and (2 * wanted - below <= above - 2 * wanted or above > 2 * THROWS):
            halves, below = below, below - 1
        else:
            halves, above = above, above + 1
        for pick in _picks(halves, bracketable):
            if (free - pick.takes) & GUARDS == GUARDS:
                found.append((halves / 2, pick))
                break
    return found


def search(wanted: Sequence[float], pitching: bool) -> Fit:
    """A beam search. `wanted` is in ORDER.

    A pitcher's failed bracket is a lineout into as many outs as possible, so his are on rows 3 and 18 only.
    """
    beam: list[tuple[float, int, float, tuple[Pick, ...], tuple[float, ...]]] = [(0, ALL_FREE, 0, (), ())]
    for result, ways, miss_cost in zip(ORDER, wanted, MISS_COSTS, strict=True):
        # A batter's failed [Walk] is a strikeout, which would upset another total.
        bracketable = 0 if result in ("Walk", "Strikeout") else 1 if pitching else 5
        grown = []
        for cost, free, short, taken, totals in beam:
            aim = ways + short if result == "Single" else ways
            for total, pick in _nearest(bracketable, free, min(aim, THROWS)):
                spent = cost + pick.cost + miss_cost * (total - aim) ** 2
                grown.append(
                    (spent, free - pick.takes, short + ways - total, (*taken, pick), (*totals, total))
                )
        beam = sorted(grown)[:BEAM]
    _, free, _, taken, totals = beam[0]
    return Fit(taken, totals, free)


def lay_out(fit: Fit, outs: Mapping[str, float], owed: dict[str, float], seed: int) -> dict[str, str]:
    """Each row's result. The free rows go to the `outs` by their shares, largest row first.

    `owed` is what earlier cards fell short by, and is updated. `seed` picks between rows of one size.
    """
    results: list[list[str]] = [[] for _ in SIZES]
    for result, pick in zip(ORDER, fit.picks, strict=True):
        for size in pick.plain:
            results[size].append(result)
        for size in pick.bracketed:
            results[size].append(f"[{result}]")
    room = sum(ways * (2 - len(given)) for ways, given in zip(SIZES, results, strict=True))
    for out, share in outs.items():
        owed[out] = owed.get(out, 0) + share * room
    for size in reversed(range(len(SIZES))):
        while len(results[size]) < 2:
            out = max(owed, key=owed.__getitem__)
            results[size].append(out)
            owed[out] -= SIZES[size]
    low = [pair[seed >> size & 1] for size, pair in enumerate(results)]
    high = [pair[~seed >> size & 1] for size, pair in enumerate(results)]
    return dict(zip(ROWS, low + high[::-1], strict=True))
