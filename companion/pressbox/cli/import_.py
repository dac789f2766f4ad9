"""`pressbox import`: Retrosheet event files into saved games."""

from pathlib import Path

import click

from pressbox.cli.output import json_option, print_json, warn
from pressbox.game.game_import import Imported, import_games
from pressbox.storage import Store


@click.command("import")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@json_option
@click.pass_context
def command(ctx: click.Context, files: tuple[Path, ...], as_json: bool) -> None:
    """Save the games in Retrosheet event files."""
    report = Imported()
    with Store.open() as store:
        for path in files:
            for _ in import_games(store, path, report):
                pass
    for message in (*report.warnings, *report.refusals):
        warn(message)
    if as_json:
        for game_id in report.saved:
            print_json({"game": game_id})
    else:
        click.echo(report)
    ctx.exit(2 if report.refusals else 0)
