"""`pressbox backup`: everything in the data folder, as one file."""

import os
from pathlib import Path

import click

from pressbox.cli.output import json_option, print_json
from pressbox.files.data_folder import data_folder
from pressbox.storage import backup


@click.command("backup")
@click.argument("place", metavar="[FILE|FOLDER]", default=".")
@json_option
def command(place: str, as_json: bool) -> None:
    """Back up games, leagues, teams, cards, charts, dice and settings. No file is ever replaced."""
    is_folder = os.path.isdir(place) or place.endswith(os.sep)  # noqa: PTH112 (never raises)
    target = backup.fresh_name(Path(place)) if is_folder else Path(place)
    for _ in backup.backing_up(data_folder(), target):
        pass
    if as_json:
        print_json({"file": str(target), "files": len(backup.describe(target).files)})
    else:
        click.echo(target)
