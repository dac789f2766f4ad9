"""Cards laid under the camera, read in the background. One counts when two pictures of it agree."""

from collections import deque
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from pressbox.devices.card_reader import Backlog, CardReader
from pressbox.devices.events import Laid
from pressbox.errors import PressboxError
from pressbox_rules.table.ruleset import Ruleset

if TYPE_CHECKING:
    from pressbox.teams.cards.pictures import ScannedCard

MOST_UNPAIRED = 8
SLIDE_IT = "Now slide it an inch, for a second look."


class Look(NamedTuple):
    """One picture, and what was read in it or else why nothing was."""

    laid: Laid
    card: "ScannedCard | None"
    trouble: str = ""


class Scan:
    """Use it from one thread. `unpaired` are the cards that have been read only once."""

    def __init__(self, reader: CardReader, ruleset: Ruleset) -> None:
        self._reader, self._ruleset = reader, ruleset
        self.pictures: Backlog[list[ScannedCard]] = Backlog(reader)
        self.unpaired: deque[Look] = deque(maxlen=MOST_UNPAIRED)
        self._firsts: deque[Laid] = deque(maxlen=MOST_UNPAIRED)

    def add(self, laid: Laid) -> bool:
        """Whether it looks like a card's second picture. Only its reading can say for sure."""
        self.pictures.add(laid, self._reader.read_picture, self._ruleset)
        first = self.first_of(laid)
        if first:
            self._firsts.remove(first)
        is_second = bool(first and first.lies_apart_from(laid))
        if not is_second:
            self._firsts.append(laid)
        return is_second

    def first_of(self, laid: Laid) -> Laid | None:
        """The earlier picture of the same card, if that card has had only one."""
        return next(filter(laid.shows_same_card, reversed(self._firsts)), None)

    def news(self) -> Iterator[Look]:
        """Each card that now has two pictures, and each picture that could not be read."""
        while self.pictures.has_news:
            laid, reading = self.pictures.pop()
            try:
                card = reading.result()[0]
            except PressboxError as error:
                yield Look(laid, None, str(error))
            else:
                if both := self._paired(laid, card):
                    yield Look(laid, both)

    def _paired(self, laid: Laid, card: "ScannedCard") -> "ScannedCard | None":
        """Two pictures from one place would have the same glare, so the later one replaces the earlier."""
        from pressbox.teams.cards.pictures import agreed

        for at, earlier in reversed(list(enumerate(self.unpaired))):
            assert earlier.card
            if both := agreed(earlier.card, card):
                del self.unpaired[at]
                if laid.lies_apart_from(earlier.laid):
                    return both
                break
        self.unpaired.append(Look(laid, card))
        return None
