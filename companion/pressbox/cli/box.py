"""`pressbox box`: the box scores of saved games and of Retrosheet event files."""

import click

from pressbox.cli.output import json_option, print_json, warn
from pressbox.game.sources import recorded_games
from pressbox.output.reports.box_json import box_record
from pressbox.output.reports.plain_text import box_text
from pressbox.retrosheet import Refused
from pressbox_rules.baseball.scoring import box_score


@click.command("box")
@click.argument("sources", metavar="GAME|FILE...", nargs=-1, required=True)
@json_option
@click.pass_context
def command(context: click.Context, sources: tuple[str, ...], as_json: bool) -> None:
    """Print the box score of a saved game, or of each game in Retrosheet event files.

    A game that cannot be read is named on standard error and the others are still printed; the exit
    status is then 2. Nothing is saved.
    """
    refused = False
    for source in sources:
        for game in recorded_games(source):
            if isinstance(game, Refused):
                warn(f"pressbox: {game.message}")
                refused = True
                continue
            if game.warning:
                warn(f"pressbox: {game.warning}")
            box = box_score(game.setup, game.facts)
            if as_json:
                print_json(box_record(game.id, box))
            else:
                click.echo(box_text(game.id, box, game.facts))
    if refused:
        context.exit(2)
