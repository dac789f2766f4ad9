"""Changing several files in the data folder as one, even through a power cut.

A change is a list of renames. It is written in a journal first, and is unfinished while the journal is there.
"""

import json
import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from pressbox.files.atomic import flush, save

LOCK, WORK = ".change.lock", ".change"
JOURNAL, DRAFT, NEW, OLD = (f"{WORK}/{name}" for name in ("journal.json", "draft", "new", "old"))
# The first release's journal for cards. Under `was` is each file as it was, and under `added` each new name.
FIRST_JOURNAL, FIRST_WORK = ".cards-undo", ".cards-scratch"

Rename = tuple[str, str]  # from and to, both inside the data folder


def change_files(home: Path, writes: Mapping[Path, bytes], dropped: Sequence[Path]) -> None:
    """Write some files and drop others. If it fails or is cut short, every one is put back."""
    entering = [path.relative_to(home).as_posix() for path in writes]
    with _alone(home):
        (home / DRAFT).mkdir(parents=True)
        for name, data in zip(entering, writes.values(), strict=True):
            (home / DRAFT / name).parent.mkdir(parents=True, exist_ok=True)
            (home / DRAFT / name).write_bytes(data)
        leaving = [path.relative_to(home).as_posix() for path in (*writes, *dropped) if path.exists()]
        renames = _exchange(leaving, OLD, entering)
        _commit(home, home / DRAFT, renames, if_cut_short=[(to, start) for start, to in reversed(renames)])


def swap_in(home: Path, fresh: Path, entering: Sequence[str], leaving: Sequence[str], kept: str) -> None:
    """Move some names from `home` to the folder `kept`, and bring others in from the folder `fresh`.

    `fresh` is on the same disk, and is used up. If this is cut short, `recover` finishes it.
    """
    with _alone(home):
        renames = _exchange(leaving, kept, entering)
        _commit(home, fresh, renames, if_cut_short=renames)


def recover(home: Path) -> None:
    """Settle any change that was cut short. Call it before the files are read."""
    if any(os.path.lexists(home / name) for name in (WORK, FIRST_JOURNAL)):
        with _alone(home):
            pass


def recover_if_able(home: Path) -> None:
    """In a folder that cannot be written to, the files are read as they are."""
    with suppress(OSError):
        recover(home)


@contextmanager
def _alone(home: Path) -> Iterator[None]:
    """Locks other Pressboxes out, and settles any unfinished change both before and after."""
    from filelock import FileLock  # it is slow to import, and most commands change nothing

    with FileLock(home / LOCK):
        _settle(home)
        try:
            yield
        finally:
            _settle(home)


def _exchange(leaving: Sequence[str], kept: str, entering: Sequence[str]) -> list[Rename]:
    return [(name, f"{kept}/{name}") for name in leaving] + [(f"{NEW}/{name}", name) for name in entering]


def _commit(home: Path, fresh: Path, renames: Sequence[Rename], if_cut_short: Sequence[Rename]) -> None:
    for path in filter(Path.exists, (fresh, *fresh.rglob("*"))):
        flush(path)
    save(home / JOURNAL, json.dumps(if_cut_short).encode())
    fresh.rename(home / NEW)  # the journal counts from this moment
    for folder in (home / WORK, home):
        flush(folder)
    _rename(home, renames)
    (home / JOURNAL).unlink()
    flush(home / WORK)


def _rename(home: Path, renames: Sequence[Rename]) -> None:
    """Those that have been made already are passed over, so it is safe to run again."""
    for start, to in renames:
        if os.path.lexists(home / start) and not os.path.lexists(home / to):
            (home / to).parent.mkdir(parents=True, exist_ok=True)
            (home / start).rename(home / to)
    for folder in {home / parent for rename in renames for name in rename for parent in Path(name).parents}:
        if folder.is_dir():
            flush(folder)


def _settle(home: Path) -> None:
    if (home / JOURNAL).exists() and (home / NEW).exists():
        _rename(home, json.loads((home / JOURNAL).read_bytes()))
    (home / JOURNAL).unlink(missing_ok=True)
    was, added = home / FIRST_JOURNAL / "was", home / FIRST_JOURNAL / "added"
    for path in list(filter(Path.is_file, was.rglob("*"))):
        flush(path.replace(home / path.relative_to(was)).parent)
    for path in filter(Path.is_file, added.rglob("*")):
        (home / path.relative_to(added)).unlink(missing_ok=True)
    for name in (WORK, FIRST_JOURNAL, FIRST_WORK):
        if (home / name).exists():
            shutil.rmtree(home / name)
            flush(home)
