"""How often a league's innings go on by something other than a swing, for fitting its cards' runs."""

from collections.abc import Callable, Container
from typing import NamedTuple

from pressbox_rules.baseball import running
from pressbox_rules.baseball.facts import FIRST, Event, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.stats import League
from pressbox_rules.baseball.teams import Position
from pressbox_rules.cardmaker import talent
from pressbox_rules.cardmaker.runs import FULLEST_FIRST

ANY_OUTS, MEN_ON = range(3), FULLEST_FIRST[:-1]
SECOND_OPEN, BUNTING = ("1--", "1-3"), ("1--", "12-", "-2-")
# The share of plate appearances with men on, with second open to the man on first, and fit for a bunt.
WITH_MEN_ON, WITH_SECOND_OPEN, FIT_FOR_A_BUNT = 0.44, 0.2, 0.09


class Other(NamedTuple):
    """`odds` is how many there are for each swing with those bases and outs."""

    play: Callable[[State], Play]
    bases: Container[str]
    outs: Container[int]
    odds: float


def loose_pitches(league: League) -> Other:
    catchers, pitching = talent.fielding_at(Position.CATCHER, league), league.pitching
    counts = (pitching.wild_pitches, pitching.balks, catchers.passed_balls if catchers else None)
    rate = sum(count or 0 for count in counts) / max(league.batting.plate_appearances, 1)
    return Other(
        lambda state: running.all_move_up(state, Event.WILD_PITCH), MEN_ON, ANY_OUTS, rate / WITH_MEN_ON
    )


def steals_and_bunts(league: League) -> list[Other]:
    turns = max(league.batting.plate_appearances, 1)
    stolen = league.batting.steals / turns / WITH_SECOND_OPEN
    caught = stolen * (1 / talent.steals_safe(league) - 1)
    bunted = min(talent.bunts(league.batting, league) / FIT_FOR_A_BUNT, 0.5)
    return [
        Other(lambda state: running.steal([FIRST]), SECOND_OPEN, ANY_OUTS, stolen),
        Other(lambda state: running.steal([FIRST], caught=FIRST), SECOND_OPEN, ANY_OUTS, caught),
        Other(lambda state: running.sacrifice_bunt(state.occupied), BUNTING, (0,), bunted / (1 - bunted)),
    ]
