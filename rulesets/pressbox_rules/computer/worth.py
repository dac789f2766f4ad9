"""What a situation, or a play, is worth to the team at bat. Every game's advice is weighed here.

Worth is the chance of winning. A gain is the change in it, counted in runs so that one margin serves
in any inning.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from pressbox_rules.baseball.facts import BATTER, FIRST, HOME, REMEMBERED_PLAYS, Play
from pressbox_rules.baseball.scoring.chances import fitted_model
from pressbox_rules.baseball.state import State, bases_text, occupied_bases

# In a rout every move has the same chance of winning, so runs decide.
ROUT = 5  # a lead, in runs
WINS_A_SPARE_RUN = 0.002
WIDEST_LEAD = 12
LEAST_WINS_A_RUN = 1e-4
# Half-innings to come. With more than LATE of them the inning hardly matters, so EARLY stands for all.
LATE, EARLY = 6, 11
RUNS_OF_SAMPLE_RESULTS = 0.28  # what the results in `wins_a_run` are worth above an out, on average


class Stakes(NamedTuple):
    """All that the worth of a situation takes from the rest of the game."""

    halves: int  # half-innings to come after this one
    lead: int  # of the team at bat


class Ending(NamedTuple):
    """Where a play leaves the inning."""

    bases: str
    outs: int  # in all, up to 3
    runs: int = 0  # scored on the play


def stakes(state: State) -> Stakes:
    return _stakes(state.setup.innings - state.inning, state.bottom, state.offence.runs - state.defence.runs)


@cache
def _stakes(innings_left: int, bottom: bool, lead: int) -> Stakes:
    halves = 2 * max(innings_left, 0) + (0 if bottom else 1)
    return Stakes(halves, max(-WIDEST_LEAD, min(lead, WIDEST_LEAD)))


def rough_stakes(state: State) -> Stakes:
    """With early innings taken as alike, and routs too, so that far more advice can be used again."""
    return _roughly(state.setup.innings - state.inning, state.bottom, state.offence.runs - state.defence.runs)


@cache
def _roughly(innings_left: int, bottom: bool, lead: int) -> Stakes:
    at = _stakes(innings_left, bottom, lead)
    return Stakes(EARLY if at.halves > LATE else at.halves, max(-ROUT, min(at.lead, ROUT)))


@lru_cache(REMEMBERED_PLAYS)
def ending(play: Play, bases: str, outs: int) -> Ending:
    """The play need not be settled: a third out by a force, or at first, cancels its runs."""
    moving = [move.start for move in play.moves]
    held = set(occupied_bases(bases)).difference(moving)
    runs = 0
    for move in play.moves:
        if move.out:
            outs += 1
            if outs == 3:
                cancelled = move.force or (move.start == BATTER and move.end == FIRST)
                return Ending("---", 3, 0 if cancelled else runs)
        elif move.end == HOME:
            runs += 1
        else:
            held.add(move.end)
    return Ending(bases_text(held), outs, runs)


@cache
def runs_to_come(bases: str, outs: int) -> float:
    """In this half-inning, on average."""
    if outs > 2:
        return 0
    return sum(runs * chance for runs, chance in enumerate(fitted_model().runs[f"{outs} {bases}"]))


@cache
def worth(at: Stakes, bases: str, outs: int, runs: int = 0) -> float:
    """The batting team's chance of winning once `runs` are in. `outs` may be 3."""
    halves, lead = at
    bats_last = halves % 2 == 0
    # The model speaks of the team that bats last.
    last_lead = lead + runs if bats_last else -(lead + runs)
    if not halves and last_lead > 0:
        return 1.0
    model = fitted_model()
    last = model.between(halves, last_lead) if outs > 2 else model.after(f"{outs} {bases}", halves, last_lead)
    spare = WINS_A_SPARE_RUN * (runs + runs_to_come(bases, outs)) if abs(lead) >= ROUT else 0
    return (last if bats_last else 1 - last) + spare


def worth_now(state: State) -> float:
    return worth(stakes(state), state.bases, state.outs)


def worth_after(state: State, play: Play) -> float:
    return worth(stakes(state), *ending(play, state.bases, state.outs))


def mean_worth(at: Stakes, endings: Mapping[Ending, float]) -> float:
    """`endings` has the chance of each."""
    return sum(chance * worth(at, *end) for end, chance in endings.items())


@lru_cache(REMEMBERED_PLAYS)
def gain(at: Stakes, bases: str, outs: int, end: Ending) -> float:
    """In runs, for a play that takes these bases and outs to that ending."""
    wins = worth(at, *end) - worth(at, bases, outs)
    return wins / max(wins_a_run(at, bases, outs), LEAST_WINS_A_RUN)


@cache
def wins_a_run(at: Stakes, bases: str, outs: int) -> float:
    """What a run's worth of better batting is worth here, from a single, a walk and a home run."""
    on_base = 3 - bases.count("-")
    single = Ending("12-" if "1" in bases else "1--", outs, on_base - bases.count("1"))
    walk = Ending(bases, outs, 1)
    if "-" in bases:
        walk = Ending(bases.replace("-", str(bases.index("-") + 1), 1), outs)
    results = (0.2, single), (0.1, walk), (0.04, Ending("---", outs, on_base + 1))
    out = worth(at, bases, outs + 1)
    return sum(share * (worth(at, *end) - out) for share, end in results) / RUNS_OF_SAMPLE_RESULTS
