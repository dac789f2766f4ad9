"""Cards. Every ruleset's card is a flat set of named cells, ratings included."""

from enum import StrEnum
from typing import Protocol

from msgspec import Struct

from pressbox_rules.baseball.teams import Team


class Origin(StrEnum):
    RULEBOOK = "rulebook"
    HOUSE = "house"
    OWNER = "owner"


class Cell(Struct, frozen=True):
    text: str
    origin: Origin


class CellForm(Protocol):
    def parse(self, text: str) -> str:
        """A cell's text as Pressbox keeps it. Raises RulesError."""


class Card(Struct, frozen=True, omit_defaults=True):
    """A cell that is missing is one the player reads off the printed card."""

    cells: dict[str, str] = {}
    origin: Origin = Origin.OWNER
    owned: frozenset[str] = frozenset()  # cells the owner entered, whatever the rest are
    house: frozenset[str] = frozenset()  # and Pressbox's stand-ins on a card that is otherwise the book's

    def cell(self, key: str) -> Cell | None:
        if key not in self.cells:
            return None
        origin = Origin.OWNER if key in self.owned else Origin.HOUSE if key in self.house else self.origin
        return Cell(self.cells[key], origin)

    def learn(self, key: str, text: str) -> "Card":
        return Card(self.cells | {key: text}, self.origin, self.owned | {key}, self.house)


Hand = dict[str, Card]  # one team's cards, by player id


class Club(Struct, frozen=True):
    """A team with its cards. Cells learned for one that is not `named` last for one game."""

    team: Team
    cards: Hand
    named: bool = True
