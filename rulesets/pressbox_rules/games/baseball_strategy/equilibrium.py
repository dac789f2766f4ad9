"""The mixes of pitches and swings that neither side can beat, for this batter and these runners."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_strategy import cards, count, defence, steals, swings, worth
from pressbox_rules.games.baseball_strategy.charts import (
    AS_LEAD_RUNNER,
    NO_RESULT,
    OUT,
    PASSED_BALL,
    PITCHOUT,
    SAFE,
    STEAL_COLUMNS,
    SWINGS,
    UNITS,
)
from pressbox_rules.games.baseball_strategy.options import SUPERSTARS
from pressbox_rules.games.baseball_strategy.steals import Attempt
from pressbox_rules.games.baseball_strategy.zero_sum import Solution, solve
from pressbox_rules.table.table import Table

AT_BAT_OVER, STILL_UP, TWO_BALLS = range(3)


class Payoff(NamedTuple):
    runs: float
    then: int = AT_BAT_OVER


def mixes(state: State, table: Table, most: int, attempts: Sequence[Attempt], pitches: str) -> Solution:
    """Rows are swings 1 to `most`, then the attempts. It asks nothing: what is unknown counts as average."""
    results = _result_payoffs(state, table)
    star_pitcher = (
        SUPERSTARS in table.rules and cards.known(table, state.fielding, state.pitcher, "superstar") == "Yes"
    )
    under_c = results | {"10": results["2"]} if star_pitcher else results
    chart = table.charts["offense"].cells
    rows = [
        tuple(
            [(under_c if pitch == "C" else results)[chart[pitch, f"swing {swing}"].text] for pitch in pitches]
        )
        for swing in SWINGS[:most]
    ]
    rows += [
        tuple(_attempt_payoff(state, table, attempt, pitch) for pitch in pitches) for attempt in attempts
    ]
    walk = worth.wording_worth("Walk", state.bases, state.outs)
    return _solved(tuple(rows), most, len(pitches) - (PITCHOUT in pitches), walk, count.two_balls(state))


@lru_cache(maxsize=4096)
def _solved(
    rows: tuple[tuple[Payoff, ...], ...], most: int, real_pitches: int, walk: float, two_balls: bool
) -> Solution:
    """A steal or a ball leaves the batter up, and what that is worth depends on the game's own value."""

    def game(some: Sequence[Sequence[Payoff]], still_up: float, ball: float) -> Solution:
        later = (0, still_up, ball)
        return solve([[runs + later[then] for runs, then in row] for row in some])

    swinging = game([row[:real_pitches] for row in rows[:most]], 0, 0).value
    ahead_in_count = game(rows, swinging, walk)
    return ahead_in_count if two_balls else game(rows, swinging, ahead_in_count.value)


def _result_payoffs(state: State, table: Table) -> dict[str, Payoff]:
    side, batter, bases = state.batting, state.batter, state.bases
    quality = {unit: defence.known_quality(state, table, unit) for unit in UNITS}
    power = cards.PITCHERS_POWER if batter.is_pitcher else int(cards.known(table, side, batter, "power") or 0)
    payoffs = {NO_RESULT: Payoff(0, TWO_BALLS)}
    for result in map(str, range(1, 11)):
        said = worth.wordings(table.charts, result, quality, swings.park(state), power)
        payoffs[result] = Payoff(
            worth.mean_worth(said, bases, state.outs), TWO_BALLS if result == PASSED_BALL else AT_BAT_OVER
        )
    average = cards.known(table, side, batter, "average")
    if SUPERSTARS in table.rules and average and cards.points(average) >= cards.SUPERSTAR_AVERAGE:
        payoffs["1"] = payoffs["3"]
    return payoffs


def _attempt_payoff(state: State, table: Table, attempt: Attempt, pitch: str) -> Payoff:
    chart, lead, row = table.charts["steal"], attempt.runners[0], f"pitch {pitch}"
    said = chart.cell(attempt.column, row).text
    if said == AS_LEAD_RUNNER:
        said = chart.cell(STEAL_COLUMNS[lead], row).text
    if said not in (SAFE, OUT):
        return Payoff(worth.wording_worth(said, state.bases, state.outs))
    appeal = steals.appeal_chance(state, table, lead)
    chance = 1 + min(appeal, 0) if said == SAFE else max(appeal, 0)
    safe, out = (worth.steal_worth(attempt.runners, one, state.bases, state.outs) for one in (True, False))
    return Payoff(chance * safe + (1 - chance) * out, STILL_UP)
