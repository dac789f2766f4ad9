"""`pressbox games`: the saved games."""

import click
import msgspec

from pressbox.cli.output import json_option, print_result
from pressbox.storage import Store


@click.command()
@json_option
def command(as_json: bool) -> None:
    """List saved games, the one played last first."""
    with Store.open() as store:
        for summary in store.summaries():
            print_result(as_json, msgspec.structs.asdict(summary), f"{summary.id}  {summary}")
