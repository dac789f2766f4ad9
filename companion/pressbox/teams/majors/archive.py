"""The file that seasons are kept in: a zip with an index and one MessagePack member for each year."""

import zipfile
import zlib
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import groupby
from pathlib import Path
from typing import IO, TypeVar

import msgspec
from msgspec import Raw, Struct

from pressbox.errors import PressboxError
from pressbox_rules.baseball.stats import League, Record

VERSION = 1
CREDIT = "Statistics: SABR Lahman Baseball Database, copyright 1996-2025 SABR, CC BY-SA 3.0"
NOTICE = Path(__file__).parent / "data" / "NOTICE.txt"
UNIX = 3  # a zip's code for the system that made it

T = TypeVar("T")


class DamagedArchiveError(PressboxError):
    """Importing the seasons again sets the file aside."""


class Entry(Struct, frozen=True, array_like=True):
    """A team-season, as lists show it. `club` is its name without the year."""

    id: str
    year: int
    league: str
    club: str
    short: str
    games: int
    wins: int
    losses: int
    division: str = ""  # E, C or W
    retro_id: str = ""  # Retrosheet's, where it is not the end of `id`

    @property
    def code(self) -> str:
        """Retrosheet's id for the team."""
        return self.retro_id or self.id.partition("-")[2]

    @property
    def name(self) -> str:
        return f"{self.year} {self.club}"


class Stored(Struct, frozen=True):
    """All that is kept of a team. Its lineup and rotation are worked out when it is loaded."""

    entry: Entry
    league: League
    park: str
    records: tuple[Record, ...]


class _Year(Struct, array_like=True):
    leagues: dict[str, League]
    teams: dict[str, tuple[Entry, str, Raw]]


def write(file: IO[bytes], teams: Iterable[Stored], notice: str) -> None:
    """The same teams always give the same bytes."""
    encode = msgspec.msgpack.encode
    ordered = sorted(teams, key=lambda team: (team.entry.year, team.entry.id))
    members = {
        "version": encode(VERSION),
        "NOTICE.txt": notice.encode(),
        "index": encode([team.entry for team in ordered]),
    }
    for number, group in groupby(ordered, lambda team: team.entry.year):
        year = _Year({}, {})
        for team in group:
            year.leagues[team.entry.league] = team.league
            year.teams[team.entry.id] = (team.entry, team.park, Raw(encode(team.records)))
        members[str(number)] = encode(year)
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in members.items():
            info = zipfile.ZipInfo(name)
            info.create_system = UNIX  # or the bytes would differ on Windows
            archive.writestr(info, content, zipfile.ZIP_DEFLATED, 9)


class Archive:
    """One such file, of which only the years that are asked for are read."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._year = lru_cache(maxsize=1)(lambda number: self._read(str(number), _Year))
        if (version := self._read("version", int)) > VERSION:
            raise PressboxError(f"{path} is from a newer Pressbox (format {version}). Update Pressbox.")

    @cached_property
    def entries(self) -> dict[str, Entry]:
        return {entry.id: entry for entry in self._read("index", list[Entry])}

    def team(self, entry: Entry) -> Stored:
        year = self._year(entry.year)
        _, park, packed = year.teams[entry.id]
        records = msgspec.msgpack.decode(packed, type=tuple[Record, ...])
        return Stored(entry, year.leagues[entry.league], park, records)

    def years_with(self, names: Sequence[str], least: int) -> list[int]:
        """The years in which at least that many of the names appear, found without decoding them."""
        years = sorted({entry.year for entry in self.entries.values()})
        with zipfile.ZipFile(self.path) as archive:
            members = ((year, archive.read(str(year)).lower()) for year in years)
            return [
                year for year, data in members if sum(one.lower().encode() in data for one in names) >= least
            ]

    def _read(self, member: str, kind: type[T]) -> T:
        try:
            with zipfile.ZipFile(self.path) as archive:
                return msgspec.msgpack.decode(archive.read(member), type=kind)
        except (OSError, KeyError, EOFError, zipfile.BadZipFile, zlib.error, msgspec.MsgspecError) as error:
            raise DamagedArchiveError(
                f"{self.path} is damaged ({error}). Import the seasons again."
            ) from error
