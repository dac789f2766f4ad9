"""Reading the rows of a statistics file's batting, pitching and fielding tables."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pressbox.files.spreadsheet import column_letter, read_sheets
from pressbox.files.spreadsheet.sheet import is_error
from pressbox.teams.majors.names import clean_name
from pressbox.teams.own_stats import cells, impossible, rates
from pressbox.teams.own_stats.cells import Name
from pressbox.teams.own_stats.columns import ABOUT, BATTING, PITCHING, Table, tables_in
from pressbox_rules.baseball.teams import Position
from pressbox_rules.table.parts.sheet_form import Remarks

PERCENTAGES = ("BB%", "K%")
READERS = {
    **dict.fromkeys(("IP", "INN"), cells.outs_of),
    **dict.fromkeys(("AVG", "OBP", "SLG", "OPS", "ISO"), cells.average_of),
    **dict.fromkeys(("WHIP", "K/BB", *rates.PER_GAME), cells.rate_of),
    **dict.fromkeys(PERCENTAGES, cells.share_of),
}
DIVISORS = ("AB", "PA", "IP")


@dataclass
class StatsRow:
    """One player's row. `figures` has only those that it gives, with innings in outs."""

    kind: str
    name: Name
    about: Mapping[str, str]
    figures: dict[str, float]
    places: dict[Position, float]  # each position's share of his games

    @property
    def counts(self) -> dict[str, float]:
        """The figures with counts in the place of rates, so that rows can be added up."""
        if self.kind == BATTING:
            return rates.batting_counts(self.figures)
        return rates.pitching_counts(self.figures) if self.kind == PITCHING else self.figures


@dataclass
class Section:
    """The rows of one kind, such as batting, on one sheet."""

    kind: str
    path: Path
    sheet: str
    columns: set[str] = field(default_factory=set)
    rows: list[StatsRow] = field(default_factory=list)


class _CellError(ValueError):
    def __init__(self, column: str, cause: str) -> None:
        super().__init__(cause)
        self.column = column


def sections_in(path: Path, remarks: Remarks) -> Iterator[Section]:
    """What is wrong, and the columns that are not used, go into `remarks`."""
    for sheet in read_sheets(path):
        sections: dict[str, Section] = {}
        unused: list[str] = []
        where = sheet.place(path)
        for table in tables_in(sheet):
            unused += table.unused()
            for kind, columns in table.kinds.items():
                section = sections.setdefault(kind, Section(kind, path, sheet.name))
                section.columns.update(columns)
                section.rows += _rows(table, kind, where, remarks)
        if unused:
            remarks.note(where, f"these columns are not used: {', '.join(dict.fromkeys(unused))}.")
        if not sections:
            remarks.note(where, "this sheet has no statistics.")
        yield from (section for section in sections.values() if section.rows)


def _rows(table: Table, kind: str, where: str, remarks: Remarks) -> Iterator[StatsRow]:
    columns = table.kinds[kind]
    lines = {
        number: {name: row[at] for name, at in columns.items() if at < len(row) and row[at]}
        for number, row in table.rows.items()
    }
    for name in PERCENTAGES:
        # A bare 0.8 is 80 in a hundred, unless others in its column, such as 12.5, show that it is not.
        filled = [texts for texts in lines.values() if re.fullmatch(r"[\d.,eE+-]*\d", texts.get(name, ""))]
        if any(cells.amount_of(texts[name]) > 1 for texts in filled):
            for texts in filled:
                texts[name] = f"{cells.written_out(texts[name])}%"
    for number, texts in lines.items():
        try:
            if row := _row(kind, texts, table.rows[number], table):
                yield row
        except _CellError as error:
            sources = (error.column, *(rate for rate, gives in rates.GIVES.items() if error.column in gives))
            column = next((one for one in sources if one in columns), None)
            cell = f", column {column_letter(columns[column])} ({column})" if column else ""
            remarks.fault(f"{where}, row {number}{cell}", f"{error}.")


def _row(kind: str, texts: dict[str, str], row: list[str], table: Table) -> StatsRow | None:
    about = {name: clean_name(text) for name, text in texts.items() if name in ABOUT}
    whole_name = f"{texts.get('first', '')} {texts.get('last', '')}"
    name = cells.read_name(whole_name if {"first", "last"} <= texts.keys() else texts.get("name", whole_name))
    if not name.text or cells.TOTALS.search(name.text):
        return None
    if not any(re.search(r"\d", text) or is_error(text) for one, text in texts.items() if one not in ABOUT):
        return None  # a note, a title or the upper row of the next table's headings
    by_column = {places: row[at] for at, places in table.places.items() if at < len(row)}
    places = cells.places_by_column(by_column) or cells.places_of(about.get("position", ""))
    name = name._replace(id=name.id or about.get("id", "").casefold())
    read = StatsRow(kind, name, about, _figures(texts), places)
    counts = read.counts
    if flaw := _first_flaw(kind, read.figures, counts):
        column, cause = flaw
        raise _CellError(column, f"{name.text} has {cause}")
    only_bats = kind == PITCHING and not any(counts.get(one) for one in ("IP", "G", "H"))
    return None if only_bats else read


def _first_flaw(
    kind: str, figures: Mapping[str, float], counts: Mapping[str, float]
) -> impossible.Flaw | None:
    if kind == BATTING:
        return next(impossible.batting_flaws(figures, counts), None)
    return next(impossible.pitching_flaws(counts), None) if kind == PITCHING else None


def _figures(texts: Mapping[str, str]) -> dict[str, float]:
    """A rate is passed over where its counts are given, or where there is nothing to divide by."""
    has_played = any(re.search("[1-9]", texts.get(name, "")) for name in DIVISORS)
    figures: dict[str, float] = {}
    for column, text in texts.items():
        if column in rates.GIVES and texts.keys().isdisjoint(DIVISORS) and re.search("[1-9]", text):
            raise _CellError(column, f"{text[:20]} is a rate, and his at-bats or innings are blank")
        if column in rates.GIVES and not (has_played and rates.adds(column, texts)):
            continue
        if is_error(text) and column in ("name", "first", "last", "team"):
            raise _CellError(column, f"{text[:20]} is a spreadsheet's error, not a name")
        if column in ABOUT or (is_error(text) and column == "K/BB"):  # he may have walked no one
            continue
        if is_error(text):
            raise _CellError(column, f"{text[:20]} is a spreadsheet's error. Put his figure there")
        try:
            if (figure := READERS.get(column, cells.count_of)(cells.written_out(text))) is not None:
                figures[column] = figure
        except ValueError as error:
            raise _CellError(column, f"{text[:20]!r} is not {error}") from None
    return figures
