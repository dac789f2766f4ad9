"""Reading and writing xlsx workbooks. openpyxl parses them with defusedxml, which refuses XML bombs."""

import calendar
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Sequence
from typing import Any

import openpyxl
from defusedxml import DefusedXmlException
from openpyxl.styles import Font

from pressbox.errors import PressboxError
from pressbox.files.spreadsheet.sheet import (
    MOST_CELLS,
    MOST_ROWS,
    Gatherer,
    Sheet,
    column_letter,
    tidy,
    trimmed,
)

MOST_UNPACKED_BYTES = 20_000_000
MOST_SHEETS = 50
MOST_PARTS = 1_000
MOST_TAGS = 2 * MOST_CELLS  # a cell takes one for itself and one for its value
# Blank rows and cells that are only formatted count towards these two.
MOST_ROWS_SCANNED, MOST_CELLS_SCANNED = 60 * MOST_ROWS, 10 * MOST_CELLS
NARROWEST, WIDEST = 6, 40  # of a column, in characters


def read_workbook(file: str, data: bytes) -> list[Sheet]:
    """Its visible sheets that hold anything. A formula gives the value that was last worked out."""
    try:
        _check_size(file, data)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            if len(book.worksheets) > MOST_SHEETS:
                raise PressboxError(f"{file}: more than the limit of {MOST_SHEETS} sheets.")
            gatherer = Gatherer(file)
            sheets = [_sheet(one, gatherer) for one in book.worksheets if one.sheet_state == "visible"]
    except PressboxError:
        raise
    except Exception as error:  # a damaged workbook raises a dozen kinds, from zip, XML and openpyxl
        if isinstance(error.__cause__ or error, DefusedXmlException):
            raise PressboxError(f"{file}: XML entities are not allowed in a workbook.") from error
        raise PressboxError(
            f"{file}: not an xlsx workbook, or a damaged one. Save it as xlsx or CSV."
        ) from error
    return [sheet for sheet in sheets if sheet.rows]


def _check_size(file: str, data: bytes) -> None:
    """Before any XML is parsed. zipfile never unpacks more than the size that a part declares."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if len(parts) > MOST_PARTS or sum(part.file_size for part in parts) > MOST_UNPACKED_BYTES:
            raise PressboxError(
                f"{file}: unpacks to more than the limit of {MOST_UNPACKED_BYTES:,} bytes"
                f" or {MOST_PARTS:,} parts."
            )
        tags = 0
        for part in parts:
            if part.filename.endswith((".xml", ".rels")):
                xml = archive.read(part).replace(b"\0", b"")
                tags += xml.count(b"<") - xml.count(b"</")
        if tags > MOST_TAGS:
            raise PressboxError(f"{file}: more than the limit of {MOST_CELLS:,} cells.")


def _sheet(worksheet: Any, gatherer: Gatherer) -> Sheet:
    worksheet.reset_dimensions()  # what a sheet says of its own size is often wrong
    rows: list[list[str]] = []
    scanned = 0
    for number, cells in enumerate(worksheet.iter_rows()):
        scanned += len(cells)
        if number > MOST_ROWS_SCANNED or scanned > MOST_CELLS_SCANNED:
            raise PressboxError(f"{gatherer.file}: more than the limit of {MOST_CELLS:,} cells.")
        if cells or number < MOST_ROWS:
            gatherer.add(rows, ["" if cell.value is None else _text(cell) for cell in cells])
    return trimmed(tidy(worksheet.title), rows)


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime.date):
        shown = re.sub(r'\[.*?\]|".*?"', "", cell.number_format.lower())
        if "d" not in shown and value.day == 1:
            return f"{calendar.month_abbr[value.month]}-{value.year % 100:02}"
        return f"{value:%Y-%m-%d}"
    if isinstance(value, float):
        return f"{value:.15g}"
    return tidy(str(value))


def as_workbook(sheets: Sequence[Sheet]) -> bytes:
    """Whole columns are formatted as text, so that what is typed later stays as typed too."""
    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    for sheet in sheets:
        worksheet = book.create_sheet(sheet.name)
        worksheet.freeze_panes = "B2"
        widths: dict[int, int] = {}
        for number, row in enumerate(sheet.rows, 1):
            for index, text in enumerate(row):
                if text:
                    cell = worksheet.cell(number, index + 1, text)
                    cell.data_type, cell.number_format = "s", "@"
                    widths[index] = max(widths.get(index, NARROWEST), len(text))
        for cell in worksheet[1]:
            cell.font = Font(bold=True)
        for index, width in widths.items():
            column = worksheet.column_dimensions[column_letter(index)]
            column.width, column.number_format = min(width, WIDEST) + 2, "@"
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
