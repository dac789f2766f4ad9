"""What the camera commands share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click
import cv2

from pressbox.errors import PressboxError
from pressbox.files.data_folder import data_folder
from pressbox_vision import KINDS, Profile, Reader, SeenDie, View, VisionError

kind_option = click.option("--kind", type=click.Choice(KINDS), help="Every die in view is of this kind.")
view_option = click.option(
    "--view", type=click.Choice(["top", "oblique"]), default="top", help="How the camera is mounted."
)
face_option = click.option("--face", is_flag=True, help="Each picture is a tight crop of one die.")
profile_option = click.option("--profile", metavar="NAME", help="Use the dice taught under this name.")


@contextmanager
def explained(about: Path | None = None) -> Iterator[None]:
    """Turns a fault in a picture or a model into a message for the player, with the file's name."""
    try:
        yield
    except VisionError as error:
        raise PressboxError(f"{about}: {error}" if about else str(error)) from error


def open_profile(name: str) -> Profile:
    with explained():
        return Profile.open(data_folder() / "dice", name)


def open_reader(view: View, profile: str | None = None) -> Reader:
    cv2.setNumThreads(1)
    taught = None if profile is None else open_profile(profile)
    if taught and not taught.lessons():
        raise PressboxError(
            f"No dice have been taught under the name {profile!r}. See `pressbox teach --help`."
        )
    with explained():
        return Reader(view, taught)


def as_records(dice: Sequence[SeenDie]) -> list[dict[str, object]]:
    keys = ("kind", "value", "sure", "colour", "box", "guesses", "cocked", "marks")
    return [{key: getattr(die, key) for key in keys} for die in dice]


def in_words(dice: Sequence[SeenDie]) -> str:
    def one(die: SeenDie) -> str:
        if die.kind == "other":
            return f"{die.colour} die of another kind"
        doubt = "cocked" if die.cocked else "not sure"
        words = f"{die.colour} {die.kind} {die.value}"
        return words if die.sure and not die.cocked else f"{words} ({doubt})"

    return ", ".join(map(one, dice)) or "no dice"
