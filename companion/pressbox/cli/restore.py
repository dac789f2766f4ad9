"""`pressbox restore`: a backup in place of everything in the data folder."""

from contextlib import closing
from pathlib import Path

import click

from pressbox.cli.output import json_option, print_result
from pressbox.errors import PressboxError
from pressbox.files.data_folder import data_folder
from pressbox.storage.backup import Restore, put_back
from pressbox.storage.restore import kept_folders


@click.command("restore")
@click.argument("source", metavar="[FILE]", type=click.Path(path_type=Path), required=False)
@click.option("--check", is_flag=True, help="Only verify the file.")
@click.option("--undo", is_flag=True, help="Put back what the last restore replaced.")
@json_option
def command(source: Path | None, check: bool, undo: bool, as_json: bool) -> None:
    """Verify a backup, and restore it. What it replaces is kept."""
    folder = data_folder()
    if (undo and (source or check)) or not (undo or source):
        raise PressboxError("Give a backup file, or --undo alone.")
    if source:
        with closing(Restore(folder, source)) as restore:
            for _ in restore.checking():
                pass
            kept = None if check else restore.finish()
    elif earlier := kept_folders(folder):
        kept = put_back(folder, earlier[0])
    else:
        raise PressboxError("There is no restore to undo.")
    words = "The backup is sound." if check else "Restored."
    if kept:
        words += f" What it replaced is in {kept}"
    print_result(as_json, {"restored": not check, "kept": str(kept) if kept else None}, words)
