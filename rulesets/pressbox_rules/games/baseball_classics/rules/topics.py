"""The choices on which the rules consult the computer. `computer/scout.py` answers each."""

from collections.abc import Sequence

from msgspec import Struct

from pressbox_rules.baseball.facts import Play
from pressbox_rules.baseball.teams import Position, Side
from pressbox_rules.games.baseball_classics.rules.orders import Bases, Plan


class Race(Struct, frozen=True):
    """One runner's try for a base beyond where the play has left him. He may hold, or go."""

    play: Play
    start: int  # the base that he began the play on
    colour: str | None  # his column of the running table, if it is known
    trailing: bool = False  # he follows the throw for a runner ahead of him


class Concede(Struct, frozen=True):
    race: Race  # the defence may throw for him, or let him have the base


class WhoSteals(Struct, frozen=True):
    slowed: bool


class ThrowAt(Struct, frozen=True):
    group: Bases
    slowed: bool


class WhichBunt(Struct, frozen=True):
    kinds: Sequence[Plan]


class WhomToWatch(Struct, frozen=True):
    bases: Sequence[int]


class SecretCall(Struct, frozen=True):
    side: Side


class LeaveIn(Struct, frozen=True):
    position: Position
