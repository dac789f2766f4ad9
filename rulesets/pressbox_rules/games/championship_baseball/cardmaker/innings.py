"""How freely a league's keys must move runners for its hitting to score its runs.

The game has no errors or wild pitches, so RA1, RA2 and fewer double plays have to stand in for them.
"""

from typing import NamedTuple

from pressbox_rules.cardmaker.talent import Rates
from pressbox_rules.games.championship_baseball.computer.ways import SACRIFICE_SPOTS, WAYS, sacrifice_lines

DOUBLE_PLAY_SPOTS = 0.24  # the share of turns at bat in which a DP line costs a real double play's worth
TAGS_HOME = 0.1  # the share of plain outs that are flies on which a runner scores from third


class Liveliness(NamedTuple):
    two_bases: float  # the share of singles with RA2
    moves_up: float  # the share of other outs in play with RA1
    double_plays: float  # as a multiple of the real rate


STILLEST, LIVELIEST = Liveliness(0.1, 0.05, 1.3), Liveliness(0.95, 0.9, 0.3)


def liveliness(rates: Rates, sacrifices: float, double_plays: float, runs: float) -> Liveliness:
    """For a league with these rates, which scored `runs` an inning."""
    least, most = (runs_an_inning(rates, sacrifices, double_plays, end) for end in (STILLEST, LIVELIEST))
    share = min(max((runs - least) / max(most - least, 1e-9), 0), 1)
    return Liveliness(*(low + (high - low) * share for low, high in zip(STILLEST, LIVELIEST, strict=True)))


def runs_an_inning(rates: Rates, sacrifices: float, double_plays: float, lively: Liveliness) -> float:
    """For nine batters alike, who never steal or stretch. The bases are bits, with first the lowest."""
    either = sacrifice_lines(sacrifices, rates) / WAYS
    rates = Rates._make(rate * (1 - SACRIFICE_SPOTS * either) for rate in rates)
    rates = rates._replace(walk=rates.walk + SACRIFICE_SPOTS * either)  # with all of those lines
    doubled = min(double_plays * lively.double_plays / DOUBLE_PLAY_SPOTS, rates.in_play_out)
    moved = (rates.in_play_out - doubled) * lively.moves_up
    plain = rates.in_play_out - doubled - moved
    to_come = [[0.0] * 8 for _ in range(5)]

    def after(outs: int, bases: int) -> float:
        return 0.0 if outs > 2 else (bases >> 3).bit_count() + to_come[outs][bases & 7]

    for outs in (2, 1, 0):
        for _ in range(8):
            for bases in range(7, -1, -1):
                trailing, bunted = bases & -bases, either if bases and outs < 2 else 0
                to_come[outs][bases] = (
                    rates.single * (1 - lively.two_bases) * after(outs, bases << 1 | 1)
                    + rates.single * lively.two_bases * after(outs, bases << 2 | 1)
                    + rates.double * after(outs, bases << 2 | 2)
                    + rates.triple * after(outs, bases << 3 | 4)
                    + rates.home_run * after(outs, bases << 4 | 8)
                    + (rates.walk + rates.hit_by_pitch - bunted) * after(outs, bases | bases + 1)
                    + (rates.strikeout + plain * (1 - TAGS_HOME)) * after(outs + 1, bases)
                    + plain * TAGS_HOME * after(outs + 1, bases + (bases & 4))
                    + (moved + bunted) * after(outs + 1, bases << 1)
                    + doubled * after(outs + 1 + bool(bases), (bases - trailing) << 1)
                )
    return to_come[0][0]
