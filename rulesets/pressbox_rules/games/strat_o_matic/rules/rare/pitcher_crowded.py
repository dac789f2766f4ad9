"""Pitcher charts with two or three men on (pages 19 to 22)."""

from pressbox_rules.baseball.facts import BATTER, FIRST, SECOND
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.strat_o_matic.rules.rare import incidents
from pressbox_rules.games.strat_o_matic.rules.rare.entries import FAST, SLOW, RareChart
from pressbox_rules.games.strat_o_matic.rules.scene import Scene

CHARTS = FIRST_AND_SECOND, CORNERS, SECOND_AND_THIRD, LOADED = (
    RareChart("12-", 19),
    RareChart("1-3", 20),
    RareChart("-23", 21),
    RareChart("123", 22),
)
OFF_THE_PITCHER = "It comes back off the pitcher."


@FIRST_AND_SECOND.entry(1, 5)
def through_the_box(s: Scene) -> None:
    match s.fielder_check():
        case "A":
            s.play("out/G1 2f3(15) Bx1(53) 1-2")
        case "B":
            s.play("single/L1 +1", OFF_THE_PITCHER)
        case _:
            s.play(f"single 2-H 1-{2 if s.running(FIRST) <= SLOW else 3}")


@FIRST_AND_SECOND.entry(6, 10)
def liner_pickoff_or_collision(s: Scene) -> None:
    match s.fielder_check():
        case "A":
            s.play("out/L1 1x1(13)")
        case "B":
            move = "1-2" if s.running(FIRST) >= FAST else "1x2(86)"
            s.play(f"po 2-3(E1t) {move}(OA)", "The throw to second ends up in center.")
        case _:
            s.play("out/G3 Bx1(31) +1", "Batter and pitcher reach the bag together.")
            incidents.collide(s, s.runner(BATTER), s.fielder(Position.PITCHER))


@FIRST_AND_SECOND.entry(11, 20)
def chopper(s: Scene) -> None:
    good_throw = s.tops(Position.PITCHER, "A chopper to the mound: a good throw")
    out = good_throw or s.tops(Position.FIRST_BASE, "The throw bounces: dug out")
    s.play("out/G1 Bx1(13) +1" if out else "error/G1 1E3 +1")


@CORNERS.entry(1, 5)
def pitcher_in_the_play(s: Scene) -> None:
    match s.fielder_check():
        case "A":
            s.play("out/G1 Bx1(13) 1-2" if s.infield_in else "out/G1 1f2(16) Bx1(63) 3-H")
        case "B" if s.infield_in:
            s.play("error/G3 3E1 +1", "The pitcher cannot hold the toss.")
        case "B":
            s.play("error/P1 E1 +1" if s.two_out else "out/P1 1f2(16) B-1", "The pitcher lets a pop-up fall.")
        case _:
            s.play(f"single/L1 +{1 if s.infield_in else 2}", OFF_THE_PITCHER)


@CORNERS.entry(6, 10)
def liner_or_throw_over(s: Scene) -> None:
    match s.fielder_check():
        case "A":
            s.play("out/L1 1x1(13)" if s.infield_in else "out/L1 3x3(15)")
        case "B":
            s.play("single/G1 1-2" if s.infield_in else "single/G1 +1", OFF_THE_PITCHER)
            s.injure(s.fielder(Position.PITCHER))
        case _:
            s.play(f"po 3-H(NR) 1-{2 if s.infield_in else 3}(E1t)", "The throw to first gets away.")


@CORNERS.entry(11, 20)
def throw_to_first(s: Scene) -> None:
    good_throw = s.tops(Position.PITCHER, "A grounder to the mound: a good throw")
    s.play("out/G1 Bx1(13) +1" if good_throw else "error/G1 E1t +2 B-2")


@SECOND_AND_THIRD.entry(1, 7)
def liner_or_wild_pitch(s: Scene) -> None:
    match s.fielder_check():
        case "A":
            s.play("out/L1 3x3(15)" if s.infield_in else "out/L1")
        case "B":
            s.play("single/G1 +1" if s.infield_in else "single/G1", OFF_THE_PITCHER)
        case _ if s.running(SECOND) <= SLOW:
            s.play("wp +1")
        case _:
            out = s.tops(Position.CATCHER, "Wild pitch, and a second man tries: out")
            s.play("wp 3-H 2xH(21)" if out else "wp +2")


@SECOND_AND_THIRD.entry(8, 14)
def covering_or_deflecting(s: Scene) -> None:
    match s.fielder_check():
        case "A":
            slow = not s.infield_in and not s.two_out and s.running(SECOND) <= SLOW
            s.play(f"out/G3 Bx1(31) 3-H {'2x3(15)' if slow else '2-3'}")
        case "B":
            _deflected(s)
            s.injure(s.fielder(Position.PITCHER))
        case _:
            s.play("K +1(WP) B-1(WP)", "Strike three is a wild pitch.")


def _deflected(s: Scene) -> None:
    to_short = s.odd("Off the pitcher: odd to short, even to second")
    s.play("out/G1 Bx1(163) +1" if to_short else "out/G1 Bx1(143) +1", OFF_THE_PITCHER)


def _favours_the_defence(s: Scene) -> bool:
    """A fielder check whose B is a toss-up between A and C."""
    grade = s.fielder_check()
    return s.odd("A toss-up: an odd roll favors the defense") if grade == "B" else grade == "A"


@SECOND_AND_THIRD.entry(15, 20)
def double_play_or_wild_pitch(s: Scene) -> None:
    if _favours_the_defence(s):
        s.play("out/G1 Bx1(13) 3xH(32) 2-3")
    else:
        s.play(f"wp +{2 if s.running(SECOND) >= FAST else 1}")


@LOADED.entry(1, 7)
def ball_in_play(s: Scene) -> None:
    match s.fielder_check():
        case "A":
            s.play("out/L1 3x3(15)" if s.infield_in else "out/L1 1x1(13)")
        case "B" if s.infield_in:
            s.play(
                "error/G1 E1 3-H 1-2 B-1 2x3(15)",
                "The pitcher boots it, then catches a man straying past third.",
            )
        case "B":
            s.play("error/G3 3E1 +1", "The pitcher drops the toss and is run over.")
            s.injure(s.fielder(Position.PITCHER))
        case _ if s.infield_in:
            s.play("single/G +1", "It never leaves the infield grass.")
        case _:
            s.play(f"single/8 3-H 2-H B-1 {'1x3(85)' if s.running(FIRST) <= SLOW else '1-3'}")


@LOADED.entry(8, 14)
def pitcher_throws(s: Scene) -> None:
    match s.fielder_check():
        case "A":
            s.play("po 3x3(15)" if s.infield_in else "po 1x1(13)")
        case "B" if s.infield_in:
            s.play("walk", "The pitcher storms off the mound to complain.")
            s.eject(s.fielder(Position.PITCHER))
        case "B":
            move = "2xH(82)" if s.running(SECOND) <= SLOW else "2-H(NR)"
            s.play(f"choice/G1 3-H 1-3(E1t!) B-1 {move}", "The throw for the force ends up in center.")
        case _ if s.infield_in:
            _deflected(s)
        case _ if s.two_out:
            s.play("out/G3 Bx1(31)")
        case _:
            s.play("out/G3 1f2(36) 3-H 2-3 B-1(6E1)", "The pitcher, covering, drops the relay.")


@LOADED.entry(15, 20)
def strike_three_or_hit_batter(s: Scene) -> None:
    if _favours_the_defence(s):
        incidents.argues_strike_three(s)
    else:
        incidents.pitch_hurts_the_batter(s)
