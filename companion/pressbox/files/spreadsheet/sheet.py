"""One table of text, and the limits on its size."""

import re
import unicodedata
from dataclasses import dataclass

from openpyxl.utils import get_column_letter

from pressbox.errors import PressboxError

MOST_ROWS = 20_000
MOST_COLUMNS = 500
MOST_CELLS = 500_000
LONGEST_CELL = 5_000
INVISIBLE = dict.fromkeys(map(ord, "\N{SOFT HYPHEN}\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"))


@dataclass(frozen=True)
class Sheet:
    """`rows[0]` is row 1, and a blank row is an empty list. `name` is empty unless it is a workbook's.

    A true date cell reads `2024-11-23`, or `Nov-74` if the workbook shows it with no day.
    """

    name: str
    rows: list[list[str]]

    def place(self, file: object) -> str:
        """Where it is, for a message."""
        return f"{file}, sheet {self.name}" if self.name else str(file)


def column_letter(index: int) -> str:
    """As a spreadsheet heads it: 0 is A, and 26 is AA."""
    return get_column_letter(index + 1)


def is_error(text: str) -> bool:
    """What a formula leaves when it fails, such as #DIV/0!, in any language."""
    return bool(re.fullmatch(r"(?i)#(n/?[adv]|[^\W\d][\w/.]*[!?]|#+)|err:\d+", text))


def tidy(text: str) -> str:
    """With plain single spaces, and without the marks that no one can see."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(INVISIBLE))
    return " ".join(text.split())


class Gatherer:
    """Takes a file's rows one at a time, and refuses the first that passes a limit."""

    def __init__(self, file: str) -> None:
        self.file, self._cells = file, 0

    def add(self, rows: list[list[str]], cells: list[str]) -> None:
        while cells and not cells[-1]:
            cells.pop()
        self._cells += len(cells)
        rows.append(cells)
        for over, limit in (
            (len(rows) > MOST_ROWS and cells, f"{MOST_ROWS:,} rows"),
            (len(cells) > MOST_COLUMNS, f"{MOST_COLUMNS} columns"),
            (self._cells > MOST_CELLS, f"{MOST_CELLS:,} cells"),
            (any(len(cell) > LONGEST_CELL for cell in cells), f"{LONGEST_CELL:,} characters in a cell"),
        ):
            if over:
                raise PressboxError(f"{self.file}, row {len(rows)}: more than the limit of {limit}.")
        del rows[MOST_ROWS:]


def trimmed(name: str, rows: list[list[str]]) -> Sheet:
    while rows and not rows[-1]:
        rows.pop()
    return Sheet(name, rows)


def tidy_line(line: str) -> str:
    """A line of typed text, with its indent. Out go the quotes and commas of a trip through a spreadsheet."""
    if not line.isascii():
        line = unicodedata.normalize("NFC", line.translate(INVISIBLE))
        line = re.sub("[\u2010-\u2015\u2212]", "-", re.sub(r"[^\S\t]", " ", line)).replace("\u2019", "'")
    quoted = re.fullmatch(r'"([^"]*)"[,;]*|([^,;:]*)[,;]+', line)
    return (quoted[1] or quoted[2] or "") if quoted else line
