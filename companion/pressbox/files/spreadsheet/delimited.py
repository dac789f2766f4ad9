"""Reading and writing CSV and its relations."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from pressbox.errors import PressboxError
from pressbox.files.spreadsheet.sheet import Gatherer, Sheet, tidy, trimmed

SEPARATORS = "\t;,|"
RARE_SEPARATORS = ": "  # in ordinary text too, so tried only in a file with none of the others
ROWS_TO_JUDGE_BY, CHARACTERS_TO_JUDGE_BY = 200, 100_000
MOST_PARTS_OF_A_PHRASE = 4  # a line that a rare separator cuts into more parts is a row of a table
FEWEST_SEPARATORS = 3  # in a cell that is really a whole row
# A spreadsheet takes a cell that starts so for a formula, a date or a fraction, unless an apostrophe leads.
AT_RISK = r"[=+\-@']|\d+( \d+)?[-/]\d|0\d|\d+\.\d*0$"


def read_delimited(file: str, text: str) -> Sheet:
    declared = re.match(r'"?sep=(.)"?[,;\t ]*\n', text, re.IGNORECASE)
    if declared:
        text = "\n" + text[declared.end() :]
    rows: list[list[str]] = []
    gatherer = Gatherer(file)
    try:
        for cells in _rows(text, declared[1] if declared else separator_of(text)):
            gatherer.add(rows, [_unguarded(tidy(cell)) if cell else "" for cell in cells])
    except csv.Error as error:
        raise PressboxError(
            f"{file}, row {len(rows) + 1}: a cell is far too long, or its quotation marks are not closed."
        ) from error
    return trimmed("", rows)


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ")


def separator_of(text: str) -> str:
    """The one that cuts the most rows to one width: titles, notes and decimal commas cut few."""
    sample = text[:CHARACTERS_TO_JUDGE_BY]

    def cuts_in_step(separator: str) -> int:
        return max((rows * (width - 1) for width, rows in _widths(sample, separator).items()), default=0)

    def cuts_a_table(separator: str) -> bool:
        widths = _widths(sample, separator)
        half = max(1, widths.total() / 2)
        return any(width > MOST_PARTS_OF_A_PHRASE and rows > half for width, rows in widths.items())

    if any(separator in sample for separator in SEPARATORS):
        return max(SEPARATORS, key=cuts_in_step)
    return next(filter(cuts_a_table, RARE_SEPARATORS), SEPARATORS[0])


def _widths(text: str, separator: str) -> Counter[int]:
    try:
        return Counter(len(row) for row in islice(_rows(text, separator), ROWS_TO_JUDGE_BY) if row)
    except csv.Error:
        return Counter()


def spread_out(file: str, sheet: Sheet) -> Sheet:
    """CSV that was pasted into a spreadsheet, or opened with the wrong separator, is all in column A."""
    lines = ["".join(row) for row in sheet.rows]
    joined = max(sum(line.count(one) >= FEWEST_SEPARATORS for line in lines) for one in SEPARATORS)
    if any(len(row) > 1 for row in sheet.rows) or joined <= sum(map(bool, lines)) / 2:
        return sheet
    return Sheet(sheet.name, read_delimited(file, "\n".join(lines)).rows)


def _unguarded(cell: str) -> str:
    """Without what keeps a spreadsheet from taking text for a date or a formula."""
    if cell[:2] == '="' and cell[-1] == '"' and len(cell) > 2:
        return cell[2:-1].replace('""', '"').strip()
    if cell[:1] == "'" and (cell[1:].isdigit() or re.match(AT_RISK, cell[1:])):
        return cell[1:]
    return cell


def as_delimited(rows: Sequence[Sequence[str]], separator: str = ",") -> bytes:
    """No cell can be taken for a formula or a date. The byte-order mark keeps accents right in Excel."""
    out = io.StringIO()
    guarded = ([f"'{cell}" if re.match(AT_RISK, cell) else cell for cell in row] for row in rows)
    # Quoted throughout, as a spreadsheet that splits at another separator could find a formula in a name.
    csv.writer(out, delimiter=separator, quoting=csv.QUOTE_ALL).writerows(guarded)
    return out.getvalue().encode("utf-8-sig")
