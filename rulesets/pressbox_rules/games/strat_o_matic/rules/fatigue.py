"""When a pitcher is tired, worked out from the game so far so that the umpire's plays count too.

POW, his point of weakness, is a house rule. The booklet lowers it, and tires pitchers outright.
"""

from collections import defaultdict
from functools import lru_cache

from msgspec import Struct

from pressbox_rules.baseball.facts import (
    BATTER,
    FREE_PASSES,
    HIT_BASES,
    Adjustment,
    Event,
    Fact,
    Mark,
    Play,
    Substitution,
)
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import PITCHER, Player, Setup, Side
from pressbox_rules.games.strat_o_matic.rules import marks, ratings
from pressbox_rules.games.strat_o_matic.rules.cards import UNSTATED
from pressbox_rules.table.table import Table

WEAK_ROW = 5  # an out in this row of a tired pitcher's card is a SINGLE**
STARTERS_POW, RELIEVERS_POW = "6", "2"
IN_ONE_INNING, IN_TWO_INNINGS = 3, 4  # the hits and free passes that tire him from his POW inning on
INNINGS_PAST_POW = 4
ALLOWED = {*HIT_BASES, *FREE_PASSES} - {Event.INTENTIONAL_WALK, Event.INTERFERENCE}
# How long the booklet tires him: for good, or for the inning unless he allows a runner, or a run.
FOR_GOOD, UNLESS_RUNNER, UNLESS_RUN = "for good", "runner", "run"
WEARING = (marks.TIRED, marks.POW_LOST)


class Outing(Struct):
    """`worn` is the highest POW that his work so far has overcome."""

    innings: int
    worn: int
    tired: bool


def tire(state: State, side: Side, pitcher: Player, spell: str = FOR_GOOD) -> Mark:
    return marks.put(marks.TIRED, side, pitcher, f"{spell} in {state.inning}")


def is_tired(state: State, table: Table) -> bool:
    """His POW is asked for only once it could matter."""
    if not table.explaining and ratings.is_known(table, state.fielding, state.pitcher, "pow"):
        return seems_tired(state, table)
    work = outing(state, table)
    if work.tired or not work.worn:
        return work.tired
    return work.worn >= int(ratings.rating(table, state.fielding, state.pitcher, "pow", _usual_pow(state)))


def seems_tired(state: State, table: Table) -> bool:
    """With no question: a POW that is not known is taken to be the usual one."""
    point = _guess_pow(state, table)
    if state.inning < point and not (state.marks and any(key.startswith(WEARING) for key in state.marks)):
        return False
    work = outing(state, table)
    return work.tired or work.worn >= point


def note(state: State, table: Table) -> str:
    work, name = outing(state, table), state.pitcher.surname[:14]
    known = ratings.is_known(table, state.fielding, state.pitcher, "pow")
    printed = _guess_pow(state, table) if known else 0
    if work.tired or 0 < printed <= work.worn:
        return f"{name} is tired"
    if not known:
        return ""
    left = max(printed - marks.amount(state, marks.POW_LOST, state.fielding, state.pitcher), 1)
    return f"{name}: inning {work.innings}, POW {left}"


def _guess_pow(state: State, table: Table) -> int:
    text = table.card(state.fielding, state.pitcher).cells.get("pow", UNSTATED)
    return int(_usual_pow(state) if text == UNSTATED else text)


def _usual_pow(state: State) -> str:
    started = state.defence.pitcher == state.team(state.fielding).lineup.pitcher
    return STARTERS_POW if started else RELIEVERS_POW


def outing(state: State, table: Table) -> Outing:
    work = _ledger(state.setup, table).work[state.fielding, state.defence.pitcher]
    innings = work.outs // 3 + 1
    tired = work.tired
    for spell in work.spells:
        tired |= spell.startswith(FOR_GOOD) or spell.endswith(f" in {state.inning}")
    return Outing(innings, max(work.worn, innings + work.pow_lost - INNINGS_PAST_POW), tired)


class _Work:
    def __init__(self) -> None:
        self.outs = self.worn = self.pow_lost = 0
        self.tired = False
        self.allowed: dict[int, int] = {}  # by inning
        self.spells: set[str] = set()

    def record(self, play: Play, inning: int) -> None:
        if self.spells:
            reached = any(move.start == BATTER and not move.out for move in play.moves)
            self.tired |= reached and f"{UNLESS_RUNNER} in {inning}" in self.spells
            self.tired |= play.runs > 0 and f"{UNLESS_RUN} in {inning}" in self.spells
        if play.event in ALLOWED:
            now = self.allowed[inning] = self.allowed.get(inning, 0) + 1
            if now >= IN_ONE_INNING or now + self.allowed.get(inning - 1, 0) >= IN_TWO_INNINGS:
                self.worn = self.outs // 3 + 1 + self.pow_lost


@lru_cache(1 << 11)
def _outs(play: Play) -> int:
    return play.outs


class _Ledger:
    """Every pitcher's work. It lasts as long as its table, whose history can only grow."""

    def __init__(self, setup: Setup, table: Table) -> None:
        self.table, self.read = table, 0
        self.work = defaultdict[tuple[int, str], _Work](_Work)
        self.pitching = [self.work[side, team.lineup.pitcher] for side, team in enumerate(setup.teams)]
        self.fielding = int(not setup.home_bats_first)
        self.halves = self.outs = 0

    def catch_up(self) -> None:
        for fact in self.table.history[self.read :]:
            if isinstance(fact, Play):
                work, outs = self.pitching[self.fielding], _outs(fact)
                if work.spells or fact.event in ALLOWED:
                    work.record(fact, self.halves // 2 + 1)
                work.outs += outs
                self.outs += outs
            else:
                self._note(fact)
            if self.outs >= 3:
                self.halves, self.outs, self.fielding = self.halves + 1, 0, 1 - self.fielding
            self.read += 1

    def _note(self, fact: Fact) -> None:
        if isinstance(fact, Adjustment):
            self.outs = fact.outs
        elif isinstance(fact, Substitution) and fact.position is PITCHER:
            self.pitching[fact.side] = self.work[fact.side, fact.player]
        elif isinstance(fact, Mark) and (whose := marks.whose(fact, marks.TIRED)):
            self.work[whose].spells.add(fact.value)
        elif isinstance(fact, Mark) and (whose := marks.whose(fact, marks.POW_LOST)):
            self.work[whose].pow_lost = int(fact.value or 0)


_latest: list[_Ledger | None] = [None]


def _ledger(setup: Setup, table: Table) -> _Ledger:
    ledger = _latest[0]
    if ledger is None or ledger.table is not table:
        ledger = _latest[0] = _Ledger(setup, table)
    ledger.catch_up()
    return ledger
