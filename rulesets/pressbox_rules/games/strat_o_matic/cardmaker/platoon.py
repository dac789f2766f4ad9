"""Left against right. A season's statistics have no splits, so everyone is given the usual difference."""

from functools import cache

from pressbox_rules.cardmaker import fitting
from pressbox_rules.cardmaker.talent import Rates
from pressbox_rules.games.strat_o_matic.rules.grids import OTHER_HAND

# A batter's rates against the other hand over those against his own, by his hand. They are measured by
# benchmarks/platoon.py, and each hand's is drawn halfway to that of both, as the games are few.
OTHER_OVER_SAME = {
    "L": Rates(1.0, 1.31, 1.31, 1.19, 1.11, 0.65, 0.82),
    "R": Rates(1.01, 1.14, 1.14, 1.05, 1.11, 0.6, 0.82),
}
# The share of plate appearances against the other hand, by the batter's hand and by the pitcher's. It is
# more than chance would give, as managers seek it.
BATTERS_MEET_OTHER, PITCHERS_MEET_OTHER = {"L": 0.77, "R": 0.34}, {"L": 0.75, "R": 0.48}


@cache
def _factors(own: str, other_hand: bool, share: float) -> Rates:
    """On whole-season rates, which they keep if he meets the other hand this share of the time."""
    ratios = OTHER_OVER_SAME[own]
    return Rates(*((ratio if other_hand else 1) / (1 - share + share * ratio) for ratio in ratios))


def _pitchers_factors(throws: str, bats: str) -> Rates:
    return _factors(throws, bats != throws, PITCHERS_MEET_OTHER[throws])


def is_weak(own: Rates, pitcher: Rates) -> bool:
    """Whether an average pitcher's side would give him more home runs than he hit."""
    return own.home_run < pitcher.home_run / 2


def batters_grid(own: Rates, pitcher: Rates, bats: str, throws: str) -> Rates:
    """The grid that gives a batter his `own` rates, shifted for the hand, against an average `pitcher` side.

    A switch hitter does alike against both, so his grids take back what the pitchers' give him.
    """
    side = OTHER_HAND[throws] if bats == "S" else bats or "R"
    wanted = own if bats == "S" else own.times(_factors(side, side != throws, BATTERS_MEET_OTHER[side]))
    met = pitcher.times(_pitchers_factors(throws, side))
    if is_weak(own, pitcher):
        met = met._replace(single=met.single + met.home_run, home_run=0.0)
    return fitting.other_card(wanted, met)


def pitchers_grid(side: Rates, pitcher: Rates, throws: str, bats: str) -> Rates:
    """His `side`, shifted as an average `pitcher` side is."""
    return side.plus(pitcher.times(_pitchers_factors(throws or "R", bats))).minus(pitcher)
