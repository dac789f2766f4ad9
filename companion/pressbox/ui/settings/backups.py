"""Backing everything up to one file, and restoring it."""

import re
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from pressbox.files.data_folder import data_folder
from pressbox.storage import StorageError, backup
from pressbox.storage.restore import kept_folders
from pressbox.ui.app import Console
from pressbox.ui.dialogs.folder_picker import pick_file, pick_folder
from pressbox.ui.dialogs.progress import Progress, shares, work
from pressbox.ui.kit import Option, theme

BACKUP_FILE = re.compile(rf"({re.escape(backup.ENDING)}|\.zip)$", re.IGNORECASE)
EVERYTHING = "games, leagues, teams, cards, charts, taught dice and settings"


def backup_menu(console: Console) -> None:
    kept = kept_folders(data_folder())
    back_up = partial(pick_folder, console, "Back up to where?", partial(_back_up, console))
    restore = partial(pick_file, console, "Restore from where?", BACKUP_FILE, partial(_confirm, console))
    options = [
        Option("Back up everything", back_up, "to one file"),
        Option("Restore a backup", restore, "what it replaces is kept"),
        Option("Undo the last restore", partial(_confirm_undo, console, kept[0]) if kept else None),
    ]
    console.pick("Backups", options)


def _back_up(console: Console, folder: Path) -> None:
    target = backup.fresh_name(folder)
    words = f"{target.name}\nin {folder}\n\nIt holds your {EVERYTHING}."
    steps = shares(backup.backing_up(data_folder(), target), "Leave any USB stick in.")
    work(console, "Backing up", steps, partial(console.tell, "Backed up", words))


def _confirm(console: Console, source: Path) -> None:
    words = (
        f"{source.name} was made on {backup.describe(source).made[:16]}.\n\nIt will take the place of your"
        f" {EVERYTHING}. Those that you have now are kept, so this can be undone."
    )
    done = partial(_start_again, console, "Restored", "Everything is as it was in the backup.")
    restore = partial(work, console, "Restoring", _restoring(console, source), done)
    console.tell("Restore this backup?", words, Option("Restore", restore, fill=theme.GOLD))


def _restoring(console: Console, source: Path) -> Iterator[Progress]:
    with closing(backup.Restore(data_folder(), source)) as restore:
        yield from shares(restore.checking(), "Checking the backup. Nothing has changed yet.")
        _with_all_closed(console, restore.finish)


def _confirm_undo(console: Console, kept: Path) -> None:
    def undo() -> None:
        _with_all_closed(console, partial(backup.put_back, data_folder(), kept))
        _start_again(console, "Undone", "Everything is as it was before that restore.")

    words = "Everything goes back to how it was before the last restore. What you have now is kept too."
    console.tell("Undo the last restore?", words, Option("Undo it", undo, fill=theme.GOLD))


def _with_all_closed(console: Console, swap: Callable[[], object]) -> None:
    store = None
    with suppress(StorageError):  # damaged saves are a good reason to restore
        store = console.store
        store.close()
    console.devices.stop()
    try:
        swap()
    finally:
        if store:
            store.reopen()
        console.devices.start(console.settings)


def _start_again(console: Console, title: str, words: str) -> None:
    console.go_home()
    console.start(console.screens[0])
    console.plug_in()
    console.tell(title, words)
