"""Miscellaneous chart, bases empty (pages 3 and 4)."""

from pressbox_rules.baseball.facts import BATTER
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.strat_o_matic.rules import fatigue, marks, ratings
from pressbox_rules.games.strat_o_matic.rules.rare import incidents, tempers
from pressbox_rules.games.strat_o_matic.rules.rare.entries import RareChart
from pressbox_rules.games.strat_o_matic.rules.ratings import Standing
from pressbox_rules.games.strat_o_matic.rules.scene import Man, Scene

CHART = RareChart("---", 3)
CHART.entry(11)(incidents.rain_delay)
CHART.entry(12)(incidents.heavy_rain)
CHART.entry(13)(incidents.catchers_interference)
CHART.entry(19)(tempers.hit_batter_draws_warning)
CHART.entry(20, overleaf=True)(tempers.charges_the_mound)


@CHART.entry(1, 4)
def batter_may_lose_his_temper(s: Scene) -> None:
    if ratings.standing(s.state, s.table, s.state.batting) is Standing.MIDDLING:
        incidents.argues_strike_three(s)
    else:
        incidents.routine_fly(s)


@CHART.entry(5, 6)
def catcher_may_lose_his_temper(s: Scene) -> None:
    if s.standing() is Standing.WEAK:
        incidents.catcher_argues_ball_four(s)
    else:
        incidents.routine_fly(s)


@CHART.entry(7, 8)
def into_the_wall(s: Scene) -> None:
    holds_on = ratings.winning(s.state, s.table, s.state.fielding) >= ratings.EVEN
    by = s.outfielder()
    if holds_on:
        s.play(f"out/F{by}", "The wall does not jar the ball loose.")
    else:
        s.play(f"triple/F{by}", "The outfielder finds the wall instead of the ball.")
    s.injure(s.fielder(by))


@CHART.entry(9, 10)
def chased_too_far(s: Scene) -> None:
    percentage = ratings.winning(s.state, s.table, s.state.fielding)
    if percentage > ratings.DOMINANT:
        s.play("out/P3", "The catch carries him over the railing.")
        s.injure(s.fielder(Position.FIRST_BASE))
    elif percentage < ratings.LOSING:
        by = s.outfielder()
        s.play(f"double/F{by}", "Ball and outfielder both hit the fence.")
        s.injure(s.fielder(by))
    else:
        corner = Position.THIRD_BASE if percentage < ratings.EVEN else Position.FIRST_BASE
        incidents.foul_pop_collision(s, corner)


@CHART.entry(14, 15)
def pitcher_flattened(s: Scene) -> None:
    s.play(
        "out/G3 Bx1(31)",
        "The pitcher is flattened at the bag. He is tired, and stays so if a man reaches this inning.",
    )
    s.marks.append(fatigue.tire(s.state, *s.fielder(Position.PITCHER), fatigue.UNLESS_RUNNER))


@CHART.entry(16, 17)
def first_baseman_hobbled(s: Scene) -> None:
    s.play("out/G3 Bx1(3)", "They meet at the bag.")
    _hobble(s, s.fielder(Position.FIRST_BASE))


@CHART.entry(18)
def batter_hobbled(s: Scene) -> None:
    s.play("out/G3 Bx1(3)", "He turns an ankle dodging the tag.")
    _hobble(s, s.runner(BATTER))


def _hobble(s: Scene, man: Man) -> None:
    s.marks.append(marks.put(marks.HOBBLED, *man, marks.amount(s.state, marks.RUNNING_LOST, *man)))
    s.tell(f"{man.player.surname} is limping: he now runs 1-7 and fields 5.")
