"""Changing several files in the data folder as one, even through a power cut.

While `UNDO` is there the change is unfinished. Under the files' own paths, it holds `was`, a copy of each
file that is replaced or dropped, and `added`, an empty file for each new one.
"""

import fcntl
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from pressbox.files.data_folder import data_folder

SCRATCH, UNDO = ".cards-scratch", ".cards-undo"


def swap(writes: Mapping[Path, bytes], dropped: Sequence[Path]) -> None:
    home = data_folder()
    scratch, undo, touched = home / SCRATCH, home / UNDO, (*writes, *dropped)
    with _alone(home):
        _roll_back(home)
        try:
            scratch.mkdir()
            for path in touched:
                part, data = ("was", path.read_bytes()) if path.exists() else ("added", b"")
                _write(scratch / part / path.relative_to(home), data)
            for number, data in enumerate(writes.values()):
                _write(scratch / str(number), data)
            _flush(Path(folder) for folder, _, _ in os.walk(scratch))
            scratch.rename(undo)
            _flush([home])
            for number, path in enumerate(writes):
                path.parent.mkdir(parents=True, exist_ok=True)
                (undo / str(number)).replace(path)
            for path in dropped:
                path.unlink()
            _flush({folder for path in touched for folder in path.parents if folder.is_relative_to(home)})
            undo.rename(scratch)
            _flush([home])
        finally:
            _roll_back(home)


def undo_unfinished() -> None:
    """Before the files are read. In a folder that cannot be written to, they are read as they are."""
    home = data_folder()
    with suppress(OSError):
        if (home / UNDO).exists():
            with _alone(home):
                _roll_back(home)


def _roll_back(home: Path) -> None:
    """Safe to run again if it is itself cut short."""
    folders = set()
    for part in ("was", "added"):
        for note in [path for path in (home / UNDO / part).rglob("*") if path.is_file()]:
            path = home / note.relative_to(home / UNDO / part)
            if part == "was":
                note.replace(path)
            elif path.exists():
                path.unlink()
            folders.add(path.parent)
    _flush(filter(Path.is_dir, folders))
    for name in (UNDO, SCRATCH):
        if (home / name).exists():
            shutil.rmtree(home / name)
            _flush([home])


@contextmanager
def _opened(folder: Path) -> Iterator[int]:
    handle = os.open(folder, os.O_RDONLY)
    try:
        yield handle
    finally:
        os.close(handle)


@contextmanager
def _alone(home: Path) -> Iterator[None]:
    """Or a change that another Pressbox is still making would look unfinished."""
    with _opened(home) as handle:
        fcntl.flock(handle, fcntl.LOCK_EX)
        yield


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        if data:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())


def _flush(folders: Iterable[Path]) -> None:
    for folder in folders:
        with _opened(folder) as handle:
            os.fsync(handle)
