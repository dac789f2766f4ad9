"""Each pitcher's work in a game, counted from the facts so that plays which the umpire entered count too."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from pressbox_rules.baseball.facts import (
    BATTER,
    HIT_BASES,
    REMEMBERED_PLAYS,
    Adjustment,
    Event,
    Fact,
    Mark,
    Play,
    Substitution,
)
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position, Setup
from pressbox_rules.games.statis_pro.rules import cards
from pressbox_rules.games.statis_pro.rules.cards import Scale
from pressbox_rules.table.table import Table

RAIN = "rain"  # how the key of a rain delay's mark begins
FIELDERS_FAULT = (Event.ERROR, Event.INTERFERENCE)


def innings_allowed(average: str, relief: bool) -> int:
    return math.ceil(float(average)) + (not relief)


@dataclass(slots=True)
class Outing:
    """One pitcher's work. `spent` is what has come off his SR or RR."""

    relief: bool = False
    rained_on: bool = False
    outs: int = 0
    spent: int = 0
    spent_by_inning: list[int] = field(default_factory=list)  # as it stood after each three outs
    on_base: tuple[int, ...] = ()  # the bases of runners that he put on

    @property
    def endurance(self) -> Scale:
        return cards.RR if self.relief else cards.SR

    @property
    def average(self) -> Scale:
        return cards.INNINGS_IN_RELIEF if self.relief else cards.INNINGS_A_START

    def fall(self, endurance: int | None, allowed: int | None) -> int:
        """Steps down the PB ladder: one at the end of his endurance or innings, and one a point after."""
        limit = self.spent + 1 if endurance is None else endurance
        if allowed and allowed <= len(self.spent_by_inning):
            limit = min(limit, self.spent_by_inning[allowed - 1])
        return self.spent - limit + 1 if self.spent >= limit else 0


@lru_cache(REMEMBERED_PLAYS)
def _faced(play: Play, his: tuple[int, ...], outs: int) -> tuple[int, tuple[int, ...], int]:
    """The points that a play costs, the bases of the runners that he put on, and the outs made."""
    spent, on_base, made = 0, set(his).difference([move.start for move in play.moves]), play.outs
    for move in play.moves:
        if move.start == BATTER:
            # A batter left on the way to first by the third out never got there.
            reached = play.event in HIT_BASES or not (move.out or outs + made == 3)
            if not reached or play.event in FIELDERS_FAULT:
                continue
            spent += 1
        elif move.start not in his:
            continue
        if move.scores:
            spent += not (move.errors or Event.ERROR in (move.cause, play.event))
        elif not move.out:
            on_base.add(move.end)
    return spent, tuple(sorted(on_base)), made


class Ledger:
    """Both teams' outings, for as long as one table lasts: a whole game, in a replay. Sides are 0 and 1."""

    def __init__(self, table: Table, setup: Setup) -> None:
        self.table, self._read = table, 0
        self._outings: dict[tuple[int, str], Outing] = {}
        self._starters: dict[int, Outing] = {}  # whoever was pitching for a side's first play
        self.pitching = [self._of(side, team.lineup.pitcher) for side, team in enumerate(setup.teams)]
        self._fielding, self._outs = int(not setup.home_bats_first), 0

    def _of(self, side: int, pitcher: str) -> Outing:
        work = self._outings.setdefault((side, pitcher), Outing())
        work.relief = self._starters.get(side, work) is not work
        return work

    def catch_up(self, history: Sequence[Fact]) -> None:
        for fact in history[self._read :]:
            work, made = self.pitching[side := self._fielding], 0
            if type(fact) is Play:
                spent, work.on_base, made = _faced(fact, work.on_base, self._outs)
                work.spent += spent
                if side not in self._starters:
                    self._starters[side] = work
            elif type(fact) is Adjustment:
                made = fact.outs - self._outs
                occupied = [base for base, runner in enumerate(fact.runners, 1) if runner]
                work.on_base = tuple(occupied[: len(work.on_base)])
            elif type(fact) is Substitution and fact.position is Position.PITCHER:
                self.pitching[fact.side] = self._of(fact.side, fact.player)
            elif type(fact) is Mark and fact.key.startswith(RAIN):
                self.pitching[0].rained_on = self.pitching[1].rained_on = True
            if made:
                self._outs += made
                work.outs += made
                if self._outs == 3:  # the end of an inning costs a point
                    work.spent, work.on_base = work.spent + 1, ()
                    self._fielding, self._outs = 1 - side, 0
                if work.outs // 3 > len(work.spent_by_inning):
                    work.spent_by_inning.append(work.spent)
        self._read = len(history)


_latest: Ledger | None = None


def outing(state: State, table: Table) -> Outing:
    """That of the man now pitching."""
    global _latest
    ledger = _latest
    if ledger is None or ledger.table is not table:
        ledger = _latest = Ledger(table, state.setup)
    ledger.catch_up(table.history)
    return ledger.pitching[state.fielding]
