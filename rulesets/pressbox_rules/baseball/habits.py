"""How a real team and its players were used, for the computer to manage them alike. None means unknown.

They are saved with every game, by position and not by name, so a new figure goes at the end.
"""

from msgspec import Struct


class PlayerHabits(Struct, frozen=True, array_like=True, omit_defaults=True, cache_hash=True):
    steals: float | None = None  # bases stolen for each time on first
    bunts: float | None = None  # sacrifice bunts a plate appearance
    intentional_walks: float | None = None  # received, a plate appearance
    pinch_runs: float | None = None  # for each of his team's games, as are `reliefs` and `saves`
    runs_allowed: float | None = None  # in nine innings
    reliefs: float | None = None
    relief_outs: float | None = None  # in his usual outing
    saves: float | None = None
    start_outs: float | None = None
    complete_games: float | None = None  # the share of his starts


class TeamHabits(Struct, frozen=True, array_like=True, omit_defaults=True):
    intentional_walks: float | None = None  # given, as a multiple of its league's rate
    relievers: float | None = None  # for a game, as are the pinch men and the saves
    league_complete_games: float | None = None
    pinch_hitters: float | None = None  # for men other than the pitcher
    pinch_runners: float | None = None
    closers_saves: float | None = None  # those of the man who had the most
    fewest_batters: float | None = None  # that a reliever must face, unless he ends an inning
