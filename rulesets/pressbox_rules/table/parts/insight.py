"""What a game shows beside the play: ratings, the pitcher's arm, and the card that decided it.

Only screens ask, so none of it costs a replay any time. Nothing here may put a question to the table.
"""

from typing import Literal, NamedTuple

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.table.cards import Card
from pressbox_rules.table.table import Table

Grade = Literal["good", "fair", "poor", ""]


class Rating(NamedTuple):
    """One cell of a table of players. `text` and `grade` are empty if the card has not been read."""

    heading: str
    text: str = ""
    grade: Grade = ""


class Arm(NamedTuple):
    left: float | None  # from 1 when he is fresh to 0 when he is spent; None if that is not known
    words: str = ""


class Insight:
    """A game overrides what it has to show. As it stands, no one has a rating and no one tires."""

    def batter(self, player: Player, card: Card, position: Position) -> tuple[Rating, ...]:
        """Up to four, under the same headings for everyone. He may have no `position` in the field."""
        return ()

    def pitcher(self, player: Player, card: Card) -> tuple[Rating, ...]:
        """Up to four, under the same headings for every pitcher."""
        return ()

    def fielder(self, player: Player, card: Card, position: Position) -> str:
        """His one rating that matters there, in up to seven characters."""
        return ""

    def runner(self, player: Player, card: Card) -> str:
        """His one rating that matters on the bases, in up to seven characters."""
        return ""

    def arm(self, state: State, table: Table) -> Arm:
        """What the man on the mound has left."""
        return Arm(None)
