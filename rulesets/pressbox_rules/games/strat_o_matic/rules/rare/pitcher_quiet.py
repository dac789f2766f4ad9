"""Pitcher charts with the bases empty or one man on (pages 17 to 19)."""

from fractions import Fraction
from functools import partial

from pressbox_rules.baseball.facts import BATTER, FIRST, SECOND
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.strat_o_matic.rules import extra_bases, fatigue
from pressbox_rules.games.strat_o_matic.rules.dice import within
from pressbox_rules.games.strat_o_matic.rules.rare import incidents
from pressbox_rules.games.strat_o_matic.rules.rare.entries import FAST, SLOW, RareChart
from pressbox_rules.games.strat_o_matic.rules.scene import Scene
from pressbox_rules.games.strat_o_matic.rules.shorthand import written
from pressbox_rules.table.odds import percent

CHARTS = EMPTY, ON_FIRST, ON_SECOND, ON_THIRD = (
    RareChart("---", 17),
    RareChart("1--", 18),
    RareChart("-2-", 18),
    RareChart("--3", 19),
)


@EMPTY.entry(1, 5)
def near_the_mound(s: Scene) -> None:
    s.play({"A": "out/G1 Bx1(13)", "B": "error/G3 3E1", "C": "single/G8"}[s.fielder_check()])


@EMPTY.entry(6, 10)
def snared_or_thrown_away(s: Scene) -> None:
    match s.fielder_check():
        case "A":
            s.play("out/L1")
        case "B":
            speed = s.running(BATTER)
            move = "B-1"
            if speed > SLOW:
                move = "B-2" if speed >= FAST else "Bx2(96)"
            s.play(f"error/G1 E1t {move}", "The pitcher's throw is too tall.")
        case _:
            s.play("error/G1 E1t B-2", "The pitcher's throw lands in the seats.")


@EMPTY.entry(11)
def comebacker(s: Scene) -> None:
    if s.tops(Position.PITCHER, "A liner at the pitcher: caught"):
        s.play("out/L1")
    else:
        s.play("single/L1", "It stings the pitcher. He is tired, and stays so if a run scores this inning.")
        s.marks.append(fatigue.tire(s.state, *s.fielder(Position.PITCHER), fatigue.UNLESS_RUN))


@EMPTY.entry(12)
def race_to_the_bag(s: Scene) -> None:
    s.play("out/G4 Bx1(41)" if s.tops(Position.PITCHER, "The pitcher covers first: out") else "single/G4")


@EMPTY.entry(13, 16)
def off_line_throw(s: Scene) -> None:
    dug_out = s.tops(Position.FIRST_BASE, "A poor throw to first: dug out")
    s.play("out/G1 Bx1(13)" if dug_out else "error/G1 E1t")


@EMPTY.entry(17, 18)
def ball_four_bounces(s: Scene) -> None:
    wildness = s.pitchers_rating("wild pitch")
    if not within(s.table, f"Ball four bounces: a wild pitch on {wildness} or less", wildness):
        s.play("walk", "Ball four bounces, but is blocked.")
        return
    chance = Fraction(s.fielding(Position.CATCHER), 6)
    question = f"{s.state.batter.surname} takes second on a wild pitch. Does he go on?"
    move = "B-2"
    advice = partial(extra_bases.worth_trying, s.state, s.written("walk B-2"), BATTER, float(chance))
    options = ("Hold at second", "Try for third")
    if s.table.choose(s.state.batting, question, options, ("", percent(chance)), advice):
        move = "Bx3(25)" if s.tops(Position.CATCHER, "The throw to third: out") else "B-3"
    s.play(f"walk {move}(WP)", "Ball four is a wild pitch.")


@EMPTY.entry(19, 20)
def walk_then_a_throw_over(s: Scene) -> None:
    s.play("walk")
    if not s.tops(Position.PITCHER, "A walk, then a throw over: on target"):
        s.add(written("po 1-2(E1t)", (FIRST,), s.state.outs))
    elif s.tops(Position.PITCHER, "The throw is on target: picked off"):
        s.add(written("po 1x1(13)", (FIRST,), s.state.outs))
    else:
        s.tell("He dives back ahead of a throw over.")


@ON_FIRST.entry(1, 5)
def grounder(s: Scene) -> None:
    s.play({"A": "out/G1 1f2(16) Bx1(63)", "B": "out/G4 Bx1(41) 1-2", "C": "single/G8 +1"}[s.fielder_check()])


@ON_FIRST.entry(6, 10)
def throws_to_first(s: Scene) -> None:
    grade = s.fielder_check()
    if grade == "A":
        s.play("pocs 1x2(1364)", "The pitcher's move fools him.")
        return
    end = "H" if s.running(FIRST) >= FAST else "3"
    batter = "Bx2(96)" if grade == "B" else "B-2"
    s.play(f"error/G1 E1t 1-{end} {batter}", "The pitcher throws it down the line.")


@ON_FIRST.entry(11, 18)
def liner_and_a_look_at_first(s: Scene) -> None:
    doubled = not s.two_out and s.tops(Position.PITCHER, "The pitcher snares a liner: doubled off")
    s.play("out/L1 1x1(13)" if doubled else "out/L1")


@ON_FIRST.entry(19, 20)
def too_good_a_move(s: Scene) -> None:
    balks = s.pitchers_rating("balk")
    if within(s.table, f"He looks picked off: a balk on {balks} or less", balks):
        s.play("balk 1-2", "The move that caught him was illegal.")
    else:
        incidents.picked_off_first(s)


@ON_SECOND.entry(1, 5)
def after_the_lead_runner(s: Scene) -> None:
    grade = s.fielder_check()
    if grade == "A":
        s.play("choice/G1 2x3(165)")
        return
    speed = s.running(BATTER)
    move = "B-1"
    if grade == "B" and speed > SLOW:
        move = "Bx2(76)"
    elif grade == "C" and speed >= FAST:
        move = "B-2"
    s.play(f"choice/G1 2-H(E1t) {move}", "The pitcher's throw to third gets away.")


@ON_SECOND.entry(6, 10)
def snared_or_fumbled(s: Scene) -> None:
    match s.fielder_check():
        case "A":
            s.play("out/L1 2x2(16)")
        case "B":
            move = "2x3(15)" if s.running(SECOND) <= SLOW else "2-3(E1!)"
            s.play(f"choice/G1 {move}", "The pitcher bobbles it.")
        case _:
            s.play(f"error/G1 E1t 2-H B-{2 if s.running(BATTER) > SLOW else 1}")


@ON_SECOND.entry(11, 20)
def spin_move(s: Scene) -> None:
    out = s.tops(Position.PITCHER, "The pitcher spins to second: picked off")
    s.play("po 2x2(16)" if out else "po 2-3(E1t)")


@ON_THIRD.entry(1, 10)
def smash_at_the_mound(s: Scene) -> None:
    match s.fielder_check():
        case "A":
            s.play("out/G1 Bx1(13)")
        case "B":
            s.play("single/G1" if s.infield_in else "single/G1 3-H", "It tears off the pitcher's glove.")
        case _:
            incidents.liner_fells(s, Position.PITCHER)


@ON_THIRD.entry(11, 20)
def runner_strays(s: Scene) -> None:
    s.play({"A": "out/L1 3x3(15)", "B": "choice/G1 3x3(15)", "C": "error/G1 E1t 3-H B-2"}[s.fielder_check()])
