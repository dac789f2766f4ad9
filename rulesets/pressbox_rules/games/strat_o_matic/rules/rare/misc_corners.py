"""Miscellaneous chart, men on first and third (pages 11 and 12)."""

from pressbox_rules.baseball.facts import BATTER, FIRST, THIRD
from pressbox_rules.baseball.teams import Position
from pressbox_rules.computer.worth import worth_after
from pressbox_rules.games.strat_o_matic.rules import marks, ratings, steals
from pressbox_rules.games.strat_o_matic.rules.rare import incidents
from pressbox_rules.games.strat_o_matic.rules.rare.entries import FAST, RareChart
from pressbox_rules.games.strat_o_matic.rules.ratings import Standing
from pressbox_rules.games.strat_o_matic.rules.scene import Scene
from pressbox_rules.table.forced_changes import must_leave

CHART = RareChart("1-3", 11)
CHART.entry(1, 3)(lambda s: incidents.missed_sign(s, FIRST))
CHART.entry(9, 10)(incidents.argues_strike_three)
CHART.entry(11)(incidents.rain_delay)
CHART.entry(12)(incidents.heavy_rain)
CHART.entry(19, overleaf=True)(incidents.picked_off_first)


@CHART.entry(4, 6)
def scrambles(s: Scene) -> None:
    match s.standing():
        case Standing.STRONG if s.infield_in:
            s.play("out/G4 1f2(4) Bx1(43)")
        case Standing.STRONG:
            s.play("out/G3 Bx1(3) 1-2 3xH(3525)")
        case Standing.MIDDLING if s.infield_in:
            s.play("single/8 3-H B-1 1x3(8654)", "There is a rundown beyond second.")
        case Standing.MIDDLING:
            s.play("out/G2 Bx1(23) +1", "The batter crashes into the first baseman.")
            incidents.collide(s, s.runner(BATTER), s.fielder(Position.FIRST_BASE))
        case Standing.WEAK if s.infield_in:
            s.play(
                "single/G4 3-H 1-H(E4t)(E2t) Bx3(75)",
                "First the second baseman throws it away, then the catcher.",
            )
        case Standing.WEAK:
            s.play(f"error/P2 E2 {'3-H 1-3' if s.two_out else '1-2'}", "The catcher loses a pop-up.")


@CHART.entry(7)
def left_too_soon(s: Scene) -> None:
    words = "" if s.two_out else "The appeal shows that he left before the catch."
    _caught_or_passed(s, "out/F7 3x3(5)", words)


@CHART.entry(8)
def gunned_down_twice(s: Scene) -> None:
    _caught_or_passed(s, "out/F9 3xH(92) 1x2(26)")


def _caught_or_passed(s: Scene, catch: str, words: str = "") -> None:
    """Only a strong team makes the catch. Against any other the batter may pass a runner."""
    standing = s.standing()
    if standing is Standing.STRONG:
        s.play(catch, words)
    elif standing is Standing.WEAK:
        s.play("single/F 3-H Bx2(3) 1-H", "It cleared the fence and came back, and the batter passed a man.")
    elif s.two_out:
        s.play("double/F +3")
    else:
        s.play("single/F 3-H 1-2 Bx2(4)", "The batter passed a runner who was watching the ball.")


@CHART.entry(13)
def blister(s: Scene) -> None:
    s.no_play("Blister", f"{s.state.pitcher.surname} cannot grip the ball, and is done for the day.")
    s.marks.append(must_leave(*s.fielder(Position.PITCHER), "has a blister"))


@CHART.entry(14, 16, overleaf=True)
def first_and_third_steal(s: Scene) -> None:
    options = ("Hold the ball", "Run him down", "Cut it off and throw home")
    details = ("gives up second", "an out for a run", "50% out at home")
    held, rundown, cut_down, late = "sb 1-2", "cs 3-H(OA) 1x2(2634)", "cs 3xH(262) 1-2(SB)", "sb +1"

    def advice() -> int:
        worth = {play: worth_after(s.state, s.written(play)) for play in (held, rundown, cut_down, late)}
        worths = [worth[held], worth[rundown], (worth[cut_down] + worth[late]) / 2]
        return worths.index(min(worths))

    text = f"{s.state.player_on(FIRST).surname} takes off. What now?"
    choice = s.table.choose(s.state.fielding, text, options, details, advice)
    if choice == 0:
        s.play(held, "The catcher keeps an eye on third.")
    elif choice == 1:
        s.play(rundown, "The run comes in during the rundown.")
    elif s.odd("The return throw: out at home on an odd roll"):
        s.play(cut_down)
    else:
        s.play(late)


@CHART.entry(17, overleaf=True)
def catcher_hits_the_wall(s: Scene) -> None:
    """The booklet's two outs are counted after the catch: with two before it, no one could tag up."""
    tags = s.state.outs == 1 and s.running(THIRD) >= FAST
    s.play("out/F2 3-H" if tags else "out/P2", "The catcher holds it, but goes down by the stands.")
    s.injure(s.fielder(Position.CATCHER))


@CHART.entry(18, overleaf=True)
def off_the_foot(s: Scene) -> None:
    lost, name = 4, s.state.batter.surname
    s.marks.append(marks.add(s.state, marks.RUNNING_LOST, *s.runner(BATTER), lost))
    s.no_play("Foul ball", f"It is off {name}'s instep, and costs him {lost} of his running.")


@CHART.entry(20, overleaf=True)
def steal_of_home(s: Scene) -> None:
    if ratings.stealing(s.state, s.table, THIRD).startswith("A"):
        s.add(steals.steal(s.state, s.table, THIRD))
    else:
        s.no_play("A bluff", f"{s.state.player_on(THIRD).surname} starts for home and thinks better of it.")
