"""Miscellaneous chart, man on second (pages 6 and 7)."""

from pressbox_rules.baseball.facts import BATTER, HOME, SECOND, Mark
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.strat_o_matic.rules import extra_bases, marks
from pressbox_rules.games.strat_o_matic.rules.rare import incidents, tempers
from pressbox_rules.games.strat_o_matic.rules.rare.entries import FAST, SLOW, RareChart
from pressbox_rules.games.strat_o_matic.rules.ratings import Standing
from pressbox_rules.games.strat_o_matic.rules.scene import Scene

CHART = RareChart("-2-", 6)
CHART.entry(3, 7)(lambda s: incidents.missed_sign(s, SECOND))
CHART.entry(19, 20, overleaf=True)(tempers.disgruntled)


@CHART.entry(1)
def runner_erased(s: Scene) -> None:
    match s.standing():
        case Standing.STRONG:
            s.play("out/F9 2x3(95)")
        case Standing.MIDDLING:
            s.play("po 2x2(16)")
        case Standing.WEAK:
            s.play("out/G6 Bx1(63)" if s.two_out else "choice/G6 2x3(65)")


@CHART.entry(2)
def off_the_pitcher_or_the_shortstop(s: Scene) -> None:
    if s.standing() is Standing.STRONG:
        incidents.liner_fells(s, Position.PITCHER)
    else:
        s.play("error/G6 E6 2-3" if s.two_out else "error/G6 E6")


@CHART.entry(8)
def play_at_third(s: Scene) -> None:
    if s.standing() is Standing.STRONG:
        s.play("choice/G4 2x3(45)")
    elif s.two_out:
        s.play("out/F9")
    else:
        s.play(f"out/F9 {incidents.tags_up(s, SECOND, Position.RIGHT_FIELD)}")


@CHART.entry(9)
def catcher_throws(s: Scene) -> None:
    if s.standing() is Standing.STRONG:
        s.play("po 2x2(24)")
    else:
        s.play("sb 2-H(E2t)", "The throw to third gets away.")


@CHART.entry(10)
def baserunning_blunder(s: Scene) -> None:
    match s.standing():
        case Standing.STRONG:
            s.play("out/P5", "In foul ground.")
        case Standing.MIDDLING:
            incidents.runner_misses_third(s)
        case Standing.WEAK:
            s.play("single/G6 B-1 2x3(6)", "The batted ball hits him.")


@CHART.entry(11)
def hard_knocks(s: Scene) -> None:
    match s.standing():
        case Standing.STRONG:
            s.play("out/L3 2x2(36)")
            if not s.two_out:
                s.injure(s.runner(SECOND))
        case Standing.MIDDLING:
            safe = s.beats_throw(SECOND, HOME, extra_bases.hit_bonus(s.state))
            s.play(f"single B-1 {'2-H' if safe else '2xH'}", "He barrels into the catcher.")
            s.injure(s.fielder(Position.CATCHER))
        case Standing.WEAK:
            s.play(f"single/P +{2 if s.two_out else 1}", "A pop drops just beyond second.")
            if s.two_out:
                incidents.fielders_collide(s, Position.SECOND_BASE, Position.SHORTSTOP)


@CHART.entry(12)
def stray_throw_or_collision(s: Scene) -> None:
    match s.standing():
        case Standing.STRONG if s.running(BATTER) <= SLOW:
            s.no_play("Wild pickoff throw", "The runner stays where he is.")
        case Standing.STRONG:
            s.play("oa 2x3(85)", "A pickoff throw gets away, and he is tempted.")
        case Standing.MIDDLING:
            s.play("out/G1 Bx1(1)", "The tag on the baseline is a collision.")
            s.injure(s.fielder(Position.PITCHER))
        case Standing.WEAK:
            s.play("triple/L8 +3" if s.running(BATTER) >= FAST else "double/L8 +3")
            incidents.fielders_collide(s, Position.LEFT_FIELD, Position.CENTRE_FIELD)


@CHART.entry(13)
def fake_bunt_or_the_wall(s: Scene) -> None:
    match s.standing():
        case Standing.STRONG:
            s.play("out/P2")
        case Standing.MIDDLING:
            s.play("single/L3 +1", "The batter shows bunt, then drills the onrushing first baseman.")
            s.injure(s.fielder(Position.FIRST_BASE))
        case Standing.WEAK:
            s.play("double/F9 2-H Bx3(845)", "The right fielder hits the fence.")
            s.injure(s.fielder(Position.RIGHT_FIELD))


@CHART.entry(14, overleaf=True)
def drizzle(s: Scene) -> None:
    if not incidents.under_a_roof(s):
        s.marks.append(Mark(marks.WET_FIELD, "yes"))
        s.no_play("Drizzle", "On the slick grass every outfielder fields one worse.")


@CHART.entry(15, 18, overleaf=True)
def two_bases_on_a_wild_pitch(s: Scene) -> None:
    safe = s.beats_throw(SECOND, HOME)
    s.play("wp 2-H" if safe else "wp 2xH(21)", "No one can find the ball, so he keeps going.")
