"""Who meets whom in a replayed season, and when."""

import datetime
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest

DAYS_A_SEASON = 270  # from the first of April, all in one year
Day = list[tuple[str, str]]  # visitors and hosts


def season_days(leagues: Sequence[Mapping[str, int]]) -> Iterator[Day]:
    """Each team's number of games, in its own league. Only odd games left over cross leagues."""
    left = [dict(league) for league in leagues]
    for days in zip_longest(*map(_days, left), fillvalue=[]):
        yield [game for day in days for game in day]
    yield from _days({team: games for league in left for team, games in league.items()})


def _days(left: dict[str, int]) -> Iterator[Day]:
    """Uses up `left`. Those with the most games to go play first, so that all finish together."""
    hosted, met = Counter[str](), Counter[frozenset[str]]()
    while len(ranked := sorted((team for team in left if left[team]), key=lambda team: -left[team])) > 1:
        day, waiting = [], [team for team in ranked if left[team] >= left[ranked[1]]]
        while len(waiting) > 1:
            one = waiting.pop(0)
            other = min(waiting, key=lambda team: met[frozenset((one, team))])
            waiting.remove(other)
            away, home = (one, other) if hosted[one] >= hosted[other] else (other, one)
            met[frozenset((one, other))] += 1
            hosted.update({home: 1, away: -1})
            left[one] -= 1
            left[other] -= 1
            day.append((away, home))
        yield day


def date_of(year: int, day: int) -> tuple[str, int]:
    """With the game's number on that date. Retrosheet keeps a year to a file, so a long series doubles up."""
    laps, day = divmod(day, DAYS_A_SEASON)
    return (datetime.date(year + laps // 10, 4, 1) + datetime.timedelta(day)).isoformat(), laps % 10
