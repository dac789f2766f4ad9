"""Finding a team by the name a player gives it."""

import os
from pathlib import Path

from msgspec.structs import replace

from pressbox.errors import PressboxError
from pressbox.home import data_folder
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.teams import Lineup, Side
from pressbox_rules.errors import RulesError
from pressbox_rules.table.cards import Club
from pressbox_rules.table.ruleset import Ruleset
from pressbox_rules.table.team_file import read_club, sample_clubs, unnamed_club

PRINTED = "printed"


def printed_club(side: Side) -> Club:
    return unnamed_club("Home" if side else "Visitors")


def saved_clubs(ruleset: Ruleset) -> tuple[list[Club], list[str]]:
    """The player's own teams, and a message for each file that cannot be read."""
    clubs, faults = [], []
    for path in sorted((data_folder() / "teams" / ruleset.id).glob("[!.]*.y*ml")):
        try:
            clubs.append(read_club(path, ruleset))
        except RulesError as error:
            faults.append(str(error))
    return clubs, faults


def find_club(ruleset: Ruleset, words: str | None, side: Side) -> Club:
    """A team file, `printed`, or words from one team's name. With none, that side's sample team."""
    if words is None:
        return sample_clubs(ruleset)[side]
    if words.casefold() == PRINTED:
        return printed_club(side)
    if os.path.isfile(words) or words.lower().endswith((".yaml", ".yml")):  # noqa: PTH113 (never raises)
        return read_club(Path(words), ruleset)
    saved, faults = saved_clubs(ruleset)
    clubs = saved + sample_clubs(ruleset)
    wanted = words.casefold()
    exact = [club for club in clubs if wanted in (club.team.id, club.team.name.casefold())]
    found = exact[:1] or [
        club for club in clubs if all(word in club.team.name.casefold() for word in wanted.split())
    ]
    if len(found) == 1:
        return found[0]
    names = ", ".join(club.team.name for club in found or clubs)
    problem = "More than one team matches" if found else "No team matches"
    raise PressboxError("\n".join([f"{problem} {words[:60]!r}. Choose from {names}, or {PRINTED}.", *faults]))


def with_lineup(club: Club, lineup: Lineup) -> Club:
    return replace(club, team=replace(club.team, lineup=lineup))


def with_dh(club: Club, wanted: bool) -> Club:
    return with_lineup(club, lineups.with_dh(club.team, wanted))
