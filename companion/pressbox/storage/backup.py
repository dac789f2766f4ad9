"""Everything in the data folder as one ZIP file, with a list of checksums, and back again.

Both directions pause often, giving the share that is done, so that a screen can show progress.
"""

import hashlib
import itertools
import os
import shutil
import sqlite3
import tempfile
import time
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO, Annotated

import msgspec
from msgspec import Meta, Struct

from pressbox.files.atomic import replacing
from pressbox.files.json_file import NewerFileError, parse_json
from pressbox.storage.database import BUSY_SECONDS, Database, StorageError
from pressbox.storage.restore import is_data, make_whole, swap
from pressbox.storage.store import FILE_NAME
from pressbox_rules.formats.rosters import numbered

VERSION = 1
ENDING = ".pressbox"
MANIFEST, INSIDE = "pressbox-backup.json", "data/"
MOST_FILES = 20_000
MOST_BYTES = 8_000_000_000
MOST_MANIFEST_BYTES = 8_000_000
DEEPEST = 8
LONGEST_NAME = 255  # bytes, on most file systems
CHUNK = 1024 * 1024
SQLITE = b"SQLite format 3\0"
JOURNALS = ("-journal", "-wal", "-shm")
# What zipfile raises for a damaged file. RuntimeError also covers one that needs a password.
UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError)


class Fingerprint(Struct, frozen=True):
    size: Annotated[int, Meta(ge=0)]
    sha256: str


class Manifest(Struct, frozen=True):
    version: int
    made: str = ""
    files: dict[str, Fingerprint] = {}


def fresh_name(folder: Path) -> Path:
    stem = f"pressbox-{time.strftime('%Y-%m-%d')}"
    paths = (folder / f"{name}{ENDING}" for name in numbered(stem))
    return next(path for path in paths if not os.path.lexists(path))


def _is_safe(name: str) -> bool:
    parts = name.split("/")
    plain = all(
        part and not part.startswith(".") and len(os.fsencode(part)) <= LONGEST_NAME for part in parts
    )
    return name.isprintable() and plain and len(parts) <= DEEPEST and is_data(parts[0]) and "\\" not in name


def _data_files(folder: Path, inside: str = "") -> Iterator[str]:
    """Hidden files, journals and other backups are left out."""
    for path in sorted((folder / inside).iterdir()):
        name = f"{inside}{path.name}"
        if path.name.startswith(".") or not is_data(name) or name.endswith((*JOURNALS, ENDING)):
            continue
        if not _is_safe(name):
            raise StorageError(f"{str(path)!r} is too deep or too oddly named to back up. Move or rename it.")
        if path.is_dir():
            yield from _data_files(folder, f"{name}/")
        elif path.is_file():
            yield name


def _is_database(path: Path) -> bool:
    with path.open("rb") as file:
        return ".damaged-" not in path.name and (path.name == FILE_NAME or file.read(len(SQLITE)) == SQLITE)


def _check_database(path: Path) -> None:
    with closing(sqlite3.connect(path)) as connection:
        if (verdict := connection.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(" ".join(verdict.split())[:100])


def _snapshot(path: Path, copy: Path) -> Path:
    """A copy of a database as it was at one moment, whatever another program is writing."""
    copy.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(path, BUSY_SECONDS)) as source, closing(sqlite3.connect(copy)) as target:
            source.execute("BEGIN")
            source.execute("SELECT count(*) FROM sqlite_master")  # takes the lock, or gives up in good time
            source.backup(target)
        _check_database(copy)
    except sqlite3.Error as error:
        raise StorageError(f"No backup was made, as {path} could not be copied ({error}).") from error
    return copy


def _copy(source: IO[bytes], target: IO[bytes], digest: "hashlib._Hash") -> Iterator[int]:
    """Pauses after each chunk, giving its size."""
    while data := source.read(CHUNK):
        digest.update(data)
        target.write(data)
        yield len(data)


def backing_up(folder: Path, target: Path) -> Iterator[float]:
    """`target` appears whole or not at all, and never in place of another file."""
    if os.path.lexists(target):
        raise StorageError(f"{target} is already there. A backup never replaces a file.")
    make_whole(folder)
    try:
        names = list(itertools.islice(_data_files(folder), MOST_FILES + 1)) if folder.exists() else []
        total, done, listed = sum((folder / name).stat().st_size for name in names), 0, {}
        if not names:
            raise StorageError(f"There is nothing in {folder} to back up.")
        _check_size(folder, len(names), total)
        with (
            replacing(target) as draft,
            zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive,
        ):
            for name in names:
                path, digest, size = folder / name, hashlib.sha256(), 0
                path = _snapshot(path, draft.with_name("copy")) if _is_database(path) else path
                with path.open("rb") as file, archive.open(INSIDE + name, "w", force_zip64=True) as entry:
                    for count in _copy(file, entry, digest):
                        size += count
                        yield min((done + size) / max(total, 1), 1)
                listed[name], done = Fingerprint(size, digest.hexdigest()), done + size
            made = time.strftime("%Y-%m-%d %H:%M")
            archive.writestr(MANIFEST, msgspec.json.encode(Manifest(VERSION, made, listed)))
    except OSError as error:
        raise StorageError(f"No backup was made at {target}: {error.strerror or error}.") from error


