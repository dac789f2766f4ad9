"""Catcher charts, for the five states of the bases that survive (pages 23 to 26)."""

from functools import partial

from pressbox_rules.baseball.facts import BATTER, FIRST, HOME, SECOND, THIRD
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.strat_o_matic.rules.rare import incidents
from pressbox_rules.games.strat_o_matic.rules.rare.entries import FAST, SLOW, RareChart
from pressbox_rules.games.strat_o_matic.rules.scene import Scene

CHARTS = EMPTY, ON_FIRST, ON_SECOND, ON_THIRD, FIRST_AND_SECOND = (
    RareChart("---", 23),
    RareChart("1--", 24),
    RareChart("-2-", 24),
    RareChart("--3", 25),
    RareChart("12-", 26),
)
ON_FIRST.entry(18, 20)(partial(incidents.snap_throw, base=FIRST, ties=True))
ON_THIRD.entry(11, 20)(partial(incidents.snap_throw, base=THIRD))
GETS_AWAY = "Strike three gets away."
TAPPER = "out/G2 Bx1(23)"


def _outruns(s: Scene, base: int, position: Position) -> bool:
    """His running is above 20 less three times the fielder's rating."""
    return s.running(base) > 20 - 3 * s.fielding(position)


@EMPTY.entry(1, 5)
def tapper_or_pop_up(s: Scene) -> None:
    match s.fielder_check():
        case "A":
            s.play(TAPPER)
        case "B":
            s.play("foul-error/P2 E2")
        case _:
            end = 2 if s.running(BATTER) >= FAST else 1
            s.play(f"error/P2 E2 B-{end}", "The catcher loses a fair pop-up.")


@EMPTY.entry(6, 10)
def around_the_plate(s: Scene) -> None:
    match s.fielder_check():
        case "A":
            s.play("out/G2 Bx1(2)", "He kicks his own dribbler.")
        case "B":
            incidents.catchers_interference(s)
        case _ if s.running(BATTER) >= FAST:
            s.play("error/G2 E2 B-2(E2t)", "The catcher fumbles it, then throws it away.")
        case _:
            s.play("error/G2 E2", "The catcher fumbles it.")


@EMPTY.entry(11, 13)
def dropped_third_strike(s: Scene) -> None:
    tagged = s.tops(Position.CATCHER, "Strike three is dropped: tagged out")
    s.play("K Bx1(2)" if tagged else "K B-1(PB)", GETS_AWAY)


@EMPTY.entry(14, 19)
def foul_pop(s: Scene) -> None:
    caught = s.tops(Position.CATCHER, "A foul pop behind the plate: caught")
    s.play("out/P2" if caught else "foul-error/P2 E2")


@EMPTY.entry(20)
def ball_four_gets_by(s: Scene) -> None:
    if s.tops(Position.CATCHER, "Ball four gets by: the throw to second is true"):
        s.play("walk B-2(PB)", "Ball four is a passed ball.")
    else:
        move = "B-H(PB)(E2t)" if s.beats_throw(BATTER, HOME) else "BxH(PB)(E2t)(82)"
        s.play(f"walk {move}", "Ball four is a passed ball, and the throw to second ends up in center.")


@ON_FIRST.entry(1, 5)
def pop_up_or_wild_throw(s: Scene) -> None:
    match s.fielder_check():
        case "A":
            s.play("out/P2")
        case "B":
            incidents.catchers_interference(s)
        case _:
            s.play("error/G2 E2t 1-3", "The catcher throws a tapper down the line.")


@ON_FIRST.entry(6, 10)
def pickoff_or_strike_three(s: Scene) -> None:
    match s.fielder_check():
        case "A":
            s.play("po 1x1(23)")
        case "B":
            incidents.catchers_interference(s)
        case _ if s.two_out:
            s.play(f"K 1-{'H' if s.running(FIRST) >= FAST else 3}(NR) B-1(E2!)", GETS_AWAY)
        case _:
            s.play("K")


@ON_FIRST.entry(11, 17)
def wild_pitch_and_a_wide_turn(s: Scene) -> None:
    if s.tops(Position.CATCHER, "Wild pitch; he rounds second: out", ties=True):
        s.play("wp 1x2(24)", "He made it, but strayed off the bag.")
    else:
        end = "H" if _outruns(s, FIRST, Position.CENTRE_FIELD) else "3"
        s.play(f"wp 1-{end}(E2t)", "The throw to second ends up in center.")


