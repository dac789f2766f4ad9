"""Finding the batting, pitching and fielding tables in a statistics file, and reading their rows."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pressbox.files.spreadsheet import Sheet, column_letter, read_sheets
from pressbox.teams.majors.names import clean_name
from pressbox.teams.own_stats import cells
from pressbox.teams.own_stats.cells import Name
from pressbox_rules.baseball.teams import Position

BATTING, PITCHING, FIELDING = "batting", "pitching", "fielding"
FIGURES = {
    BATTING: "G PA AB R H 1B 2B 3B HR RBI SB CS BB SO AVG GDP HBP SH SF IBB PO A E",
    PITCHING: "G GS W L ERA CG SHO SV IP H R ER HR BB IBB SO HBP BK WP BF",
    FIELDING: "G INN PO A E DP PB SB CS",
}
PITCHERS_ONLY = ("IP", "ERA", "ER", "BF", "SV")
ABOUT = "name first last id age team league year position bats throws hands".split()  # noqa: SIM905
MOST_WITHOUT_A_HIT = 50  # at-bats. Past them, a blank is a row cut short and not a zero
READERS = {"IP": cells.outs_of, "INN": cells.outs_of, "AVG": cells.rate_of, "ERA": cells.rate_of}


@dataclass
class StatsRow:
    """One player's row. `figures` has only those that it gives, with innings in outs."""

    kind: str
    name: Name
    about: Mapping[str, str]
    figures: dict[str, float]

    @property
    def places(self) -> dict[Position, float]:
        return cells.places_of(self.about.get("position", ""))


@dataclass
class Section:
    """The rows of one kind, such as batting, on one sheet."""

    kind: str
    path: Path
    sheet: str
    columns: dict[str, int]
    rows: list[StatsRow] = field(default_factory=list)


def _columns(headings: list[str | None], wanted: list[str], part: range) -> dict[str, int]:
    return {name: at for at in reversed(part) if (name := headings[at]) and name in wanted}


def _kinds(row: list[str]) -> dict[str, dict[str, int]]:
    """If the row is one of headings: each kind of table under it, with its columns."""
    headings = [cells.column_of(cell) for cell in row]
    whole = range(len(row))
    if not {"name", "last"} & set(headings) and headings and not headings[0]:
        headings[0] = "name"  # the corner is often left empty, or holds the team's name
    about = _columns(headings, ABOUT, whole)
    if not about.keys() & {"name", "last"}:
        return {}
    if "position" in about:  # of two, the later is the summary of all his positions
        about["position"] = max(at for at in whole if headings[at] == "position")
    if "IP" not in headings and {"ER", "ERA"} & set(headings):
        headings = ["IP" if name == "INN" else name for name in headings]
    bats = min((at for at in whole if headings[at] in ("AB", "PA")), default=len(row))
    pitches = min((at for at in whole if headings[at] in PITCHERS_ONLY), default=len(row))
    parts = {BATTING: whole} if "IP" not in headings else {PITCHING: whole}
    if "IP" in headings and bats < pitches and {"H", "AVG"} & set(headings[:pitches]):  # side by side
        while headings[pitches - 1] in ("W", "L", "G", "GS"):
            pitches -= 1
        parts = {BATTING: range(pitches), PITCHING: range(pitches, len(row))}
    found = {}
    for kind, part in parts.items():
        columns = _columns(headings, FIGURES[kind].split(), part)
        has = columns.keys()
        if (has & {"AB", "PA"} and has & {"H", "AVG"}) or ("IP" in has and has & {"H", "ER", "R", "ERA"}):
            found[kind] = about | columns
    if not found and {"PO", "A", "E"} <= set(headings):
        found[FIELDING] = about | _columns(headings, FIGURES[FIELDING].split(), whole)
    return found


def has_statistics(sheets: Iterable[Sheet]) -> bool:
    return any(_kinds(row) for sheet in sheets for row in sheet.rows)


