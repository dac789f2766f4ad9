"""`pressbox doctor`: what is wrong with this machine, and how to fix it."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click

from pressbox.cli.output import json_option, print_json
from pressbox.devices.doctor import Check, run_checks
from pressbox.devices.report import write_report
from pressbox.errors import PressboxError
from pressbox.storage.settings import Settings, load_settings
from pressbox_hardware.pins import STANDARD_PINS
from pressbox_rules.games import plug_ins


@click.command()
@click.option("--camera", metavar="SOURCE", help="Try this camera, not the one in the settings.")
@click.option("--tower", metavar="PORT", help="Try this port, or `auto`.")
@click.option("--gpio", is_flag=True, help="Try the build guide's pins.")
@click.option(
    "--report",
    metavar="[FOLDER]",
    type=click.Path(path_type=Path),
    is_flag=False,
    flag_value=".",
    help="Also write one file for a bug report, here or in that folder. It is sent nowhere.",
)
@json_option
@click.pass_context
def command(
    ctx: click.Context, camera: str | None, tower: str | None, gpio: bool, report: Path | None, as_json: bool
) -> None:
    """Try the display, camera, tower, GPIO, disk and power, and say how to fix what fails."""
    checks = []
    for check in _checks(camera, tower, gpio):
        checks.append(check)
        if as_json:
            print_json(asdict(check))
            continue
        verdict = click.style("ok  ", fg="green") if check.ok else click.style("FAIL", fg="red")
        click.echo(f"{verdict}  {check.name:<9}{check.found}")
        if check.fix:
            click.echo(f"{'Fix:':>14} {check.fix}")
    if report:
        click.echo(f"The report is {click.format_filename(write_report(report, checks))}", err=as_json)
    ctx.exit(0 if all(check.ok for check in checks) else 1)


def _checks(camera: str | None, tower: str | None, gpio: bool) -> Iterator[Check]:
    try:
        settings = load_settings()
    except PressboxError as error:
        settings = Settings()
        yield Check("Settings", False, str(error), "Correct that file, or delete it to start afresh.")
    for fault in plug_ins().faults.values():
        yield Check("Game", False, fault, "Update the package that adds it, or remove it with pip uninstall.")
    yield from run_checks(
        camera or settings.camera,
        tower or settings.tower,
        STANDARD_PINS if gpio else settings.pins,
        speaking=settings.speak,
    )
