"""A batting order like the real one, from a season's figures.

The weights are a least-squares fit to the real orders of 1914, 1927, 1961, 1983, 1998 and 2017, which
scripts/fit_batting_order.py makes.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pressbox_rules.baseball.stats import Record
from pressbox_rules.baseball.teams import PITCHER, SLOTS, Lineup, Spot


class Signs(NamedTuple):
    """What tells where a man batted."""

    turns: float  # a start: each place lower in the order comes up less often
    scoring: float  # runs for each time on base
    on_base: float
    feared: float  # intentional walks a plate appearance
    driving_in: float  # other men, a plate appearance


class Bat(NamedTuple):
    """Each means something only beside a team-mate's."""

    place: float  # the lowest leads off
    cleanup: float


PLACE = Signs(-5.43, -6.17, -9.06, 30.32, 12.86)
CLEANUP = Signs(0.29, 0.39, 2.29, 11.16, 11.35)
# So much of a bench player's record is added to everyone's, so that a few games count for little.
BENCH = Signs(3.9, 0.3, 0.29, 0.0, 0.08)
BENCH_STARTS, BENCH_TIMES_ON, BENCH_TURNS = 8, 36, 120
DRIVEN_IN_A_BASE = 0.25  # where runs batted in were not kept
ON_BASE, REGULAR, STEALS = 2.3, 1.5, 4.7  # what each says of turns a start, where starts were not kept
MIDDLE = slice(2, 6)  # the cleanup hitter is one of those who would bat third to sixth


def signs(record: Record) -> Signs:
    line = record.batting
    turns, reached = line.plate_appearances, line.hits + line.walks + line.hit_by_pitch
    on_base = _steadied(reached, turns, BENCH.on_base, BENCH_TURNS)
    if record.starts is None:
        a_start = ON_BASE * on_base + _steadied(REGULAR * turns + STEALS * line.steals, turns, 0, BENCH_TURNS)
    else:
        off_the_bench = max(line.games - record.starts, 0)
        a_start = _steadied(turns - off_the_bench, record.starts, BENCH.turns, BENCH_STARTS)
    bases = line.hits + line.extra_bases
    batted_in = line.runs_batted_in
    others = DRIVEN_IN_A_BASE * bases if batted_in is None else batted_in - line.home_runs
    scoring = _steadied(line.runs - line.home_runs, reached - line.home_runs, BENCH.scoring, BENCH_TIMES_ON)
    return Signs(
        turns=a_start,
        scoring=BENCH.scoring if batted_in is None else scoring,  # a file without these only guesses at runs
        on_base=on_base,
        feared=_steadied(line.intentional_walks or 0, turns, BENCH.feared, BENCH_TURNS),
        driving_in=_steadied(others, turns, BENCH.driving_in, BENCH_TURNS),
    )


def _steadied(count: float, chances: float, usual: float, more: int) -> float:
    return (count + usual * more) / (chances + more)


def bat(record: Record) -> Bat:
    his = signs(record)
    return Bat(*(sum(a * b for a, b in zip(his, weights, strict=True)) for weights in (PLACE, CLEANUP)))


def batting_order(spots: Iterable[Spot], bats: Mapping[str, Bat], pitcher: str) -> Lineup:
    """With no designated hitter among the `spots`, the pitcher bats last."""
    order = sorted(spots, key=lambda spot: bats[spot.player].place)
    fourth = max(order[MIDDLE], key=lambda spot: bats[spot.player].cleanup)
    order.remove(fourth)
    order.insert(3, fourth)
    return Lineup((*order, Spot(pitcher, PITCHER))[:SLOTS], pitcher)
