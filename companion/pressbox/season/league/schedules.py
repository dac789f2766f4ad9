"""Who meets whom before the playoffs. Teams meet in runs of up to three games, as real ones do."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from pressbox.season.sim.schedule import season_days
from pressbox.storage.leagues import Match

RUN = 3
Day = list[tuple[int, int]]  # visitors and hosts


def round_robin(teams: int, games: int) -> Iterator[Day]:
    """`games` for each pair, shared between their parks as evenly as can be."""
    halves = [_runs((games + 1) // 2), _runs(games // 2)]
    for lap in range(len(halves[0])):
        for returning, runs in enumerate(halves):
            for day in _circle(teams) if lap < len(runs) else ():
                yield from [[(home, away) for away, home in day] if returning else day] * runs[lap]


def _runs(games: int) -> list[int]:
    count = -(-games // RUN)
    return [(games + run) // count for run in range(count)]


def _circle(teams: int) -> Iterator[Day]:
    """Everyone meets everyone once. With an odd number, each has a turn off."""
    ring = teams - 1 + teams % 2
    for turn in range(ring):
        pairs = [((turn + step) % ring, (turn - step) % ring) for step in range(1, ring // 2 + 1)]
        day = [pair if step % 2 else (pair[1], pair[0]) for step, pair in enumerate(pairs)]
        yield day if teams % 2 else [(turn, ring) if turn % 2 else (ring, turn), *day]


def season(groups: Sequence[Mapping[int, int]]) -> Iterator[Day]:
    """Each team's number of games, within its own group as far as the numbers allow."""
    played = Counter[int]()
    for run in (RUN, 1):
        left = [{str(team): (games - played[team]) // run for team, games in one.items()} for one in groups]
        for names in season_days(left):
            day = [(int(away), int(home)) for away, home in names]
            played.update([team for pair in day for team in pair] * run)
            yield from [day] * run


def numbered(days: Iterable[Day]) -> list[Match]:
    meetings = ((day, pair) for day, pairs in enumerate(days, 1) for pair in pairs)
    return [Match(number, 0, 0, day, *pair) for number, (day, pair) in enumerate(meetings, 1)]
