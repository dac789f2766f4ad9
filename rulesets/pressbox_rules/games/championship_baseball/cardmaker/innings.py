"""How freely a league's keys must move runners for its hitting to score its runs.

The game has no errors or wild pitches, so RA1, RA2 and fewer double plays have to stand in for them.
"""

from collections.abc import Iterator
from typing import NamedTuple

from pressbox_rules.baseball.facts import FIRST, HOME, THIRD
from pressbox_rules.baseball.state import bases_text
from pressbox_rules.cardmaker import runs
from pressbox_rules.cardmaker.scales import interpolate
from pressbox_rules.cardmaker.talent import Rates
from pressbox_rules.computer.worth import Ending
from pressbox_rules.games.championship_baseball.cardmaker.ways import sacrifice_lines
from pressbox_rules.games.championship_baseball.computer.key_odds import SACRIFICE_SPOTS, WAYS

DOUBLE_PLAY_SPOTS = 0.24  # the share of turns at bat in which a DP line costs a real double play's worth
TAGS_HOME = 0.1  # the share of plain outs that are flies on which a runner scores from third


class Liveliness(NamedTuple):
    two_bases: float  # the share of singles with RA2
    moves_up: float  # the share of other outs in play with RA1
    double_plays: float  # as a multiple of the real rate


STILLEST, LIVELIEST = Liveliness(0.1, 0.05, 1.2), Liveliness(1.0, 0.95, 1.0)


def liveliness(rates: Rates, sacrifices: float, double_plays: float, scored: float) -> Liveliness:
    """For a league with these rates, which scored so many runs an inning."""
    least, most = (runs_an_inning(rates, sacrifices, double_plays, end) for end in (STILLEST, LIVELIEST))
    ends = zip(STILLEST, LIVELIEST, strict=True)
    return Liveliness(*(interpolate(scored, [(least, low), (most, high)]) for low, high in ends))


def runs_an_inning(rates: Rates, sacrifices: float, double_plays: float, lively: Liveliness) -> float:
    """For nine batters alike, who never steal or stretch."""
    # A SAC OR WALK line is counted among the walks, and taken from them wherever it is a sacrifice.
    either = sacrifice_lines(sacrifices, rates) / WAYS
    key = rates.scaled(1 - SACRIFICE_SPOTS * either).plus(Rates(walk=SACRIFICE_SPOTS * either))
    doubled = min(double_plays * lively.double_plays / DOUBLE_PLAY_SPOTS, key.in_play_out)
    moved = (key.in_play_out - doubled) * lively.moves_up
    plain = key.in_play_out - doubled - moved

    def endings(bases: str, outs: int) -> Iterator[tuple[Ending, float]]:
        runners = [int(base) for base in bases if base != "-"]
        bunted = either if runners and outs < 2 else 0
        first_open = min({*range(FIRST, HOME + 1)}.difference(runners))

        def up(by: int) -> list[int]:
            return [base + by for base in runners]

        yield _ending([1, *up(1)], outs), key.single * (1 - lively.two_bases)
        yield _ending([1, *up(2)], outs), key.single * lively.two_bases
        yield _ending([2, *up(2)], outs), key.double
        yield _ending([3, *up(3)], outs), key.triple
        yield _ending([4, *up(4)], outs), key.home_run
        yield _ending([first_open, *runners], outs), key.walk + key.hit_by_pitch - bunted
        yield _ending(runners, outs + 1), key.strikeout + plain * (1 - TAGS_HOME)
        yield _ending([HOME if base == THIRD else base for base in runners], outs + 1), plain * TAGS_HOME
        yield _ending(up(1), outs + 1), moved + bunted
        yield _ending(up(1)[1:], outs + 2 if runners else outs + 1), doubled  # the trailing runner is out

    return runs.runs_an_inning(endings)


def _ending(reached: list[int], outs: int) -> Ending:
    if outs >= 3:
        return Ending("---", 3)
    return Ending(bases_text(reached), outs, sum(base >= HOME for base in reached))
