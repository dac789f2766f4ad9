"""Miscellaneous chart, man on third (page 8)."""

from pressbox_rules.baseball.facts import BATTER, HOME, THIRD
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.strat_o_matic.rules.rare import incidents, tempers
from pressbox_rules.games.strat_o_matic.rules.rare.entries import FAST, SLOW, RareChart
from pressbox_rules.games.strat_o_matic.rules.ratings import Standing
from pressbox_rules.games.strat_o_matic.rules.scene import Scene
from pressbox_rules.table.cards import Origin

CHART = RareChart("--3", 8)
CHART.entry(12, 15)(tempers.disgruntled)


@CHART.entry(1)
def pop_to_the_mound(s: Scene) -> None:
    s.play("out/P1")


@CHART.entry(3, origin=Origin.HOUSE)
@CHART.entry(2)
def picked_off(s: Scene) -> None:
    """The booklet has no entry 3."""
    s.play("po 3x3(25)")


@CHART.entry(4, 5)
def deep_foul_or_interference(s: Scene) -> None:
    if s.standing() is Standing.MIDDLING:
        s.play("choice/G5 3xH(52)", "He is called for getting in the way of the play at the plate.")
        return
    move = ""
    if not s.two_out and s.sent("out/F3", THIRD, HOME, "Foul caught far beyond first."):
        move = incidents.tags_up(s, THIRD, Position.FIRST_BASE)
    s.play(f"out/F3 {move}", "A long run into foul ground.")


@CHART.entry(6, 7)
def oddities(s: Scene) -> None:
    match s.standing():
        case Standing.STRONG:
            s.play("choice/G3 3xH(3252) Bx3(E2t)(95)", "It starts with a rundown.")
        case Standing.MIDDLING:
            incidents.batter_misses_first(s)
        case Standing.WEAK:
            slow = s.running(THIRD) <= SLOW
            s.play("choice/G5 3xH(562)" if slow else "single/G5 +1", "A wicked hop at third.")
            s.injure(s.fielder(Position.THIRD_BASE))


@CHART.entry(8, 9)
def risky_running(s: Scene) -> None:
    match s.standing():
        case Standing.STRONG:
            s.play("out/G5 Bx1(53) 3xH(32)")
        case Standing.MIDDLING:
            fast = s.running(BATTER) >= FAST
            s.play("double +2" if fast else "single/9 3-H Bx2(96)", "The batter slides badly.")
            s.injure(s.runner(BATTER))
        case Standing.WEAK:
            scores = s.two_out or s.running(THIRD) >= FAST
            s.play(f"error/P4 E4 {'3-H(NR)' if scores else '3xH(42)'}", "A pop-up squirts out at second.")


@CHART.entry(10, 11)
def ball_gets_away(s: Scene) -> None:
    if not s.sent("wp", THIRD, HOME, "The pitch skips away."):
        s.no_play("Runner holds", "The catcher smothers a pitch in the dirt.")
    elif s.beats_throw(THIRD, HOME):
        s.play("wp 3-H")
    else:
        s.play("oa 3xH(21)", "The pitch did not roll far enough.")


@CHART.entry(16)
def wild_pitch_hurts_the_catcher(s: Scene) -> None:
    s.play("wp 3-H", "The catcher throws himself at it.")
    s.injure(s.fielder(Position.CATCHER))


@CHART.entry(17)
def spiked_at_the_plate(s: Scene) -> None:
    s.play("pb 3-H", "The pitcher, covering, treads on his hand.")
    s.injure(s.runner(THIRD))


@CHART.entry(18)
def disputed_balk(s: Scene) -> None:
    s.play("balk 3-H", "The pitcher will not let it go.")
    s.eject(s.fielder(Position.PITCHER))


@CHART.entry(19)
def scuffed_ball(s: Scene) -> None:
    s.no_play("Scuffed ball", "The umpire inspects the pitcher's glove.")
    s.eject(s.fielder(Position.PITCHER))


@CHART.entry(20)
def broken_bat(s: Scene) -> None:
    if s.odd("The bat splinters: there is cork on an odd roll"):
        s.play("out Bx1(2)", "There is cork among the splinters, so the hit is wiped out.")
        s.eject(s.runner(BATTER))
    else:
        s.play("single +1", "The bat is in splinters, and all of them are wood.")
