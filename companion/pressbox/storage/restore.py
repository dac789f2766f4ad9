"""Swapping everything in the data folder for a restored copy, in steps that survive a power cut."""

import os
import shutil
import time
from pathlib import Path

from pressbox.files import transaction
from pressbox.storage.database import StorageError

KEPT = "before-restore"
FIRST_JOURNAL = ".restoring"  # where the first release kept a restore that was under way


def is_data(name: str) -> bool:
    """Whether a name at the top of the data folder is the player's, to back up and to replace."""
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
    leaving, kept = _data_in(folder), f"{KEPT}/{_next_name(folder)}"
    try:
        transaction.swap_in(folder, fresh, _data_in(fresh), leaving, kept)
    except OSError as error:
        if not fresh.exists():
            raise _unfinished(folder, error) from error
        raise StorageError(f"Cannot restore into {folder}: {error.strerror}. Nothing has changed.") from error
    return folder / kept if leaving else None


def make_whole(folder: Path) -> None:
    """Settle whatever change a power cut left half made, before the folder is opened, copied or replaced."""
    try:
        transaction.recover(folder)
        if os.path.isdir(folder / FIRST_JOURNAL):  # noqa: PTH112 (never raises)
            _finish_first_journal(folder)
    except OSError as error:
        raise _unfinished(folder, error) from error


def _finish_first_journal(folder: Path) -> None:
    """The first release moved the data to `old`, renamed `new` to `entering`, and moved that in."""
    old, new, entering = (folder / FIRST_JOURNAL / name for name in ("old", "new", "entering"))
    if new.exists():
        for name in _data_in(folder):
            (folder / name).rename(old / name)
        new.rename(entering)
    for name in _data_in(entering):
        (entering / name).rename(folder / name)
    if _data_in(old):
        (folder / KEPT).mkdir(exist_ok=True)
        old.rename(folder / KEPT / _next_name(folder))
    shutil.rmtree(folder / FIRST_JOURNAL)


def _data_in(folder: Path) -> list[str]:
    return [path.name for path in folder.glob("*") if is_data(path.name)]


def _unfinished(folder: Path, error: OSError) -> StorageError:
    safe = f"Nothing is lost: see {folder / transaction.WORK}."
    return StorageError(f"A restore in {folder} cannot be finished: {error.strerror}. {safe}")
