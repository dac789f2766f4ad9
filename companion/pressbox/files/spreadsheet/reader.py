"""Any table or text file, known by its content and not by its name. Each function raises PressboxError."""

import re
from pathlib import Path

from pressbox.errors import PressboxError
from pressbox.files.spreadsheet.delimited import read_delimited, spread_out
from pressbox.files.spreadsheet.sheet import Sheet
from pressbox.files.spreadsheet.web_page import is_web_page, read_web_page
from pressbox.files.spreadsheet.workbook import read_workbook
from pressbox_rules.files.text import decode

MOST_BYTES = 5_000_000
ZIP = b"PK\x03\x04"
OLD_EXCEL = b"\xd0\xcf\x11\xe0"
END_PADDING = "\x00\x1a"  # some old programs end a text file with these
CONTROL_CHARACTER = re.compile("[\x00-\x08\x0e-\x1a]")


def is_workbook(path: Path) -> bool:
    return _read_bytes(path).startswith((ZIP, OLD_EXCEL))


def read_text(path: Path) -> str:
    """Every line ends in a line feed."""
    text = decode(_read_bytes(path)).rstrip(END_PADDING).lstrip("\N{BYTE ORDER MARK}")
    if CONTROL_CHARACTER.search(text):
        raise PressboxError(f"{path}: not a text file or an xlsx workbook. Save it as CSV or xlsx.")
    if not text.strip():
        raise PressboxError(f"{path}: the file is empty.")
    return re.sub("\r+\n|\r", "\n", text)


def read_sheets(path: Path) -> list[Sheet]:
    """One sheet for a text file, and each of a workbook's."""
    data, file = _read_bytes(path), str(path)
    if data.startswith(OLD_EXCEL):
        raise PressboxError(f"{path}: an old or password-protected Excel file. Save it as xlsx or CSV.")
    sheets = read_workbook(file, data) if data.startswith(ZIP) else [_text_sheet(file, read_text(path))]
    if not any(sheet.rows for sheet in sheets):
        raise PressboxError(f"{path}: the file is empty.")
    return [spread_out(file, sheet) for sheet in sheets]


def _text_sheet(file: str, text: str) -> Sheet:
    return read_web_page(file, text) if is_web_page(text) else read_delimited(file, text)


def _read_bytes(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise PressboxError(f"{path}: not a file.")
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise PressboxError(f"{path}: cannot be read ({error.strerror}).") from error
    if len(data) > MOST_BYTES:
        raise PressboxError(f"{path}: larger than the limit of {MOST_BYTES:,} bytes.")
    return data
