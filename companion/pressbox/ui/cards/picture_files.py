"""Reading the photos, scans and PDFs that were picked for an import, in the background."""

import threading
from collections.abc import Generator, Sequence
from concurrent.futures import CancelledError, wait
from pathlib import Path

from pressbox.devices.card_reader import CardReader
from pressbox.errors import PressboxError
from pressbox.teams.cards.pile import Pile
from pressbox.teams.cards.reader import MOST_FILES
from pressbox.ui.dialogs.progress import Progress
from pressbox.wording import counted

WAIT_SECONDS = 0.05
LEFT_OUT = "left out"  # the reader's other notes are of doubts, which are about to be settled


class _Pages:
    """How far the reader's thread has got with one file. Once `stopped`, it gives up at the next page."""

    def __init__(self) -> None:
        self.done, self.count, self.stopped = 0, 1, threading.Event()

    def report(self, done: int, count: int) -> None:
        if self.stopped.is_set():
            raise CancelledError
        self.done, self.count = done, max(count, 1)


def read_pictures(reader: CardReader, paths: Sequence[Path], pile: Pile) -> Generator[Progress, None, None]:
    """Adds their cards to the pile. Raises PressboxError at the first file that cannot be read."""
    if len(paths) > MOST_FILES:
        raise PressboxError(f"More than the limit of {MOST_FILES} files at once.")
    for number, path in enumerate(paths):
        pages, notes = _Pages(), list[str]()
        reading = reader.later(reader.read_file, path, pile.ruleset, pages.report, notes)
        try:
            while not wait([reading], WAIT_SECONDS).done:
                page = (
                    f", page {min(pages.done + 1, pages.count)} of {pages.count}" if pages.count > 1 else ""
                )
                words = f"{path.name}{page}\n{counted(len(pile.cards), 'card')} so far"
                yield words, (number + pages.done / pages.count) / len(paths)
        finally:
            pages.stopped.set()
        for card in reading.result():
            pile.add(card)
        pile.notes += [note for note in notes if LEFT_OUT in note]
