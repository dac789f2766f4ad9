"""Writing a file whole or not at all, even through a power cut or to a stick that is then pulled out."""

import errno
import os
import re
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from pressbox.errors import PressboxError
from pressbox_rules.formats.rosters import numbered

WINDOWS = os.name == "nt"
LONGEST_PART = 24
CAUSES = {
    errno.ENOSPC: "it is full",
    errno.EDQUOT: "it is full",
    errno.EROFS: "it is read-only",
    errno.EACCES: "it is read-only, or belongs to someone else",
    errno.EEXIST: "it is a file, not a folder",
    errno.ENOTDIR: "it is a file, not a folder",
}


def name_part(text: str) -> str:
    """Letters and digits of any script, which every file system takes."""
    return re.sub(r"[\W_]+", "-", text)[:LONGEST_PART].strip("-")


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    """Makes the folder, and turns any failure to write there into a PressboxError in plain words."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        cause = CAUSES.get(error.errno or 0) or (error.strerror or str(error)).lower()
        raise PressboxError(f"Cannot write to {folder}: {cause}.") from error


def save_new(folder: Path, stem: str, contents: Mapping[str, bytes]) -> list[Path]:
    """Write `stem` + each ending. Files that say something else are kept, and these take the next number."""
    for name in numbered(stem):
        files = {folder / f"{name}{ending}": data for ending, data in contents.items()}
        if all(not os.path.lexists(path) or holds(path, data) for path, data in files.items()):
            break
    for path, data in files.items():
        if not path.exists():
            save(path, data)
    return list(files)


def holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def save(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)


def save_or_explain(path: Path, data: bytes, failure: str = "") -> None:
    """As `save`, but it raises PressboxError, with a message that begins with `failure`."""
    try:
        save(path, data)
    except OSError as error:
        raise PressboxError(f"{failure or f'{path} was not saved'}: {error.strerror}.") from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a draft to write, which then takes the place of `path` whole, and is on the disk at the end."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".pressbox-") as scratch:
        draft = Path(scratch, "draft")
        yield draft
        flush(draft)
        draft.replace(path)
    flush(path.parent)


def flush(path: Path) -> None:
    """Wait until a file, or a folder's list of names, is on the disk."""
    if WINDOWS and path.is_dir():  # Windows flushes only a file, and only one that is open for writing
        return
    handle = os.open(path, os.O_RDWR if WINDOWS else os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)