def _check_size(source: Path, files: int, size: int) -> None:
    if files > MOST_FILES or size > MOST_BYTES:
        raise StorageError(f"{source} is over the limit of {MOST_FILES:,} files or {MOST_BYTES // 10**9} GB.")


def _refusal(source: Path, cause: str) -> StorageError:
    return StorageError(f"{source} cannot be restored: {cause}. Nothing has changed.")


@contextmanager
def _opened(source: Path) -> Iterator[tuple[zipfile.ZipFile, Manifest]]:
    try:
        if not source.is_file():
            raise _refusal(source, "there is no such file")
        with zipfile.ZipFile(source) as archive:
            yield archive, _manifest(source, archive)
    except NewerFileError as error:
        raise _refusal(source, "it was made by a newer Pressbox") from error
    except (*UNREADABLE, msgspec.MsgspecError, sqlite3.Error) as error:
        raise _refusal(source, f"it is damaged, or is not a Pressbox backup ({str(error)[:100]})") from error
    except OSError as error:
        raise _refusal(source, str(error.strerror or error).lower()) from error


def _manifest(source: Path, archive: zipfile.ZipFile) -> Manifest:
    entries = {entry.filename: entry for entry in archive.infolist() if not entry.is_dir()}
    if MANIFEST not in entries or entries[MANIFEST].file_size > MOST_MANIFEST_BYTES:
        raise _refusal(source, "it is not a Pressbox backup")
    if any(one.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for one in entries.values()):
        raise _refusal(source, "it is packed in a way that Pressbox does not use")
    with archive.open(MANIFEST) as file:
        manifest = parse_json(file.read(MOST_MANIFEST_BYTES), Manifest, VERSION, source)
    _check_size(source, len(manifest.files), sum(one.size for one in manifest.files.values()))
    if not manifest.files:
        raise _refusal(source, "it holds nothing")
    for name, listed in manifest.files.items():
        if not _is_safe(name) or name.endswith(JOURNALS):
            raise _refusal(source, f"{name[:60]!r} is not a place in the data folder")
        if INSIDE + name not in entries or entries[INSIDE + name].file_size != listed.size:
            raise _refusal(source, f"{name[:60]} is missing, or the wrong size")
    return manifest


def describe(source: Path) -> Manifest:
    with _opened(source) as (_, manifest):
        return manifest


class Restore:
    """Run `checking`, close the saves, and `finish`. Until then nothing has changed. Always `close` it."""

    def __init__(self, folder: Path, source: Path) -> None:
        self.folder, self.source = folder, source
        self._scratch: tempfile.TemporaryDirectory[str] | None = None
        self._checked: Path | None = None

    def checking(self) -> Iterator[float]:
        with _opened(self.source) as (archive, manifest):
            total, done = sum(one.size for one in manifest.files.values()), 0
            self.folder.mkdir(parents=True, exist_ok=True)
            if shutil.disk_usage(self.folder).free < total + CHUNK:
                raise _refusal(self.source, f"it needs {total // 10**6 + 2:,} MB free in {self.folder}")
            self._scratch = tempfile.TemporaryDirectory(dir=self.folder, prefix=".pressbox-")
            fresh = Path(self._scratch.name, "data")
            for name, listed in manifest.files.items():
                path, digest = fresh / name, hashlib.sha256()
                path.parent.mkdir(parents=True, exist_ok=True)
                with archive.open(INSIDE + name) as entry, path.open("xb") as file:
                    for count in _copy(entry, file, digest):
                        done += count
                        yield done / total
                if digest.hexdigest() != listed.sha256:
                    raise _refusal(self.source, f"{name[:60]} is damaged")
                if _is_database(path):
                    _check_database(path)
            if FILE_NAME in manifest.files:
                self._check_saves(fresh / FILE_NAME)
        self._checked = fresh

    def _check_saves(self, path: Path) -> None:
        try:
            with closing(Database(path).connection) as connection:
                connection.execute("SELECT id, summary FROM games LIMIT 1")
        except StorageError as error:
            raise _refusal(self.source, str(error).replace(str(path), path.name).rstrip(".")) from error

    def finish(self) -> Path | None:
        """Gives the folder in which the replaced data is kept."""
        assert self._checked, "the backup has not been checked"
        return put_back(self.folder, self._checked)

    def close(self) -> None:
        if self._scratch:
            self._scratch.cleanup()


def put_back(folder: Path, fresh: Path) -> Path | None:
    """Swaps in a checked copy, or what an earlier restore kept. It waits for any write that is under way."""
    make_whole(folder)
    if (folder / FILE_NAME).exists():
        with closing(sqlite3.connect(folder / FILE_NAME, BUSY_SECONDS, isolation_level=None)) as connection:
            try:
                connection.execute("BEGIN IMMEDIATE")
            except sqlite3.Error as error:  # any other error means damage, which the restore will mend
                if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    raise StorageError("Another copy of Pressbox is saving. Close it first.") from error
            return swap(folder, fresh)
    return swap(folder, fresh)
