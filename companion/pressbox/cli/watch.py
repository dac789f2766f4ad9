"""`pressbox watch`: the throws that a camera sees."""

import os
from collections.abc import Iterator

import click

from pressbox.cli import camera_options
from pressbox.cli.output import json_option, print_result
from pressbox.devices.camera_operator import CameraOperator
from pressbox_hardware.camera import list_pictures, load_picture, open_camera
from pressbox_vision import Reader, Throw, View, Watcher


@click.command("watch")
@click.argument("source")
@camera_options.kind_option
@camera_options.view_option
@camera_options.profile_option
@json_option
def command(source: str, kind: str | None, view: View, profile: str | None, as_json: bool) -> None:
    """Print each throw as it settles.

    SOURCE is "pi", a webcam's number or device, a video file, or a folder with one picture a throw.
    """
    reader = camera_options.open_reader(view, profile)
    throws = _in_folder if os.path.isdir(source) else _on_camera  # noqa: PTH112 (Path raises on a long name)
    with camera_options.explained():
        for frame, throw in throws(source, reader, [kind] if kind else None):
            dice, resting = map(camera_options.as_records, (throw.dice, throw.resting))
            words = f"frame {frame}: {camera_options.in_words(throw.dice)}"
            print_result(as_json, {"frame": frame, "dice": dice, "resting": resting}, words)


def _in_folder(source: str, reader: Reader, kinds: list[str] | None) -> Iterator[tuple[int, Throw]]:
    watcher = Watcher(reader, kinds)
    for index, path in enumerate(list_pictures(source)):
        with camera_options.explained(path):
            picture = load_picture(path)
            dice = watcher.read_throw(picture)
        if dice:
            yield index, Throw(tuple(dice), (), picture)


def _on_camera(source: str, reader: Reader, kinds: list[str] | None) -> Iterator[tuple[int, Throw]]:
    with open_camera(source) as camera:
        operator = CameraOperator(camera, Watcher(reader, kinds))
        for frame in camera.frames():
            if throw := operator.feed(frame.picture, frame.seconds):
                yield frame.index, throw
