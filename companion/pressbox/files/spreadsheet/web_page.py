"""The tables in a web page, which is what many sites give as an `.xls` file."""

import re
from html.parser import HTMLParser
from typing import NamedTuple

from pressbox.errors import PressboxError
from pressbox.files.spreadsheet.sheet import MOST_COLUMNS, Gatherer, Sheet, tidy, trimmed

ENDS_A_ROW = ("tr", "table", "thead", "tbody", "tfoot")
UNSEEN = ("script", "style")


def is_web_page(text: str) -> bool:
    """XML counts too, as Excel's old XML format needs the same advice."""
    return bool(re.match(r"(?i)\s*<(!doctype|!--|\?xml|html|head|body|meta|style|div|table)", text))


def read_web_page(file: str, text: str) -> Sheet:
    """Its tables, one under another."""
    tables = _Tables(Gatherer(file))
    tables.feed(text)
    tables.end_row()
    if not any(tables.rows):
        raise PressboxError(
            f"{file}: a web page or XML, with no table to read. Save the table as CSV or xlsx."
        )
    return trimmed("", tables.rows)


def _span(text: str | None) -> int:
    digits = re.match(r"[0-9]{1,3}", text or "")
    return int(digits[0]) if digits else 1


class _TallCell(NamedTuple):
    texts: list[str]
    last_row: int


class _Tables(HTMLParser):
    """A cell or a row ends where the next begins, as its closing tag may be left out."""

    def __init__(self, gatherer: Gatherer) -> None:
        super().__init__()
        self.gatherer = gatherer
        self.rows: list[list[str]] = []
        self._row: list[list[str]] = []
        self._cell: list[str] | None = None
        self._tall: dict[int, _TallCell] = {}  # by column

    def _add_tall_cells(self) -> None:
        """Those from rows above that come next in this one."""
        while (tall := self._tall.get(len(self._row))) and tall.last_row >= len(self.rows):
            self._row.append(tall.texts)

    def _open_cell(self, columns: int, rows: int) -> None:
        self._add_tall_cells()
        self._cell = []
        for cell in (self._cell, *([] for _ in range(1, columns))):
            self._tall[len(self._row)] = _TallCell(cell, len(self.rows) + rows - 1)
            self._row.append(cell)

    def end_row(self) -> None:
        if self._row:
            self._add_tall_cells()
            self.gatherer.add(self.rows, [tidy("".join(cell)) for cell in self._row])
        self._row, self._cell = [], None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ENDS_A_ROW:
            self.end_row()
        elif tag in ("td", "th") and len(self._row) <= MOST_COLUMNS:
            self._open_cell(_span(dict(attrs).get("colspan")), _span(dict(attrs).get("rowspan")))
        elif tag == "br":
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag in ENDS_A_ROW:
            self.end_row()
        if tag == "table":
            self._tall.clear()
        elif tag in ("td", "th"):
            self._cell = None

    def handle_data(self, data: str) -> None:
        if self._cell is not None and self.cdata_elem not in UNSEEN:
            self._cell.append(data)
