"""The `pressbox` command."""

import importlib
import io
import keyword
import sys

import click

from pressbox.cli.output import warn
from pressbox.errors import PressboxError
from pressbox_hardware import HardwareError
from pressbox_rules.errors import RulesError

# Each lives in pressbox.cli.<name>, imported on demand so that no command pays for Kivy or OpenCV unasked.
COMMANDS = (
    "play",
    "demo",
    "resolve",
    "cards",
    "teams",
    "games",
    "import",
    "read",
    "watch",
    "teach",
    "box",
    "export",
    "sim",
    "league",
    "backup",
    "restore",
    "tower",
    "doctor",
)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = f"{cmd_name}_" if keyword.iskeyword(cmd_name) else cmd_name
        command: click.Command = importlib.import_module(f"pressbox.cli.{module}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # a name must not stop a game on an ASCII terminal
        try:
            return super().invoke(ctx)
        except (PressboxError, RulesError, HardwareError) as error:
            warn(f"pressbox: {error}")
            ctx.exit(2)


@click.group(cls=Commands, invoke_without_command=True)
@click.version_option(package_name="pressbox")
@click.pass_context
def main(ctx: click.Context) -> None:
    """A companion for tabletop baseball. With no command it opens the touch app."""
    if ctx.invoked_subcommand is None:
        from pressbox.cli.launch import open_touch_app

        open_touch_app()
