"""The player's settings, in settings.json in the data folder."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from pressbox.files.atomic import save_or_explain
from pressbox.files.data_folder import data_folder
from pressbox.files.json_file import load_json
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
    declined: frozenset[str] = frozenset()  # the cameras and towers that are not to be offered again
    roles: dict[str, Colour] = {}  # by the die's name, such as "odd d6"
    entry: Literal["dice", "totals"] = "dice"
    result_pad: bool = False  # he enters each play's result, and not its dice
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
    return load_json(settings_path(), Settings, VERSION, MOST_BYTES)


def save_settings(settings: Settings) -> None:
    path, data = settings_path(), msgspec.json.format(msgspec.json.encode(settings)) + b"\n"
    save_or_explain(path, data, f"The settings were not saved to {path}")
