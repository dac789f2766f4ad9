"""The computer's pitch, swing and steal. It is made from what is face up, so it knows no secret."""

from typing import NamedTuple

from pressbox_rules.baseball.expectancy import Stakes, stakes
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player
from pressbox_rules.games.baseball_strategy import cards, count, defence, steals, swings
from pressbox_rules.games.baseball_strategy.charts import INFIELD, PITCHOUT
from pressbox_rules.games.baseball_strategy.equilibrium import Matchup, Mixes, Runs, Solver, dot, solver
from pressbox_rules.games.baseball_strategy.options import SUPERSTARS
from pressbox_rules.games.baseball_strategy.steals import Attempt
from pressbox_rules.table.table import Table

# Batters of like power are guessed against alike, so that a season needs few matchups solved.
LIKE_POWER = {"-3": -2, "-2": -2, "-1": -2, "0": 0, "+1": 0, "+2": 3, "+3": 3}
WEAKEST_EDGE = -2
ONE_RUN_DECIDES = frozenset({(0, 0), (0, -1), (1, 0)})  # as stakes
# The most that a runner is sent on one pitch: about what earned him his rating.
MOST_RUNNING = {cards.SLOW: 0.03, "F0": 0.1, "F1": 0.15, "F2": 0.28, "F3": 0.5}
WIDEST_LEAD_TO_RUN = 4
RUNS_THE_SCORE_MAY_COST = 0.04


class Plan(NamedTuple):
    """How often to make each. `swings` are for when no one runs; `pitches` end with the pitchout."""

    pitches: tuple[float, ...]
    swings: tuple[float, ...]
    runs: dict[Attempt, float]


NO_PLAN = Plan((), (), {})


def plan(state: State, table: Table, batter: Player, pitcher: Player, most: int, pitches: str) -> Plan:
    """`pitches` are without the pitchout. It asks nothing: an unknown cell counts as average."""
    bases, cells, board = state.bases, table.card(state.batting, batter).cells, solver(table.charts)
    stars, at = SUPERSTARS in table.rules, None if bases == "---" else stakes(state)
    met = Matchup(
        most,
        pitches,
        cards.PITCHERS_POWER if batter.is_pitcher else LIKE_POWER[cells.get("power", "0")],
        bases,
        state.outs if at else 0,
        count.two_balls(state),
        defence.known_quality(state, table, INFIELD),
        swings.park(state),
        stars and cards.is_superstar(cells.get("average")),
        stars and cards.known(table, state.fielding, pitcher, "superstar") == "Yes",
        at if at in ONE_RUN_DECIDES else None,
    )
    _, swung, pitched = board.swinging(met)
    if at is None or not (attempts := steals.attempts(state, table)):
        return Plan((*pitched, 0.0), swung, {})
    edges = steals.known_edges(state, table)
    runs = tuple([(attempt, max(edges[attempt.runners[0]], WEAKEST_EDGE)) for attempt in attempts])
    mixes = board.with_runners(met, runs)
    wanted = _worth_running(board, met, runs, mixes, at) if any(mixes.runs) else {}
    if not wanted:
        return Plan(mixes.pitches, swung, {})
    usual = cards.AVERAGE_RATINGS["speed"]
    leads = (state.player_on(attempt.runners[0]) for attempt in wanted)
    limit = min(MOST_RUNNING[cards.known(table, state.batting, one, "speed") or usual] for one in leads)
    total = sum(wanted.values())
    sent = min(total, limit)
    # A blend of the mix that runs with the mix that never does is at least as safe as the second.
    blend = sent / sum(mixes.runs)
    shares = [
        (blend * one + (1 - blend) * other) / (1 - sent)
        for one, other in zip(mixes.swings, swung, strict=True)
    ]
    return Plan(mixes.pitches, tuple(shares), {one: share * sent / total for one, share in wanted.items()})


def _worth_running(board: Solver, met: Matchup, runs: Runs, mixes: Mixes, at: Stakes) -> dict[Attempt, float]:
    """Those in the mix that the inning and the score do not tell against."""

    def gain(attempt: Attempt, edge: int, when: Stakes | None) -> float:
        worths = board.run_worths(attempt, edge, met.bases, met.outs, when)
        return dot([worths[pitch][0] for pitch in met.pitches + PITCHOUT], mixes.pitches)

    if abs(at[1]) > WIDEST_LEAD_TO_RUN:
        return {}
    return {
        attempt: share
        for (attempt, edge), share in zip(runs, mixes.runs, strict=True)
        if share and gain(attempt, edge, at) > gain(attempt, edge, met.stakes) - RUNS_THE_SCORE_MAY_COST
    }
