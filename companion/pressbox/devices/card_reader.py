"""Reading printed cards on a thread of its own. Nothing that it needs is loaded until the first one."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pressbox.devices.events import Laid
from pressbox_rules.errors import RulesError
from pressbox_rules.table.ruleset import Ruleset

if TYPE_CHECKING:
    from pressbox.teams.cards.pictures import ScannedCard

Result = TypeVar("Result")
MOST_WAITING = 100  # pictures, each a JPEG of well under a megabyte


def decoded(jpeg: bytes) -> Any:
    """A picture, blue first, or None if it is damaged."""
    import cv2
    import numpy as np

    return cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR) if jpeg else None


class CardReader:
    """Each read takes seconds, so give it to `later`. One at a time keeps the memory low."""

    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1, "card reader")

    def later(self, work: Callable[..., Result], *arguments: object) -> Future[Result]:
        return self._worker.submit(work, *arguments)

    def read_picture(self, jpeg: bytes, ruleset: Ruleset) -> "list[ScannedCard]":
        from pressbox.teams.cards import pictures

        return pictures.read_picture(decoded(jpeg), ruleset)

    def read_file(
        self, path: Path, ruleset: Ruleset, progress: Callable[[int, int], None], notes: list[str]
    ) -> "list[ScannedCard]":
        from pressbox.teams.cards import pictures

        return pictures.read_file(path, ruleset, progress, notes)

    def known_name(self, jpeg: bytes, names: Sequence[str]) -> str | None:
        from pressbox.teams.cards import pictures

        return pictures.known_name(decoded(jpeg), names)


class Backlog(Generic[Result]):
    """Pictures that wait to be read, or whose readings wait to be taken, in the order that they came."""

    def __init__(self, reader: CardReader) -> None:
        self._reader = reader
        self._waiting: deque[tuple[Laid, Future[Result]]] = deque()

    def __len__(self) -> int:
        return len(self._waiting)

    @property
    def has_news(self) -> bool:
        return bool(self._waiting) and self._waiting[0][1].done()

    def add(self, laid: Laid, read: Callable[[bytes, Any], Result], given: object) -> None:
        if len(self) >= MOST_WAITING:
            raise RulesError("That card was not taken. Let the reading catch up, then lay it down again.")
        self._waiting.append((laid, self._reader.later(read, laid.jpeg, given)))

    def pop(self) -> tuple[Laid, Future[Result]]:
        return self._waiting.popleft()

    def clear(self) -> None:
        while self._waiting:
            self._waiting.pop()[1].cancel()
