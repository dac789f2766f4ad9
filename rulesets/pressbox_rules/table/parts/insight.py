"""What a game shows beside the play: ratings, the pitcher's arm, and the card that decided it.

Only screens ask, so none of it costs a replay any time. Nothing here may put a question to the table.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple

from pressbox_rules.baseball.narration import ordinal
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.table.cards import Card, Origin
from pressbox_rules.table.parts.layout import Column
from pressbox_rules.table.table import Table

Grade = Literal["good", "fair", "poor", ""]
ROLE = "Role"  # the heading of a rating that says whether he starts or relieves


class Rating(NamedTuple):
    """One cell of a table of players. All but the heading is empty if the card has not been read."""

    heading: str
    text: str = ""
    grade: Grade = ""
    tone: str = ""  # where the rating is itself a colour


class Arm(NamedTuple):
    left: float | None  # from 1 when he is fresh to 0 when he is tired; None if that is not known
    words: str = ""


class Lit(NamedTuple):
    """A column of a card, with the index and the origin of the entry that the dice point to."""

    column: Column
    row: int
    origin: Origin


class Insight:
    """A game overrides what it has to show. As it stands, no one has a rating and no one tires.

    A play shows the last card that it turned to, or the last of the `result_charts`, or else its last chart.
    """

    result_charts: Collection[str] = ()

    def under(self, rules: frozenset[str]) -> "Insight":
        """For a game with those optional rules on, where they bring other ratings into play."""
        return self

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

    def reminders(self, state: State, table: Table) -> Sequence[str] | None:
        """The game's notes, less what the ratings and the arm say, most pressing first. None keeps all."""
        return None

    def column(self, player: Player, card: Card, key: str) -> Lit | None:
        """The column round a cell that a rule has named to `table.turn_to`."""
        return None


def graded(heading: str, text: str | None, good: Collection[str], poor: Collection[str]) -> Rating:
    """Any text that is neither good nor poor is fair."""
    if not text:
        return Rating(heading)
    if text in good:
        return Rating(heading, text, "good")
    return Rating(heading, text, "poor" if text in poor else "fair")


def at_position(player: Player, card: Card, keys: Mapping[Position, str], position: Position) -> str | None:
    """His rating at that position. A man who is not in the field shows that of his main position."""
    if position in keys:
        return card.cells.get(keys[position])
    rated = (place for place in (*player.positions, *keys) if keys.get(place) in card.cells)
    return next((card.cells[keys[place]] for place in rated), None)


def lit_at(column: Column, card: Card, key: str) -> Lit:
    """For a column whose entries are the card's own cells."""
    cell = card.cell(key)
    return Lit(
        column, [entry.key for entry in column.entries].index(key), cell.origin if cell else card.origin
    )


def outs_from_now(state: State, outs: int) -> str:
    """When the team in the field will have made that many more: `after the 8th`, or `in the 9th`."""
    innings, odd_outs = divmod(state.outs + outs, 3)
    if odd_outs or not innings:
        return f"in the {ordinal(state.inning + innings)}"
    return f"after the {ordinal(state.inning + innings - 1)}"
