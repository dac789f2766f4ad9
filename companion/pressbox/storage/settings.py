"""The player's settings, in settings.json in the data folder."""

import os
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from pressbox.errors import PressboxError
from pressbox.files.data_folder import data_folder
from pressbox_hardware.pins import Pins

VERSION = 1
MOST_BYTES = 100_000
FIND_TOWER = "auto"
Share = Annotated[float, Meta(ge=0, le=1)]
Area = tuple[Share, Share, Share, Share]  # left, top, right, bottom, as shares of the picture
WHOLE_PICTURE: Area = (0.0, 0.0, 1.0, 1.0)
SMALLEST_TRAY = 0.15


class Colour(Struct, frozen=True):
    """A die's colour. A tower gives only the name."""

    name: str = ""
    lab: tuple[float, float, float] | None = None


class Settings(Struct, frozen=True):
    version: int = VERSION
    camera: str | None = None
    view: Literal["top", "oblique"] = "top"
    tray: Area = WHOLE_PICTURE
    tower: str | None = None  # a port, or FIND_TOWER
    roles: dict[str, Colour] = {}  # by the die's name, such as "odd d6"
    entry: Literal["dice", "totals"] = "dice"
    sound: bool = True
    speak: bool = False  # the announcer
    speech_speed: Literal["slow", "normal", "fast"] = "normal"
    cover_secrets: bool = False  # a screen to pass, at one more tap for each secret choice
    ruleset: str = "baseball-classics"  # these six are as the last game was set up
    rules: dict[str, frozenset[str]] = {}
    printed_charts: frozenset[str] = frozenset()
    innings: Literal[5, 7, 9] = 9
    designated_hitter: bool = True
    computer: Literal["none", "away", "home", "both"] = "none"
    paper: Literal["letter", "a4"] = "letter"
    rotation: Literal[0, 90, 180, 270] = 0
    brightness: Annotated[int, Meta(ge=5, le=100)] = 100
    pins: Pins = Pins()


def settings_path() -> Path:
    return data_folder() / "settings.json"


def load_settings() -> Settings:
    path = settings_path()
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise PressboxError(f"{path} is larger than the limit of {MOST_BYTES:,} bytes.")
        # As text, in whichever encoding an editor saved it.
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
        settings = msgspec.json.decode(text, type=Settings)
    except (FileNotFoundError, NotADirectoryError):
        return Settings()
    except OSError as error:
        raise PressboxError(f"{path} cannot be read: {error.strerror}.") from error
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise PressboxError(f"{path} is damaged: {error}.") from error
    if settings.version > VERSION:
        raise PressboxError(f"{path} was saved by a newer Pressbox.")
    return settings


def save_settings(settings: Settings) -> None:
    """Written beside the old file and then swapped in, so that a power cut leaves one or the other."""
    path = settings_path()
    fresh = path.with_suffix(".new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with fresh.open("wb") as file:
            file.write(msgspec.json.format(msgspec.json.encode(settings)) + b"\n")
            file.flush()
            os.fsync(file.fileno())
        fresh.replace(path)
    except OSError as error:
        raise PressboxError(f"The settings were not saved to {path}: {error.strerror}.") from error
