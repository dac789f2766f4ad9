"""Teams from a player's own statistics: Baseball-Reference exports, or any team's sheet."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from pressbox.errors import PressboxError
from pressbox.teams.majors import library
from pressbox.teams.majors.archive import Entry
from pressbox.teams.majors.names import clean_name
from pressbox.teams.majors.stand_ins import filled_out, is_stand_in
from pressbox.teams.own_stats import leagues
from pressbox.teams.own_stats.estimates import estimates
from pressbox.teams.own_stats.records import records_of
from pressbox.teams.own_stats.rosters import Roster, rosters_of
from pressbox.teams.own_stats.sections import sections_in
from pressbox.wording import counted
from pressbox_rules.baseball.stats import League, Record, TeamSeason
from pressbox_rules.formats.rosters import MOST_PLAYERS, slug
from pressbox_rules.season import depth_chart
from pressbox_rules.season.habits import with_habits
from pressbox_rules.table.parts.sheet_form import Remarks

MOST_FAULTS = 20
MOST_NAMED = 4  # teams, in a note
NEEDED = "a row of headings with Name, AB and H, or Name, IP and H, or Name, PO, A and E"


class _Known(NamedTuple):
    roster: Roster
    real: Entry | None
    year: int | None
    league: League | None  # None for a team that is measured against the file's own


def read_seasons(
    paths: Iterable[Path], year: int | None = None, notes: list[str] | None = None
) -> list[TeamSeason]:
    """Each team in the files. Its `note` says what it was measured against. Raises PressboxError.

    A major-league team is known by its figures. With a `year`, any other is measured against that season.
    What was not used, and what was filled in, is added to `notes`.
    """
    if year is not None and not library.entries(year):
        years = library.years()
        raise PressboxError(f"There is no season {year} to measure against: use {years[0]} to {years[-1]}.")
    remarks = Remarks(notes=[] if notes is None else notes)
    teams = _recognised(_rosters(paths, remarks), year)
    usual = leagues.usual_league()
    records = [records_of(team.roster, team.league or usual) for team in teams]
    amateurs = [its for team, its in zip(teams, records, strict=True) if team.league is None]
    own = leagues.own_league(amateurs, sum(map(_games, amateurs)))
    names: set[str] = set()
    seasons = [
        _season(team, its, team.league or own, names) for team, its in zip(teams, records, strict=True)
    ]
    _note_what_was_made(teams, seasons, remarks)
    return seasons


def _note_what_was_made(teams: Sequence[_Known], seasons: Sequence[TeamSeason], remarks: Remarks) -> None:
    """What is true of several teams is said once."""
    names = defaultdict(list)
    for team, season in zip(teams, seasons, strict=True):
        for words in (*estimates(team.roster), f"house cards, made from statistics. {season.note}"):
            names[words].append(season.team.name)
    for words, its in names.items():
        remarks.note(", ".join(its) if len(its) <= MOST_NAMED else counted(len(its), "team"), words)


def _rosters(paths: Iterable[Path], remarks: Remarks) -> list[Roster]:
    faults = remarks.faults
    sections = []
    for path in {path.resolve(): path for path in paths}.values():
        before = len(faults)
        found = list(sections_in(path, remarks))
        if not found and len(faults) == before:
            faults.append(f"{path}: no statistics were found. It needs {NEEDED}, and players under it.")
        sections += found
    if faults:
        more = [f"And {len(faults) - MOST_FAULTS} more."] if len(faults) > MOST_FAULTS else []
        raise PressboxError("\n".join(faults[:MOST_FAULTS] + more))
    rosters = rosters_of(sections, remarks)
    for roster in rosters:
        if len(roster.people) > MOST_PLAYERS:
            over = f"has {len(roster.people)} players, over the limit of {MOST_PLAYERS}."
            has_teams = any("team" in columns for columns in roster.columns.values())
            advice = (
                "Give each man his own team." if has_teams else "A whole league's file needs a Team column."
            )
            raise PressboxError(f"{roster.label or 'The team'} {over} {advice}")
    return rosters


def _recognised(rosters: Sequence[Roster], year: int | None) -> list[_Known]:
    """Every season is searched for the first team only: the rest are of its year, or say their own."""
    known: list[_Known] = []
    real_years: dict[int | None, int] = {}  # the year in a file's name may be only when it was saved
    for index, roster in enumerate(rosters):
        its_year = year or real_years.get(roster.year, roster.year)
        real = leagues.real_team(roster, its_year) if its_year else None
        if not (real or index or year):
            real = leagues.real_team(roster, None)
        if real:
            real_years[roster.year] = real_years[None] = real.year
            _respell(roster, real)
            known.append(_Known(roster, real, real.year, library.stored(real).league))
            continue
        league = leagues.major_league(its_year, roster.league) if its_year else None
        if year and not league:
            league = library.stored(library.entries(year)[0]).league
        known.append(_Known(roster, None, its_year, league))
    return known


def _respell(roster: Roster, real: Entry) -> None:
    """A file in capitals cannot say that DELEON is DeLeon."""
    names = {one.player.name.casefold(): one.player.name for one in library.stored(real).records}
    for person in roster.people:
        person.name = names.get(person.name.casefold(), person.name)


def _games(records: Sequence[Record]) -> int:
    starts = sum(one.pitching.starts for one in records if one.pitching)
    return max(1, starts, *(one.batting.games for one in records))


def _season(known: _Known, records: list[Record], league: League, taken: set[str]) -> TeamSeason:
    real = known.real
    club = real.club if real else known.roster.label or "My team"
    name = first = clean_name(f"{known.year} {club}" if known.year else club)
    while (key := slug(name)) in taken:
        name = f"{first} {len(taken) + 1}" if name == first else f"{name}b"
    taken.add(key)
    games = real.games if real else _games(records)
    short = real.short if real else club
    enough = filled_out(records, league)
    team, everyone = depth_chart.arrange(key, name, short, enough, league.designated_hitter)
    against = f"the {league.year} {league.id}"
    if league.id == leagues.OWN:
        against = "its own batting and its opponents'"
    note = f"Measured against {against}."
    if stand_ins := sum(map(is_stand_in, team.players)):
        note += f" Filled out with {counted(stand_ins, 'house stand-in')}."
    wins = sum(one.pitching.wins for one in records if one.pitching)
    losses = sum(one.pitching.losses for one in records if one.pitching)
    return with_habits(TeamSeason(team, league, everyone, games, wins, losses, note=note))
