"""What carries from one league game to the next: rest, injuries, suspensions and regraded cards."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Protocol

from msgspec import Struct

from pressbox_rules.baseball.facts import Fact
from pressbox_rules.baseball.scoring import BoxScore
from pressbox_rules.baseball.teams import Player, Side
from pressbox_rules.table.cards import Club, Hand
from pressbox_rules.table.charts import Chart

# One team's notes, which only its game reads. They can always be worked out again from its games.
Ledger = Mapping[str, str]


class Fixture(Struct, frozen=True):
    """One game as it falls for one team. The record is the team's before it."""

    number: int  # of the team's games in this league, from 1
    wins: int = 0
    losses: int = 0
    series_game: int = 1  # from 1, in a run of games against one opponent
    playoff: bool = False  # a playoff round, or a best-of series on its own
    days_off: int = 0  # since the team's last game
    season_games: int = 0  # that the team has before any playoffs
    rules: frozenset[str] = frozenset()  # the optional ones that are on


class PlayedGame(Struct, frozen=True):
    """A finished game, with the cards that the team played it with."""

    side: Side
    facts: Sequence[Fact]
    box: BoxScore
    cards: Hand


class Readiness(Struct, frozen=True):
    """By player id. Each reason finishes a sentence, as in `is injured for 3 more games`."""

    absent: dict[str, str] = {}  # he may not play at all
    cannot_pitch: dict[str, str] = {}  # though he may bat or run
    cannot_start: dict[str, str] = {}  # as the pitcher
    notes: dict[str, str] = {}  # he may play, but there is something to know
    cards: Hand = {}  # in place of the club's, for this game
    ratings: dict[str, str] = {}  # the ruleset's team ratings, by id
    # They join the roster, each by the id of the absent man whose place he takes. `cards` has theirs.
    call_ups: dict[str, Player] = {}


class Carry(Protocol):
    def before(self, ledger: Ledger, club: Club, fixture: Fixture, charts: Mapping[str, Chart]) -> Readiness:
        """Who can play in this game. A team's first ledger is empty."""

    def after(
        self,
        ledger: Ledger,
        club: Club,
        fixture: Fixture,
        game: PlayedGame,
        charts: Mapping[str, Chart],
        chance: Random,
    ) -> tuple[Ledger, list[str]]:
        """The next ledger, and any news. `chance` is the same whenever this game is counted again."""


class NoCarry:
    """For a game whose book carries nothing."""

    def before(self, ledger: Ledger, club: Club, fixture: Fixture, charts: Mapping[str, Chart]) -> Readiness:
        return Readiness()

    def after(
        self,
        ledger: Ledger,
        club: Club,
        fixture: Fixture,
        game: PlayedGame,
        charts: Mapping[str, Chart],
        chance: Random,
    ) -> tuple[Ledger, list[str]]:
        return ledger, []
