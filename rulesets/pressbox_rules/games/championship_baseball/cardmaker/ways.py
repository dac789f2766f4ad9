"""A team's rates as whole ways in 36."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import floor
from typing import NamedTuple

from pressbox_rules.cardmaker.talent import Rates
from pressbox_rules.games.championship_baseball.computer.key_odds import FALLS_IN, SACRIFICE_SPOTS, WAYS

DOUBLES = 6  # a double of the dice comes up one way, and any other pair two
MOST_SACRIFICES, MOST_SAFE = 2, 30  # ways; the rest are outs, so that every inning ends
LEAST_AT_BATS = 0.01  # as a share of turns, for a man who only ever walked
# Hits are counted in thirds of a way, as one possible hit in three is caught.
SURE_HIT, POSSIBLE_HIT = 3, 2


class Hitter(NamedTuple):
    """What a key is made from. `sacrifices` and `double_plays` are for each plate appearance."""

    name: str
    turns: int
    rates: Rates
    sacrifices: float
    double_plays: float
    power: int
    bats: str = ""


@dataclass
class Ways:
    """All of a key but its outs in play."""

    home_runs: int
    triples: int
    doubles: int
    sure_singles: int
    singles: int
    walks: int
    hit_by_pitch: int
    sacrifices: int
    strikeouts: int

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(vars(self).values())


def rounded_together(wanted: Sequence[float], turns: Sequence[int]) -> list[int]:
    """Round all down, then the nearest ones up, until the team's total is as near as it can be.

    Plain rounding would leave a team that homers once in a hundred turns with no home runs at all.
    """
    ways = [max(floor(one), 0) for one in wanted]
    short = sum((one - got) * weight for one, got, weight in zip(wanted, ways, turns, strict=True))
    for at in sorted(range(len(ways)), key=lambda at: ways[at] - wanted[at]):
        over = wanted[at] - ways[at]
        if over <= 0 or short < turns[at] / 2:
            break
        ways[at] += 1
        short -= turns[at]
    return ways


def team_ways(hitters: Sequence[Hitter]) -> list[Ways]:
    turns, rates = [max(one.turns, 1) for one in hitters], [one.rates for one in hitters]
    sacrifices = rounded_together([sacrifice_lines(one.sacrifices, one.rates) for one in hitters], turns)

    def ways(name: str, worth: float = 1.0, from_sacrifices: float = 0.0) -> list[int]:
        wanted = [
            (getattr(rate, name) * (WAYS - SACRIFICE_SPOTS * lines) - from_sacrifices * lines) / worth
            for rate, lines in zip(rates, sacrifices, strict=True)
        ]
        return rounded_together(wanted, turns)

    homers, triples, doubles = ways("home_run"), ways("triple", FALLS_IN), ways("double", FALLS_IN)
    walks, plunked = ways("walk", from_sacrifices=1 - SACRIFICE_SPOTS), ways("hit_by_pitch")
    strikeouts = ways("strikeout")
    # Hits come last, so that no rounding above moves a man's average.
    thirds = rounded_together(
        [
            SURE_HIT * rate.hit / max(1 - rate.walk - rate.hit_by_pitch, LEAST_AT_BATS) * (WAYS - sum(free))
            for rate, *free in zip(rates, walks, plunked, sacrifices, strict=True)
        ],
        turns,
    )
    return [
        _playable(Ways(hr, three, two, *_singles(hits - SURE_HIT * hr - POSSIBLE_HIT * (three + two)), *rest))
        for hits, hr, three, two, *rest in zip(
            thirds, homers, triples, doubles, walks, plunked, sacrifices, strikeouts, strict=True
        )
    ]


def sacrifice_lines(sacrifices: float, rates: Rates) -> float:
    """The ways to give to SAC OR WALK lines. Such a line is mostly a walk, so his walks limit them."""
    wanted = min(sacrifices / SACRIFICE_SPOTS, rates.walk / (1 - SACRIFICE_SPOTS))
    return min(WAYS * wanted, MOST_SACRIFICES)


def _singles(thirds: int) -> tuple[int, int]:
    """The ways of sure singles, about two as on the book's cards, and of possible ones."""
    for sure in (2, 1):
        rest = thirds - SURE_HIT * sure
        if rest >= 0 and rest % POSSIBLE_HIT == 0:
            return sure, rest // POSSIBLE_HIT
    return 0, max(thirds, 0) // POSSIBLE_HIT


def _playable(ways: Ways) -> Ways:
    """Leave room for outs, and no more odd counts than the dice have doubles, which are one way each."""
    while sum(ways.counts) - ways.strikeouts > MOST_SAFE:
        if ways.singles >= SURE_HIT:  # three possible singles are as good as two sure ones
            ways.singles, ways.sure_singles = ways.singles - SURE_HIT, ways.sure_singles + POSSIBLE_HIT
        else:
            most, name = max((count, name) for name, count in vars(ways).items() if name != "strikeouts")
            setattr(ways, name, most - 1)
    ways.strikeouts -= max(sum(ways.counts) - WAYS, 0)
    for name in ("hit_by_pitch", "sacrifices", "strikeouts"):
        if getattr(ways, name) % 2 and sum(count % 2 for count in ways.counts) > DOUBLES:
            setattr(ways, name, getattr(ways, name) - 1)
            if name != "strikeouts":
                ways.walks += 1
    return ways
