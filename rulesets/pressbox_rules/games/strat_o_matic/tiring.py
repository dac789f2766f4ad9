"""When a pitcher is tired, worked out from the game so far so that the umpire's plays count too.

POW, his point of weakness, is a house rule. The booklet lowers it, and tires pitchers outright.
"""

from collections import Counter
from dataclasses import dataclass

from pressbox_rules.baseball.advance import apply
from pressbox_rules.baseball.facts import BATTER, FREE_PASSES, HIT_BASES, Event, Mark, Play
from pressbox_rules.baseball.state import State, start
from pressbox_rules.baseball.teams import Player, Side
from pressbox_rules.games.strat_o_matic import marks, ratings
from pressbox_rules.table.table import Table

WEAK_ROW = 5  # an out in this row of a tired pitcher's card is a SINGLE**
STARTERS_POW, RELIEVERS_POW = "6", "2"
IN_ONE_INNING, IN_TWO_INNINGS = 3, 4  # the hits and free passes that tire him from his POW inning on
INNINGS_PAST_POW = 4
ALLOWED = {*HIT_BASES, *FREE_PASSES} - {Event.INTENTIONAL_WALK, Event.INTERFERENCE}
# How long the booklet tires him: for good, or for the inning unless he allows a runner, or a run.
FOR_GOOD, UNLESS_RUNNER, UNLESS_RUN = "for good", "runner", "run"


@dataclass
class Outing:
    """`worn` is the highest POW that his work so far has overcome."""

    innings: int = 0
    worn: int = 0
    tired: bool = False


def tire(state: State, side: Side, pitcher: Player, spell: str = FOR_GOOD) -> Mark:
    return marks.put(marks.TIRED, side, pitcher, f"{spell} in {state.inning}")


def is_tired(state: State, table: Table) -> bool:
    """His POW is asked for only once it could matter."""
    side, pitcher = state.fielding, state.pitcher
    if ratings.is_known(table, side, pitcher, "pow") and not marks.of(state, marks.TIRED, side, pitcher):
        most = state.inning + marks.amount(state, marks.POW_LOST, side, pitcher)
        if most < _printed_pow(state, ratings.uncited(table)):
            return False  # too early, so a simulation is spared going through the game
    work = outing(state, table)
    return work.tired or (work.worn > 0 and work.worn >= _printed_pow(state, table))


def note(state: State, table: Table) -> str:
    work, name = outing(state, table), state.pitcher.surname[:14]
    known = ratings.is_known(table, state.fielding, state.pitcher, "pow")
    printed = _printed_pow(state, ratings.uncited(table)) if known else 0
    if work.tired or 0 < printed <= work.worn:
        return f"{name} is tired"
    if not known:
        return ""
    left = max(printed - marks.amount(state, marks.POW_LOST, state.fielding, state.pitcher), 1)
    return f"{name}: inning {work.innings}, POW {left}"


def _printed_pow(state: State, table: Table) -> int:
    started = state.pitcher.id == state.team(state.fielding).lineup.pitcher
    return int(
        ratings.rating(
            table, state.fielding, state.pitcher, "pow", STARTERS_POW if started else RELIEVERS_POW
        )
    )


def outing(state: State, table: Table) -> Outing:
    side, pitcher = state.fielding, state.pitcher
    tired_key = marks.key(marks.TIRED, side, pitcher)
    work, allowed = Outing(), Counter[int]()
    spells: set[str] = set()
    outs, then = 0, start(state.setup)

    def inning_of_work(at: State) -> int:
        return outs // 3 + 1 + marks.amount(at, marks.POW_LOST, side, pitcher)

    for fact in table.history:
        if isinstance(fact, Mark) and fact.key == tired_key:
            spells.add(fact.value)
        elif isinstance(fact, Play) and then.fielding is side and then.defence.pitcher == pitcher.id:
            inning = then.inning
            reached = any(move.start == BATTER and not move.out for move in fact.moves)
            work.tired |= reached and f"{UNLESS_RUNNER} in {inning}" in spells
            work.tired |= fact.runs > 0 and f"{UNLESS_RUN} in {inning}" in spells
            if fact.event in ALLOWED:
                allowed[inning] += 1
                if (
                    allowed[inning] >= IN_ONE_INNING
                    or allowed[inning] + allowed[inning - 1] >= IN_TWO_INNINGS
                ):
                    work.worn = inning_of_work(then)
            outs += fact.outs
        then = apply(then, fact)
    work.innings = outs // 3 + 1
    work.worn = max(work.worn, inning_of_work(state) - INNINGS_PAST_POW)
    work.tired |= any(spell.startswith(FOR_GOOD) or spell.endswith(f" in {state.inning}") for spell in spells)
    return work
