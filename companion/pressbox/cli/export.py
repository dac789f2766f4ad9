"""`pressbox export`: a saved game as files."""

from pathlib import Path

import click

from pressbox.cli.options import folder_option
from pressbox.cli.output import json_option, print_result, warn
from pressbox.output import reports
from pressbox.storage import Store


@click.command("export")
@click.argument("game_id", metavar="GAME")
@click.option(
    "--format", "format_name", required=True, type=click.Choice(reports.FORMATS, case_sensitive=False)
)
@folder_option
@json_option
def command(game_id: str, format_name: str, folder: Path, as_json: bool) -> None:
    """Write a saved game to a folder, and print the files' paths. No file is ever replaced."""
    with Store.open() as store:
        game = store.load(game_id)
    exported = reports.export(game.id, game.setup, game.facts, format_name, folder)
    for warning in exported.warnings:
        warn(warning)
    paths = [str(path) for path in exported.paths]
    print_result(as_json, {"game": game.id, "files": paths, "warnings": exported.warnings}, "\n".join(paths))
