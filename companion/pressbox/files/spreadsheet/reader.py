"""Any table file, known by its content and not by its name."""

from pathlib import Path

from pressbox.errors import PressboxError
from pressbox.files.spreadsheet.delimited import read_delimited, spread_out
from pressbox.files.spreadsheet.sheet import Sheet
from pressbox.files.spreadsheet.text import decode, read_bytes

ZIP = b"PK\x03\x04"
OLD_EXCEL = b"\xd0\xcf\x11\xe0"


def is_workbook(path: Path) -> bool:
    return read_bytes(path).startswith((ZIP, OLD_EXCEL))


def read_tables(path: Path) -> list[Sheet]:
    """One sheet for a text file, and each of a workbook's. Raises PressboxError."""
    data = read_bytes(path)
    if data.startswith(OLD_EXCEL):
        raise PressboxError(f"{path}: an old or password-protected Excel file. Save it as xlsx or CSV.")
    if data.startswith(ZIP):
        from pressbox.files.spreadsheet.workbook import read_workbook

        sheets = read_workbook(str(path), data)
    else:
        sheets = [read_delimited(str(path), decode(str(path), data))]
    if not any(sheet.rows for sheet in sheets):
        raise PressboxError(f"{path}: the file is empty.")
    return [spread_out(str(path), sheet) for sheet in sheets]
