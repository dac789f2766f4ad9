"""Putting reports in a folder, perhaps on a USB stick that is full or about to be pulled out."""

import errno
import itertools
import os
import re
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from pressbox.errors import PressboxError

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
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        cause = CAUSES.get(error.errno or 0) or (error.strerror or str(error)).lower()
        raise PressboxError(f"Cannot write to {folder}: {cause}.") from error


def save_new(folder: Path, stem: str, contents: Mapping[str, bytes]) -> list[Path]:
    """Write `stem` + each ending. Files that say something else are kept, and these take the next number."""
    for number in itertools.count(1):
        name = stem if number == 1 else f"{stem}-{number}"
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
    """Whole or not at all, and on the disk before this returns."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".pressbox-") as scratch:
        draft = Path(scratch, "draft")
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)
