"""CSV and its relations."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from pressbox.errors import PressboxError
from pressbox.files.spreadsheet.sheet import Gatherer, Sheet, tidy, trimmed

SEPARATORS = "\t;,|"
RARE_SEPARATORS = ": "  # in ordinary text too, so tried only in a file with none of the others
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

    sample = text[:100_000]

    def cells_in_step(separator: str) -> int:
        return max((rows * (width - 1) for width, rows in _widths(sample, separator).items()), default=0)

    def cuts_a_table(separator: str) -> bool:
        """Most rows alike, into more parts than a name or a phrase has."""
        widths = _widths(sample, separator)
        return any(width > 4 and rows > max(1, widths.total() / 2) for width, rows in widths.items())

    if any(separator in sample for separator in SEPARATORS):
        return max(SEPARATORS, key=cells_in_step)
    return next(filter(cuts_a_table, RARE_SEPARATORS), SEPARATORS[0])


def _widths(text: str, separator: str) -> Counter[int]:
    try:
        return Counter(len(row) for row in islice(_rows(text, separator), ROWS_TO_JUDGE_BY) if row)
    except csv.Error:
        return Counter()


def spread_out(file: str, sheet: Sheet) -> Sheet:
    """CSV that was pasted into a spreadsheet, or opened with the wrong separator, is all in column A."""
    lines = [row[0] if row else "" for row in sheet.rows]
    if any(len(row) > 1 for row in sheet.rows):
        return sheet
    if not any(2 * sum(line.count(one) > 2 for line in lines) > sum(map(bool, lines)) for one in SEPARATORS):
        return sheet
    return Sheet(sheet.name, read_delimited(file, "\n".join(lines)).rows)


def _unguarded(cell: str) -> str:
    """Without what keeps a spreadsheet from taking text for a date or a formula."""
    if cell[:2] == '="' and cell[-1] == '"' and len(cell) > 2:
        return cell[2:-1].replace('""', '"').strip()
    if cell[:1] == "'" and (cell[1:].isdigit() or re.match(AT_RISK, cell[1:])):
        return cell[1:]
    return cell
