"""The computer's pitch, swing and steal. It is made from what is face up, so it knows no secret."""

from functools import cache, lru_cache

from msgspec import Struct

from pressbox_rules.baseball.expectancy import Stakes, stakes
from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_strategy import cards, count, steals, swings, worth
from pressbox_rules.games.baseball_strategy.charts import PITCHOUT
from pressbox_rules.games.baseball_strategy.equilibrium import Matchup, Runs, solver
from pressbox_rules.games.baseball_strategy.options import SUPERSTARS
from pressbox_rules.games.baseball_strategy.scorepad import per_table
from pressbox_rules.games.baseball_strategy.steals import Attempt
from pressbox_rules.table.table import Table

# Batters of like power are guessed against alike, so that a season needs few matchups solved.
LIKE_POWER = {"-3": 1, "-2": 1, "-1": 1, "0": 1, "+1": 3, "+2": 3, "+3": 3}
HOPELESS_EDGE, BEST_EDGE = -2, 1  # a runner's speed less the catcher's throwing
ONE_RUN_DECIDES = frozenset({(0, 0), (0, -1), (1, 0)})  # as stakes
# The most that a runner is sent on one pitch: about what earned him his rating.
MOST_RUNNING = {cards.SLOW: 0.03, "F0": 0.1, "F1": 0.15, "F2": 0.28, "F3": 0.5}
WIDEST_LEAD_TO_RUN = 4
BETTER_ODDS = 0.04


class Plan(Struct, frozen=True):
    """How often to make each. `swings` are for when no one runs."""

    pitches: tuple[float, ...] = ()
    swings: tuple[float, ...] = ()
    runs: dict[Attempt, float] = {}

    def pitch(self) -> tuple[float, ...]:
        return self.pitches

    def swing(self) -> tuple[float, ...]:
        return self.swings


NO_PLAN = Plan()
_board = per_table(lambda table: solver(table.charts))


def plan(state: State, table: Table, most: int, pitches: str) -> Plan:
    """It asks nothing: an unknown cell counts as average."""
    batter, board = state.batter, _board(table)
    cells, stars = table.card(state.batting, batter).cells, SUPERSTARS in table.rules
    at = stakes(state) if state.occupied else None
    met = Matchup(
        most,
        pitches.removesuffix(PITCHOUT),
        cards.PITCHERS_POWER if batter.is_pitcher else LIKE_POWER[cells.get("power", "0")],
        state.bases,
        state.outs if at else 0,
        bool(state.marks) and count.two_balls(state),
        swings.park(state),
        stars and cards.is_superstar(cells.get("average")),
        stars and table.card(state.fielding, state.pitcher).cells.get("superstar") == "Yes",
        at if at in ONE_RUN_DECIDES else None,
    )
    _, swung, pitched = board.swinging(met)
    if at is None:
        return Plan(pitched, swung)
    if not (runs := _threats(steals.attempts(state, table), steals.known_edges(state, table))):
        return Plan((*pitched, 0.0), swung)
    mixes = board.with_runners(met, runs)
    if not any(mixes.runs):
        return Plan(mixes.pitches, swung)
    wanted = {
        attempt: share
        for (attempt, _), share in zip(runs, mixes.runs, strict=True)
        if share and (met.stakes or _suits_the_score(attempt.runners, state.bases, state.outs, at))
    }
    if not wanted:
        return Plan(mixes.pitches, swung)
    speeds = (steals.known_speed(state, table, attempt.runners[0]) for attempt in wanted)
    total = sum(wanted.values())
    sent = min(total, *(MOST_RUNNING[speed or cards.AVERAGE_RATINGS["speed"]] for speed in speeds))
    # A blend of the mix that runs with the mix that never does is at least as safe as the second.
    blend = sent / sum(mixes.runs)
    shares = [
        (blend * one + (1 - blend) * other) / (1 - sent)
        for one, other in zip(mixes.swings, swung, strict=True)
    ]
    return Plan(mixes.pitches, tuple(shares), {one: share * sent / total for one, share in wanted.items()})


@cache
def _threats(attempts: tuple[Attempt, ...], edges: tuple[int, ...]) -> Runs:
    leads = ((attempt, edges[attempt.runners[0] - 1]) for attempt in attempts)
    return tuple((attempt, min(edge, BEST_EDGE)) for attempt, edge in leads if edge > HOPELESS_EDGE)


@lru_cache(4096)
def _suits_the_score(runners: tuple[int, ...], bases: str, outs: int, at: Stakes) -> bool:
    """The mix is solved for runs. To gain wins as well, a steal must not need much better odds."""

    def break_even(when: Stakes | None) -> float:
        safe, out = (worth.steal_worth(runners, one, bases, outs, when) for one in (True, False))
        return out / (out - safe) if safe > out else 1.0

    return abs(at[1]) <= WIDEST_LEAD_TO_RUN and break_even(at) < break_even(None) + BETTER_ODDS