@ON_SECOND.entry(1, 5)
def play_at_third(s: Scene) -> None:
    match s.fielder_check():
        case "A" if s.two_out:
            s.play(TAPPER)
        case "A":
            s.play("K B-1 2x3(25)(OA)", GETS_AWAY)
        case "B":
            s.play("po 2-3(E2t)")
        case _:
            s.play("error/G2 E2 2-3", "The catcher fumbles it.")


@ON_SECOND.entry(6, 10)
def pickoff_or_loose_strike(s: Scene) -> None:
    match s.fielder_check():
        case "A":
            s.play("po 2x2(24)")
        case "B" if s.running(BATTER) <= SLOW:
            moves_up = not s.two_out and s.running(SECOND) >= FAST
            s.play("K Bx1(23) 2-3(OA)" if moves_up else "K Bx1(23)", GETS_AWAY)
        case "B":
            s.play("K B-1(WP)", "Strike three is a wild pitch.")
        case _:
            incidents.catchers_interference(s)


def breaks_for_third(s: Scene, event: str) -> None:
    if _outruns(s, SECOND, Position.CATCHER):
        s.play(f"{event} 2-3")
    else:
        s.play("oa 2x3(25)", "The pitch did not roll far enough.")


ON_SECOND.entry(11, 15)(partial(breaks_for_third, event="wp"))
ON_SECOND.entry(16, 20)(partial(breaks_for_third, event="pb"))


@ON_THIRD.entry(1, 5)
def ball_loose_at_the_plate(s: Scene) -> None:
    match s.fielder_check():
        case "A" if s.two_out:
            s.play(TAPPER)
        case "A":
            s.play("K B-1 3x3(25)(PO)", GETS_AWAY)
        case "B" if s.infield_in:
            s.play("choice/G6 3-H(6E2)", "The throw home is in time, but the catcher drops it.")
        case "B":
            incidents.catchers_interference(s)
        case _:
            s.play(f"K 3-H(WP) {'B-2(WP)(E2t)' if s.two_out else 'B-1(WP)'}", "Strike three is a wild pitch.")


@ON_THIRD.entry(6, 10)
def throws_to_third(s: Scene) -> None:
    match s.fielder_check():
        case "A":
            s.play("po 3x3(25)")
        case "B" if s.infield_in:
            incidents.catchers_interference(s)
        case "B" if s.two_out:
            s.play(TAPPER)
        case "B":
            s.play("choice/G2 3xH(252) B-2", "He stays alive in the rundown as long as he can.")
        case _:
            s.play("po 3-H(E2t)", "The snap throw ends up in left.")


@FIRST_AND_SECOND.entry(1, 5)
def in_front_of_the_plate(s: Scene) -> None:
    match s.fielder_check():
        case "A" if s.two_out:
            s.play("single/P2 +1")
        case "A":
            s.play("out/P2 2x3(25)", "An infield fly falls in, and he runs when he need not.")
        case "B":
            moves = "B-2 1x3(75)" if s.running(FIRST) <= SLOW else "1-3"
            s.play(f"choice/G2 2-H(E2t!) {moves}", "The throw to third ends up in left.")
        case _:
            s.play(f"K +1(PB) {'B-1(PB)' if s.two_out else ''}", "Strike three is a passed ball.")


@FIRST_AND_SECOND.entry(6, 10)
def catcher_picks_a_target(s: Scene) -> None:
    match s.fielder_check():
        case "A" if s.two_out:
            s.play("K")
        case "A":
            s.play("K 1x1(23)(PO)" if s.running(FIRST) < s.running(SECOND) else "K 2x2(24)(PO)")
        case "B":
            incidents.catchers_interference(s)
        case _:
            scores, slow = s.running(SECOND) >= FAST, s.running(FIRST) <= SLOW
            if scores and slow and s.two_out:
                scores = s.odd("The run beats the tag on an odd roll")
            moves = f"2-{'H' if scores else 3}(E2t) {'1x2(84)' if slow else '1-2'}(OA)"
            s.play(f"po {moves}", "The throw to second ends up in center.")


@FIRST_AND_SECOND.entry(11, 20)
def passed_ball(s: Scene) -> None:
    if s.tops(Position.CATCHER, "Passed ball: the throw to third is true", ties=True):
        s.play("pb +1")
    else:
        out = s.tops(Position.LEFT_FIELD, "A run is in; the next man tries for third: out", ties=True)
        s.play(f"pb 2-H(E2t) {'1x3(75)' if out else '1-3'}", "The throw to third ends up in left.")
