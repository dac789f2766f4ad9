"""The computer's pitch, swing and steal. It is made from what is face up, so it knows no secret."""

from dataclasses import dataclass
from functools import cache, lru_cache

from msgspec import Struct

from pressbox_rules.baseball.facts import THIRD
from pressbox_rules.baseball.state import State
from pressbox_rules.computer.worth import Stakes, stakes
from pressbox_rules.games.baseball_strategy.computer import play_values
from pressbox_rules.games.baseball_strategy.computer.equilibrium import Matchup, Runs, Solver
from pressbox_rules.games.baseball_strategy.rules import cards, count, steals
from pressbox_rules.games.baseball_strategy.rules.charts import PITCHOUT
from pressbox_rules.games.baseball_strategy.rules.field import Field
from pressbox_rules.games.baseball_strategy.rules.hitters import Hitter
from pressbox_rules.games.baseball_strategy.rules.options import SLOW_STEALS, SUPERSTARS
from pressbox_rules.games.baseball_strategy.rules.steals import Attempt
from pressbox_rules.table.table import NO_CARD, Table

# Batters of like power are guessed against alike, so that a season needs few matchups solved.
LIKE_POWER = {"-3": 1, "-2": 1, "-1": 1, "0": 1, "+1": 3, "+2": 3, "+3": 3}
HOPELESS_EDGE, BEST_EDGE = -2, 1  # a runner's speed less the catcher's throwing
ONE_RUN_DECIDES = frozenset({(0, 0), (0, -1), (1, 0)})  # as stakes
# The most that a runner is sent on one pitch: about what earned him his rating.
MOST_RUNNING = {cards.SLOW: 0.03, "F0": 0.1, "F1": 0.15, "F2": 0.28, "F3": 0.5}
WIDEST_LEAD_TO_RUN = 4
BETTER_ODDS = 0.04
USUAL_SPEED = cards.AVERAGE_RATINGS["speed"]
MOST_PLANS = 8192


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


@dataclass(frozen=True, eq=False)
class Threat:
    """What the men on base might try. Each is made once, so the caches know it by identity."""

    runs: Runs


def plan(state: State, table: Table, field: Field, hitter: Hitter, pitches: str) -> Plan:
    """It asks nothing: an unknown cell counts as average."""
    at = stakes(state) if state.occupied else None
    met = Matchup(
        hitter.most,
        pitches.removesuffix(PITCHOUT),
        LIKE_POWER[hitter.power],
        state.bases,
        state.outs if at else 0,
        count.KEY in state.marks and count.two_balls(state),
        field.park,
        hitter.star and SUPERSTARS in table.rules,
        field.star,
        at if at in ONE_RUN_DECIDES else None,
    )
    if at is None:
        return _standing_still(field.board, met, None)[0]
    hand = table.cards[state.batting]
    speeds = tuple([one and hand.get(one.player, NO_CARD).cells.get("speed") for one in state.runners])
    threat = _threat(speeds, state.occupied, field.throwing, SLOW_STEALS in table.rules)
    still, wanted = _standing_still(field.board, met, threat)
    if wanted and not met.stakes:
        wanted = tuple([one for one in wanted if _suits_the_score(one.runners, met.bases, met.outs, at)])
    if not wanted:
        return still
    limit = min([MOST_RUNNING[speeds[one.runners[0] - 1] or USUAL_SPEED] for one in wanted])
    return _running(field.board, met, threat, wanted, limit)


@cache
def _threat(
    speeds: tuple[str | None, ...], occupied: tuple[int, ...], throwing: int | None, slow_steals: bool
) -> Threat:
    """`speeds` are of the men on first, second and third, and `throwing` is None if there are no appeals."""

    def edge(base: int) -> int:
        """The faces of a die that overturn an out or, below zero, a safe call."""
        speed = speeds[base - 1]
        return cards.speed_number(speed) - throwing if speed and throwing is not None and base != THIRD else 0

    able = tuple(base for base in occupied if slow_steals or speeds[base - 1] != cards.SLOW)
    leads = ((attempt, edge(attempt.runners[0])) for attempt in steals.open_to(occupied, able))
    return _shared(tuple((attempt, min(lead, BEST_EDGE)) for attempt, lead in leads if lead > HOPELESS_EDGE))


_shared = cache(Threat)


@lru_cache(MOST_PLANS)
def _standing_still(board: Solver, met: Matchup, threat: Threat | None) -> tuple[Plan, tuple[Attempt, ...]]:
    """The plan if no one runs, and the attempts that the best mix has."""
    _, swung, pitched = board.swinging(met)
    if not (threat and threat.runs):
        return Plan((*pitched, 0.0) if threat else pitched, swung), ()
    mixes = board.with_runners(met, threat.runs)
    wanted = [attempt for (attempt, _), share in zip(threat.runs, mixes.runs, strict=True) if share]
    return Plan(mixes.pitches, swung), tuple(wanted)


@lru_cache(MOST_PLANS)
def _running(board: Solver, met: Matchup, threat: Threat, wanted: tuple[Attempt, ...], limit: float) -> Plan:
    mixes, swung = board.with_runners(met, threat.runs), board.swinging(met).rows
    runs = {one: share for (one, _), share in zip(threat.runs, mixes.runs, strict=True) if one in wanted}
    total = sum(runs.values())
    sent = min(total, limit)
    # A blend of the mix that runs with the mix that never does is at least as safe as the second.
    blend = sent / sum(mixes.runs)
    shares = [
        (blend * one + (1 - blend) * other) / (1 - sent)
        for one, other in zip(mixes.swings, swung, strict=True)
    ]
    return Plan(mixes.pitches, tuple(shares), {one: share * sent / total for one, share in runs.items()})


@lru_cache(4096)
def _suits_the_score(runners: tuple[int, ...], bases: str, outs: int, at: Stakes) -> bool:
    """The mix is solved for runs. To gain wins as well, a steal must not need much better odds."""

    def break_even(when: Stakes | None) -> float:
        safe, out = (play_values.steal_worth(runners, one, bases, outs, when) for one in (True, False))
        return out / (out - safe) if safe > out else 1.0

    return abs(at[1]) <= WIDEST_LEAD_TO_RUN and break_even(at) < break_even(None) + BETTER_ODDS
