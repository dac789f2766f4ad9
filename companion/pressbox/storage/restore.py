"""Swapping everything in the data folder for a restored copy, in steps that survive a power cut."""

import os
import time
from pathlib import Path

from pressbox.storage.database import StorageError

KEPT = "before-restore"
UNDER_WAY = ".restoring"


def is_data(name: str) -> bool:
    """Of the names at the top of the data folder."""
    return not name.startswith(".") and name not in (KEPT, "lost+found")


def kept_folders(folder: Path) -> list[Path]:
    """What each restore replaced, the latest first."""
    return sorted((folder / KEPT).glob("[0-9]*"), reverse=True)


def _next_name(folder: Path) -> str:
    """The time, unless that would not sort last: a Pi's clock may jump back, and undo takes the last."""
    now, last = time.strftime("%Y%m%d-%H%M%S"), max((path.name for path in kept_folders(folder)), default="")
    if now > last:
        return now
    stamp, _, count = last.rpartition("+")
    return f"{stamp}+{int(count) + 1:04}" if stamp and count.isdecimal() else f"{last}+0001"


def swap(folder: Path, fresh: Path) -> Path | None:
    """`fresh`, which is on the same disk, gives up its contents. Gives where the old ones are kept."""
    try:
        (folder / UNDER_WAY / "old").mkdir(parents=True, exist_ok=True)
        fresh.rename(folder / UNDER_WAY / "new")
    except OSError as error:
        raise StorageError(f"Cannot restore into {folder}: {error.strerror}. Nothing has changed.") from error
    return finish_swap(folder)


def finish_swap(folder: Path) -> Path | None:
    """Carries on from wherever a swap had got to, if one was begun."""
    work = folder / UNDER_WAY
    if not os.path.isdir(work):  # noqa: PTH112 (never raises)
        return None
    old, new, entering, kept = work / "old", work / "new", work / "entering", None
    try:
        if new.exists():
            _move(folder, old)
            os.sync()
            new.rename(entering)
        if entering.exists():
            _move(entering, folder)
            entering.rmdir()
        if old.exists() and any(old.iterdir()):
            kept = folder / KEPT / _next_name(folder)
            kept.parent.mkdir(exist_ok=True)
            old.rename(kept)
        elif old.exists():
            old.rmdir()
        work.rmdir()
        os.sync()
    except OSError as error:
        raise StorageError(
            f"A restore in {folder} cannot be finished: {error.strerror}. Nothing is lost: see {work}."
        ) from error
    return kept


def _move(source: Path, target: Path) -> None:
    for path in list(source.iterdir()):
        if is_data(path.name):
            path.rename(target / path.name)
