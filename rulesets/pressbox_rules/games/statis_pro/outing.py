"""Each pitcher's work in a game, counted from the facts so that plays which the umpire entered count too."""

import math
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from pressbox_rules.baseball.facts import BATTER, HIT_BASES, Adjustment, Event, Fact, Play, Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position, Setup
from pressbox_rules.games.statis_pro import cards
from pressbox_rules.games.statis_pro.cards import Scale

FIELDERS_FAULT = (Event.ERROR, Event.INTERFERENCE)


@dataclass(slots=True)
class Outing:
    """One pitcher's work. `spent` is what has come off his SR or RR."""

    relief: bool = False
    outs: int = 0
    spent: int = 0
    spent_by_inning: list[int] = field(default_factory=list)  # as it stood after each three outs
    on_base: frozenset[int] = frozenset()  # the bases of runners that he put on

    @property
    def endurance(self) -> Scale:
        return cards.RR if self.relief else cards.SR

    @property
    def average(self) -> Scale:
        return cards.INNINGS_IN_RELIEF if self.relief else cards.INNINGS_A_START

    def innings_allowed(self, average: str) -> int:
        return math.ceil(float(average)) + (not self.relief)

    def fall(self, endurance: str | None, average: str | None) -> int:
        """Steps down the PB ladder: one when his endurance ends, and one for each point after."""
        limit = int(endurance) if endurance else self.spent + 1
        innings = self.spent_by_inning
        if average and innings and (allowed := self.innings_allowed(average)) <= len(innings):
            limit = min(limit, innings[allowed - 1])
        return self.spent - limit + 1 if self.spent >= limit else 0

    def retire(self, outs: int, ends_inning: bool) -> None:
        self.outs += outs
        if ends_inning:
            self.spent += 1
            self.on_base = frozenset()
        if self.outs // 3 > len(self.spent_by_inning):
            self.spent_by_inning.append(self.spent)


@lru_cache(4096)
def _faced(play: Play, his: frozenset[int], outs: int) -> tuple[int, frozenset[int], int]:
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
    return spent, frozenset(on_base), made


class Ledger:
    """Both teams' outings as far as `facts`. Sides are 0 and 1."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.facts: list[Fact] = []
        self._outings: dict[tuple[int, str], Outing] = {}
        self._starters: dict[int, Outing] = {}  # whoever was pitching for a side's first play
        self.pitching = [self._of(side, team.lineup.pitcher) for side, team in enumerate(setup.teams)]
        self._fielding, self._outs = int(not setup.home_bats_first), 0

    def _of(self, side: int, pitcher: str) -> Outing:
        work = self._outings.setdefault((side, pitcher), Outing())
        work.relief = self._starters.get(side, work) is not work
        return work

    def enter(self, fact: Fact) -> None:
        work = self.pitching[side := self._fielding]
        if type(fact) is Play:
            spent, work.on_base, made = _faced(fact, work.on_base, self._outs)
            work.spent += spent
            if side not in self._starters:
                self._starters[side] = work
        elif type(fact) is Adjustment:
            made = fact.outs - self._outs
            occupied = [base for base, runner in enumerate(fact.runners, 1) if runner]
            work.on_base = frozenset(occupied[: len(work.on_base)])
        else:
            if type(fact) is Substitution and fact.position is Position.PITCHER:
                self.pitching[fact.side] = self._of(fact.side, fact.player)
            return
        if made:
            self._outs += made
            work.retire(made, self._outs == 3)
            if self._outs == 3:
                self._fielding, self._outs = 1 - side, 0


class Last(threading.local):
    ledger: Ledger | None = None


_last = Last()


def outing(state: State, history: Sequence[Fact]) -> Outing:
    """That of the man now pitching. The last count is carried on, if this history begins as that one did."""
    ledger, facts = _last.ledger, history if type(history) is list else list(history)
    if ledger:
        new = facts[len(ledger.facts) :]
        ledger.facts += new
    if not ledger or ledger.setup is not state.setup or ledger.facts != facts:
        ledger = _last.ledger = Ledger(state.setup)
        new = ledger.facts = list(facts)
    for fact in new:
        ledger.enter(fact)
    return ledger.pitching[state.fielding]
