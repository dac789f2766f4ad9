"""Which real player a card is, by its name, year and team."""

import re
from collections import defaultdict
from collections.abc import Sequence
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple

from pressbox.teams import majors
from pressbox.teams.majors import Entry, library
from pressbox.teams.majors.search import search
from pressbox.teams.own_stats.cells import name_key, read_name
from pressbox_rules.baseball.teams import Player, Position

NAME_ENDINGS = ("jr", "sr", "ii", "iii", "iv")
LEAGUE = re.compile(r"(?i)\b(national|american)( league)?\b(?=\W*$)|\b[na]\. ?l\b")


class RealPlayer(NamedTuple):
    entry: Entry
    player: Player

    @property
    def id(self) -> str:
        return f"{self.entry.id}/{self.player.id}"


class Caption(NamedTuple):
    """Whom a card says that it is. `team` is as it is printed, and may be empty."""

    player: Player
    year: int | None
    team: str


class Likeness(IntEnum):
    NONE = 0
    SURNAME = 1  # Robert Miller, for Bob Miller
    SHORTENED = 2  # B. Miller, or just Miller
    SAME = 3


@lru_cache(maxsize=4096)  # a roster is compared with each of its cards
def _words(name: str) -> list[str]:
    words = map(name_key, re.split(r"[ .]", re.sub(r"\(.*\)|\b\d{4}\b", "", read_name(name).text)))
    return [word for word in words if word and word not in NAME_ENDINGS] or [name]


def likeness(printed: str, real: str) -> Likeness:
    ours, theirs = _words(printed), _words(real)
    if "".join(ours) == "".join(theirs):
        return Likeness.SAME
    if ours[-1] != theirs[-1]:
        return Likeness.NONE
    shortened = len(ours) == 1 or theirs[0].startswith(ours[0]) or ours[0].startswith(theirs[0])
    return Likeness.SHORTENED if shortened or ours == theirs[-len(ours) :] else Likeness.SURNAME


def _index_keys(name: str) -> set[str]:
    """De Leon and DeLeon have different last words, and the same whole name."""
    words = _words(name)
    return {words[-1], "".join(words)}


def _names_on(entry: Entry) -> dict[str, list[str]]:
    names = defaultdict(list)
    for record in library.stored(entry).records:
        for key in _index_keys(record.player.name):
            names[key].append(record.player.name)
    return names


def _teams_called(year: int | None, team: str) -> list[Entry]:
    if entry := majors.find_entry(team):
        return [entry]
    words = LEAGUE.sub(" ", team).strip(" ()-,.")
    return search(f"{year or ''} {words}") if words else []


class Finder:
    """Each team is read once, however many cards are looked for."""

    def __init__(self) -> None:
        self._names_on, self._seasons = cache(_names_on), cache(majors.entries)
        self._load, self.teams_called = cache(majors.load_team), cache(_teams_called)

    def _among(self, entries: Sequence[Entry], name: str, least: Likeness) -> list[RealPlayer]:
        """Those whose names are most like it."""
        keys, found = _index_keys(name), defaultdict[Likeness, list[RealPlayer]](list)
        for entry in entries:
            names = self._names_on(entry)
            if any(likeness(name, one) >= least for key in keys for one in names.get(key, ())):
                for player in sorted(self._load(entry.id).team.players, key=lambda one: one.name):
                    found[likeness(name, player.name)].append(RealPlayer(entry, player))
        return found[max(found)] if found else []

    def fitting(self, caption: Caption) -> tuple[list[RealPlayer], bool]:
        """The players whom the card may be, and whether it is surely the one of them."""
        name, year = caption.player.name, caption.year
        teams = self.teams_called(year, caption.team)
        if year is None:
            return self._among(teams, name, Likeness.SAME), False
        if found := self._among(teams, name, Likeness.SHORTENED):
            return found, len(found) == 1 and can_be(caption.player, found[0].player)
        found = self._among(self._seasons(year), name, Likeness.SHORTENED)
        if caption.team:
            return self._among(teams, name, Likeness.SURNAME) + found, False
        alone = len(found) == 1 and likeness(name, found[0].player.name) is Likeness.SAME
        return found, alone and can_be(caption.player, found[0].player)

    def in_any_season(self, name: str) -> list[RealPlayer]:
        """Too slow to do for every card of an import."""
        years = library.bundled().years_with([name], 1)
        return self._among([entry for year in years for entry in self._seasons(year)], name, Likeness.SAME)


def can_be(printed: Player, real: Player) -> bool:
    """A pitcher's card is not a fielder's who has the same name."""
    if printed.is_pitcher:
        return Position.PITCHER in real.positions
    return not (real.is_pitcher and printed.positions)
