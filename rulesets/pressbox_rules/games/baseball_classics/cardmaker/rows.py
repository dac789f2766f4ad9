"""Searching for the rows that give a card the odds wanted of it. Odds are in ways out of 216.

The sixteen rows are two each of 1, 3, 6, 10, 15, 21, 25 and 27 ways. That is a row's size, and a bracket
halves it.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from operator import ge, sub
from typing import NamedTuple

from pressbox_rules.games.baseball_classics.rules.card_odds import THROWS, WAYS
from pressbox_rules.games.baseball_classics.rules.cards import ROWS

Sizes = tuple[int, ...]
Counts = tuple[int, ...]  # how many rows of each size, the largest first

SIZES = tuple(sorted(set(WAYS.values())))
ROWS_OF_A_SIZE = 2
# What it costs to miss each result by a way, squared. They are searched in this order: rare results have
# first pick of the small rows, and singles make up what the others miss of the on-base total.
MISS_COSTS = {"Triple": 1.0, "Home Run": 2.0, "Double": 0.6, "Walk": 0.6, "Single": 1.0, "Strikeout": 0.4}
# The small rows are scarce, and a bracket is one more roll at the table.
ROW_COST, SMALL_ROW_COST, BRACKET_COST = 0.1, 0.2, 0.7
SMALL_ROWS = (1, 3, 6)
# The sizes that may be bracketed. A pitcher's failed bracket can be a triple play, so his must be rare.
BATTERS_BRACKETS, PITCHERS_BRACKETS = (1, 3, 6, 10, 15), (1,)
NEVER_BRACKETED = ("Walk", "Strikeout")  # a batter's failed [Walk] is a strikeout, which would upset those
MOST_ROWS, MOST_BESIDE_A_BRACKET = 9, 2  # for one result
FITS_KEPT, TOTALS_KEPT, TOTALS_TRIED = 5, 4, 8  # the breadth of the search


class Pick(NamedTuple):
    """The rows for one result."""

    cost: float
    takes: Counts
    plain: Sizes
    bracketed: Sizes
    ways: float


class Fit(NamedTuple):
    """A card whose first results have their rows."""

    cost: float
    free: Counts
    short: float  # the ways that those results are short by, in all
    picks: dict[str, Pick]


@cache
def _sets_of_rows(ways: int, sizes: Sizes = SIZES) -> list[Sizes]:
    """Every set of rows of these sizes that comes to so many ways."""
    if ways == 0:
        return [()]
    if ways < 0 or not sizes:
        return []
    largest = sizes[-1]
    return [
        rest + (largest,) * count
        for count in range(ROWS_OF_A_SIZE + 1)
        for rest in _sets_of_rows(ways - count * largest, sizes[:-1])
    ]


def _pick(plain: Sizes, bracketed: Sizes = ()) -> Pick:
    cost = sum(SMALL_ROW_COST if size in SMALL_ROWS else ROW_COST for size in plain)
    takes = tuple(map((plain + bracketed).count, reversed(SIZES)))
    return Pick(
        cost + BRACKET_COST * len(bracketed), takes, plain, bracketed, sum(plain) + sum(bracketed) / 2
    )


@cache
def _picks(halves: int, brackets: Sizes) -> list[Pick]:
    """Those that come to so many half-ways, cheapest first. None has more than one bracket."""
    found = []
    if halves % 2 == 0:
        found += [_pick(plain) for plain in _sets_of_rows(halves // 2) if len(plain) <= MOST_ROWS]
    for size in brackets:
        if (halves - size) % 2 == 0:
            beside = _sets_of_rows((halves - size) // 2)
            found += [_pick(plain, (size,)) for plain in beside if len(plain) <= MOST_BESIDE_A_BRACKET]
    return sorted(found)


def _nearest_first(number: float) -> Iterator[int]:
    """The whole numbers from 0 up, by their distance from this one."""
    below = int(max(number, 0))
    above = below + 1
    while True:
        if below >= 0 and number - below <= above - number:
            yield below
            below -= 1
        else:
            yield above
            above += 1


def _candidates(wanted: float, free: Counts, brackets: Sizes) -> list[Pick]:
    """The cheapest pick that is free for each of the nearest totals. Taking no row is always possible."""
    found = []
    for tried, halves in enumerate(_nearest_first(2 * min(wanted, THROWS)), 1):
        for pick in _picks(halves, brackets):
            if all(map(ge, free, pick.takes)):
                found.append(pick)
                break
        if len(found) == TOTALS_KEPT or (found and tried >= TOTALS_TRIED):
            break
    return found


def search(wanted: Mapping[str, float], brackets: Sizes) -> dict[str, Pick]:
    """Rows for each result in turn, going on each time from only the few best fits so far."""
    best = [Fit(0, (ROWS_OF_A_SIZE,) * len(SIZES), 0, {})]
    for result, miss_cost in MISS_COSTS.items():
        fits = []
        for fit in best:
            aim = wanted[result] + fit.short if result == "Single" else wanted[result]
            for pick in _candidates(aim, fit.free, () if result in NEVER_BRACKETED else brackets):
                cost = fit.cost + pick.cost + miss_cost * (pick.ways - aim) ** 2
                free, short = tuple(map(sub, fit.free, pick.takes)), fit.short + wanted[result] - pick.ways
                fits.append(Fit(cost, free, short, fit.picks | {result: pick}))
        best = sorted(fits, key=lambda fit: (fit.cost, fit.free))[:FITS_KEPT]
    return best[0].picks


def lay_out(
    picks: Mapping[str, Pick], outs: Mapping[str, float], owed: dict[str, float], seed: int
) -> dict[str, str]:
    """Each row's result. The free rows go to the `outs` by their shares, largest row first.

    `owed` is the ways of each out that earlier cards fell short by, and is updated.
    """
    results: dict[int, list[str]] = {size: [] for size in SIZES}
    for result, pick in picks.items():
        for size in pick.plain:
            results[size].append(result)
        for size in pick.bracketed:
            results[size].append(f"[{result}]")
    free = [size for size in reversed(SIZES) for _ in range(ROWS_OF_A_SIZE - len(results[size]))]
    for out, share in outs.items():
        owed[out] = owed.get(out, 0) + share * sum(free)
    for size in free:
        out = max(owed, key=lambda kind: owed[kind])
        results[size].append(out)
        owed[out] -= size
    for pair in results.values():  # the seed's binary digits say which of two rows has the lower number
        seed, swapped = divmod(seed, 2)
        if swapped:
            pair.reverse()
    return {row: results[WAYS[row]].pop(0) for row in ROWS}
