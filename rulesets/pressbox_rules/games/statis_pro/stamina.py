"""Pitcher's Stamina and Rest: SR and RR, the limit on innings, and the PB as it falls."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from pressbox_rules.baseball.facts import (
    BATTER,
    HIT_BASES,
    HOME,
    Adjustment,
    Event,
    Fact,
    Mark,
    Play,
    Substitution,
)
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position, Side
from pressbox_rules.games.statis_pro import cards
from pressbox_rules.games.statis_pro.cards import PB_LADDER, Scale
from pressbox_rules.games.statis_pro.ratings import Rating, of_pitcher
from pressbox_rules.table.table import Table

FIELDERS_FAULT = (Event.ERROR, Event.INTERFERENCE)


@dataclass(slots=True)
class Outing:
    """The work of the man now pitching. `spent` is what has come off his SR or RR."""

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
        limits = [int(endurance)] if endurance else []
        if average:
            limits += self.spent_by_inning[self.innings_allowed(average) - 1 :][:1]
        return max(self.spent - min(limits) + 1, 0) if limits else 0

    def face(self, play: Play, ends_inning: bool) -> None:
        his = self.on_base
        self.on_base = his - {move.start for move in play.moves}
        for move in play.moves:
            if move.start == BATTER:
                # A batter left on the way to first by the third out never got there.
                reached = play.event in HIT_BASES or not (move.out or ends_inning)
                if not reached or play.event in FIELDERS_FAULT:
                    continue
                self.spent += 1
            elif move.start not in his:
                continue
            if move.scores:
                self.spent += not (move.errors or Event.ERROR in (move.cause, play.event))
            elif not move.out and move.end < HOME:
                self.on_base.add(move.end)

    def retire(self, outs: int, ends_inning: bool) -> None:
        self.outs += outs
        if ends_inning:
            self.spent += 1
            self.on_base = set()
        if self.outs // 3 > len(self.spent_by_inning):
            self.spent_by_inning.append(self.spent)


def outing(state: State, history: Sequence[Fact]) -> Outing:
    """Counted from the facts, so that plays which the umpire entered count too."""
    side, pitcher, work = state.fielding, state.defence.pitcher, Outing()
    pitching = state.team(side).lineup.pitcher == pitcher
    in_field, outs = (side is Side.HOME) != state.setup.home_bats_first, 0
    started = False
    for fact in history:
        if isinstance(fact, Play):
            made = fact.outs
            if in_field and pitching:
                work.face(fact, outs + made == 3)
            elif in_field and not started:
                work.relief = True
            started |= in_field
        elif isinstance(fact, Adjustment):
            made = fact.outs - outs
            if in_field and pitching:
                occupied = [base for base, runner in enumerate(fact.runners, 1) if runner]
                work.on_base = set(occupied[: len(work.on_base)])
        else:
            if isinstance(fact, Substitution) and fact.side is side and fact.position is Position.PITCHER:
                pitching = fact.player == pitcher
            continue
        outs += made
        if made and in_field and pitching:
            work.retire(made, outs == 3)
        if outs == 3:
            in_field, outs = not in_field, 0
    return work


def rain_delay(state: State, steps: int) -> list[Mark]:
    """Z 21 to 26: both men now pitching drop down the ladder for the rest of the game."""
    return [Mark(_rain_key(state, side), str(_rain(state, side) + steps)) for side in Side]


def _rain_key(state: State, side: Side) -> str:
    return f"rain {side.value} {state.dugouts[side].pitcher}"


def _rain(state: State, side: Side) -> int:
    return int(state.marks.get(_rain_key(state, side), 0))


def _lowered(pb: str, steps: int) -> str | None:
    rung = PB_LADDER.index(pb) + steps
    return PB_LADDER[rung] if rung < len(PB_LADDER) else None


def _has_no_pb(state: State, pb: Rating) -> bool:
    """A fielder on the mound."""
    starter = state.team(pb.side).lineup.pitcher
    return pb.known is None and Position.PITCHER not in pb.player.positions and pb.player.id != starter


def current_pb(state: State, table: Table) -> str | None:
    """None is past the foot of the ladder: every roll is on the batter's card."""
    rating, name = of_pitcher(state, table, cards.PB), state.pitcher.surname
    if _has_no_pb(state, rating):
        table.why.append(f"{name} is no pitcher, so he has no PB (house)")
        return None
    pb, work = rating.read(), outing(state, table.history)
    endurance, average = (of_pitcher(state, table, scale) for scale in (work.endurance, work.average))
    tired = work.fall(
        endurance.ask().text if work.spent else endurance.known,
        average.ask().text if work.outs >= 3 * work.innings_allowed("1") else None,
    )
    rain = _rain(state, state.fielding)
    lowered = _lowered(pb, tired + rain)
    if tired or rain:
        causes = " and ".join(cause for cause, steps in (("fatigue", tired), ("rain", rain)) if steps)
        table.why.append(f"Down {tired + rain} for {causes}: PB {lowered or 'gone'} (rulebook)")
    return lowered


def notes(state: State, table: Table) -> list[str]:
    rating, name = of_pitcher(state, table, cards.PB), state.pitcher.surname[:16]
    if _has_no_pb(state, rating):
        return [f"{name}: no PB"]
    work, rain = outing(state, table.history), _rain(state, state.fielding)
    endurance, average = (of_pitcher(state, table, scale).known for scale in (work.endurance, work.average))
    tired = work.fall(endurance, average)
    lines = [f"{name}: PB {_lowered(pb, tired + rain) or 'gone'}"] if (pb := rating.known) else []
    points = f"{max(int(endurance) - work.spent, 0)} of {endurance}" if endurance else f"used {work.spent}"
    allowed = f" of {work.innings_allowed(average)}" if average else ""
    lines.append(f"{work.endurance.name} {points}, innings {work.outs // 3}.{work.outs % 3}{allowed}")
    falls = [f"{cause} -{steps}" for cause, steps in (("Tired", tired), ("Rain", rain)) if steps]
    return lines + [", ".join(falls) + " on his PB"] * bool(falls)
