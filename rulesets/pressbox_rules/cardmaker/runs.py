"""The runs that some hitting scores.

A league's hits and walks do not settle its runs. So each maker works out what its cards would score, and
moves runners more or less freely, or allows more or fewer errors, until that is what the league scored.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable

from pressbox_rules.cardmaker.talent import OUTS_A_GAME, Rates
from pressbox_rules.computer.worth import Ending

FULLEST_FIRST = ("123", "-23", "1-3", "--3", "12-", "-2-", "1--", "---")
PASSES = 8  # enough for the estimates to settle
FEWEST_OUTS = 0.1  # of plate appearances


def runs_an_inning(endings: Callable[[str, int], Iterable[tuple[Ending, float]]]) -> float:
    """For nine batters alike. `endings` lists how a turn can end from some bases and outs, with the odds."""
    to_come: defaultdict[tuple[str, int], float] = defaultdict(float)  # nothing, after the third out
    for outs in (2, 1, 0):
        turns = {bases: defaultdict[Ending, float](float) for bases in FULLEST_FIRST}
        for bases, turn in turns.items():
            for end, chance in endings(bases, outs):
                turn[end] += chance
        # A batter who makes no out leads to another of these bases, so each pass improves on the last.
        for _ in range(PASSES):
            for bases, turn in turns.items():
                to_come[bases, outs] = sum(
                    chance * (end.runs + to_come[end.bases, end.outs]) for end, chance in turn.items()
                )
    return to_come["---", 0]


def base_runs(rates: Rates, advances: Rates) -> float:
    """A team-game's runs by the Base Runs formula. `advances` is how far each result moves the runners."""
    outs, moving = max(1 - rates.on_base, FEWEST_OUTS), sum(rates.times(advances))
    scored = (rates.on_base - rates.home_run) * moving / (moving + outs) + rates.home_run
    return OUTS_A_GAME * scored / outs
