"""Miscellaneous chart, men on second and third (pages 13 and 14)."""

from pressbox_rules.baseball.facts import BATTER, FIRST, SECOND, THIRD
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.strat_o_matic.rules.rare import incidents
from pressbox_rules.games.strat_o_matic.rules.rare.entries import FAST, RareChart
from pressbox_rules.games.strat_o_matic.rules.ratings import Standing
from pressbox_rules.games.strat_o_matic.rules.scene import Scene

CHART = RareChart("-23", 13)
CHART.entry(7, 10, overleaf=True)(incidents.rain_delay)
CHART.entry(13, overleaf=True)(incidents.foul_hurts_the_catcher)
CHART.entry(15, overleaf=True)(incidents.argues_strike_three)
CHART.entry(16, 17, overleaf=True)(incidents.catcher_argues_ball_four)


@CHART.entry(1)
def corner_man_hurt(s: Scene) -> None:
    if s.odd("Odd goes to first base, even to third"):
        safe = s.beats_throw(BATTER, FIRST)
        s.play("single/G3 +1" if safe else "out/G3 Bx1(3)", "The batter treads on a hand at the bag.")
        s.injure(s.fielder(Position.FIRST_BASE))
    else:
        incidents.liner_fells(s, Position.THIRD_BASE)


@CHART.entry(2)
def strike_three_in_the_dirt(s: Scene) -> None:
    s.play("K Bx1(23) +1(OA)", "The catcher has to throw to first.")


@CHART.entry(3)
def caught_in_a_heap(s: Scene) -> None:
    s.play("out/F6 +1")
    incidents.fielders_collide(s, Position.SHORTSTOP, Position.LEFT_FIELD)


@CHART.entry(4)
def runners_fooled(s: Scene) -> None:
    match s.standing():
        case Standing.STRONG:
            s.play("out/L9 2x2(96) 3x3(65)", "A shoestring catch.")
        case Standing.MIDDLING if s.two_out:
            s.play("double/F7 +2")
        case Standing.MIDDLING:
            s.play("double/F7 2x3(5) 3-H", "One runner waited on the ball, and the other ran past him.")
        case Standing.WEAK if s.infield_in:
            incidents.batter_misses_first(s)
        case Standing.WEAK:
            incidents.runner_misses_third(s)


@CHART.entry(5)
def deflections(s: Scene) -> None:
    match s.standing():
        case Standing.STRONG:
            s.card(f"flyball ({s.outfielder().short}) B?")
        case Standing.MIDDLING:
            move = ""
            ball_is_live = not s.two_out and s.state.runs_to_win != 1
            if ball_is_live and s.sent("out/F8 3-H", SECOND, THIRD, "Deep fly caught; a run is in."):
                move = incidents.tags_up(s, SECOND, Position.CENTRE_FIELD)
            s.play(f"out/F8 Bx1(78) 3-H {move}", "It pops out of one glove and into another.")
        case Standing.WEAK if s.infield_in:
            s.play("single/9 +2 Bx2(93464)", "The batter took too wide a turn.")
        case Standing.WEAK:
            play = "out/G1 Bx1(163)" if s.two_out else "choice/G1 3-H 2x3(165)"
            s.play(play, "It glances off the pitcher to short.")


@CHART.entry(6, overleaf=True)
def rundowns(s: Scene) -> None:
    match s.standing():
        case Standing.STRONG if s.infield_in:
            s.play("choice/G6 3xH(6252) 2x3(2545) Bx2(56)", "It starts with a rundown.")
        case Standing.STRONG:
            s.play("choice/G3 3xH(32) 2-3", "It kicks off the bag to the first baseman.")
        case Standing.MIDDLING if s.infield_in:
            s.play("single/9 3-H B-2 2xH(9252)", "There is a rundown short of the plate.")
        case Standing.MIDDLING if s.two_out:
            s.play(f"error/P5 E5 +{2 if s.running(SECOND) >= FAST else 1}", "A pop-up squirts out at third.")
        case Standing.MIDDLING:
            s.play("choice/P5 3xH(562) 2-3 B-2", "A dropped pop-up lures the lead man into a rundown.")
        case Standing.WEAK if s.infield_in:
            s.play("out/P6 3-H(E6t) 2x3(25)", "In foul ground.")
        case Standing.WEAK:
            s.play("foul-error/P5 E5")


@CHART.entry(11, overleaf=True)
def ball_four_to_the_screen(s: Scene) -> None:
    s.play("walk +1(WP)", "Pitching round him, the pitcher throws it to the screen.")


@CHART.entry(12, overleaf=True)
def not_wide_enough(s: Scene) -> None:
    s.play("single +2", "Ball four was meant to be out of reach, and was not.")


@CHART.entry(14, overleaf=True)
def foot_on_the_plate(s: Scene) -> None:
    s.play("out Bx1(2)", "He is called for stepping on the plate as he swung, and objects.")
    s.eject(s.runner(BATTER))


@CHART.entry(18, 20, overleaf=True)
def hit_by_his_own_ball(s: Scene) -> None:
    if s.odd("The ball hits the batter: out on odd, foul on even"):
        s.play("out/G2 Bx1(2)", "It touched him in fair ground.")
    else:
        s.no_play("Foul ball", "It touched him while he was still in the box.")
