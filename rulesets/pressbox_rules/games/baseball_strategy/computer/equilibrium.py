"""The mixes of pitches and swings that neither side can beat. Each matchup is solved once and kept."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from pressbox_rules.baseball.facts import PLATE_APPEARANCES, Play
from pressbox_rules.baseball.plays import free_pass
from pressbox_rules.computer.outcomes import sample_state
from pressbox_rules.computer.worth import Stakes, ending, gain, runs_to_come
from pressbox_rules.games.baseball_strategy.computer import boards
from pressbox_rules.games.baseball_strategy.computer.boards import MOST_REMEMBERED, Board, Plays
from pressbox_rules.games.baseball_strategy.computer.zero_sum import Solution, solve
from pressbox_rules.games.baseball_strategy.rules.chart_forms import AVERAGE, PITCHOUT
from pressbox_rules.games.baseball_strategy.rules.steals import Attempt

NEARER_A_WALK = 0.15  # what two balls are worth, as a share of the way to one
# With the bases empty a walk is as good as a single, and all outs are alike, so many mixes would tie.
# Adding a small share of what each result is worth with men on picks the same mix every time.
TIE_BREAK, MEN_ON = 0.01, ("1-3", 1)
Threats = tuple[tuple[Attempt, int], ...]  # each with the lead runner's speed less the catcher's throwing


class Matchup(Struct, frozen=True, cache_hash=True):
    """`pitches` are without the pitchout. With no `stakes` it is played for runs."""

    swings: int
    pitches: str
    power: int = 0
    bases: str = "---"
    outs: int = 0
    two_balls: bool = False
    park: str = AVERAGE
    star_batter: bool = False
    star_pitcher: bool = False
    stakes: Stakes | None = None


class Mixes(Struct, frozen=True):
    """How often to make each. With men on, the last of the pitches is the pitchout."""

    pitches: tuple[float, ...]
    swings: tuple[float, ...]
    runs: dict[Attempt, float]


class Payoff(NamedTuple):
    runs: float  # that the team at bat gains on the pitch
    still_up: float  # the chance that the batter is still at the plate


def runs_gained(play: Play, bases: str, outs: int, at: Stakes | None = None) -> float:
    """With stakes, it is the gain in the chance of winning, counted in runs."""
    end = ending(play, bases, outs)
    if at:
        return gain(at, bases, outs, end)
    return end.runs + runs_to_come(end.bases, end.outs) - runs_to_come(bases, outs)


def _payoff(plays: Plays, bases: str, outs: int, at: Stakes | None = None) -> Payoff:
    return Payoff(
        sum(chance * runs_gained(play, bases, outs, at) for play, chance in plays.items() if play),
        sum(chance for play, chance in plays.items() if not play or play.event not in PLATE_APPEARANCES),
    )


@lru_cache(MOST_REMEMBERED)
def result_payoffs(
    board: Board, park: str, power: int, bases: str, outs: int, at: Stakes | None = None
) -> dict[str, Payoff]:
    """For each result on the Offense chart, and for a walk by the count."""

    def payoffs(bases: str, outs: int, at: Stakes | None = None) -> dict[str, Payoff]:
        walk: Plays = {free_pass(sample_state(bases, outs)): 1.0}
        results = boards.result_plays(board, park, power, bases, outs) | {"walk": walk}
        return {result: _payoff(plays, bases, outs, at) for result, plays in results.items()}

    men_on = payoffs(*MEN_ON)
    return {
        result: Payoff(runs + TIE_BREAK * men_on[result].runs, still_up)
        for result, (runs, still_up) in payoffs(bases, outs, at).items()
    }


@lru_cache(MOST_REMEMBERED)
def _running_payoff(
    board: Board, attempt: Attempt, edge: int, pitch: str, bases: str, outs: int, at: Stakes | None
) -> Payoff:
    return _payoff(boards.running_plays(board, attempt, edge, pitch, bases, outs), bases, outs, at)


def _swing_rows(board: Board, met: Matchup, pitches: str, batter: float) -> list[list[float]]:
    """The runs for each swing against each pitch. `batter` is what he is worth with no count on him."""
    payoffs = result_payoffs(board, met.park, met.power, met.bases, met.outs, met.stakes)
    walk = payoffs["walk"].runs
    after_a_ball = walk if met.two_balls else batter + NEARER_A_WALK * (walk - batter)
    values = {result: runs + still_up * after_a_ball for result, (runs, still_up) in payoffs.items()}
    rows = boards.offense_results(board, pitches, met.star_batter, met.star_pitcher)[: met.swings]
    return [[values[result] for result in row] for row in rows]


@lru_cache(MOST_REMEMBERED)
def swinging(board: Board, met: Matchup) -> Solution:
    """With no one running, and so no pitchout."""
    return solve(_swing_rows(board, met, met.pitches, 0))


@lru_cache(MOST_REMEMBERED)
def with_runners(board: Board, met: Matchup, threats: Threats) -> Mixes:
    """The swings and the runs add up to 1 together. Attempts that are never made are left out."""
    batter, swings, pitches = swinging(board, met)
    every, pitches = met.pitches + PITCHOUT, (*pitches, 0.0)
    situation, rows = (met.bases, met.outs, met.stakes), []
    for attempt, edge in threats:
        payoffs = [_running_payoff(board, attempt, edge, pitch, *situation) for pitch in every]
        rows.append([runs + still_up * batter for runs, still_up in payoffs])
    # If no attempt gains against the pitches that ignore the runners, they may go on being ignored.
    if all(sum(runs * share for runs, share in zip(row, pitches, strict=True)) <= batter for row in rows):
        return Mixes(pitches, swings, {})
    _, calls, pitches = solve(_swing_rows(board, met, every, batter) + rows)
    shares = zip(threats, calls[met.swings :], strict=True)
    return Mixes(pitches, calls[: met.swings], {attempt: share for (attempt, _), share in shares if share})
