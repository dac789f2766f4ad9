"""Finding a team by the name a player gives it."""

import os
import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from msgspec.structs import replace

from pressbox.errors import PressboxError
from pressbox.files.data_folder import data_folder
from pressbox.files.hand_made import files_in
from pressbox.teams import majors
from pressbox.teams.cards.shelf import PRINTED_SET, Shelf, check_ending, printed_set, with_learned_cells
from pressbox.teams.majors.search import best_matches
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.stats import TeamSeason
from pressbox_rules.baseball.teams import Lineup, Side
from pressbox_rules.errors import RulesError
from pressbox_rules.formats.team_file import read_club, sample_clubs, unnamed_club
from pressbox_rules.season import depth_chart
from pressbox_rules.table.cards import Club
from pressbox_rules.table.ruleset import Ruleset

PRINTED = "printed"
# A real team's kinds of cards, each named by what is typed after the team.
WITH_HOUSE, WITH_PRINTED, WITH_MIXED = "", PRINTED_SET, ":mixed"
MOST_LISTED = 8
FILE_ENDINGS = (".yaml", ".yml", ".csv", ".tsv", ".xlsx", ".xls", ".txt")


def printed_club(side: Side) -> Club:
    return unnamed_club("Home" if side else "Visitors")


def saved_clubs(ruleset: Ruleset) -> tuple[list[Club], list[str]]:
    """The player's own teams, and a message for each file that cannot be read."""
    clubs, faults = [], []
    for path in files_in(Shelf(ruleset).teams_folder):
        try:
            clubs.append(read_club(check_ending(path), ruleset))
        except RulesError as error:
            faults.append(str(error))
    return clubs, faults


def real_club(ruleset: Ruleset, team_id: str, printed: bool = False) -> Club:
    """A real team with Pressbox's own cards, or with none, to be read off the player's printed ones."""
    season = majors.load_team(team_id)
    if printed:
        return printed_set(season.team)
    return Club(season.team, ruleset.card_maker.cards(season, ruleset.charts))


def club_with_cards(ruleset: Ruleset, team_id: str, kind: str) -> Club:
    """A real team. WITH_MIXED gives Pressbox's card to each man of whose printed card nothing is known."""
    if kind != WITH_MIXED:
        return real_club(ruleset, team_id, printed=kind == WITH_PRINTED)
    printed = real_club(ruleset, team_id, printed=True)
    known, house = with_learned_cells(ruleset, printed).cards, real_club(ruleset, team_id).cards
    return Club(printed.team, {player: card for player, card in house.items() if player not in known})


def kind_of_cards(club: Club) -> str:
    """As `club_with_cards` takes it."""
    if not club.team.id.endswith(WITH_PRINTED):
        return WITH_HOUSE
    return WITH_MIXED if club.cards else WITH_PRINTED


def real_id(team_id: str) -> str | None:
    """`1927-NYA` for that team with either kind of cards. None for any team that is not a real one."""
    key = team_id.removesuffix(WITH_PRINTED)
    entry = majors.find_entry(key) if key[:4].isdecimal() else None
    return key if entry and entry.id == key else None  # a saved team's id is in lower case


def season_of(team_id: str) -> TeamSeason | None:
    """The real statistics behind a club."""
    key = real_id(team_id)
    return _season(key, data_folder()) if key else None


@lru_cache(maxsize=8)
def _season(team_id: str, folder: Path) -> TeamSeason:
    """Cached, as screens ask at every tap, and by data folder, as each has its own imported teams."""
    return majors.load_team(team_id)


def find_club(ruleset: Ruleset, words: str | None, side: Side) -> Club:
    """A file, `printed`, a real team's id, or words from one team's name, the player's own first.

    With none, that side's sample team. `:printed` after a real team gives it without cards, and
    `:mixed` with only those that the player has not shown.
    """
    if words is None:
        return sample_clubs(ruleset)[side]
    wanted = words.strip().casefold()
    if wanted == PRINTED:
        return printed_club(side)
    if os.path.isfile(words) or wanted.endswith(FILE_ENDINGS):  # noqa: PTH113 (never raises)
        from pressbox.teams.cards.reader import read_team  # slow to load, and seldom needed

        return read_team(Path(words), ruleset)
    kind = next((ending for ending in (WITH_PRINTED, WITH_MIXED) if wanted.endswith(ending)), WITH_HOUSE)
    wanted = wanted.removesuffix(kind)
    if entry := majors.find_entry(wanted):
        return club_with_cards(ruleset, entry.id, kind)
    saved, faults = saved_clubs(ruleset)
    clubs = [] if kind else saved + sample_clubs(ruleset)
    exact = [club for club in clubs if wanted in (club.team.id, club.team.name.casefold())]
    found = exact[:1] or [
        club for club in clubs if all(word in club.team.name.casefold() for word in wanted.split())
    ]
    if len(found) == 1:
        return found[0]
    real = [] if found else best_matches(wanted)
    if len(real) == 1:
        return club_with_cards(ruleset, real[0].id, kind)
    if found or real:
        names = [club.team.name for club in found] or [f"{one.name} ({one.id})" for one in real]
        raise PressboxError(f"More than one team matches {words[:60]!r}. Choose from {_listed(names)}.")
    raise PressboxError("\n".join([f"No team matches {words[:60]!r}. {_hint(wanted, clubs)}", *faults]))


def _listed(names: Sequence[str]) -> str:
    listed, more = ", ".join(names[:MOST_LISTED]), len(names) - MOST_LISTED
    return f"{listed} and {more} more (`pressbox teams WORDS` lists them)" if more > 0 else listed


def _hint(wanted: str, clubs: Sequence[Club]) -> str:
    years = majors.years()
    if year := re.search(r"\b\d{4}\b", wanted):
        if teams := ", ".join(one.short for one in majors.entries(int(year[0]))):
            return f"{year[0]} has the {teams}."
        return f"Pressbox has {years[0]} to {years[-1]}, and `pressbox teams import` adds newer seasons."
    own = f"{_listed([club.team.name for club in clubs])}, " if clubs else ""
    return f"Choose from {own}a real team such as '1927 yankees', or {PRINTED}."


def team_ratings(ruleset: Ruleset, club: Club) -> dict[str, str]:
    """Each of the ruleset's team ratings: a real team's from its statistics, or else the default."""
    season = season_of(club.team.id) if ruleset.team_ratings else None
    made = ruleset.card_maker.ratings(season) if season else {}
    return {rating.id: made.get(rating.id, rating.default) for rating in ruleset.team_ratings}


def game_ratings(ruleset: Ruleset, away: Club, home: Club) -> dict[str, list[str]]:
    """As `Session.new` takes them."""
    visitors, hosts = team_ratings(ruleset, away), team_ratings(ruleset, home)
    return {name: [visitors[name], hosts[name]] for name in hosts}


def league_dh(club: Club) -> bool | None:
    """Whether a real team's league had designated hitters."""
    season = season_of(club.team.id)
    return season.league.designated_hitter if season else None


def with_lineup(club: Club, lineup: Lineup) -> Club:
    return replace(club, team=replace(club.team, lineup=lineup))


def with_dh(club: Club, wanted: bool) -> Club:
    """A real team's usual lineup is worked out afresh, so that its designated hitter does not bat ninth."""
    season = season_of(club.team.id)
    if season and club.team.lineup == season.team.lineup and wanted != club.team.lineup.has_dh:
        return with_lineup(club, depth_chart.lineup(season.records, wanted, season.team.rotation))
    return with_lineup(club, lineups.with_dh(club.team, wanted))
