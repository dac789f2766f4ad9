"""An event file as lines of fields, one game at a time, so that a file of any length fits in memory."""

import codecs
import csv
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TextIO

from pressbox.errors import PressboxError

LONGEST_LINE = 4_000
LONGEST_GAME = 5_000  # lines; the longest real games have under 600

Record = tuple[int, list[str]]  # the line's number and its fields


class Malformed(PressboxError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


@dataclass
class GameRecords:
    """`id` is None for whatever comes before the first game. `fault` is set if a limit was passed."""

    id: str | None
    line: int
    records: list[Record] = field(default_factory=list)
    fault: Malformed | None = None


def open_text(path: Path) -> TextIO:
    """Retrosheet's files are ASCII. Editors add byte-order marks, and accents in UTF-8 or Windows-1252."""
    with path.open("rb") as file:
        start = file.read(2) if file.seekable() else b""
    wide = start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    return path.open(encoding="utf-16" if wide else "utf-8", errors="replace" if wide else "surrogateescape")


def fields_of(line: str) -> list[str]:
    if not line.isascii():
        line = _decoded(line).replace("\ufeff", "")
    line = line.strip().rstrip("\x1a")
    if '"' in line:
        return [part.strip() for part in next(csv.reader([line.replace("\0", "")], skipinitialspace=True))]
    return [part.strip() for part in line.split(",")] if " " in line or "\t" in line else line.split(",")


def _decoded(line: str) -> str:
    try:
        line.encode()
    except UnicodeEncodeError:
        return line.encode(errors="surrogateescape").decode("cp1252", errors="replace")
    return line


def lines_of(file: TextIO) -> Iterator[tuple[int, list[str] | None]]:
    """The fields of each line that has any, or None for one that is too long."""
    number = 0
    while line := file.readline(LONGEST_LINE + 1):
        number += 1
        if len(line) > LONGEST_LINE and not line.endswith("\n"):
            while (rest := file.readline(LONGEST_LINE)) and not rest.endswith("\n"):
                pass
            yield number, None
        elif any(fields := fields_of(line)):
            yield number, fields


def games_in(file: TextIO) -> Iterator[GameRecords]:
    game = GameRecords(None, 1)
    for number, fields in lines_of(file):
        if fields is None:
            game.fault = game.fault or Malformed(
                number, f"The line is over {LONGEST_LINE:,} characters long."
            )
        elif fields[0] == "id":
            yield game
            game = GameRecords(fields[1] if len(fields) > 1 else "", number)
        elif len(game.records) < LONGEST_GAME:
            game.records.append((number, fields))
        else:
            game.fault = game.fault or Malformed(number, f"The game is over {LONGEST_GAME:,} lines long.")
    yield game
