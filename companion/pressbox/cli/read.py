"""`pressbox read`: the dice in pictures."""

import time
from pathlib import Path

import click

from pressbox.cli import camera_options
from pressbox.cli.output import json_option, print_result
from pressbox_hardware.camera import load_picture
from pressbox_vision import View


@click.command("read")
@click.argument("images", metavar="IMAGE...", nargs=-1, required=True)
@camera_options.kind_option
@camera_options.view_option
@camera_options.face_option
@camera_options.profile_option
@json_option
def command(
    images: tuple[str, ...], kind: str | None, view: View, face: bool, profile: str | None, as_json: bool
) -> None:
    """Read the dice in pictures."""
    reader = camera_options.open_reader(view, profile)
    read = reader.read_face if face else reader.read
    for image in images:
        with camera_options.explained(Path(image)):
            picture = load_picture(image)
            started = time.perf_counter()
            dice = read(picture, [kind] if kind else None)
        milliseconds = round((time.perf_counter() - started) * 1000, 1)
        record = {"file": image, "ms": milliseconds, "dice": camera_options.as_records(dice)}
        print_result(as_json, record, f"{click.format_filename(image)}: {camera_options.in_words(dice)}")
