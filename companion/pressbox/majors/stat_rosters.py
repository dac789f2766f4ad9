"""Sorting the rows of statistics files into teams and players."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from pressbox.errors import PressboxError
from pressbox.majors import stat_cells as cells
from pressbox.majors.names import tidy
from pressbox.majors.stat_tables import BATTING, PITCHING, Row, Table

YEAR = re.compile(r"(?<!\d)(19|20)\d\d(?!\d)")
SEVERAL = re.compile(r"TOT|\dTMS?|\d teams|[- ]+", re.IGNORECASE)  # a traded player's whole season
NOT_A_NAME = re.compile(
    r"stats?|statistics|bat(t(ing|ers?))?|hitt(ing|ers?)|pitch(ing|ers?)?|field(ing|ers?)?|standard|season"
    r"|sportsref|download|export|copy|sheet\d*|table\d*|data|\d",
    re.IGNORECASE,
)


@dataclass
class Person:
    name: str
    id: str = ""
    age: str = ""
    bats: str = ""
    throws: str = ""
    rows: list[Row] = field(default_factory=list)

    def figures(self, kind: str) -> dict[str, float]:
        """His rows of that kind added together: stints, or single games."""
        sums: dict[str, float] = defaultdict(float)
        for row in self.rows:
            for name, figure in row.figures.items() if row.kind == kind else ():
                sums[name] += figure
        return dict(sums)


@dataclass
class Roster:
    label: str
    year: int | None
    league: str = ""
    columns: dict[str, set[str]] = field(default_factory=dict)  # for each kind of table that it has
    named: dict[str, list[Person]] = field(default_factory=dict)

    @property
    def people(self) -> list[Person]:
        return [person for namesakes in self.named.values() for person in namesakes]

    def add(self, table: Table, rows: list[Row]) -> None:
        self.columns.setdefault(table.kind, set()).update(table.columns)
        marked = any(row.name.hand in ("L", "S") for row in table.rows)  # then no mark means right-handed
        for row in rows:
            person = self._person(row)
            person.rows.append(row)
            bats, _, throws = row.about.get("hands", "").partition("/")
            mark = cells.hand_of(row.name.hand or "R" * marked)
            bats = cells.hand_of(row.about.get("bats", bats)) or mark * (table.kind == BATTING)
            throws = cells.hand_of(row.about.get("throws", throws)) or mark * (table.kind == PITCHING)
            person.bats, person.throws = person.bats or bats, person.throws or throws.replace("S", "")
        leagues = Counter(row.about.get("league", "").upper() for row in rows)
        self.league = self.league or leagues.most_common(1)[0][0]

    def _person(self, row: Row) -> Person:
        """Namesakes are told apart by Baseball-Reference's id, or by age."""
        key, age = row.name.id, row.about.get("age", "").partition(".")[0]
        namesakes = self.named.setdefault(cells.plain(row.name.text) or row.name.text, [])
        for one in namesakes:
            if one.id == key if one.id and key else not (one.age and age and one.age != age):
                return one
        namesakes.append(Person(row.name.text, key, age))
        return namesakes[-1]


def _label(text: str) -> str:
    """What is left of a file's name to call a team by."""
    words = [word for word in re.findall(r"[^\W_]+", YEAR.sub(" ", text)) if not NOT_A_NAME.fullmatch(word)]
    return tidy(" ".join(word.capitalize() if word.islower() else word for word in words))


def _year(*texts: str) -> int | None:
    return next((int(match[0]) for text in texts if (match := YEAR.search(text))), None)


def _by_team(table: Table) -> dict[tuple[str, int | None], list[Row]]:
    def who(row: Row) -> tuple[str, str, str]:
        return row.name.text, row.name.id, row.about.get("year", "")

    with_a_team = {who(row) for row in table.rows if not SEVERAL.fullmatch(row.about.get("team", "-"))}
    teams = defaultdict(list)
    for row in table.rows:
        team = row.about.get("team", "")
        if SEVERAL.fullmatch(team):
            if who(row) in with_a_team:
                continue
            team = "Several teams"
        teams[team, _year(row.about.get("year", ""), table.sheet, table.path.stem)].append(row)
    return teams


def rosters_of(tables: Iterable[Table], most: int) -> list[Roster]:
    """A table with no team column joins the team that has its name, or its players, or no such table."""
    rosters: list[Roster] = []
    for table in sorted(tables, key=lambda one: ("team" not in one.columns, one.kind != BATTING)):
        for (team, year), rows in _by_team(table).items():
            label = team or _label(table.sheet) or _label(table.path.stem)
            names = {cells.plain(row.name.text) for row in rows}
            near = [one for one in rosters if not (year and one.year and year != one.year)]
            lacking = [one for one in near if table.kind not in one.columns and not team]
            fits = (
                [one for one in near if label and one.label.casefold() == label.casefold()]
                or [one for one in lacking if 3 * len(names & one.named.keys()) > len(names)]
                or lacking * (len(rosters) == 1)
            )
            if not fits:
                rosters.append(Roster(label, year))
            if len(rosters) > most:
                raise PressboxError(f"{table.path}: more than the limit of {most} teams.")
            roster = fits[0] if fits else rosters[-1]
            roster.label, roster.year = roster.label or label, roster.year or year
            roster.add(table, rows)
    return rosters
