"""Finding the tables of statistics in a sheet, and what each of their columns holds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from pressbox.files.spreadsheet import Sheet, column_letter
from pressbox.teams.own_stats import cells, rates
from pressbox_rules.baseball.teams import Position

BATTING, PITCHING, FIELDING = "batting", "pitching", "fielding"
FIGURES = {
    BATTING: "G PA AB R H 1B 2B 3B HR RBI SB CS BB SO GDP HBP SH SF IBB PO A E AVG OBP SLG OPS ISO TB BB% K%",
    PITCHING: "G GS W L CG SHO SV IP H R ER HR BB IBB SO HBP BK WP BF ERA WHIP H/9 HR/9 BB/9 K/9 BB% K% K/BB",
    FIELDING: "G INN PO A E DP PB SB CS",
}
ABOUT = "name first last id age team league year position bats throws hands".split()  # noqa: SIM905
PITCHERS_ONLY = ("IP", "ERA", "ER", "BF", "SV")
PITCHERS_RESULTS = {"H", "ER", "R", "ERA", "WHIP", "H/9", "HR/9", "K/9"}  # a table of pitching has one
WAYS_TO_HITS = ({"H"}, {"AVG"}, {"SLG", "ISO"}, {"OBP", "BB"}, {"OBP", "BB%"})  # and one of batting, one set
A_POSITION = re.compile(r"(?:g|gs|gp|games|inn|innings)?(?:at)?(p|c|[123]b|ss|[lcr]f|of|dh)(?:g|inn)?")
HITS_TOO = {"1b", "2b", "3b"}
A_GRADE = re.compile("[A-Fa-f]{1,3}")

Columns = dict[str, int]
Places = dict[int, tuple[Position, ...]]


@dataclass
class Table:
    """`kinds` has two entries if batting and pitching stand side by side. `rows` are by row number.

    `places` are the columns that each stand for a position, and hold innings, games or a mark.
    """

    headings: list[str]
    kinds: dict[str, Columns]
    places: Places
    rows: dict[int, list[str]]

    def unused(self) -> list[str]:
        """The headings of the columns that hold something and are not read."""
        read = {at for columns in self.kinds.values() for at in columns.values()}.union(self.places)
        filled = {at for row in self.rows.values() for at, text in enumerate(row) if text}
        named = {at: text[:30] for at, text in enumerate(self.headings) if text}
        return [named.get(at, f"column {column_letter(at)}") for at in sorted(filled - read)]


def tables_in(sheet: Sheet) -> Iterator[Table]:
    """Headings may come again, or a second table follow the first."""
    tops = [at for at, row in enumerate(sheet.rows) if _kinds(row)]
    for top, end in zip(tops, [*tops[1:], len(sheet.rows)], strict=False):
        headings, body = sheet.rows[top], sheet.rows[top + 1 : end]
        kinds = _kinds(["" if _holds_grades(body, at, text) else text for at, text in enumerate(headings)])
        if kinds:
            yield Table(headings, kinds, _places(headings), dict(enumerate(body, top + 2)))


def _holds_grades(body: Sequence[list[str]], at: int, heading: str) -> bool:
    """A game's rating may have the heading of a figure, as H for hit and run has."""
    if cells.column_of(heading) in (None, *ABOUT):
        return False
    texts = [row[at] for row in body if at < len(row)]
    return any(map(A_GRADE.fullmatch, texts)) and not any(re.search(r"\d", text) for text in texts)


def _places(row: list[str]) -> Places:
    """Columns side by side that are headed by positions. 1B, 2B and 3B alone, or after H, are hits."""
    found = [A_POSITION.fullmatch(re.sub(r"[\W_]", "", text.casefold())) for text in row]
    names = {at: one[1] for at, one in enumerate(found) if one}
    places: Places = {}
    for is_run, group in groupby(range(len(row)), names.__contains__):
        run = list(group) if is_run else []
        after_hits = bool(run and run[0]) and cells.column_of(row[run[0] - 1]) == "H"
        while after_hits and run and names[run[0]] in HITS_TOO:
            after_hits = names[run.pop(0)] != "3b"
        last_of_each = {names[at]: at for at in run}
        if len(last_of_each) > 1 and last_of_each.keys() - HITS_TOO - {"p"}:
            if "cf" in last_of_each:  # OF is then the sum of the three
                last_of_each.pop("of", None)
            if names[run[-1]] == "rf" and row[run[-1] + 1 : run[-1] + 2] == ["SF"]:
                last_of_each["of"] = run[-1] + 1  # softball's short fielder, and not sacrifice flies
            places |= {at: cells.PLACES[name] for name, at in last_of_each.items()}
    return places


def _columns(headings: Sequence[str | None], wanted: Sequence[str], part: range) -> Columns:
    return {name: at for at in reversed(part) if (name := headings[at]) and name in wanted}


def _figures(kind: str, headings: Sequence[str | None], part: range) -> Columns:
    """Without the rates that would tell nothing new. An average or an ERA may make up for a blank cell."""
    columns = _columns(headings, FIGURES[kind].split(), part)
    others = _columns(headings, ("W", "L"), part)
    if others.keys() == {"W"} and "BB" not in columns and others["W"] > columns.get("H", len(headings)):
        columns.pop("W", None)
        columns["BB"] = others["W"]  # after the hits, and with no losses, W is walks and not wins
    return {name: at for name, at in columns.items() if name in ("AVG", "ERA") or rates.adds(name, columns)}


def _kinds(row: list[str]) -> dict[str, Columns]:
    """If the row is one of headings: each kind of table under it, with its columns."""
    headings = [cells.column_of(cell) for cell in row]
    if {"AB", "PA", "IP", "INN", "PO", "G"}.isdisjoint(headings):
        return {}
    places, whole = _places(row), range(len(row))
    headings = [None if at in places else name for at, name in enumerate(headings)]
    if not {"name", "last"} & set(headings) and not headings[0]:
        headings[0] = "name"  # the corner is often left empty, or holds the team's name
    about = _columns(headings, ABOUT, whole)
    if not about.keys() & {"name", "last"}:
        return {}
    if "position" in about:  # of two, the later is the summary of all his positions
        about["position"] = max(at for at in whole if headings[at] == "position")
    if "IP" not in headings and {"ER", "ERA"} & set(headings):
        headings = ["IP" if name == "INN" else name for name in headings]
    found = {}
    for kind, part in _parts(headings).items():
        columns = _figures(kind, headings, part)
        has = columns.keys()
        bats = has & {"AB", "PA"} and any(has >= way for way in WAYS_TO_HITS)
        if bats or ("IP" in has and has & PITCHERS_RESULTS):
            found[kind] = about | columns
    only_places = places and {"AB", "PA", "IP"}.isdisjoint(headings)
    if not found and (only_places or {"PO", "A", "E"} <= set(headings)):
        found[FIELDING] = about | _figures(FIELDING, headings, whole)
    return found


def _parts(headings: Sequence[str | None]) -> dict[str, range]:
    """The columns in which to look for batting, and those for pitching."""
    width = len(headings)
    if "IP" not in headings:
        return {BATTING: range(width)}
    bats = min((at for at, name in enumerate(headings) if name in ("AB", "PA")), default=width)
    pitches = min(at for at, name in enumerate(headings) if name in PITCHERS_ONLY)
    if bats > pitches or {"H", "AVG"}.isdisjoint(headings[:pitches]):
        return {PITCHING: range(width)}
    while headings[pitches - 1] in ("W", "L", "G", "GS"):
        pitches -= 1
    return {BATTING: range(pitches), PITCHING: range(pitches, width)}
