"""`pressbox cards`: import, show and export cards."""

import click


@click.group()
def command() -> None:
    """Import, show, export and print cards."""
