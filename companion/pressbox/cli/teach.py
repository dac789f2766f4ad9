"""`pressbox teach`: teaching the reader the player's own dice."""

from pathlib import Path

import click

from pressbox.cli import camera_options
from pressbox.cli.output import json_option, print_result, warn
from pressbox.errors import PressboxError
from pressbox_hardware.camera import list_pictures, load_picture
from pressbox_vision import KINDS, VALUES, View


@click.command("teach")
@click.argument("name")
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--kind", type=click.Choice(KINDS), required=True, help="The kind of die in the pictures.")
@camera_options.view_option
@camera_options.face_option
@json_option
def command(name: str, folder: Path, kind: str, view: View, face: bool, as_json: bool) -> None:
    """Teach your dice, under NAME, from FOLDER/<value>/<pictures>.

    Each picture shows one die. Give three to five of each face, thrown afresh each time. File a logo
    face under the value that it stands for.
    """
    profile, reader = camera_options.open_profile(name), camera_options.open_reader(view)
    pictures, learnt = _pictures(folder, kind), 0
    read = reader.read_face if face else reader.read
    for value, path in pictures:
        with camera_options.explained(path):
            picture = load_picture(path)
            dice = read(picture, [kind])
        if len(dice) != 1:
            warn(f"Skipped {path}: it shows {len(dice)} dice, not one.")
            continue
        with camera_options.explained():
            lesson = profile.learn(picture, dice[0], kind, value)
        if lesson is None:
            warn(f"Skipped {path}: no face of a {kind} can be made out.")
            continue
        learnt += 1
        if dice[0].sure and dice[0].value != value:
            warn(f"Check {path}: it is filed under {value} but looks like {dice[0].value}.")
    if not learnt:
        raise PressboxError(f"Nothing was learnt: no picture in {folder} shows just one {kind}.")
    record = {"profile": name, "kind": kind, "learnt": learnt, "skipped": len(pictures) - learnt}
    print_result(as_json, record, f"Learnt {learnt} of {len(pictures)} pictures.")


def _pictures(folder: Path, kind: str) -> list[tuple[int, Path]]:
    values, found = VALUES[kind], []
    for inner in sorted(path for path in folder.iterdir() if path.is_dir() and not path.name.startswith(".")):
        if not (inner.name.isdecimal() and int(inner.name) in values):
            raise PressboxError(
                f"{inner} is not named for a value: a {kind} shows {values[0]} to {values[-1]}."
            )
        found += [(int(inner.name), path) for path in list_pictures(inner)]
    if not found:
        raise PressboxError(
            f"{folder} needs a folder for each value, such as {folder / '1'}, holding pictures."
        )
    return found
