"""Miscellaneous chart, men on first and second (pages 9 and 10)."""

from pressbox_rules.baseball.facts import FIRST, SECOND
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.strat_o_matic.rules.dice import d6
from pressbox_rules.games.strat_o_matic.rules.rare import incidents
from pressbox_rules.games.strat_o_matic.rules.rare.entries import FAST, RareChart
from pressbox_rules.games.strat_o_matic.rules.ratings import Standing
from pressbox_rules.games.strat_o_matic.rules.scene import Scene

CHART = RareChart("12-", 9)
CHART.entry(1, 5)(lambda s: incidents.missed_sign(s, SECOND, FIRST))
CHART.entry(15)(lambda s: incidents.missed_sign(s, SECOND))


@CHART.entry(6)
def hurt_at_the_bag(s: Scene) -> None:
    if s.standing() is Standing.MIDDLING:
        s.play("out/G5 1f2(54) 2-3 B-1", "The slide into second goes wrong.")
        s.injure(s.runner(FIRST))
    else:
        s.play("out/G3 Bx1(31) +1", "The batter ploughs into the pitcher at the bag.")
        s.injure(s.fielder(Position.PITCHER))


@CHART.entry(7, 8)
def something_in_the_way(s: Scene) -> None:
    match s.standing():
        case Standing.STRONG:
            incidents.rain_lowers_pow(s, on_the_mound=1, in_the_dugout=2)
        case Standing.MIDDLING if d6(s.table, "A fan reaches over: the umpire misses it on a 1") == 1:
            s.no_play("Foul ball", "A fan spoils the catch and gets away with it.")
        case Standing.MIDDLING:
            s.play("out/P3", "A fan spoils the catch, and the umpire awards the out.")
        case Standing.WEAK:
            s.play("single/G4 B-1 1x2(4)", "The batted ball hits him.")


@CHART.entry(9, 10)
def fly_between_fielders(s: Scene) -> None:
    match s.standing():
        case Standing.STRONG:
            s.card("flyball (rf) B?")
        case Standing.MIDDLING:
            s.play(f"single/F7 +{2 if s.two_out else 1}")
            incidents.fielders_collide(s, Position.LEFT_FIELD, Position.SHORTSTOP)
        case Standing.WEAK:
            s.play("triple/F8 +3")
            incidents.fielders_collide(s, Position.CENTRE_FIELD, Position.RIGHT_FIELD)


@CHART.entry(11, 12)
def triple_play_ball(s: Scene) -> None:
    match s.standing():
        case Standing.STRONG:
            s.play("out/L4 2x2(4) 1x2(4)", "" if s.two_out else "The second baseman does it all himself.")
        case Standing.MIDDLING:
            s.play("out/L8 2x2(86) 1x1(63)")
        case Standing.WEAK:
            s.play("out/F7")


@CHART.entry(13, 14)
def infield_liner(s: Scene) -> None:
    match s.standing():
        case Standing.STRONG:
            slow = not s.state.outs and s.running(FIRST) < FAST
            s.play("out/L6 2x2(64) 1x1(43)" if slow else "out/L6 2x2(64)")
        case Standing.MIDDLING if s.state.outs:
            s.play("out/L3 1x1(3)")
        case Standing.MIDDLING:
            end = "H" if s.running(SECOND) >= FAST else "3"
            s.play(f"out/L3 1x1(3) 2-{end}(E3t)", "The throw for a third out sails into left.")
        case Standing.WEAK:
            s.play("out/L3 1x1(3) 2x2(36)")


@CHART.entry(16, 17)
def fight_at_second(s: Scene) -> None:
    s.play("out/G6 1f2(64) 2-3 B-1", "A rough slide, and fists fly.")
    s.eject(s.runner(FIRST))
    s.eject(s.fielder(Position.SECOND_BASE))


@CHART.entry(18, overleaf=True)
def illegal_slide(s: Scene) -> None:
    words = "He goes for the pivot man, not the bag, so the batter is out too."
    s.play("out/G6 1f2(64) Bx1(43)", "" if s.two_out else words)


@CHART.entry(19, overleaf=True)
def trapped_ball(s: Scene) -> None:
    s.play("single/L8 B-1 2-3 1f2(86)", "The dive is ruled a trap, with the runners waiting to see.")


@CHART.entry(20, overleaf=True)
def flying_splinters(s: Scene) -> None:
    s.play("single/G9 +2", "The second baseman ducks the barrel as the ball goes by.")
