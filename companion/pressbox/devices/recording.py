"""What a camera source finds, and the pace at which a recording gives it to the game."""

import threading
from collections.abc import Callable, Iterator

from pressbox.devices.events import Shown, Wanted
from pressbox_vision import Throw

Found = Throw | Shown


class Playback:
    """A throw waits for a roll, and a card for a question that it may answer. Nothing is skipped."""

    def __init__(self, pace: float, stopping: threading.Event) -> None:
        self.wanted = Wanted()
        self._pace, self._stopping, self._changed = pace, stopping, threading.Condition()
        self._served, self._begun = 0, False
        self._waiting: list[Found | None] = []  # what is next, once it has been seen; None is the end
        self._unheard = False  # a card may change the question, so nothing follows it until it is heard

    def want(self, wanted: Wanted, heard: bool = False) -> None:
        with self._changed:
            self.wanted, self._unheard = wanted, self._unheard and not heard
            self._changed.notify_all()

    @property
    def is_due(self) -> bool:
        with self._changed:
            wanted = self.wanted
            if self._unheard:
                return False
            if wanted.fresh and wanted.ticket != self._served:
                return True
            return wanted.cards and all(
                isinstance(found, Shown) and not wanted.not_yet.issuperset(found.codes)
                for found in self._waiting
            )

    def run(self, recording: Iterator[Found], report: Callable[[int, Found | None], None]) -> None:
        """Until it has reported the end, or is stopped."""
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self.is_due or self._stopping.is_set())
            if self._stopping.wait(self._pace if self._begun else 0):
                return
            if self.is_due and not self._waiting:
                self._waiting = [next(recording, None)]
            with self._changed:
                if not self.is_due or not self._waiting:
                    continue
                found = self._waiting.pop()
                report(self.wanted.ticket, found)
                self._begun, self._unheard = True, isinstance(found, Shown)
                if not self._unheard:
                    self._served = self.wanted.ticket
            if found is None:
                return
