"""The SQLite file: its schema, its transactions, and its failures in plain words."""

import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from pressbox.errors import PressboxError

# The file's user_version is how many of these it has had. Add to the end; never edit one.
MIGRATIONS = (
    """
    CREATE TABLE games (
        id TEXT PRIMARY KEY, header BLOB NOT NULL, crc INTEGER NOT NULL, held BLOB,
        entries INTEGER NOT NULL, touched INTEGER NOT NULL, over INTEGER NOT NULL, summary BLOB NOT NULL);
    CREATE INDEX games_by_time ON games (touched);
    CREATE INDEX unfinished_games ON games (touched) WHERE NOT over;
    CREATE TABLE log (
        game TEXT NOT NULL, number INTEGER NOT NULL, entry BLOB NOT NULL, crc INTEGER NOT NULL,
        PRIMARY KEY (game, number)) WITHOUT ROWID;
    CREATE TABLE cells (
        ruleset TEXT, team TEXT, player TEXT, key TEXT, text TEXT NOT NULL,
        PRIMARY KEY (ruleset, team, player, key)) WITHOUT ROWID;
    CREATE TABLE faces (
        die TEXT, face INTEGER, times INTEGER NOT NULL, PRIMARY KEY (die, face)) WITHOUT ROWID
    """,
    """
    ALTER TABLE games ADD COLUMN quick INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN hands TEXT NOT NULL DEFAULT '';
    CREATE INDEX own_games ON games (touched) WHERE NOT quick AND NOT deleted;
    CREATE TABLE hands (digest TEXT PRIMARY KEY, cards BLOB NOT NULL);
    CREATE TABLE deletions (
        game TEXT NOT NULL UNIQUE, league INTEGER, number INTEGER, away INTEGER, home INTEGER);
    CREATE TABLE leagues (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, touched INTEGER NOT NULL, deleted INTEGER NOT NULL,
        plan BLOB NOT NULL);
    CREATE TABLE entrants (league INTEGER, team INTEGER, entrant BLOB NOT NULL, PRIMARY KEY (league, team));
    CREATE TABLE fixtures (
        league INTEGER, number INTEGER, round INTEGER, series INTEGER, day INTEGER,
        away INTEGER, home INTEGER, status INTEGER, game TEXT, away_runs INTEGER, home_runs INTEGER,
        stale INTEGER, PRIMARY KEY (league, number)) WITHOUT ROWID;
    CREATE UNIQUE INDEX fixtures_by_game ON fixtures (game) WHERE game IS NOT NULL;
    CREATE INDEX fixtures_by_status ON fixtures (league, status, number);
    CREATE INDEX fixtures_away ON fixtures (league, away, number);
    CREATE INDEX fixtures_home ON fixtures (league, home, number);
    CREATE INDEX stale_fixtures ON fixtures (league, number) WHERE stale;
    CREATE TABLE sums (
        league INTEGER, kind TEXT, team INTEGER, number INTEGER, value BLOB NOT NULL,
        PRIMARY KEY (league, kind, team, number))
    """,
    """
    CREATE TABLE rain_outs (
        game TEXT NOT NULL UNIQUE, league INTEGER, number INTEGER, away INTEGER, home INTEGER)
    """,
)
BUSY_SECONDS = 3
PRIMARY_CODE = 0xFF  # the bits of an SQLite error code that give its general kind


class StorageError(PressboxError):
    """Something could not be saved or loaded. What was saved before is as it was."""


class DamagedError(StorageError):
    """The file as a whole is not as it was written."""


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError(f"Cannot make the data folder {path.parent}: {error.strerror}.") from error
        with self._explained():
            self.connection = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
        try:
            self._prepare()
        except StorageError:
            self.connection.close()
            raise

    def _prepare(self) -> None:
        with self._explained():
            # Truncating the journal is synced; deleting it is not, and a power cut could bring it back.
            self.connection.execute("PRAGMA journal_mode = TRUNCATE")
            self.connection.execute("PRAGMA synchronous = FULL")
            if self._version() == len(MIGRATIONS):
                return
        with self.writing() as connection:
            for migration in MIGRATIONS[self._version() :]:
                for statement in migration.split(";"):
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _version(self) -> int:
        version: int = self.connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise StorageError(f"{self.path} was saved by a newer Pressbox. Update to open it.")
        return version

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        """All of it is on the disk when this ends, or none of it."""
        return self._transaction("BEGIN IMMEDIATE")

    def rows(self, query: str, *values: object) -> list[Any]:
        """The result of one query that changes nothing."""
        with self._explained():
            return self.connection.execute(query, values).fetchall()

    def run(self, statement: str, *values: object) -> None:
        with self.writing() as connection:
            connection.execute(statement, values)

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        if self.connection.in_transaction:  # part of a larger one, which stands or falls whole
            with self._explained():
                yield self.connection
            return
        with self._explained(), self.connection:
            self.connection.execute(begin)
            yield self.connection

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise _explain(self.path, error) from error


def _explain(path: Path, error: Exception) -> StorageError:
    safe = "Everything saved before is safe."
    code = getattr(error, "sqlite_errorcode", 0)
    if code == sqlite3.SQLITE_READONLY_DBMOVED:
        return StorageError(f"{path} has been replaced, as by a restore. Start Pressbox again.")
    match code & PRIMARY_CODE:
        case sqlite3.SQLITE_FULL:
            return StorageError(
                f"The disk is full, so that was not saved. {safe} Free some space and try again."
            )
        case sqlite3.SQLITE_IOERR:
            return StorageError(f"The disk that holds {path} is full or failing ({error}). {safe}")
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return StorageError(f"Cannot write to {path}. Is the folder read-only, or the disk full? {safe}")
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return StorageError(f"Another program is using {path}. Close it and try again. {safe}")
    return DamagedError(f"{path} is damaged ({error}). Pressbox has left it as it is.")


def checksum(data: bytes) -> int:
    """SQLite does not notice a flipped bit inside a value, and a worn SD card makes those."""
    return zlib.crc32(data)


def set_aside(path: Path) -> Path:
    """Rename a damaged file, so that a fresh one can start and the old one can still be rescued."""
    kept = path.with_name(f"{path.name}.damaged-{time.strftime('%Y%m%d-%H%M%S')}")
    try:
        path.rename(kept)
        if (journal := Path(f"{path}-journal")).exists():
            journal.rename(f"{kept}-journal")
    except OSError as error:
        raise StorageError(f"Cannot rename {path}: {error.strerror}.") from error
    return kept
