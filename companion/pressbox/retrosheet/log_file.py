"""The rows of a game log's file: Retrosheet's zip or text, or what a spreadsheet has saved of it."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, takewhile
from pathlib import Path, PurePosixPath

from pressbox.errors import PressboxError
from pressbox.wording import counted, printable
from pressbox_rules.files.text import decode

MOST_BYTES = 40_000_000  # packed or unpacked; a season has under 3 million
MOST_FILES = 500  # in a zip
LONGEST_LINE, LONGEST_NAME = 5000, 60
MOST_TITLES = 10  # lines before the first game
FIELDS, SCHEDULE_FIELDS = 161, range(8, 14)
WANTED = "A game log has a name such as gl1961.zip."
WORKBOOK_PART = "xl/workbook.xml"
RETROSHEETS_NAME = re.compile(r"^gl\w+\.|^\d{4}(schedule|sked)|\.ev\w$", re.IGNORECASE)
DATED_LINE = re.compile(r'^"?(\d{8}|date)"?[,;\t]', re.IGNORECASE | re.MULTILINE)
PLAIN_PACKING = zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED  # others unpack a whole block, whatever is declared
# What zipfile raises for a damaged file. RuntimeError also covers one that needs a password.
UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError)


def looks_like_a_log(path: Path) -> bool:
    """Or like something that might be taken for one, going by its name or first lines."""
    names, head = [path.name], b""
    with suppress(OSError, IndexError, *UNREADABLE):
        if path.is_file() and zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                names += [PurePosixPath(name).name for name in archive.namelist()]
                if (first := archive.infolist()[0]).compress_type in PLAIN_PACKING:
                    head = archive.open(first).read(LONGEST_LINE)
        elif path.is_file():
            with path.open("rb") as file:
                head = file.read(LONGEST_LINE)
    named = path.suffix.casefold() in (".txt", ".xlsx") or any(map(RETROSHEETS_NAME.search, names))
    return named or _begins_as_a_log(head) or bool(DATED_LINE.search(decode(head)))


def game_rows(data: bytes, name: str) -> Iterator[tuple[str, list[str]]]:
    """Each game's fields, after its place in the file. Blank lines, titles and headings are passed over."""
    for table, rows in _tables(data, name):
        filled = ((line, row) for line, row in enumerate(rows, 1) if any(row))
        opening = list(islice(filled, MOST_TITLES))
        if opening and all(len(row) < FIELDS for _, row in opening):
            raise PressboxError(f"{table} {_what_it_is(opening[0][1])}. {WANTED}")
        titles = list(takewhile(_is_title, (row for _, row in opening)))
        for line, row in chain(opening[len(titles) :], filled):
            if len(row) < FIELDS:
                raise PressboxError(
                    f"{table}, line {line}: {counted(len(row), 'field')}, not {FIELDS}. Is it cut short?"
                )
            yield f"{table}, line {line}", row


def _tables(data: bytes, name: str) -> list[tuple[str, Iterable[list[str]]]]:
    """Of a zip, its game logs, or failing any its first file, so that the message can say what that is."""
    _check_size(len(data), name)
    if not data.startswith(b"PK"):
        return [(name, _rows(data))]
    files = _unzipped(data, name)
    if WORKBOOK_PART in files:
        from pressbox.files.spreadsheet.workbook import read_workbook  # loaded late, as it is slow to load

        return [(name, sheet.rows) for sheet in read_workbook(name, data)[:1]]
    logs = [inside for inside in files if _begins_as_a_log(files[inside])] or list(files)[:1]
    return [(f"{name}, {printable(inside)[:LONGEST_NAME]}", _rows(files[inside])) for inside in logs]


def _check_size(size: int, name: str) -> None:
    if size > MOST_BYTES:
        raise PressboxError(f"{name} is over the limit of {MOST_BYTES // 10**6} MB for a game log.")


def _unzipped(data: bytes, name: str) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [one for one in archive.infolist() if not one.is_dir()]
            if len(members) > MOST_FILES:
                raise PressboxError(f"{name} holds more than the limit of {MOST_FILES} files.")
            _check_size(sum(one.file_size for one in members), name)
            if any(one.compress_type not in PLAIN_PACKING for one in members):
                raise PressboxError(f"{name} is packed in an unusual way. Unzip it, and use the text file.")
            return {one.filename: archive.open(one).read(one.file_size) for one in members}
    except UNREADABLE as error:
        raise PressboxError(f"{name} is damaged, or locked with a password. Download it again.") from error


def _separator(text: str) -> str:
    return max(",;\t", key=text.count)


def _begins_as_a_log(data: bytes) -> bool:
    first = decode(data[:LONGEST_LINE]).strip().partition("\n")[0]
    return first.count(_separator(first)) >= FIELDS - 1


def _rows(data: bytes) -> Iterator[list[str]]:
    """One for each line, so that a stray quotation mark spoils only its own."""
    text = decode(data).replace("\0", "").replace("\x1a", "")
    separator = _separator(text[: MOST_TITLES * LONGEST_LINE])
    for line in text.splitlines():
        row = next(csv.reader([line[:LONGEST_LINE]], delimiter=separator)) if line else []
        yield [cell.strip().removesuffix(".0") for cell in row]


def _is_title(row: Sequence[str]) -> bool:
    """It may have a year. A game has more figures, however it has been spoilt."""
    return sum(map(str.isdecimal, row)) <= 1


def _what_it_is(first_row: Sequence[str]) -> str:
    opening = first_row[0].casefold()
    dated = opening == "date" or (len(opening) == len("YYYYMMDD") and opening.isdecimal())
    if dated and len(first_row) in SCHEDULE_FIELDS:
        return "is a schedule, not a game log: it has no lineups or scores"
    if opening == "id":
        return "is an event file, not a game log"
    return "is not one of Retrosheet's game logs"
