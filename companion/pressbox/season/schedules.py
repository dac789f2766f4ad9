"""Who meets whom before any playoffs, and on what date."""

import datetime
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import zip_longest
from typing import TypeVar

from pressbox.storage.leagues import Match

RUN = 3  # in a league, two teams meet for up to this many games in a row, as real ones do
RIVALS_MEET = 1.6  # times as often, if they are in one division
DAYS_A_SEASON = 270  # from the first of April, all in one year
GAMES_A_DATE = 10  # a Retrosheet id has one digit for a game's number on its date

Name = TypeVar("Name", int, str)  # of a team
Day = list[tuple[Name, Name]]  # visitors and hosts


def round_robin(teams: int, games: int) -> Iterator[Day[int]]:
    """Each pair meets `games` times, shared between their parks as evenly as can be."""
    first_legs = list(_circle(teams))
    return_legs = [[(home, away) for away, home in day] for day in first_legs]
    for out, back in zip_longest(_runs((games + 1) // 2), _runs(games // 2), fillvalue=0):
        for days, run in ((first_legs, out), (return_legs, back)):
            for day in days:
                yield from [day] * run


def _runs(games: int) -> list[int]:
    """The lengths of the fewest runs that hold that many games, as even as can be."""
    count = math.ceil(games / RUN)
    return [(games + run) // count for run in range(count)]


def _circle(teams: int) -> Iterator[Day[int]]:
    """Everyone meets everyone once, by the circle method. With an odd number, each has a day off."""
    ring = teams if teams % 2 else teams - 1
    for turn in range(ring):
        pairs = [((turn + step) % ring, (turn - step) % ring) for step in range(1, ring // 2 + 1)]
        day = [(one, other) if step % 2 else (other, one) for step, (one, other) in enumerate(pairs)]
        if ring < teams:  # the team outside the ring meets the one that would have had the day off
            day.insert(0, (turn, ring) if turn % 2 else (ring, turn))
        yield day


def season(
    groups: Sequence[Mapping[int, int]], divisions: Mapping[int, str] | None = None
) -> Iterator[Day[int]]:
    """As `season_days`, but in full runs while the teams have games enough left for them."""
    runs = [_full_runs(group) for group in groups]
    played = Counter[int]()
    for day in _within_groups(runs, divisions or {}):
        played.update({team: RUN for pair in day for team in pair})
        yield from [day] * RUN
    yield from season_days([{team: games - played[team] for team, games in one.items()} for one in groups])


def _full_runs(games: Mapping[int, int]) -> dict[int, int]:
    """One is held back if a team might be left with more single games than the others could give it."""
    runs = {team: count // RUN for team, count in games.items()}
    over = [count % RUN for count in games.values()]
    if sum(runs.values()) % 2 or 2 * max(over) > sum(over):
        return {team: max(count - 1, 0) for team, count in runs.items()}
    return runs


def season_days(groups: Sequence[Mapping[Name, int]]) -> Iterator[Day[Name]]:
    """Gives each team its number of games. Only odd games left over are played outside its group."""
    left = [dict(group) for group in groups]
    yield from _within_groups(left, {})
    yield from _days({team: games for group in left for team, games in group.items()}, {})


def _within_groups(left: Sequence[dict[Name, int]], divisions: Mapping[Name, str]) -> Iterator[Day[Name]]:
    for days in zip_longest(*(_days(group, divisions) for group in left), fillvalue=[]):
        yield [game for day in days for game in day]


def _days(left: dict[Name, int], divisions: Mapping[Name, str]) -> Iterator[Day[Name]]:
    """Uses up `left`. Those with the most games to go play first, so that all finish together."""
    hosted, met = Counter[Name](), Counter[frozenset[Name]]()

    def familiarity(one: Name, other: Name) -> float:
        rivals = divisions.get(one) == divisions.get(other)
        return (met[frozenset((one, other))] + 1) / (RIVALS_MEET if rivals else 1)

    while len(ranked := sorted((team for team in left if left[team]), key=lambda team: -left[team])) > 1:
        day: Day[Name] = []
        waiting = ranked[: len(ranked) // 2 * 2]
        while waiting:
            one = waiting.pop(0)
            other = min(waiting, key=partial(familiarity, one))
            waiting.remove(other)
            most = max((games for team, games in left.items() if team not in (one, other)), default=0)
            if day and 2 * most > sum(left.values()) - 2:  # the team with the most would run out of opponents
                break
            away, home = (one, other) if hosted[one] >= hosted[other] else (other, one)
            met[frozenset((one, other))] += 1
            hosted.update({home: 1, away: -1})
            left[one] -= 1
            left[other] -= 1
            day.append((away, home))
        yield day


def numbered(days: Iterable[Day[int]]) -> list[Match]:
    meetings = ((day, pair) for day, pairs in enumerate(days, 1) for pair in pairs)
    return [Match(number, 0, 0, day, *pair) for number, (day, pair) in enumerate(meetings, 1)]


def date_of(year: int, day: int) -> tuple[str, int]:
    """A day's date and its game's number. Retrosheet keeps a year to a file, so a long series doubles up."""
    laps, day = divmod(day, DAYS_A_SEASON)
    years, number = divmod(laps, GAMES_A_DATE)
    return (datetime.date(year + years, 4, 1) + datetime.timedelta(day)).isoformat(), number
