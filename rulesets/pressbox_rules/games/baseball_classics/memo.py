"""A cache for what is worked out from a card or a chart, which never change but cannot be hashed."""

from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

T = TypeVar("T")
MOST = 1500  # about a season's cards


class Memo(Generic[T]):
    """Of a function whose first argument is such a thing. Holding it keeps its id its own."""

    def __init__(self, work: Callable[..., T]) -> None:
        self._work = work
        self._known: dict[tuple[int, tuple[Hashable, ...]], tuple[object, T]] = {}

    def __call__(self, thing: Any, *rest: Hashable) -> T:
        if (known := self._known.get((id(thing), rest))) is None:
            if len(self._known) >= MOST:
                self._known.clear()
            known = self._known[id(thing), rest] = thing, self._work(thing, *rest)
        return known[1]