def sections_in(path: Path, faults: list[str]) -> Iterator[Section]:
    """Headings may come again, or a second table follow the first. What is wrong is added to `faults`."""
    for sheet in read_sheets(path):
        sections: dict[str, Section] = {}
        open_kinds: dict[str, dict[str, int]] = {}
        for number, row in enumerate(sheet.rows, 1):
            if kinds := _kinds(row):
                open_kinds = kinds
                continue
            where = f"{sheet.place(path)}, row {number}"
            for kind, columns in open_kinds.items():
                section = sections.setdefault(kind, Section(kind, path, sheet.name, columns))
                if read := _row(kind, columns, row, where, faults):
                    section.rows.append(read)
        yield from (section for section in sections.values() if section.rows)


def _row(
    kind: str, columns: dict[str, int], row: list[str], where: str, faults: list[str]
) -> StatsRow | None:
    texts = {name: row[at] for name, at in columns.items() if at < len(row) and row[at]}
    about = {name: clean_name(text) for name, text in texts.items() if name in ABOUT}
    whole_name = f"{texts.get('first', '')} {texts.get('last', '')}"
    name = cells.read_name(whole_name if {"first", "last"} <= texts.keys() else texts.get("name", whole_name))
    if cells.TOTALS.search(name.text) or (not name.text and row and cells.TOTALS.search(row[0])):
        return None
    if not any(re.search(r"\d", text) for column, text in texts.items() if column not in ABOUT):
        return None  # a note, a title or the upper row of the next table's headings
    if not name.text:
        return None  # totals that were given no name

    def blame(column: str, cause: str) -> None:
        column = column if column in columns else "AVG"  # hits that were worked out from it
        faults.append(f"{where}, column {column_letter(columns[column])} ({column}): {cause}.")

    figures: dict[str, float] = {}
    for column in [column for column in texts if column not in ABOUT]:
        if (column == "AVG" and "H" in texts) or (column == "ERA" and "ER" in texts):
            continue
        try:
            if (figure := READERS.get(column, cells.count_of)(texts[column])) is not None:
                figures[column] = figure
        except ValueError as error:
            blame(column, f"{texts[column][:20]!r} is not {error}")
            return None
    if kind == BATTING and (fault := _complete_batting(figures)):
        column, cause = fault
        blame(column, f"{name.text} has {cause}")
    if kind == PITCHING:
        if not figures.get("IP") and not figures.get("G") and not figures.get("H"):
            return None  # a batter, in a sheet with both
        if figures.get("HR", 0) > figures.get("H", cells.LARGEST_COUNT):
            blame("HR", f"{name.text} has allowed more home runs than hits")
    return StatsRow(kind, name._replace(id=name.id or about.get("id", "").casefold()), about, figures)


def _complete_batting(figures: dict[str, float]) -> tuple[str, str] | None:
    """Works out at-bats and hits where they are not given. Gives a column that cannot be so, and why."""
    if "AB" not in figures:
        others = sum(figures.get(name, 0) for name in ("BB", "HBP", "SH", "SF"))
        figures["AB"] = max(0, figures.get("PA", 0) - others)
    if figures["AB"] > MOST_WITHOUT_A_HIT and figures.keys().isdisjoint(("H", "AVG")):
        return "H", "many at-bats, and no figure for his hits"
    average = figures.pop("AVG", 0)
    long_hits = sum(figures.get(name, 0) for name in ("2B", "3B", "HR"))
    figures.setdefault("H", round(figures["AB"] * (average / 1000 if average > 1 else average)))
    if figures["H"] > figures["AB"]:
        return "H", "more hits than at-bats"
    if long_hits > figures["H"]:
        return "H", "more doubles, triples and home runs than hits"
    if figures.get("SO", 0) > figures["AB"] - figures["H"]:
        return "SO", "more strikeouts and hits than at-bats"
    return None
