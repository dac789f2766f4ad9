"""A league's rows: its plan, its teams and its fixtures, and the sums kept so that standings open at once."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from pressbox.storage.compression import pack, shared_hand, unpacked
from pressbox.storage.database import Database, StorageError
from pressbox_rules.table.cards import Hand

Value = TypeVar("Value")
COLUMNS = "number, round, series, day, away, home, status, game, away_runs, home_runs"
NEXT_TOUCH = "(SELECT coalesce(max(touched), 0) + 1 FROM leagues)"
NO_END = 2**62  # later than any fixture
RECOUNT = "Recount the league to work its sums out again."


class DamagedLeagueError(StorageError):
    """One league's rows are not as they were written. Its games, and other leagues, may be sound."""


class Status(IntEnum):
    DUE = 0
    BEGUN = 1
    FINAL = 2
    SPARE = 3  # in a series, and played only if it is needed


class Match(Struct, frozen=True):
    """A fixture. Round 0 is the season, and the teams are counted from 0 in the league's order."""

    number: int
    round: int
    series: int
    day: int
    away: int
    home: int
    status: int = Status.DUE
    game: str | None = None
    away_runs: int = 0
    home_runs: int = 0

    @property
    def teams(self) -> tuple[int, int]:
        return self.away, self.home

    @property
    def winner(self) -> int | None:
        if self.status != Status.FINAL or self.away_runs == self.home_runs:
            return None
        return self.home if self.home_runs > self.away_runs else self.away


def list_leagues(database: Database, deleted: bool = False) -> list[tuple[int, str]]:
    """Ids and names, the one played last first."""
    return database.rows("SELECT id, name FROM leagues WHERE deleted = ? ORDER BY touched DESC", deleted)


def league_of(database: Database, game_id: str) -> int | None:
    query = "SELECT league FROM fixtures JOIN leagues ON id = league WHERE game = ? AND NOT deleted"
    return next((league for (league,) in database.rows(query, game_id)), None)


