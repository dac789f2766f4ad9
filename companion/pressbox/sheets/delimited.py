"""CSV and its relations."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from pressbox.errors import PressboxError
from pressbox.sheets.sheet import Gatherer, Sheet, tidy, trimmed

SEPARATORS = "\t;,|"
ROWS_TO_JUDGE_BY = 200
# A spreadsheet takes a cell that starts so for a formula, a date or a fraction, unless an apostrophe leads.
AT_RISK = r"[=+\-@']|\d+( \d+)?[-/]\d|0\d|\d+\.\d*0$"


def read_delimited(file: str, text: str) -> Sheet:
    declared = re.match(r'"?sep=(.)"?[,;\t ]*\n', text, re.IGNORECASE)
    if declared:
        text = "\n" + text[declared.end() :]
    rows: list[list[str]] = []
    gatherer = Gatherer(file)
    try:
        for cells in _rows(text, declared[1] if declared else _separator(text)):
            gatherer.add(rows, [_unguarded(tidy(cell)) if cell else "" for cell in cells])
    except csv.Error as error:
        raise PressboxError(
            f"{file}, row {len(rows) + 1}: a cell is far too long, or its quotation marks are not closed."
        ) from error
    return trimmed("", rows)


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ")


def _separator(text: str) -> str:
    """The one that cuts the most rows to one width: titles, notes and decimal commas cut few."""

    def cells_in_step(separator: str) -> int:
        try:
            widths = Counter(map(len, islice(_rows(text[:100_000], separator), ROWS_TO_JUDGE_BY)))
        except csv.Error:
            return 0
        return max((rows * (width - 1) for width, rows in widths.items() if width), default=0)

    return max(SEPARATORS, key=cells_in_step)


def _unguarded(cell: str) -> str:
    """Without what keeps a spreadsheet from taking text for a date or a formula."""
    if cell[:2] == '="' and cell[-1] == '"' and len(cell) > 2:
        return cell[2:-1].replace('""', '"').strip()
    if cell[:1] == "'" and (cell[1:].isdigit() or re.match(AT_RISK, cell[1:])):
        return cell[1:]
    return cell
