"""Importing SABR's own download of the Lahman database: a zip, or a folder of CSV files."""

import csv
import io
import os
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from itertools import chain
from pathlib import Path, PurePosixPath
from typing import IO

from pressbox.errors import PressboxError
from pressbox.files.atomic import save_or_explain
from pressbox.files.spreadsheet.delimited import separator_of
from pressbox.storage import set_aside
from pressbox.teams.majors import archive, lahman, library
from pressbox.teams.majors.archive import Entry
from pressbox.wording import counted
from pressbox_rules.files.text import text_stream

MOST_BYTES = 200_000_000  # of the zip
MOST_FILES = 2000
MOST_TABLE_BYTES = 50_000_000  # unpacked; the largest real table has under 10 million
MOST_ROWS = 1_000_000
LONGEST_LINE = 5000
DEEPEST = 3  # folders
NOTICE = (
    "Made from the owner's download of the SABR Lahman Baseball Database (https://sabr.org/lahman-database/),"
    " whose terms apply. Negro Leagues data from Seamheads.com.\n"
)

Opener = Callable[[], IO[bytes]]


def import_download(path: Path) -> list[Entry]:
    """Adds every team-season since 1901 that is not bundled, and gives them. All or nothing.

    One that was imported before is replaced, and those that this download lacks are kept.
    """
    have = library.bundled().entries
    try:
        with ExitStack() as stack:
            files = _in_zip(path, stack) if zipfile.is_zipfile(path) else _in_folder(path)
            teams = lahman.read_teams(lambda name: _rows(name, files[name]), lambda one: one.id not in have)
    except PressboxError as error:
        raise PressboxError(f"{path}: {error}") from error
    except OSError as error:
        raise PressboxError(f"{path} cannot be read: {error.strerror or error}.") from error
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise PressboxError(f"{path} is damaged, or locked with a password: {error}.") from error
    if teams:
        for team in teams:
            library.team_season(team)  # nothing is kept that cannot be loaded
        made = io.BytesIO()
        archive.write(made, (_earlier() | {team.entry.id: team for team in teams}).values(), NOTICE)
        save_or_explain(library.imported_path(), made.getvalue())
    return [team.entry for team in teams]


def summary(entries: list[Entry]) -> str:
    if not entries:
        return "Pressbox already has every team in it since 1901."
    first, last = min(one.year for one in entries), max(one.year for one in entries)
    leagues = ", ".join(sorted({one.league for one in entries}))
    years = str(first) if first == last else f"{first} to {last}"
    return f"Added {counted(len(entries), 'team-season')}, {years}: {leagues}."


def _earlier() -> dict[str, archive.Stored]:
    try:
        old = library.imported()
        return {key: old.team(entry) for key, entry in old.entries.items()} if old else {}
    except archive.DamagedArchiveError:
        set_aside(library.imported_path())
        return {}


def _tables(found: dict[PurePosixPath, tuple[int, Opener]]) -> dict[str, Opener]:
    """Of the files found, each with its size, the tables that lie beside the Teams.csv nearest the top."""
    by_name = {(name.parent, name.name.casefold()): file for name, file in found.items()}
    folders = sorted((one for one, name in by_name if name == "teams.csv"), key=lambda one: len(one.parts))
    top = folders[0] if folders else None
    beside = {name: file for (folder, name), file in by_name.items() if folder == top}
    if missing := [f"{table}.csv" for table in lahman.TABLES if f"{table.lower()}.csv" not in beside]:
        raise PressboxError(
            f"it has no {', '.join(missing)}. Use the comma-delimited version of SABR's download."
        )
    openers = {}
    for table in lahman.TABLES:
        size, openers[table] = beside[f"{table.lower()}.csv"]
        if size > MOST_TABLE_BYTES:
            raise PressboxError(f"{table}.csv is larger than the limit of {MOST_TABLE_BYTES:,} bytes.")
    return openers


def _in_zip(path: Path, stack: ExitStack) -> dict[str, Opener]:
    """zipfile never unpacks a member past the size that it declares, so that size can be trusted."""
    if path.stat().st_size > MOST_BYTES:
        raise PressboxError(f"it is larger than the limit of {MOST_BYTES:,} bytes.")
    download = stack.enter_context(zipfile.ZipFile(path))
    members = download.infolist()
    if len(members) > MOST_FILES:
        raise PressboxError(f"it holds more than the limit of {MOST_FILES:,} files.")
    # Other methods unpack a whole block at once, whatever size is declared.
    if any(one.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for one in members):
        raise PressboxError("it is packed in an unusual way. Unzip it, and import the folder.")
    named = {PurePosixPath(one.filename.replace("\\", "/")): one for one in members}
    return _tables({name: (one.file_size, partial(download.open, one)) for name, one in named.items()})


def _in_folder(path: Path) -> dict[str, Opener]:
    """Any one of the CSV files stands for its folder."""
    path.stat()
    if not path.is_dir() and path.suffix.casefold() != ".csv":
        raise PressboxError("it is not a zip or a folder of CSV files. If it is a zip, download it again.")
    top = path if path.is_dir() else path.parent
    found: dict[PurePosixPath, tuple[int, Opener]] = {}
    for count, (folder, below, names) in enumerate(os.walk(top)):
        if count > MOST_FILES or len(Path(folder).relative_to(top).parts) >= DEEPEST:
            below.clear()
        for file in (Path(folder, name) for name in names if name.casefold().endswith(".csv")):
            if file.is_file():
                found[PurePosixPath(file.as_posix())] = (file.stat().st_size, partial(io.FileIO, file))
    return _tables(found)


def _lines(table: str, file: IO[str]) -> Iterator[str]:
    for number, line in enumerate(iter(partial(file.readline, LONGEST_LINE + 1), ""), 1):
        if len(line) > LONGEST_LINE or number > MOST_ROWS:
            limit = f"{MOST_ROWS:,} lines" if number > MOST_ROWS else f"{LONGEST_LINE:,} bytes in a line"
            raise PressboxError(f"{table}.csv, line {number}: more than the limit of {limit}.")
        if "\0" in line:
            raise PressboxError(f"{table}.csv is not UTF-8 text. Use it as it was downloaded.")
        yield line


def _rows(table: str, opener: Opener) -> Iterator[list[str]]:
    with text_stream(opener()) as file:
        lines = _lines(table, file)
        headings = next(lines, "")
        try:
            yield from csv.reader(chain([headings], lines), delimiter=separator_of(headings))
        except csv.Error as error:
            raise PressboxError(f"{table}.csv is damaged: {error}.") from error
