"""An event file as lines of fields, one game at a time, so that a file of any length fits in memory."""

import csv
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import IO, NamedTuple

from pressbox.errors import PressboxError
from pressbox_rules.errors import RulesError

LONGEST_LINE = 4_000
LONGEST_GAME = 5_000  # lines; the longest real games have under 600


class EventRecord(NamedTuple):
    line: int
    fields: list[str]  # the first says what kind of record it is


class Malformed(PressboxError):
    """What is wrong with a game, and on which line of its file."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


@contextmanager
def at_line(line: int) -> Iterator[None]:
    """Whatever is refused inside this is blamed on that line."""
    try:
        yield
    except (PressboxError, RulesError) as error:
        raise Malformed(line, str(error)) from error


@dataclass
class GameRecords:
    """`id` is None for whatever comes before the first game. `fault` is set if a limit was passed."""

    id: str | None
    line: int
    records: list[EventRecord] = field(default_factory=list)
    fault: Malformed | None = None


def fields_of(line: str) -> list[str]:
    """Files that were joined together may have a byte-order mark or an end-of-file mark on any line."""
    line = line.replace("\N{BYTE ORDER MARK}", "").strip().rstrip("\x1a")
    return [part.strip() for part in next(csv.reader([line], skipinitialspace=True))]


def lines_of(file: IO[str]) -> Iterator[tuple[int, list[str] | None]]:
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


def games_in(file: IO[str]) -> Iterator[GameRecords]:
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
            game.records.append(EventRecord(number, fields))
        else:
            game.fault = game.fault or Malformed(number, f"The game is over {LONGEST_GAME:,} lines long.")
    yield game
