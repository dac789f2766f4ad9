"""The file that holds one profile's lessons: SQLite, so that a power cut cannot tear a write."""

import contextlib
import hashlib
import re
import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from pressbox_vision.colour import Lab, colour_name
from pressbox_vision.dice import VALUES, Picture, VisionError
from pressbox_vision.likeness import SIDE, SLACK

VERSION = 1
LONGEST_NAME = 100
SCHEMA = """CREATE TABLE IF NOT EXISTS lessons (
    id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT, value INTEGER,
    l REAL, a REAL, b REAL, picture BLOB, imprint BLOB
)"""


@dataclass(frozen=True)
class Lesson:
    id: int
    kind: str
    value: int
    lab: Lab
    picture: Picture = field(repr=False, compare=False)  # the die, small
    imprint: Picture = field(repr=False, compare=False)  # its top face, flat

    @property
    def colour(self) -> str:
        return colour_name(self.lab)


def file_name(name: str) -> str:
    """Any text makes a safe name; the hash keeps apart names that simplify alike."""
    if not name.strip() or len(name) > LONGEST_NAME:
        raise VisionError(f"A name for taught dice needs 1 to {LONGEST_NAME} characters.")
    plain = re.sub("[^a-z0-9]+", "-", name.lower()).strip("-")[:40] or "dice"
    return f"{plain}-{hashlib.sha256(name.encode(errors='surrogatepass')).hexdigest()[:8]}.sqlite"


def _lesson(row: tuple[Any, ...]) -> Lesson:
    number, kind, value, lightness, a, b, jpeg, imprint = row
    picture = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)
    if picture is None or value not in VALUES.get(kind, ()):
        raise ValueError(f"lesson {number} makes no sense")
    flat = np.frombuffer(imprint, np.uint8).reshape(SIDE + 2 * SLACK, SIDE + 2 * SLACK)
    return Lesson(number, kind, value, (float(lightness), float(a), float(b)), picture, flat)


class LessonFile:
    def __init__(self, path: Path) -> None:
        self.path = path

    @contextlib.contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        """One transaction."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with contextlib.closing(sqlite3.connect(self.path)) as database, database:
                version = database.execute("PRAGMA user_version").fetchone()[0]
                if version > VERSION:
                    raise VisionError(
                        f"{self.path} was written by a newer Pressbox. Update to use these dice."
                    )
                if version == 0:
                    database.executescript(f"BEGIN; {SCHEMA}; PRAGMA user_version = {VERSION}; COMMIT")
                yield database
        except (OSError, sqlite3.OperationalError) as error:
            raise VisionError(f"Cannot use the taught dice in {self.path}: {error}.") from None
        except (sqlite3.Error, ValueError, TypeError, cv2.error) as error:
            raise VisionError(
                f"{self.path} is damaged ({error}). It is left as it is; move it away to start afresh."
            ) from None

    def load(self) -> list[Lesson]:
        try:
            self.path.stat()
        except FileNotFoundError:
            return []
        except OSError:
            pass  # opening it will say why
        with self._open() as database:
            return [_lesson(row) for row in database.execute("SELECT * FROM lessons ORDER BY id")]

    def add(self, lesson: Lesson, instead_of: Iterable[int]) -> Lesson:
        """Returns the lesson as stored, with its id."""
        jpeg = cv2.imencode(".jpg", lesson.picture)[1].tobytes()
        row = (lesson.kind, lesson.value, *lesson.lab, jpeg, lesson.imprint.tobytes())
        with self._open() as database:
            database.executemany("DELETE FROM lessons WHERE id = ?", [(number,) for number in instead_of])
            return _lesson(
                (database.execute("INSERT INTO lessons VALUES (NULL,?,?,?,?,?,?,?)", row).lastrowid, *row)
            )

    def remove(self, numbers: Iterable[int]) -> None:
        with self._open() as database:
            database.executemany("DELETE FROM lessons WHERE id = ?", [(number,) for number in numbers])
