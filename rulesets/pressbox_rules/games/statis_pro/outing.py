"""Each pitcher's work in a game, counted from the facts so that plays which the umpire entered count too."""

import math
import threading
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from pressbox_rules.baseball.facts import BATTER, HIT_BASES, HOME, Adjustment, Event, Fact, Play, Substitution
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
    on_base: set[int] = field(default_factory=set)  # the bases of runners that he put on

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

    def face(self, play: Play, ends_inning: bool) -> None:
        his, arrived = self.on_base, []
        for move in play.moves:
            if move.start == BATTER:
                # A batter left on the way to first by the third out never got there.
                reached = not (move.out or ends_inning) or play.event in HIT_BASES
                if not reached or play.event in FIELDERS_FAULT:
                    continue
                self.spent += 1
            elif move.start in his:
                his.remove(move.start)
            else:
                continue
            if move.out:
                continue
            if move.end == HOME:
                self.spent += not (move.errors or Event.ERROR in (move.cause, play.event))
            else:
                arrived.append(move.end)
        his.update(arrived)

    def retire(self, outs: int, ends_inning: bool) -> None:
        self.outs += outs
        if ends_inning:
            self.spent += 1
            self.on_base = set()
        if self.outs // 3 > len(self.spent_by_inning):
            self.spent_by_inning.append(self.spent)


class Ledger:
    """Both teams' outings as far as `facts`. Sides are 0 and 1."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.facts: list[Fact] = []
        self._outings: defaultdict[tuple[int, str], Outing] = defaultdict(Outing)
        self._pitchers = [team.lineup.pitcher for team in setup.teams]
        self._starters: dict[int, str] = {}  # whoever was pitching for a side's first play
        self._fielding, self._outs = int(not setup.home_bats_first), 0

    def of(self, side: int, pitcher: str) -> Outing:
        work = self._outings[side, pitcher]
        work.relief = self._starters.get(side, pitcher) != pitcher
        return work

    def enter(self, fact: Fact) -> None:
        self.facts.append(fact)
        side = self._fielding
        work = self._outings[side, self._pitchers[side]]
        if isinstance(fact, Play):
            made = fact.outs
            work.face(fact, self._outs + made == 3)
            self._starters.setdefault(side, self._pitchers[side])
        elif isinstance(fact, Adjustment):
            made = fact.outs - self._outs
            occupied = [base for base, runner in enumerate(fact.runners, 1) if runner]
            work.on_base = set(occupied[: len(work.on_base)])
        else:
            if isinstance(fact, Substitution) and fact.position is Position.PITCHER:
                self._pitchers[fact.side] = fact.player
            return
        if made:
            self._outs += made
            work.retire(made, self._outs == 3)
            if self._outs == 3:
                self._fielding, self._outs = 1 - side, 0


_last = threading.local()


def outing(state: State, history: Sequence[Fact]) -> Outing:
    """That of the man now pitching. The last count is carried on, if this history begins as that one did."""
    ledger: Ledger | None = getattr(_last, "ledger", None)
    facts = history if isinstance(history, list) else list(history)
    if ledger is None or ledger.setup is not state.setup or facts[: len(ledger.facts)] != ledger.facts:
        ledger = _last.ledger = Ledger(state.setup)
    for fact in facts[len(ledger.facts) :]:
        ledger.enter(fact)
    return ledger.of(side := state.fielding, state.dugouts[side].pitcher)
