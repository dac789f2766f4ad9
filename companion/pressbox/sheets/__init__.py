"""Tables as people save them: CSV, TSV and xlsx."""

from pressbox.sheets.reading import is_workbook, read_tables
from pressbox.sheets.sheet import Sheet, column_letter
from pressbox.sheets.text import read_text

__all__ = ["Sheet", "column_letter", "is_workbook", "read_tables", "read_text"]
