"""Who was with a team on a given day. It is estimated, as a log names only some of those who played."""

import bisect
import datetime
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from pressbox_rules.baseball.stats import Record

REGULAR_SHARE = 0.6  # a man who is named in this share of his games would be named if he were there
GAMES_UNSEEN = 10  # such a man was away, hurt or in the minors, if he is not named within this many games
ONE_DAY = datetime.timedelta(1)


class Sighting(NamedTuple):
    date: datetime.date
    team: str
    player: str


class Whereabouts:
    """`rosters` are by team, and `dates` are of each team's games before the postseason, in order."""

    def __init__(
        self,
        rosters: Mapping[str, Sequence[Record]],
        dates: Mapping[str, Sequence[datetime.date]],
        sightings: Iterable[Sighting],
        season: tuple[datetime.date, datetime.date],
    ) -> None:
        self._rosters, self._dates = rosters, dates
        seen: dict[str, list[Sighting]] = defaultdict(list)
        for one in sightings:
            seen[one.player].append(one)
        records: dict[str, dict[str, Record]] = defaultdict(dict)  # by player and team
        self._named_in: dict[str, dict[str, list[int]]] = {team: {} for team in rosters}
        for team, roster in rosters.items():
            for record in roster:
                player = record.player.id
                records[player][team] = record
                games = [self._game_on(team, one.date) for one in seen[player] if one.team == team]
                if games and len(games) >= REGULAR_SHARE * record.batting.games:
                    self._named_in[team][player] = games
        self._spells = {one: _spells(his, seen[one], *season) for one, his in records.items() if len(his) > 1}

    def _game_on(self, team: str, date: datetime.date) -> int:
        return bisect.bisect_left(self._dates.get(team, ()), date)

    def elsewhere(self, team: str, date: datetime.date) -> dict[str, str]:
        """Its players who were with another team that day, each with that team."""
        found = {}
        for record in self._rosters[team]:
            if spells := self._spells.get(record.player.id):
                now = next((its for began, its in reversed(spells) if began <= date), spells[0][1])
                if now != team:
                    found[record.player.id] = now
        return found

    def unseen(self, team: str, date: datetime.date) -> list[str]:
        """Its regulars who started no game near that day."""
        game, found = self._game_on(team, date), []
        for player, games in self._named_in[team].items():
            nearest = bisect.bisect_left(games, game - GAMES_UNSEEN)
            if nearest == len(games) or games[nearest] > game + GAMES_UNSEEN:
                found.append(player)
        return found


def _spells(
    records: Mapping[str, Record], seen: Sequence[Sighting], opening: datetime.date, closing: datetime.date
) -> list[tuple[datetime.date, str]]:
    """The day on which he joined each team: in proportion to his games, as far as the sightings allow."""
    runs = [(team, [one.date for one in run]) for team, run in groupby(seen, lambda one: one.team)]
    teams = [team for _, team in sorted((n, team) for team, one in records.items() for n in one.stints)]
    days = _days_by_spell(teams, runs)
    if days is None:  # the statistics do not give the order of his teams, or give another than the log
        teams = [team for team, _ in runs]
        teams += [team for team in records if team not in teams]
        days = _days_by_spell(teams, runs) or []
    lengths = [max(records[team].batting.games, 1) / teams.count(team) for team in teams]
    spells = []
    for at, team in enumerate(teams):
        guess = opening + (closing - opening) * sum(lengths[:at]) / sum(lengths)
        earliest = max((day + ONE_DAY for spell in days[:at] for day in spell), default=opening)
        latest = min((day for spell in days[at:] for day in spell), default=closing)
        spells.append((min(max(guess, earliest), latest), team))
    return spells


def _days_by_spell(
    teams: Sequence[str], runs: Sequence[tuple[str, list[datetime.date]]]
) -> list[list[datetime.date]] | None:
    """The days on which he was seen in each spell. None if he was not seen in that order."""
    waiting = list(runs)
    days = [waiting.pop(0)[1] if waiting and waiting[0][0] == team else [] for team in teams]
    return None if waiting or not teams else days
