"""The odds of a steal and a bunt, and whether they, a hit and run or an extra base would pay."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from pressbox_rules.baseball import running
from pressbox_rules.baseball.facts import BATTER, FIRST, SECOND, Event, Fact, Play
from pressbox_rules.baseball.running import with_extra_base
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position
from pressbox_rules.computer.outcomes import outcomes, sample_state
from pressbox_rules.computer.worth import Stakes, ending, gain, stakes, worth_after
from pressbox_rules.games.statis_pro.computer.card_worth import pitchers_runs, runs_at_bat
from pressbox_rules.games.statis_pro.rules import bunts, cards, ratings, steals
from pressbox_rules.games.statis_pro.rules.built_in import AVERAGE_RATINGS
from pressbox_rules.games.statis_pro.rules.extra_bases import ExtraBase
from pressbox_rules.games.statis_pro.rules.fatigue import assumed_pb
from pressbox_rules.games.statis_pro.rules.hit_and_run import SMOTHERS_THE_DOUBLE, hit_and_run
from pressbox_rules.table.caches import remembered
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.scout import NO_TRY, Try
from pressbox_rules.table.table import Table

Rule = Callable[[State, Table], Sequence[Fact]]
Plays = tuple[tuple[Play, float], ...]  # each with its chance
ALONE_ON = {FIRST: "1--", SECOND: "-2-"}  # a steal is the same whoever else is on base

USUAL_ARM = "TC"
WARINESS = 0.6  # how much of a stronger arm's effect is heeded, since its era's runners already did
HIT_AND_RUNS = 0.2  # how often a sound one is called
GOOD_AT_THE_HIT_AND_RUN = ("HR 1", "HR 2")
WORTH_A_CALL, WORTH_A_HIT_AND_RUN = 0.005, 0.02  # the runs that each must gain


def _stealers(state: State, table: Table) -> tuple[int, str, str]:
    """The runner's base, his STL and the catcher's arm."""
    base = steals.STEALERS[state.bases]
    speed = ratings.assumed(table.card_on(state, base), cards.STL)
    catcher = table.card(state.fielding, running.fielder(state, Position.CATCHER))
    arm = catcher.cells.get(cards.CATCHER_ARM.key) or ratings.arm(state, table, Position.CATCHER).assumed
    return base, speed, arm


def _steal_plays(charts: Mapping[str, Chart], base: int, speed: str, arm: str) -> Plays:
    return plays_after(
        charts, steals.steal, ALONE_ON[base], ((cards.STL.key, speed), (cards.CATCHER_ARM.key, arm))
    )


def steal(state: State, table: Table) -> Try:
    return _steal(table.charts, *_stealers(state, table))


@remembered
def _steal(charts: Mapping[str, Chart], base: int, speed: str, arm: str) -> Try:
    usual, today = (
        _try(base, _steal_plays(charts, base, speed, one), running.steal([base])) for one in (USUAL_ARM, arm)
    )
    return Try(base, today.works, usual.fails, edge=WARINESS * (today.success - usual.success))


def _try(base: int, plays: Plays, good: Play) -> Try:
    works = sum(chance for play, chance in plays if play == good)
    return Try(base, works, sum(chance for _, chance in plays) - works)


def _bunter(state: State, table: Table) -> str:
    if ratings.pitcher_is_up(state, table):
        return bunts.ANY_PITCHER
    return ratings.assumed(table.card(state.batting, state.batter), cards.SAC)


def bunt(state: State, table: Table) -> Try:
    return sacrifice(table.charts, _bunter(state, table)) if state.outs < 2 else NO_TRY


@remembered
def sacrifice(charts: Mapping[str, Chart], grade: str) -> Try:
    """By a batter with that Sac."""
    plays = plays_after(charts, bunts.bunt, ALONE_ON[FIRST], ((cards.SAC.key, grade),))
    return _try(BATTER, plays, running.sacrifice_bunt([FIRST]))


def how_often_to_steal(state: State, table: Table) -> float:
    plays = _steal_plays(table.charts, *_stealers(state, table))
    return float(_gain(state, plays, instead_of=0) > WORTH_A_CALL)


def how_often_to_bunt(state: State, table: Table) -> float:
    if state.outs == 2:
        return 0.0
    plays = plays_after(table.charts, bunts.bunt, state.bases, ((cards.SAC.key, _bunter(state, table)),))
    swing = _swinging_away(state, table, assumed_pb(state, table))
    return float(_gain(state, plays, instead_of=swing) > WORTH_A_CALL)


def how_often_to_hit_and_run(state: State, table: Table) -> float:
    grade = ratings.assumed(table.card(state.batting, state.batter), cards.HIT_AND_RUN)
    if state.outs == 2 or grade not in GOOD_AT_THE_HIT_AND_RUN:
        return 0.0
    pb = assumed_pb(state, table)
    # The rule knows only two kinds of PB, so the best and the worst stand for them all.
    alike = cards.PB_LADDER[0] if pb in SMOTHERS_THE_DOUBLE else cards.PB_LADDER[-1]
    grades = (cards.HIT_AND_RUN.key, grade), (cards.PB.key, alike)
    plays = plays_after(table.charts, hit_and_run, state.bases, grades)
    swing = _swinging_away(state, table, pb)
    return HIT_AND_RUNS if _gain(state, plays, instead_of=swing) > WORTH_A_HIT_AND_RUN else 0.0


def sends_the_runner(state: State, extra: ExtraBase) -> bool:
    """Most tries end with him holding, which costs nothing."""
    rolls, holding = extra.rolls(), worth_after(state, extra.hit)
    won = worth_after(state, with_extra_base(extra.hit, extra.start)) - holding
    lost = holding - worth_after(state, with_extra_base(extra.hit, extra.start, out=True))
    return rolls.safe * won > rolls.out * lost


@remembered
def plays_after(
    charts: Mapping[str, Chart], rule: Rule, bases: str, grades: tuple[tuple[str, str], ...]
) -> Plays:
    """The chance of each play that a call can bring, among players who are average but for `grades`.

    A foul and a runner who holds are left out, since they change nothing.
    """

    def play(table: Table) -> Play | None:
        facts = rule(sample_state(bases, 0), table)
        return next((one for one in facts if isinstance(one, Play) and one.event is not Event.NO_PLAY), None)

    found = outcomes(play, charts, Card(AVERAGE_RATINGS | dict(grades))).items()
    return tuple((one, chance) for one, chance in found if one)


def _gain(state: State, plays: Plays, instead_of: float) -> float:
    """The runs gained on average, when each play takes the place of something worth `instead_of`."""
    runs, chance = _weighed(plays, stakes(state), state.bases, state.outs)
    return runs - chance * instead_of


@cache
def _weighed(plays: Plays, at: Stakes, bases: str, outs: int) -> tuple[float, float]:
    """The runs that they gain on average, and the chance that any of them happens."""
    runs = sum(chance * gain(at, bases, outs, ending(play, bases, outs)) for play, chance in plays)
    return runs, sum(chance for _, chance in plays)


def _swinging_away(state: State, table: Table, pb: str | None) -> float:
    batter, pitcher = table.card(state.batting, state.batter), table.card(state.fielding, state.pitcher)
    return runs_at_bat(state.batter, batter, pb, pitchers_runs(pitcher))
