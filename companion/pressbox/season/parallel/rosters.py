"""Sending a set-up to another process, with only the ids of the players whom it already has.

That is quicker, and it then uses its own copies of them, for which it has much cached.
"""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from pressbox_rules.baseball.teams import Player, Setup, Team


class SlimSetup(NamedTuple):
    bare: Setup  # with no players
    rosters: list[list[Player | str]]

    @classmethod
    def of(cls, setup: Setup, known: Sequence[Team]) -> "SlimSetup":
        """`known` are the two whole teams, which both processes have."""
        rosters: list[list[Player | str]] = [
            [one.id if whole.by_id.get(one.id) == one else one for one in today.players]
            for today, whole in zip(setup.teams, known, strict=True)
        ]
        away, home = (replace(team, players=()) for team in setup.teams)
        return cls(replace(setup, teams=(away, home)), rosters)

    def whole(self, known: Sequence[Team]) -> Setup:
        away, home = (
            replace(team, players=tuple([its.by_id[one] if isinstance(one, str) else one for one in roster]))
            for team, roster, its in zip(self.bare.teams, self.rosters, known, strict=True)
        )
        return replace(self.bare, teams=(away, home))
