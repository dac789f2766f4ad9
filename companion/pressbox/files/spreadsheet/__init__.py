"""Tables as people save them: CSV, TSV, xlsx and web pages."""

from pressbox.files.spreadsheet.reader import is_workbook, read_sheets, read_text
from pressbox.files.spreadsheet.sheet import Sheet, column_letter

__all__ = ["Sheet", "column_letter", "is_workbook", "read_sheets", "read_text"]
