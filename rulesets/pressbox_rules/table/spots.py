"""The places that a play is read from, kept so that a screen can show them."""

from typing import NamedTuple

from pressbox_rules.baseball.teams import Player, Side


class CardSpot(NamedTuple):
    side: Side
    player: Player
    key: str  # of the cell that the dice point to


class ChartSpot(NamedTuple):
    chart: str
    column: str
    row: str


Spot = CardSpot | ChartSpot
