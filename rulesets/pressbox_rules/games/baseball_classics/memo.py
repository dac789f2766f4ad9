"""A cache for what is worked out from a card or a chart, which never change but cannot be hashed."""

from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")
MOST = 2000  # a season's cards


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
