"""The computer's pitch, swing and steal. A plan is made from what is face up, so it knows no secret."""

from collections.abc import Sequence
from functools import cache, lru_cache

from pressbox_rules.baseball import running
from pressbox_rules.baseball.state import State
from pressbox_rules.computer.worth import Stakes, stakes
from pressbox_rules.games.baseball_strategy.computer import equilibrium
from pressbox_rules.games.baseball_strategy.computer.boards import MOST_REMEMBERED, board_of, steal_chance
from pressbox_rules.games.baseball_strategy.computer.equilibrium import Matchup, Mixes, Threats, runs_gained
from pressbox_rules.games.baseball_strategy.rules import cards, chart_forms, count, defence, steals
from pressbox_rules.games.baseball_strategy.rules.duel import too_soon_to_steal
from pressbox_rules.games.baseball_strategy.rules.fatigue import BY_GRADE
from pressbox_rules.games.baseball_strategy.rules.options import SUPERSTARS
from pressbox_rules.games.baseball_strategy.rules.steals import Attempt
from pressbox_rules.games.baseball_strategy.rules.topics import Duel
from pressbox_rules.table.caches import for_the_latest
from pressbox_rules.table.cards import Cell
from pressbox_rules.table.parts.scout import FREE_TO_STEAL, NO_TRY, Try
from pressbox_rules.table.table import Table

# Batters of like power are guessed against alike, so that a season needs few matchups solved.
LIKE_POWER = {-3: 1, -2: 1, -1: 1, 0: 1, 1: 3, 2: 3, 3: 3}
HOPELESS_EDGE, BEST_EDGE = -2, 1  # a runner's speed less the catcher's throwing
# With men on at these stakes it plays for the win, and otherwise for runs.
ONE_RUN_DECIDES = (Stakes(halves=0, lead=0), Stakes(halves=0, lead=-1), Stakes(halves=1, lead=0))
# The most that a runner is sent on one pitch, which is about what earned him his rating.
MOST_RUNNING = {cards.SLOW: 0.03, "F0": 0.1, "F1": 0.15, "F2": 0.28, "F3": 0.5}
USUAL_SPEED, USUAL_ARM = cards.AVERAGE_RATINGS["speed"], cards.AVERAGE_RATINGS["throwing"]
WIDEST_LEAD_TO_RUN = 4
BETTER_ODDS = 0.04  # how much likelier than usual the score may need a steal to be
Speed = tuple[int, str | None]  # a runner's base, and his speed if it is known


@for_the_latest
def plan(duel: Duel) -> Mixes:
    """One plan serves a turn's pitch, calls and swing. Its `swings` are for when no one runs."""
    state, table = duel.state, duel.table
    board, met = board_of(table.charts), _matchup(duel)
    standing_still = equilibrium.swinging(board, met)
    if not state.occupied:
        return Mixes(standing_still.columns, standing_still.rows, {})
    speeds = {base: steals.known_speed(state, table, base) for base in state.occupied}
    arm = defence.known_arm(state, table)
    threats = _threats(steals.attempts(state, table), arm, table.rules, *speeds.items())
    best = equilibrium.with_runners(board, met, threats)
    suited = {
        attempt: share
        for attempt, share in best.runs.items()
        if met.stakes or _suits_the_score(attempt.runners, met.bases, met.outs, stakes(state))
    }
    if not suited:
        return Mixes(best.pitches, standing_still.rows, {})
    wanted = sum(suited.values())
    sent = min(wanted, *(MOST_RUNNING[speeds[attempt.runners[0]] or USUAL_SPEED] for attempt in suited))
    # A blend of the mix that runs with the mix that never does is at least as safe as the second.
    blend = sent / sum(best.runs.values())
    swings = tuple(
        (blend * bold + (1 - blend) * safe) / (1 - sent)
        for bold, safe in zip(best.swings, standing_still.rows, strict=True)
    )
    return Mixes(best.pitches, swings, {attempt: share * sent / wanted for attempt, share in suited.items()})


def real_runners_try(state: State, table: Table) -> Try | None:
    """The odds by which he is sent as often as he really stole. None leaves a made-up man to the plan."""
    base = FREE_TO_STEAL.get(state.bases)
    if not base or state.player_on(base).habits.steals is None:
        return None
    if too_soon_to_steal(table) or Attempt(steals.STEAL, (base,)) not in steals.attempts(state, table):
        return NO_TRY
    grade = cards.known_grade(table, state.fielding, state.pitcher) or cards.FIRST_LINE
    speed = cards.speed_number(steals.known_speed(state, table, base) or USUAL_SPEED)
    arm = defence.known_arm(state, table)

    def safe(throwing: str) -> float:
        edge = speed - int(throwing) if steals.may_appeal(table.rules, base) else 0
        return steal_chance(board_of(table.charts), base, edge, BY_GRADE[grade])

    usual = safe(USUAL_ARM)
    return Try(base, usual, 1 - usual, edge=safe(arm.text) - usual if arm else 0.0)


def _matchup(duel: Duel) -> Matchup:
    """It asks nothing: an unknown cell counts as average."""
    state, table = duel.state, duel.table
    batter, stars = table.card(state.batting, state.batter).cells, SUPERSTARS in table.rules
    power = cards.PITCHERS_POWER if state.batter.is_pitcher else int(batter.get("power", 0))
    at = stakes(state) if state.occupied else None
    return Matchup(
        duel.swings,
        duel.pitches.removesuffix(chart_forms.PITCHOUT),
        LIKE_POWER[power],
        state.bases,
        state.outs if state.occupied else 0,
        count.two_balls(state),
        chart_forms.park(state),
        star_batter=stars and "average" in batter and cards.is_superstar(batter["average"]),
        star_pitcher=stars and cards.known(table, state.fielding, state.pitcher, "superstar") == "Yes",
        stakes=at if at in ONE_RUN_DECIDES else None,
    )


@lru_cache(MOST_REMEMBERED)
def _threats(attempts: Sequence[Attempt], arm: Cell | None, rules: frozenset[str], *speeds: Speed) -> Threats:
    """What the men on base might try."""
    threats = []
    for attempt in attempts:
        lead = attempt.runners[0]
        speed, edge = dict(speeds)[lead], 0
        if speed and arm and steals.may_appeal(rules, lead):
            edge = cards.speed_number(speed) - int(arm.text)
        if edge > HOPELESS_EDGE:
            threats.append((attempt, min(edge, BEST_EDGE)))
    return tuple(threats)


@cache
def _suits_the_score(runners: tuple[int, ...], bases: str, outs: int, at: Stakes) -> bool:
    """The mix is solved for runs. To gain wins as well, a steal must not need much better odds."""

    def break_even(when: Stakes | None) -> float:
        safe = runs_gained(running.steal(runners), bases, outs, when)
        out = runs_gained(running.steal(runners, caught=runners[0]), bases, outs, when)
        return out / (out - safe) if safe > out else 1.0

    return abs(at.lead) <= WIDEST_LEAD_TO_RUN and break_even(at) < break_even(None) + BETTER_ODDS
