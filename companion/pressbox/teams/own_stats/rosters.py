"""Sorting the rows of statistics files into teams and players."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from pressbox.errors import PressboxError
from pressbox.teams.majors.names import clean_name
from pressbox.teams.own_stats import cells
from pressbox.teams.own_stats.columns import BATTING, FIELDING, PITCHING
from pressbox.teams.own_stats.sections import Section, StatsRow
from pressbox.wording import counted
from pressbox_rules.table.parts.sheet_form import Remarks

YEAR = re.compile(r"(?<!\d)(19|20)\d\d(?!\d)")
DATE = re.compile(r"\d{4}([-_. ]?)[01]\d\1[0-3]\d|\d\d?[-_.]\d\d?[-_.]\d{4}")  # when a file was saved
MOST_IN_A_GAME = {"G": 1, "AB": 9, "PA": 12, "IP": 45, "INN": 60}
MOST_TEAMS = 200
KINDS = (BATTING, PITCHING, FIELDING)
SEVERAL_TEAMS = "Several teams"
MOST_NAMED = 5  # of the players who are left out
# What stands for the team in a traded player's whole season.
SEVERAL = re.compile(
    r"(?i:tot(al)?|\d\+? ?(tm|team)s?|multi(ple)?( teams)?|several( teams)?|various|traded|free agent)"
    r"|FA|[-\u2010-\u2015 *]+|[A-Z]{3}([/,-] ?[A-Z]{3})+"
)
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
    rows: list[StatsRow] = field(default_factory=list)

    def is_in(self, row: StatsRow) -> bool:
        """Namesakes are told apart by Baseball-Reference's id, or by age."""
        if self.id and row.name.id:
            return self.id == row.name.id
        return not (self.age and _age(row)) or self.age == _age(row)

    def figures(self, kind: str) -> dict[str, float]:
        """His rows of that kind added together: spells with a team, or single games."""
        sums: dict[str, float] = defaultdict(float)
        for row in self.rows:
            for name, figure in row.counts.items() if row.kind == kind else ():
                sums[name] += figure
        return dict(sums)


@dataclass
class Roster:
    """One team's players, as the rows of each section are added. `named` has them by `name_key`."""

    label: str
    year: int | None
    league: str = ""
    columns: dict[str, set[str]] = field(default_factory=dict)  # for each kind of section that it has
    named: dict[str, list[Person]] = field(default_factory=dict)

    @property
    def people(self) -> list[Person]:
        return [person for namesakes in self.named.values() for person in namesakes]

    def add(self, section: Section, rows: list[StatsRow]) -> None:
        self.columns.setdefault(section.kind, set()).update(section.columns)
        unmarked = "R" if any(row.name.hand in ("L", "S") for row in section.rows) else ""
        # Two rows for single games may well be alike, but two like rows for a season are one listed twice.
        seasons = any(row.figures.get(key, 0) > most for row in rows for key, most in MOST_IN_A_GAME.items())
        for row in rows:
            person = self._person(row)
            earlier = next((one for one in person.rows if _repeats(row, one)), None) if seasons else None
            if earlier:
                earlier.figures |= row.figures
            else:
                person.rows.append(row)
            bats, _, throws = row.about.get("hands", "").partition("/")
            by_mark = {section.kind: cells.hand_of(row.name.hand or unmarked)}
            bats = cells.hand_of(row.about.get("bats", bats)) or by_mark.get(BATTING, "")
            throws = cells.hand_of(row.about.get("throws", throws)) or by_mark.get(PITCHING, "")
            person.bats, person.throws = person.bats or bats, person.throws or throws.replace("S", "")
        leagues = Counter(row.about.get("league", "").upper() for row in rows)
        self.league = self.league or leagues.most_common(1)[0][0]

    def has(self, row: StatsRow) -> bool:
        return any(one.is_in(row) for one in self.named.get(_key(row), ()))

    def _person(self, row: StatsRow) -> Person:
        namesakes = self.named.setdefault(_key(row), [])
        if not self.has(row):
            namesakes.append(Person(row.name.text, row.name.id, _age(row)))
        return next(one for one in namesakes if one.is_in(row))


