"""Miscellaneous chart, bases empty (pages 3 and 4)."""

from pressbox_rules.baseball.facts import BATTER
from pressbox_rules.games.strat_o_matic.rules import fatigue, marks, ratings
from pressbox_rules.games.strat_o_matic.rules.rare import common, tempers
from pressbox_rules.games.strat_o_matic.rules.rare.entries import (
    FIRST_BASE,
    THIRD_BASE,
    P,
    RareChart,
    Record,
    outfielder,
    record,
    winning,
)
from pressbox_rules.games.strat_o_matic.rules.scene import Man, Scene

CHART = RareChart("---", 3)
CHART.entry(11)(common.rain_delay)
CHART.entry(12)(common.heavy_rain)
CHART.entry(13)(common.catchers_interference)
CHART.entry(19)(tempers.hit_batter_draws_warning)
CHART.entry(20, overleaf=True)(tempers.charges_the_mound)


@CHART.entry(1, 4)
def batter_may_lose_his_temper(s: Scene) -> None:
    if Record.of(ratings.winning(s.state, s.table, s.state.batting)) is Record.MIDDLING:
        common.argues_strike_three(s)
    else:
        common.routine_fly(s)


@CHART.entry(5, 6)
def catcher_may_lose_his_temper(s: Scene) -> None:
    if record(s) is Record.WEAK:
        common.catcher_argues_ball_four(s)
    else:
        common.routine_fly(s)


@CHART.entry(7, 8)
def into_the_wall(s: Scene) -> None:
    holds_on, by = winning(s) >= 500, outfielder(s)
    if holds_on:
        s.play(f"out/F{by}", "The wall does not jar the ball loose.")
    else:
        s.play(f"triple/F{by}", "The outfielder finds the wall instead of the ball.")
    s.injure(s.fielder(by))


@CHART.entry(9, 10)
def chased_too_far(s: Scene) -> None:
    percentage = winning(s)
    if percentage > 600:
        s.play("out/P3", "The catch carries him over the railing.")
        s.injure(s.fielder(FIRST_BASE))
    elif percentage < 400:
        by = outfielder(s)
        s.play(f"double/F{by}", "Ball and outfielder both hit the fence.")
        s.injure(s.fielder(by))
    else:
        common.foul_pop_collision(s, THIRD_BASE if percentage < 500 else FIRST_BASE)


@CHART.entry(14, 15)
def pitcher_flattened(s: Scene) -> None:
    s.play(
        "out/G3 Bx1(31)",
        "The pitcher is flattened at the bag. He is tired, and stays so if a man reaches this inning.",
    )
    s.marks.append(fatigue.tire(s.state, *s.fielder(P), fatigue.UNLESS_RUNNER))


@CHART.entry(16, 17)
def first_baseman_hobbled(s: Scene) -> None:
    s.play("out/G3 Bx1(3)", "They meet at the bag.")
    _hobble(s, s.fielder(FIRST_BASE))


@CHART.entry(18)
def batter_hobbled(s: Scene) -> None:
    s.play("out/G3 Bx1(3)", "He turns an ankle dodging the tag.")
    _hobble(s, s.runner(BATTER))


def _hobble(s: Scene, man: Man) -> None:
    s.marks.append(marks.put(marks.HOBBLED, *man, marks.amount(s.state, marks.RUNNING_LOST, *man)))
    s.tell(f"{man[1].surname} is limping: he now runs 1-7 and fields 5.")
