"""The mixes of pitches and swings that neither side can beat. Each matchup is solved once and kept."""

from collections.abc import Mapping
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from msgspec import Struct

from pressbox_rules.computer.worth import Stakes
from pressbox_rules.games.baseball_strategy.computer import play_values
from pressbox_rules.games.baseball_strategy.computer.zero_sum import Solution, solve
from pressbox_rules.games.baseball_strategy.rules.charts import (
    AS_LEAD_RUNNER,
    AVERAGE,
    DEFENSE_ROWS,
    NO_RESULT,
    OUT,
    PASSED_BALL,
    PITCHES,
    PITCHOUT,
    SAFE,
    STEAL_COLUMNS,
    SWINGS,
    UNITS,
    quality_for,
)
from pressbox_rules.games.baseball_strategy.rules.steals import Attempt
from pressbox_rules.table.charts import Chart

MOST_MATCHUPS, MOST_BOARDS = 6000, 2
NEARER_A_WALK = 0.15  # what two balls are worth, as a share of the way to one
Runs = tuple[tuple[Attempt, int], ...]  # each with the lead runner's speed less the catcher's throwing


class Matchup(Struct, frozen=True, cache_hash=True):
    """`pitches` are without the pitchout. The defence is average. With no `stakes` it is played for runs."""

    most: int
    pitches: str
    power: int = 0
    bases: str = "---"
    outs: int = 0
    two_balls: bool = False
    park: str = AVERAGE
    star_batter: bool = False
    star_pitcher: bool = False
    stakes: Stakes | None = None


class Mixes(NamedTuple):
    """`swings` and `runs` add up to 1 together. The last of `pitches` is the pitchout."""

    pitches: tuple[float, ...]
    swings: tuple[float, ...]
    runs: tuple[float, ...]


class Solver:
    """For one set of charts. A cell not yet read off a printed chart counts as the house one."""

    def __init__(self, charts: Mapping[str, Chart]) -> None:
        self.charts = dict(charts)
        self.swinging = lru_cache(MOST_MATCHUPS)(self._swinging)
        self.with_runners = lru_cache(MOST_MATCHUPS)(self._with_runners)
        self.run_worths = lru_cache(MOST_MATCHUPS)(self._run_worths)
        self.wordings = lru_cache(None)(self._wordings)
        self.results = lru_cache(None)(self._results)
        self.defense = lru_cache(MOST_MATCHUPS)(self._defense)
        self.worths = lru_cache(MOST_MATCHUPS)(self._worths)

    def _defense(self, *values: int | None) -> dict[str, str]:
        """The Defense chart's wordings for units of those values. A row whose unit has none is left out."""
        chart = self.charts["defense"]
        qualities = {
            unit: quality_for(self.charts, unit, value)
            for unit, value in zip(UNITS, values, strict=True)
            if value is not None
        }
        columns = {row: qualities.get(chart.cell("section", row).text) for row in DEFENSE_ROWS}
        return {row: chart.cell(column, row).text for row, column in columns.items() if column}

    def _results(self, pitches: str, star_batter: bool, star_pitcher: bool) -> list[list[str]]:
        """The Offense chart, a row for each swing, as the superstars change it."""

        def result(pitch: str, swing: str) -> str:
            said = self.charts["offense"].cell(pitch, f"swing {swing}").text
            if star_batter and said == "1":
                return "3"
            return "2" if star_pitcher and (said, pitch) == ("10", "C") else said

        return [[result(pitch, swing) for pitch in pitches] for swing in SWINGS]

    def _wordings(self, park: str, power: int) -> dict[str, tuple[str, ...]]:
        quality = dict.fromkeys(UNITS, AVERAGE)
        return {str(n): play_values.wordings(self.charts, str(n), quality, park, power) for n in range(1, 11)}

    def _worths(self, park: str, power: int, bases: str, outs: int, at: Stakes | None) -> dict[str, float]:
        said = self.wordings(park, power)
        return {
            result: play_values.mean_worth(wordings, bases, outs, at) for result, wordings in said.items()
        }

    def payoffs(self, met: Matchup, pitches: str, still_up: float) -> list[list[float]]:
        """`still_up` is what the batter is worth if he has to swing again."""
        where = met.bases, met.outs, met.stakes
        worths = self.worths(met.park, met.power, *where).copy()
        walk = play_values.wording_worth("Walk", *where)
        worths[NO_RESULT] = walk if met.two_balls else still_up + NEARER_A_WALK * (walk - still_up)
        worths[PASSED_BALL] += worths[NO_RESULT]
        rows = self.results(pitches, met.star_batter, met.star_pitcher)[: met.most]
        return [[*map(worths.__getitem__, row)] for row in rows]

    def _swinging(self, met: Matchup) -> Solution:
        """With no one running, and so no pitchout."""
        return solve(self.payoffs(met, met.pitches, 0))

    def _run_worths(
        self, attempt: Attempt, edge: int, bases: str, outs: int, at: Stakes | None
    ) -> dict[str, tuple[float, bool]]:
        """Against each pitch, with whether the batter is still up."""
        chart, found = self.charts["steal"], {}
        safe, out = (play_values.steal_worth(attempt.runners, one, bases, outs, at) for one in (True, False))
        for pitch in PITCHES + PITCHOUT:
            said = chart.cell(attempt.column, f"pitch {pitch}").text
            if said == AS_LEAD_RUNNER:
                said = chart.cell(STEAL_COLUMNS[attempt.runners[0]], f"pitch {pitch}").text
            if said in (SAFE, OUT):
                chance = 1 + min(edge, 0) / 6 if said == SAFE else max(edge, 0) / 6
                found[pitch] = chance * safe + (1 - chance) * out, True
            else:
                found[pitch] = play_values.wording_worth(said, bases, outs, at), False
        return found

    def _with_runners(self, met: Matchup, runs: Runs) -> Mixes:
        value, swings, pitches = self.swinging(met)
        every, rows = met.pitches + PITCHOUT, []
        for attempt, edge in runs:
            worths = self.run_worths(attempt, edge, met.bases, met.outs, met.stakes)
            rows.append([gain + value * still_up for gain, still_up in map(worths.__getitem__, every)])
        if all(sum(map(mul, row, pitches)) <= value for row in rows):
            return Mixes((*pitches, 0.0), swings, (0.0,) * len(runs))
        _, calls, pitches = solve(self.payoffs(met, every, value) + rows)
        return Mixes(pitches, calls[: met.most], calls[met.most :])


_solvers: dict[tuple[int, ...], Solver] = {}  # each holds its charts, which keeps their ids their own


def solver(charts: Mapping[str, Chart]) -> Solver:
    key = tuple(map(id, charts.values()))
    if (found := _solvers.get(key)) is None:
        if len(_solvers) >= MOST_BOARDS:
            _solvers.clear()
        found = _solvers[key] = Solver(charts)
    return found
