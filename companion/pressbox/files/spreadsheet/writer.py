"""Writing tables that a spreadsheet opens as they are: no cell becomes a formula or a date."""

import csv
import io
import re
from collections.abc import Sequence

import openpyxl
from openpyxl.styles import Font

from pressbox.files.spreadsheet.delimited import AT_RISK
from pressbox.files.spreadsheet.sheet import Sheet, column_letter

NARROWEST, WIDEST = 6, 40  # of a column, in characters


def as_delimited(rows: Sequence[Sequence[str]], separator: str = ",") -> bytes:
    """With a byte-order mark, without which Excel misreads accents."""
    out = io.StringIO()
    guarded = ([f"'{cell}" if re.match(AT_RISK, cell) else cell for cell in row] for row in rows)
    # Quoted throughout, as a spreadsheet that splits at another separator could find a formula in a name.
    csv.writer(out, delimiter=separator, quoting=csv.QUOTE_ALL).writerows(guarded)
    return out.getvalue().encode("utf-8-sig")


def as_workbook(sheets: Sequence[Sheet]) -> bytes:
    """Whole columns are formatted as text, so that what is typed later stays as typed too."""
    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    for sheet in sheets:
        page = book.create_sheet(sheet.name)
        page.freeze_panes = "B2"
        widths: dict[int, int] = {}
        for number, row in enumerate(sheet.rows, 1):
            for index, text in enumerate(row):
                if text:
                    cell = page.cell(number, index + 1, text)
                    cell.data_type, cell.number_format = "s", "@"
                    widths[index] = max(widths.get(index, NARROWEST), len(text))
        for cell in page[1]:
            cell.font = Font(bold=True)
        for index, width in widths.items():
            column = page.column_dimensions[column_letter(index)]
            column.width, column.number_format = min(width, WIDEST) + 2, "@"
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
