"""Reading the photos, scans and PDFs that were picked for an import, in the background."""

import threading
from collections.abc import Generator, Sequence
from concurrent.futures import CancelledError, Future, wait
from pathlib import Path
from typing import TYPE_CHECKING

from pressbox.devices.card_reader import CardReader
from pressbox.errors import PressboxError
from pressbox.teams.cards.pile import Pile
from pressbox.teams.cards.reader import MOST_FILES
from pressbox.ui.dialogs.progress import Progress

if TYPE_CHECKING:
    from pressbox.teams.cards.pictures import ScannedCard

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

    @property
    def words(self) -> str:
        return f", page {min(self.done + 1, self.count)} of {self.count}" if self.count > 1 else ""


def read_pictures(reader: CardReader, paths: Sequence[Path], pile: Pile) -> Generator[Progress, None, None]:
    """Adds their cards to the pile. One that cannot be read is left out, so that it costs no other."""
    if len(paths) > MOST_FILES:
        raise PressboxError(f"More than the limit of {MOST_FILES} files at once.")
    for number, path in enumerate(paths):
        pages, notes = _Pages(), list[str]()
        reading = reader.later(reader.read_file, path, pile.ruleset, pages.report, notes)
        which = f"\nFile {number + 1} of {len(paths)}" if len(paths) > 1 else ""
        try:
            while not wait([reading], WAIT_SECONDS).done:
                yield f"{path.name}{pages.words}{which}", (number + pages.done / pages.count) / len(paths)
        finally:
            pages.stopped.set()
        troubles = [*_add_cards(reading, pile), *(note for note in notes if LEFT_OUT in note)]
        pile.left_out += [words.replace(str(path), path.name) for words in troubles]


def _add_cards(reading: "Future[list[ScannedCard]]", pile: Pile) -> list[str]:
    """Gives the reasons why the file, or any card in it, was refused."""
    try:
        cards = reading.result()
    except PressboxError as error:
        return [str(error)]
    troubles = []
    for card in cards:
        try:
            pile.add(card)
        except PressboxError as error:
            troubles.append(f"{card.place}: {card.name} was left out. {error}")
    return troubles
