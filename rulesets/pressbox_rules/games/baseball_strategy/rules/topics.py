"""The choices on which the rules consult the computer. `computer/scout.py` answers each."""

from collections.abc import Sequence

from msgspec import Struct

from pressbox_rules.baseball.facts import Play
from pressbox_rules.baseball.state import State
from pressbox_rules.table.table import Table


class Duel(Struct, frozen=True):
    """What the pitcher and the batter have to choose from in one turn."""

    state: State
    table: Table
    pitches: str  # as letters, best first
    swings: int  # the batter may call swings 1 to this one


class WhichPitch(Struct, frozen=True):
    duel: Duel
    options: int  # with real cards, one more than the pitches stands for a barred one


class WhichSwing(Struct, frozen=True):
    duel: Duel
    options: int  # with real cards, one more than the swings stands for a barred one


class WhichCall(Struct, frozen=True):
    duel: Duel
    calls: Sequence[str]  # each is weighed only once those before it have been passed over


class WhoRuns(Struct, frozen=True):
    duel: Duel
    call: str  # the options are the attempts that this call leaves open


class WhoTries(Struct, frozen=True):
    """The first option is to hold. Each other is a runner: the base he began on, and his speed."""

    hit: Play
    runners: Sequence[tuple[int, str]]


class BarredPitch(Struct, frozen=True):
    result: Play | None  # the options are to take it, and to pitch again


class NoResult(Struct, frozen=True):
    result: Play  # the options are to let it stand, and to cancel it