class LeagueRows:
    """In each statement, ?1 is the league."""

    def __init__(self, database: Database, league: int) -> None:
        self.database, self.id = database, league

    @classmethod
    def create(cls, database: Database, name: str, plan: object, entrants: Sequence[object]) -> "LeagueRows":
        with database.writing() as connection:
            query = f"INSERT INTO leagues VALUES (NULL, ?, {NEXT_TOUCH}, 0, ?)"
            rows = cls(database, connection.execute(query, (name, pack(plan))).lastrowid or 0)
            for team, entrant in enumerate(entrants):
                rows._write("INSERT INTO entrants VALUES (?1, ?, ?)", team, pack(entrant))
        return rows

    def _read(self, query: str, *values: object) -> list[Any]:
        return self.database.rows(query, self.id, *values)

    def _write(self, query: str, *values: object) -> None:
        self.database.run(query, self.id, *values)

    def _damaged(self, error: Exception, advice: str = "It has been left as it is.") -> StorageError:
        return DamagedLeagueError(
            f"The league {self.name} in {self.database.path} is damaged ({error}). {advice}"
        )

    def _opened(self, data: bytes, kind: type[Value], *advice: str) -> Value:
        try:
            return msgspec.json.decode(unpacked(data), type=kind)
        except (msgspec.MsgspecError, TypeError, ValueError) as error:
            raise self._damaged(error, *advice) from error

    @property
    def name(self) -> str:
        return str(self._read("SELECT name FROM leagues WHERE id = ?1")[0][0])

    def label(self, name: str, deleted: bool = False) -> None:
        self._write("UPDATE leagues SET name = ?2, deleted = ?3 WHERE id = ?1", name, deleted)

    def plan(self, kind: type[Value]) -> Value:
        return self._opened(self._read("SELECT plan FROM leagues WHERE id = ?1")[0][0], kind)

    def set_plan(self, plan: object) -> None:
        self._write("UPDATE leagues SET plan = ?2 WHERE id = ?1", pack(plan))

    def entrant(self, team: int, kind: type[Value]) -> Value:
        found = self._read("SELECT entrant FROM entrants WHERE league = ?1 AND team = ?", team)
        return self._opened(found[0][0] if found else b"", kind)

    def hand(self, digest: str) -> Hand:
        try:
            with self.database.reading() as connection:
                return shared_hand(connection, digest)
        except (msgspec.MsgspecError, ValueError) as error:
            raise self._damaged(error) from error

    def add(self, matches: Iterable[Match]) -> None:
        with self.database.writing() as connection:
            connection.executemany(
                f"INSERT INTO fixtures (league, {COLUMNS}, stale) VALUES ({'?, ' * 11}0)",
                ((self.id, *msgspec.structs.astuple(match)) for match in matches),
            )

    def _matches(self, source: str, where: str, *values: object) -> list[Match]:
        rows = self._read(f"SELECT {COLUMNS} FROM {source} WHERE league = ?1 AND {where}", *values)
        return [Match(*row) for row in rows]

    def matches(self, after: int = 0, limit: int = -1) -> list[Match]:
        return self._matches("fixtures", "number > ? ORDER BY number LIMIT ?", after, limit)

    def with_status(self, status: Status, limit: int = -1, team: int | None = None) -> list[Match]:
        source = "fixtures INDEXED BY fixtures_by_status"
        where = "status = ?2 AND (?3 IS NULL OR ?3 IN (away, home)) ORDER BY number LIMIT ?4"
        return self._matches(source, where, status, team, limit)

    def latest_final(self, through: int, team: int | None = None) -> Match | None:
        """The last in the schedule, up to that fixture, that is finished."""
        source = "fixtures INDEXED BY fixtures_by_status"
        where = (
            "status = ?2 AND number <= ?3 AND (?4 IS NULL OR ?4 IN (away, home)) ORDER BY number DESC LIMIT 1"
        )
        return next(iter(self._matches(source, where, Status.FINAL, through, team)), None)

    def count(self, status: Status) -> int:
        return int(self._read("SELECT count(*) FROM fixtures WHERE league = ?1 AND status = ?", status)[0][0])

    def of_team(
        self, team: int, after: int = 0, before: int = NO_END, last: int | None = None
    ) -> list[Match]:
        """In order, without spare games. With `last`, only that many, the latest that have been begun."""
        where = "{} = ?2 AND number > ?3 AND number < ?4 AND "
        where += "game IS NOT NULL" if last is not None else f"status != {Status.SPARE:d}"
        found = [
            match
            for side in ("away", "home")
            for match in self._matches(
                f"fixtures INDEXED BY fixtures_{side}",
                f"{where.format(side)} ORDER BY number DESC LIMIT ?5",
                *(team, after, before, -1 if last is None else last),
            )
        ]
        found.sort(key=lambda match: match.number)
        return found[-last:] if last else found

    @property
    def last_number(self) -> int:
        return int(self._read("SELECT coalesce(max(number), 0) FROM fixtures WHERE league = ?1")[0][0])

    def withdraw(self, after: int, round_: int) -> None:
        self._write("DELETE FROM fixtures WHERE league = ?1 AND number > ? AND round = ?", after, round_)

    def stale(self, limit: int = -1) -> list[Match]:
        """Those whose game has changed since it was counted."""
        return self._matches("fixtures INDEXED BY stale_fixtures", "stale ORDER BY number LIMIT ?", limit)

    def update(self, match: Match) -> None:
        self._write(
            "UPDATE fixtures SET status = ?2, game = ?3, away_runs = ?4, home_runs = ?5, stale = 0"
            " WHERE league = ?1 AND number = ?6",
            *(match.status, match.game, match.away_runs, match.home_runs, match.number),
        )

    def note_rain_out(self, match: Match) -> None:
        """So that the game goes back to its fixture if the rain is undone."""
        query = "INSERT OR REPLACE INTO rain_outs VALUES (?2, ?1, ?3, ?4, ?5)"
        self._write(query, match.game, match.number, *match.teams)

    def touch(self) -> None:
        self._write(f"UPDATE leagues SET touched = {NEXT_TOUCH} WHERE id = ?1")

    # The sums can all be worked out again from the games. Each has a kind, a team and a number.

    def sums(self, kind: str, team: int, number: int, shape: type[Value]) -> Value | None:
        query = "SELECT value FROM sums WHERE league = ?1 AND (kind, team, number) = (?, ?, ?)"
        found = self._read(query, kind, team, number)
        return self._opened(found[0][0], shape, RECOUNT) if found else None

    def latest_sums(self, kind: str, team: int, before: int, shape: type[Value]) -> Value | None:
        query = (
            "SELECT value FROM sums WHERE league = ?1 AND kind = ? AND team = ? AND number < ?"
            " ORDER BY number DESC LIMIT 1"
        )
        found = self._read(query, kind, team, before)
        return self._opened(found[0][0], shape, RECOUNT) if found else None

    def every_sum(self, kind: str, shape: type[Value], limit: int = -1) -> list[tuple[int, int, Value]]:
        """With the team and the number, the highest number first."""
        query = (
            "SELECT team, number, value FROM sums WHERE league = ?1 AND kind = ?"
            " ORDER BY number DESC, team LIMIT ?"
        )
        rows = self._read(query, kind, limit)
        return [(team, number, self._opened(data, shape, RECOUNT)) for team, number, data in rows]

    def set_sums(self, kind: str, team: int, number: int, value: object) -> None:
        self._write("INSERT OR REPLACE INTO sums VALUES (?1, ?, ?, ?, ?)", kind, team, number, pack(value))

    def drop_sums(self, kind: str, team: int, first: int, last: int = NO_END) -> None:
        query = "DELETE FROM sums WHERE league = ?1 AND kind = ? AND team = ? AND number BETWEEN ? AND ?"
        self._write(query, kind, team, first, last)

    def forget_sums(self) -> None:
        with self.database.writing():
            self._write("DELETE FROM sums WHERE league = ?1")
            self._write("UPDATE fixtures SET stale = 1 WHERE league = ?1 AND game IS NOT NULL")
