"""Caches for what is worked out from cards and charts, which never change but cannot be hashed."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

_Thing = TypeVar("_Thing")
_Found = TypeVar("_Found")
_Rest = TypeVarTuple("_Rest")
MOST_REMEMBERED = 6000  # each grid of a modern season's cards, or they would be worked out again and again
LATEST_KEPT = 3


def remembered(work_out: Callable[[_Thing, *_Rest], _Found]) -> Callable[[_Thing, *_Rest], _Found]:
    """A cache by the first argument's identity."""
    known: dict[object, tuple[_Thing, _Found]] = {}  # holding the thing keeps its id its own

    def look_up(thing: _Thing, *keys: *_Rest) -> _Found:
        if (found := known.get((id(thing), keys))) is None:
            if len(known) >= MOST_REMEMBERED:
                known.clear()
            found = known[id(thing), keys] = thing, work_out(thing, *keys)
        return found[1]

    return look_up


def for_the_latest(work_out: Callable[[_Thing], _Found]) -> Callable[[_Thing], _Found]:
    """As `remembered`, for something too large to keep many of."""
    latest: list[tuple[_Thing, _Found]] = []

    def look_up(thing: _Thing) -> _Found:
        for known, found in latest:
            if known is thing:
                return found
        found = work_out(thing)
        latest.insert(0, (thing, found))
        del latest[LATEST_KEPT:]
        return found

    return look_up
