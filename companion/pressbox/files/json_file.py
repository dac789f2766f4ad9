"""Reading a JSON file of Pressbox's own, which has a limit on its size and may have a version."""

from pathlib import Path
from typing import TypeVar

import msgspec

from pressbox.errors import PressboxError
from pressbox_rules.files.text import decode

Value = TypeVar("Value")


class DamagedFileError(PressboxError):
    """Its `__cause__` says what is wrong."""


class NewerFileError(PressboxError):
    """The file is sound, but must not be written over."""


class _Versioned(msgspec.Struct):
    version: int = 0


def parse_json(data: bytes, kind: type[Value], newest: int, name: object) -> Value:
    """The version is read first, as a newer file may have any shape."""
    text = decode(data)
    if msgspec.json.decode(text, type=_Versioned).version > newest:
        raise NewerFileError(f"{name} was saved by a newer Pressbox.")
    return msgspec.json.decode(text, type=kind)


def load_json(path: Path, kind: type[Value], newest: int, most_bytes: int) -> Value:
    """A missing file gives the kind's defaults. Raises PressboxError."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
        if len(data) > most_bytes:
            raise ValueError(f"it is larger than the limit of {most_bytes:,} bytes")
        return parse_json(data, kind, newest, path)
    except (FileNotFoundError, NotADirectoryError):
        return kind()
    except OSError as error:
        raise PressboxError(f"{path} cannot be read: {error.strerror}.") from error
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise DamagedFileError(f"{path} is damaged: {error}.") from error
