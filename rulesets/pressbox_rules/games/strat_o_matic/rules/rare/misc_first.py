"""Miscellaneous chart, man on first (page 5)."""

from functools import partial

from pressbox_rules.baseball.facts import FIRST, THIRD
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.strat_o_matic.rules import weather
from pressbox_rules.games.strat_o_matic.rules.dice import d6
from pressbox_rules.games.strat_o_matic.rules.rare import incidents
from pressbox_rules.games.strat_o_matic.rules.rare.entries import RareChart
from pressbox_rules.games.strat_o_matic.rules.ratings import Standing
from pressbox_rules.games.strat_o_matic.rules.scene import Scene

CHART = RareChart("1--", 5)
CHART.entry(1)(incidents.picked_off_first)
CHART.entry(2)(lambda s: incidents.missed_sign(s, FIRST))
CHART.entry(12)(partial(incidents.heavy_rain, kind=weather.ON_DOUBLES))
CHART.entry(14)(incidents.argues_strike_three)
CHART.entry(19)(partial(incidents.snap_throw, base=FIRST))


@CHART.entry(3)
def hurt_on_the_double_play(s: Scene) -> None:
    starters = (Position.SECOND_BASE, Position.SHORTSTOP, Position.THIRD_BASE)  # two faces of the d6 each
    by = starters[(d6(s.table, "Who starts the double play?") - 1) // 2]
    pivot = Position.SHORTSTOP if by is Position.SECOND_BASE else Position.SECOND_BASE
    s.play(f"out/G{by} 1f2({by}{pivot}) Bx1({pivot}3)", "The slide into second goes wrong.")
    s.injure(s.runner(FIRST))


@CHART.entry(4, 5)
def disputed_pickoff(s: Scene) -> None:
    if s.standing() is Standing.STRONG:
        incidents.picked_off_first(s, "He insists that he was back.")
        s.eject(s.runner(FIRST))
    else:
        incidents.routine_fly(s)


@CHART.entry(6, 7)
def no_one_calls_it(s: Scene) -> None:
    if s.standing() is Standing.WEAK:
        s.play(f"double/F7 +{3 if s.two_out else 2}")
        incidents.fielders_collide(s, Position.SHORTSTOP, Position.LEFT_FIELD)
    else:
        incidents.routine_fly(s)


@CHART.entry(8, 9)
def someone_gets_hurt(s: Scene) -> None:
    match s.standing():
        case Standing.STRONG:
            s.play("out/F8 1-2", "The catch is made against the wall.")
            s.injure(s.fielder(Position.CENTRE_FIELD))
        case Standing.WEAK:
            s.play(f"single/F9 +{2 if s.two_out else 1}")
            incidents.fielders_collide(s, Position.RIGHT_FIELD, Position.SECOND_BASE)
        case Standing.MIDDLING:
            incidents.pitch_hurts_the_batter(s)


@CHART.entry(10, 11)
def knocks_or_rain(s: Scene) -> None:
    match s.standing():
        case Standing.STRONG:
            roll = d6(s.table, "Who takes the knock?")
            if roll <= 2:
                incidents.foul_hurts_the_catcher(s)
            elif roll <= 4:
                s.play("single/G +1", "A wide throw drags the first baseman into the batter.")
                s.injure(s.fielder(Position.FIRST_BASE))
            else:
                incidents.foul_pop_collision(s, Position.FIRST_BASE)
        case Standing.MIDDLING:
            incidents.rain_lowers_pow(s, 2, 2)
        case Standing.WEAK:
            s.play("double/L5 +2", "It ricochets off a shin at third.")
            s.injure(s.fielder(Position.THIRD_BASE))


@CHART.entry(13)
def strike_three_and_a_snap_throw(s: Scene) -> None:
    s.play("K 1x1(23)(PO)")


@CHART.entry(15, 17)
def forgotten_runner(s: Scene) -> None:
    move = "1-3(E2t)" if s.beats_throw(FIRST, THIRD) else "1x3(85)"
    s.play(f"sb {move}", "No one held him on, and the throw to second ends up in center.")


@CHART.entry(18)
def caught_leaning(s: Scene) -> None:
    if d6(s.table, "Caught leaning: he escapes to second on a 6") == 6:
        s.play("sb 1-2", "He is caught leaning, but outruns the rundown.")
    else:
        s.play("pocs 1x2(1363)", "He is caught leaning and run down.")


@CHART.entry(20)
def pop_up_for_no_one(s: Scene) -> None:
    s.play("double/P +3" if s.two_out else "single/P +1", "The infielders all leave it to each other.")
