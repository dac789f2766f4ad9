"""Rounding a team's cards in turn, so that each makes up a little of what the earlier ones missed by.

Those who played most go first. A card's `weight` is how often it is read in a season.
"""

from collections import defaultdict

from pressbox_rules.cardmaker.scales import clamp


class Rounder:
    """Keeps what the team is owed of each result."""

    def __init__(self) -> None:
        self._owed: defaultdict[str, float] = defaultdict(float)

    def aim(self, result: str, wanted: float, weight: float, most: float) -> float:
        """What is wanted of this card, moved by at most `most` towards settling the debt."""
        return wanted + clamp(self._owed[result] / weight, -most, most) if weight else wanted

    def note(self, result: str, wanted: float, given: float, weight: float) -> None:
        self._owed[result] += (wanted - given) * weight

    def count(self, result: str, wanted: float, weight: float, room: int, most: float = 0.5) -> int:
        """The whole number to give, up to `room`, with the difference noted."""
        count = max(min(round(self.aim(result, wanted, weight, most)), room), 0)
        self.note(result, wanted, count, weight)
        return count


class Quota:
    """Says, line by line, which of a card's lines get a mark, such as a double play.

    A line's `ways` are the rolls of the dice that find it. At most one is carried to the next card.
    """

    def __init__(self) -> None:
        self._owed, self._weight = 0.0, 1

    def open(self, ways: float, weight: int) -> None:
        """Begin a card on which this many ways should have the mark."""
        carried = clamp(self._owed * self._weight / weight, -1, 1)
        self._owed, self._weight = ways + carried, weight

    def takes(self, ways: float) -> bool:
        """Whether a line of this many ways gets the mark, which it does if half of them are owed."""
        if self._owed < ways / 2:
            return False
        self._owed -= ways
        return True
