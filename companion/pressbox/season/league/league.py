"""An open league. Its sums follow the saved games: a game that changes is taken out and counted again."""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from pressbox.errors import PressboxError
from pressbox.season.league import history, lines, playoffs
from pressbox.season.league.lines import Lines
from pressbox.season.league.plan import Entrant, Plan
from pressbox.season.league.standings import Standing, ranked
from pressbox.storage import DamagedError, Game, StorageError, Store
from pressbox.storage.leagues import LeagueRows, Match, Status
from pressbox_rules.baseball.facts import is_no_game
from pressbox_rules.baseball.scoring import BoxScore
from pressbox_rules.baseball.scoring.book import keep_book
from pressbox_rules.baseball.scoring.box import box_of
from pressbox_rules.baseball.teams import Player
from pressbox_rules.games import find_ruleset, playable_ids
from pressbox_rules.table.cards import Club
from pressbox_rules.table.ruleset import Ruleset

# The kinds of sums.
RECORD, TOTALS = "record", "totals"  # numbered 0, or 1 for the playoffs
LINES, LEDGER, NEWS = "lines", "ledger", "news"  # numbered by fixture
CALL_UPS = "call-ups"
DAMAGED = "damaged"  # a mark on a fixture whose game would not open
AT_ONCE = 10  # games counted in one transaction


@dataclass(frozen=True)
class Scored:
    game: Game
    box: BoxScore
    lines: tuple[Lines, Lines]


def scored(game: Game) -> Scored:
    moments = game.moments()
    book = keep_book(game.setup, game.facts, [*(moment.before for moment in moments), game.state])
    box = box_of(book)
    return Scored(game, box, lines.game_lines(book, box))