def _key(row: StatsRow) -> str:
    return cells.name_key(row.name.text) or row.name.text


def _age(row: StatsRow) -> str:
    return row.about.get("age", "").partition(".")[0]


def _repeats(row: StatsRow, earlier: StatsRow) -> bool:
    shared = row.figures.keys() & earlier.figures.keys()
    elsewhere = row.kind == FIELDING and row.about.get("position") != earlier.about.get("position")
    alike = bool(shared) and all(row.figures[name] == earlier.figures[name] for name in shared)
    return row.kind == earlier.kind and alike and not elsewhere


def _label(text: str) -> str:
    """What is left of a file's name to call a team by."""
    found = re.findall(r"[^\W_]+", YEAR.sub(" ", DATE.sub(" ", text)))
    words = [word for word in found if not NOT_A_NAME.fullmatch(word)]
    return clean_name(" ".join(word.capitalize() if word.islower() else word for word in words))


def _year(*texts: str) -> int | None:
    return next((int(match[0]) for text in texts if (match := YEAR.search(text))), None)


def _by_team(section: Section) -> dict[tuple[str, int | None], list[StatsRow]]:
    def who(row: StatsRow) -> tuple[str, str, str]:
        return row.name.text, row.name.id, row.about.get("year", "")

    with_a_team = {who(row) for row in section.rows if not SEVERAL.fullmatch(row.about.get("team", "-"))}
    teams = defaultdict(list)
    for row in section.rows:
        team = row.about.get("team", "")
        if SEVERAL.fullmatch(team):
            if who(row) in with_a_team:
                continue
            team = SEVERAL_TEAMS
        year = _year(row.about.get("year", ""), DATE.sub("", section.sheet), DATE.sub("", section.path.stem))
        teams[team, year].append(row)
    return teams


def _to_their_teams(section: Section, rows: list[StatsRow], rosters: list[Roster], remarks: Remarks) -> None:
    """Some sections give a traded player only his total. One who is on no team at all is left out."""
    left = []
    for row in rows:
        teams = [one for one in rosters if one.has(row)]
        for roster in teams:
            roster.add(section, [row])
        if not teams:
            left.append(row.name.text)
    if left:
        names = ", ".join(left[:MOST_NAMED]) + (" and others" if len(left) > MOST_NAMED else "")
        words = f"left out, as no one team is given for them: {counted(len(left), 'player')} ({names})."
        remarks.note(str(section.path), words)


def rosters_of(sections: Iterable[Section], remarks: Remarks) -> list[Roster]:
    """A section with no team column joins the team with its name or its players, or else the only team."""
    rosters: list[Roster] = []
    in_order = sorted(sections, key=lambda one: ("team" not in one.columns, KINDS.index(one.kind)))
    groups = [(section, *where, rows) for section in in_order for where, rows in _by_team(section).items()]
    any_has_a_team = any(team != SEVERAL_TEAMS for _, team, _, _ in groups)
    for section, team, year, rows in sorted(groups, key=lambda group: group[1] == SEVERAL_TEAMS):
        near = [one for one in rosters if not (year and one.year and year != one.year)]
        if team == SEVERAL_TEAMS and any_has_a_team:
            _to_their_teams(section, rows, near, remarks)
            continue
        label = team or _label(section.sheet) or _label(section.path.stem)
        names = set(map(_key, rows))
        lacking = [one for one in near if section.kind not in one.columns and not team]
        fits = (
            [one for one in near if label and one.label.casefold() == label.casefold()]
            or [one for one in lacking if 3 * len(names & one.named.keys()) > len(names)]
            or (lacking if len(rosters) == 1 else [])
        )
        if not fits:
            rosters.append(Roster(label, year))
        if len(rosters) > MOST_TEAMS:
            raise PressboxError(f"{section.path}: more than the limit of {MOST_TEAMS} teams.")
        roster = fits[0] if fits else rosters[-1]
        roster.label, roster.year = roster.label or label, roster.year or year
        roster.add(section, rows)
    return rosters
