"""What every command prints with."""

import json
from collections.abc import Mapping

import click

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")


def print_json(record: Mapping[str, object]) -> None:
    click.echo(json.dumps(record))


def print_result(as_json: bool, record: Mapping[str, object], words: object) -> None:
    """Prints the record for a script, or else the words for a person."""
    click.echo(json.dumps(record) if as_json else words)


def warn(text: str) -> None:
    click.echo(text, err=True)
