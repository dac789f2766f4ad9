"""Charts: what a rulebook prints as a table, with the origin of every cell."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

import yaml

from pressbox_rules.errors import RulesError
from pressbox_rules.files.yaml_file import YamlFile
from pressbox_rules.table.asks import Vocabulary
from pressbox_rules.table.cards import Cell, Origin

VERSION = 1
Place = tuple[str, str]  # column, row
ChartCells = Mapping[tuple[str, str, str], str]  # by chart, column and row


@dataclass(frozen=True)
class ChartForm:
    """The shape that a ruleset needs a chart to have. One that is not `in_the_box` is never asked about."""

    columns: tuple[str, ...]
    rows: tuple[str, ...]
    vocabulary: Vocabulary
    by_column: Mapping[str, Vocabulary] = field(default_factory=dict)  # where a column has words of its own
    in_the_box: bool = True
    headings: Mapping[str, str] = field(default_factory=dict)  # for columns whose names are not plain words
    nothing: str = ""  # the text of a cell where nothing happens, which is left blank on paper

    def heading(self, column: str) -> str:
        return self.headings.get(column, column)

    def words(self, column: str) -> Vocabulary:
        return self.by_column.get(column, self.vocabulary)


@dataclass(frozen=True)
class Chart:
    title: str
    form: ChartForm
    cells: dict[Place, Cell]

    def cell(self, column: str, row: str) -> Cell:
        return self.cells[column, row]

    def place(self, column: str, row: str) -> str:
        """As in `Running table, green, row 7`."""
        row = f"row {row}" if row.isdigit() else row
        return f"{self.column_title(column)}, {row}"

    def column_title(self, column: str) -> str:
        return f"{self.title}, {self.form.heading(column)}" if len(self.form.columns) > 1 else self.title


def with_owners_cells(charts: Mapping[str, Chart], owned: ChartCells) -> dict[str, Chart]:
    """The owner's cells win. One that no longer fits its chart is passed over, not lost."""
    changed = dict(charts)
    for name in {name for name, _, _ in owned} & charts.keys():
        chart, cells = charts[name], dict(charts[name].cells)
        for (its, column, row), text in owned.items():
            if its == name and (column, row) in cells and chart.form.words(column).has(text):
                cells[column, row] = Cell(text, Origin.OWNER)
        changed[name] = replace(chart, cells=cells)
    return changed


def read_chart(path: Path, form: ChartForm) -> Chart:
    """Cells are `house` unless `rulebook` says `all` or lists them as [column, row]; `*` is any."""
    file = YamlFile.read(path)
    top = _top(file, "version title columns rows", "rulebook")
    listing = top.get("rulebook")
    if listing is not None and listing.value == "all":
        stated: set[tuple[str, ...]] = {("*", "*")}
    else:
        stated = {tuple(map(file.text, file.items(place))) for place in file.items(listing)}
    texts = _cells(file, top, form)
    if missing := [
        f"{column} {row}" for row in form.rows for column in form.columns if (column, row) not in texts
    ]:
        file.fault(top["rows"], f"no cell for {', '.join(missing[:8])}.")
    file.finish()
    cells = {}
    for (column, row), text in texts.items():
        from_book = stated & {(column, row), (column, "*"), ("*", row), ("*", "*")}
        cells[column, row] = Cell(text, Origin.RULEBOOK if from_book else Origin.HOUSE)
    return Chart(file.text(top["title"]), form, cells)


def read_override(path: Path, form: ChartForm) -> dict[Place, str]:
    """An owner's file has the same form, with any of the columns and rows. `~` leaves a cell alone."""
    file = YamlFile.read(path)
    texts = _cells(file, _top(file, "version columns rows", "title rulebook"), form)
    file.finish()
    return texts


def _top(file: YamlFile, required: str, optional: str) -> dict[str, yaml.Node]:
    top = file.record(file.root, required, optional)
    file.check_version(top.get("version"), VERSION)
    file.finish()
    return top


def _cells(file: YamlFile, top: dict[str, yaml.Node], form: ChartForm) -> dict[Place, str]:
    columns = [
        _named(file, node, file.text(node), form.columns, "column") for node in file.items(top["columns"])
    ]
    if len(set(columns)) < len(columns):
        file.fault(top["columns"], "a column is given twice.")
    file.finish()
    texts = {}
    for name, node in file.mapping(top["rows"]).items():
        row = _named(file, node, name, form.rows, "row")
        entries = [node] if isinstance(node, yaml.ScalarNode) else file.items(node)
        if len(entries) != len(columns):
            file.fault(node, f"row {name} has {len(entries)} cells for {len(columns)} columns.")
        for column, entry in zip(columns, entries, strict=False):
            with file.faults_at(entry):
                if (text := file.cell(entry)) not in ("", "~"):
                    if (column, row) in texts:
                        raise RulesError(f"row {row} is given twice.")
                    texts[column, row] = form.words(column).parse(text)
    return texts


def _named(file: YamlFile, node: yaml.Node, name: str, known: tuple[str, ...], what: str) -> str:
    found = name if name in known else next((one for one in known if one.casefold() == name.casefold()), None)
    if found is None:
        file.fault(node, f"there is no {what} {name[:40]!r}. They are: {', '.join(known)}.")
    return found or name
