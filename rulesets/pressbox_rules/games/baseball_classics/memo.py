"""A cache for what is worked out from a card or a chart, which never change but cannot be hashed."""

from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")
MOST = 2000  # a season's cards


def for_the_latest(work: Callable[[Any], T]) -> Callable[[Any], T]:
    """For a chart, or a set of charts, of which only one or two are in use at a time."""
    latest: list[tuple[object, T]] = []

    def look_up(thing: Any) -> T:
        for known, found in latest:
            if known is thing:
                return found
        latest[:] = [(thing, found := work(thing)), *latest[:2]]
        return found

    return look_up


def memo(work: Callable[..., T]) -> Callable[..., T]:
    """Of a function whose first argument is such a thing. Holding it keeps its id its own."""
    known: dict[object, tuple[object, T]] = {}

    def look_up(thing: Any, *rest: object) -> T:
        if (found := known.get((id(thing), rest))) is None:
            if len(known) >= MOST:
                known.clear()
            found = known[id(thing), rest] = thing, work(thing, *rest)
        return found[1]

    return look_up