class League:
    """Call `settle` before reading anything that depends on results."""

    def __init__(self, store: Store, league_id: int) -> None:
        self.store, self.id = store, league_id
        self.rows = LeagueRows(store.database, league_id)
        self.plan = self.rows.plan(Plan)
        if not self.plan.rules_version and self.playable:
            self.plan = replace(self.plan, rules=self.ruleset.in_force(self.plan.rules, version=0))
        self._entrants: dict[int, Entrant] = {}
        self._clubs: dict[int, Club] = {}

    @property
    def name(self) -> str:
        return self.rows.name

    @cached_property
    def ruleset(self) -> Ruleset:
        """Only playing needs it. It raises RulesError if the game is a plug-in that has gone."""
        return find_ruleset(self.plan.ruleset)

    @property
    def playable(self) -> bool:
        return self.plan.ruleset in playable_ids()

    @property
    def game_name(self) -> str:
        """The name of the game that it is played with, or its id if the game is no longer installed."""
        return self.ruleset.name if self.playable else self.plan.ruleset

    @property
    def teams(self) -> range:
        return range(len(self.plan.members))

    def short(self, team: int) -> str:
        return self.plan.members[team].short

    def entrant(self, team: int) -> Entrant:
        if team not in self._entrants:
            self._entrants[team] = self.rows.entrant(team, Entrant)
        return self._entrants[team]

    def club(self, team: int) -> Club:
        """The team and its cards, as they were when the league began."""
        if team not in self._clubs:
            entrant = self.entrant(team)
            self._clubs[team] = Club(entrant.team, self.rows.hand(entrant.hand), entrant.named)
        return self._clubs[team]

    def call_ups(self, team: int) -> dict[str, Player]:
        """The players who have joined the team since the league began."""
        return self.rows.sums(CALL_UPS, team, 0, dict[str, Player]) or {}

    def follow(self, team: int | None) -> None:
        plan = replace(self.plan, mine=team)
        self.rows.set_plan(plan)
        self.plan = plan

    def use_book_rest(self, wanted: bool) -> None:
        """In a season as played. What carries over is then worked out afresh, from the first game."""
        plan = replace(self.plan, book_rest=wanted)
        with self.store.database.writing():
            self.rows.set_plan(plan)
            for team in self.teams:
                self.rows.drop_sums(LEDGER, team, 0)
                self.rows.drop_sums(NEWS, team, 0)
        self.plan = plan

    def match(self, number: int) -> Match:
        found = self.rows.matches(number - 1, 1) if 0 < number <= self.rows.last_number else []
        if not found or found[0].number != number:
            raise PressboxError(f"{self.name} has no game {number}. Its last is {self.rows.last_number}.")
        return found[0]

    def next_match(self, team: int | None = None) -> Match | None:
        """The first match that has not been begun."""
        return next(iter(self.rows.with_status(Status.DUE, 1, team)), None)

    def up_next(self, team: int | None = None) -> Match | None:
        """The first match that is not over."""
        firsts = (
            one for status in (Status.BEGUN, Status.DUE) for one in self.rows.with_status(status, 1, team)
        )
        return min(firsts, key=lambda match: match.number, default=None)

    def my_next(self) -> Match | None:
        """The next of the team that the player follows, while it has one."""
        return self.up_next(self.plan.mine) or self.up_next()

    def standings(self, postseason: bool = False) -> list[Standing]:
        """The best first."""
        kept = {
            team: one for team, stage, one in self.rows.every_sum(RECORD, Standing) if stage == postseason
        }
        every = {team: kept.get(team) or Standing(team) for team in self.teams}
        if self.plan.real_results and not postseason:
            history.add_results(self.rows, self.plan, every)
        return ranked(list(every.values()))

    def real_records(self) -> dict[int, Standing]:
        """By team, on the date that it has reached. Only a season as played has any."""
        return history.real_records(self.rows, self.plan) if self.plan.real_results else {}

    def totals(self, team: int, postseason: bool = False) -> Lines:
        return self.rows.sums(TOTALS, team, postseason, Lines) or {}

    def series(self) -> list[playoffs.Series]:
        return playoffs.drawn(self.rows, self.plan)

    @property
    def champion(self) -> int | None:
        if self.plan.rounds:
            return next((one.winner for one in self.series() if one.round == self.plan.rounds), None)
        unfinished = self.rows.with_status(Status.DUE, 1) or self.rows.with_status(Status.BEGUN, 1)
        return None if unfinished else self.standings()[0].team

    def doubts(self) -> list[str]:
        """Warnings of damaged games, and of playoff rounds begun before a correction changed their teams."""
        drawn = self.series()
        doubts = [
            f"Game {number} is damaged, so it is not counted. Delete it to play it again."
            for _, number, _ in self.rows.every_sum(DAMAGED, bool)
        ]
        for round_ in sorted({one.round for one in drawn}):
            pairs = playoffs.earned(self.rows, self.plan, self.standings(), round_) or []
            if set(map(frozenset, pairs)) != {frozenset(one.teams) for one in drawn if one.round == round_}:
                name = self.plan.round_words(round_)
                doubts.append(f"Results have changed since the {name} began. Delete its games to redraw it.")
        return doubts

    def draw_playoffs(self) -> None:
        if self.plan.rounds:
            playoffs.draw(self.rows, self.plan, self.standings())

    def settle(self) -> None:
        for _ in self.settling():
            pass

    def settling(self) -> Iterator[None]:
        """Counts the games that have changed, pausing after every few."""
        while self.rows.stale(1):
            with self.store.database.writing():
                for match in self.rows.stale(AT_ONCE):
                    self.count(match, self.load(match))
                if not self.rows.stale(1):
                    self.draw_playoffs()
            yield

    def load(self, match: Match, whole: bool = True) -> Game | None:
        """The match's game, if it has one. A damaged game gives None, so that the league still opens."""
        try:
            return self.store.load(match.game, whole) if match.game else None
        except StorageError as error:
            if isinstance(error, DamagedError) or isinstance(error.__cause__, sqlite3.Error):
                raise  # the fault is the file's or the disk's, and the game may be sound
            return None

    def count(self, match: Match, game: Game | None, known: Scored | None = None) -> Scored | None:
        """Counts the game in place of whatever was counted for the match. It needs an open transaction.

        `known` is that game, if it has been scored already.
        """
        if game and is_no_game(game.facts):  # it stays among the past games, and the match is due again
            self.rows.note_rain_out(match)
            match, game = replace(match, game=None), None
        for team in match.teams:
            if (old := self.rows.sums(LINES, team, match.number, Lines)) is not None:
                self._add(match, team, old, -1)
                self.rows.drop_sums(LINES, team, match.number, match.number)
        if match.game and not game:
            self.rows.set_sums(DAMAGED, 0, match.number, True)
        else:
            self.rows.drop_sums(DAMAGED, 0, match.number, match.number)
        result = (known or scored(game)) if game and game.state.over else None
        if result or match.status == Status.FINAL:
            for team in match.teams:
                self.rows.drop_sums(LEDGER, team, match.number)
                self.rows.drop_sums(NEWS, team, match.number)
        away, home = game.state.score if game else (0, 0)
        unfinished = Status.BEGUN if match.game else Status.DUE
        match = replace(match, status=Status.FINAL if result else unfinished, away_runs=away, home_runs=home)
        self.rows.update(match)
        if result:
            for team, its, roster in zip(match.teams, result.lines, result.game.setup.teams, strict=True):
                self.rows.set_sums(LINES, team, match.number, its)
                self._add(match, team, its, +1)
                if new := roster.by_id.keys() - self.entrant(team).team.by_id.keys():
                    joined = self.call_ups(team) | {one: roster.by_id[one] for one in sorted(new)}
                    self.rows.set_sums(CALL_UPS, team, 0, joined)
        return result

    def _add(self, match: Match, team: int, its: Lines, sign: int) -> None:
        stage = self.plan.is_postseason(match.round)
        record = self.rows.sums(RECORD, team, stage, Standing) or Standing(team)
        totals = self.totals(team, stage)
        record.count(match, sign)
        lines.add(totals, its, sign)
        self.rows.set_sums(RECORD, team, stage, record)
        self.rows.set_sums(TOTALS, team, stage, totals)
