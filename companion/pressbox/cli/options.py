"""The options that several commands have."""

from pathlib import Path

import click

from pressbox_rules.table.ruleset import LEVELS

MOST_JOBS = 32

ruleset_option = click.option("--ruleset", "ruleset_id", required=True, metavar="R")
level_option = click.option("--level", type=click.Choice(LEVELS), default="advanced", show_default=True)
seed_option = click.option("--seed", type=int, help="The same seed plays the same games.")
jobs_option = click.option(
    "--jobs",
    type=click.IntRange(1, MOST_JOBS),
    metavar="N",
    help="Processes to play in; one for each core by default. It changes no game.",
)
folder_option = click.option(
    "--out", "folder", required=True, metavar="FOLDER", type=click.Path(path_type=Path)
)
