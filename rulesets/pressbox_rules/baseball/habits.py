"""How a real team and its players were used, for the computer to manage them alike. None is not known.

They are saved with every game, by position and not by name, so a new figure goes at the end.
"""

from msgspec import Struct


class PlayerHabits(Struct, frozen=True, array_like=True, omit_defaults=True):
    steal_tries: float | None = None  # for each single, walk and time hit by a pitch
    steal_success: float | None = None  # the share of his tries
    sacrifices: float | None = None  # a plate appearance
    intentional_walks: float | None = None  # received, a plate appearance


class TeamHabits(Struct, frozen=True, array_like=True, omit_defaults=True):
    """Each is for a game."""

    intentional_walks: float | None = None  # given
