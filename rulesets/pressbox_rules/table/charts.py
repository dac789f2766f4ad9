"""Charts: what a rulebook prints as a table, with the origin of every cell."""

from dataclasses import dataclass
from pathlib import Path

from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Vocabulary
from pressbox_rules.table.cards import Cell, Origin
from pressbox_rules.table.yaml_file import YamlFile

VERSION = 1


@dataclass(frozen=True)
class ChartForm:
    """The shape that a ruleset needs a chart to have."""

    columns: tuple[str, ...]
    rows: tuple[str, ...]
    vocabulary: Vocabulary


@dataclass(frozen=True)
class Chart:
    title: str
    columns: tuple[str, ...]
    cells: dict[tuple[str, str], Cell]

    def cell(self, column: str, row: str) -> Cell:
        return self.cells[column, row]


def read_chart(path: Path, form: ChartForm) -> Chart:
    """Cells are `house` unless `rulebook` lists them as [column, row], or says `all`."""
    file = YamlFile.read(path)
    top = file.record(file.root, "version title columns rows", "rulebook")
    file.check_version(top.get("version"), VERSION)
    file.finish()
    if tuple(map(file.text, file.items(top["columns"]))) != form.columns:
        file.fault(top["columns"], f"the columns must be {', '.join(form.columns)}.")
    listing = top.get("rulebook")
    whole = listing is not None and listing.value == "all"
    stated = set() if whole else {tuple(map(file.text, file.items(place))) for place in file.items(listing)}
    rows = file.mapping(top["rows"])
    if missing := [row for row in form.rows if row not in rows]:
        file.fault(top["rows"], f"no row for {', '.join(missing)}.")
    cells = {}
    for row, node in rows.items():
        entries = file.items(node)
        if row not in form.rows or len(entries) != len(form.columns):
            file.fault(node, f"row {row} must be one of the chart's and have {len(form.columns)} cells.")
        for column, entry in zip(form.columns, entries, strict=False):
            origin = Origin.RULEBOOK if whole or (column, row) in stated else Origin.HOUSE
            try:
                cells[column, row] = Cell(form.vocabulary.parse(file.text(entry)), origin)
            except RulesError as error:
                file.fault(entry, str(error))
    file.finish()
    return Chart(file.text(top["title"]), form.columns, cells)
