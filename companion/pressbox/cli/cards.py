"""`pressbox cards`: import, show and export cards."""

import click

from pressbox.cli import cards_print


@click.group()
def command() -> None:
    """Import, show, export and print cards."""


command.add_command(cards_print.command)
