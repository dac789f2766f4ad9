"""Miscellaneous chart, bases loaded (pages 15 and 16)."""

from functools import partial

from pressbox_rules.baseball.facts import FIRST, SECOND, THIRD
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.strat_o_matic.rules import extra_bases
from pressbox_rules.games.strat_o_matic.rules.rare import incidents
from pressbox_rules.games.strat_o_matic.rules.rare.entries import FAST, SLOW, RareChart
from pressbox_rules.games.strat_o_matic.rules.ratings import Standing
from pressbox_rules.games.strat_o_matic.rules.scene import Scene

CHART = RareChart("123", 15)
CHART.entry(9, 10, overleaf=True)(incidents.rain_delay)


def lost_in_the_sun(s: Scene, by: Position) -> None:
    if s.two_out:
        s.play(f"single/P{by} +1", "The sun hides a pop-up.")
    else:
        s.play(f"out/P{by} +1(OA)", "An infield fly, but the sun hides it and it falls.")


CHART.entry(1)(partial(lost_in_the_sun, by=Position.FIRST_BASE))
CHART.entry(2)(partial(lost_in_the_sun, by=Position.SECOND_BASE))
CHART.entry(3)(partial(lost_in_the_sun, by=Position.THIRD_BASE))
CHART.entry(4)(partial(lost_in_the_sun, by=Position.SHORTSTOP))


@CHART.entry(5, 6)
def sinking_liner(s: Scene) -> None:
    by = s.outfielder()
    pivot = Position.SECOND_BASE if by is Position.LEFT_FIELD else Position.SHORTSTOP
    s.play(f"out/L{by} 2x2({by}{pivot}) 1x1({pivot}3)")


@CHART.entry(7)
def traffic_at_second(s: Scene) -> None:
    match s.standing():
        case Standing.STRONG if s.infield_in:
            s.play("out/G6 3fH(62) 1f2(24) 2-3 B-1", "" if s.two_out else "The runner from first stumbles.")
        case Standing.STRONG:
            s.play("single/G4 B-1 1f2(4) +1", "The batted ball hits the runner from first.")
        case Standing.MIDDLING if s.infield_in:
            greedy = not s.two_out and s.running(SECOND) > SLOW
            s.play(f"out/F4 3-H 1-2 {'2xH(82)' if greedy else '2-3'}")
            incidents.fielders_collide(s, Position.SECOND_BASE, Position.SHORTSTOP)
        case Standing.MIDDLING:
            s.play("out/G6 1f2(64) Bx1(43)", "" if s.two_out else "He interferes, so the ball is dead.")
        case Standing.WEAK if s.infield_in:
            s.play("single/L4 3-H 2-H(E4t) B-2 1xH(2362)", "A hopeless throw home sets everyone running.")
        case Standing.WEAK:
            s.play("choice/G4 3-H 2-3 1-2(4E6)", "The shortstop cannot hold the feed.")


@CHART.entry(8, overleaf=True)
def throwing_it_around(s: Scene) -> None:
    match s.standing():
        case Standing.STRONG if s.infield_in:
            s.play(
                "choice/G1 3-H(E1t!) B-2 2xH(21) 1x3(15)",
                "The throw home is high, and the runners get greedy.",
            )
        case Standing.STRONG:
            s.play("out/G3 1f2(36) Bx1(61) +1")
        case Standing.MIDDLING if s.infield_in and s.two_out:
            s.play("out/G5 2f3(5) B-1")
        case Standing.MIDDLING if s.infield_in:
            move = "1-3" if s.running(FIRST) >= FAST else "1x3(25)"
            s.play(f"out/G5 2f3(5) 3-H(5E2) B-1 {move}", "The catcher forgets that the force is off.")
        case Standing.MIDDLING:
            s.play("out/G5 1f2(54) Bx1(43) +1")
        case Standing.WEAK if s.infield_in:
            s.play(
                "single/8 3-H 2-H(E8t) 1-H(E2t) B-2",
                "The center fielder throws it away, and so does the catcher.",
            )
        case Standing.WEAK:
            s.play("oa 3-H(E3t)", "The lob back to the mound goes astray.")


@CHART.entry(11, overleaf=True)
def liner_at_a_corner(s: Scene) -> None:
    s.play("out/L3 1x1(3)" if s.odd("A liner: odd to first base, even to third") else "out/L5 3x3(5)")


@CHART.entry(12, 20, overleaf=True)
def step_on_first_and_throw(s: Scene) -> None:
    if s.two_out:
        s.play("out/G3 Bx1(3)")
        return
    base = extra_bases.target(s.state, s.table, "The batter is out at first. Where is the throw?")
    if s.beats_throw(base, base + 1):
        s.play("out/G3 Bx1(3) +1", "The throw for a second out is late.")
    elif base == THIRD:
        s.play("out/G3 Bx1(3) 3xH(32) +1")
    else:
        tag = "2x3(35)" if base == SECOND else "1x2(36)"
        # With no one out the tag is only the second out, and the run counts whenever it is made.
        in_time = not s.state.outs or s.odd("The run beats the tag on an odd roll")
        s.play(f"out/G3 Bx1(3) 3-H {tag} +1" if in_time else f"out/G3 Bx1(3) {tag} +1")
