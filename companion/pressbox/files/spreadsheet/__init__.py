"""Tables as people save them: CSV, TSV and xlsx."""

from pressbox.files.spreadsheet.reader import is_workbook, read_tables
from pressbox.files.spreadsheet.sheet import Sheet, column_letter
from pressbox.files.spreadsheet.text import read_text

__all__ = ["Sheet", "column_letter", "is_workbook", "read_tables", "read_text"]
