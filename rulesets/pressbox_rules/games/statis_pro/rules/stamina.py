"""Pitcher's Stamina and Rest: SR and RR, the limit on innings, and the PB as it falls."""

import math

from msgspec import Struct

from pressbox_rules.baseball.advance import Moment
from pressbox_rules.baseball.facts import BATTER, HIT_BASES, Adjustment, Event, Mark, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position, Side
from pressbox_rules.games.statis_pro.rules import cards
from pressbox_rules.games.statis_pro.rules.cards import PB_LADDER, Scale
from pressbox_rules.games.statis_pro.rules.ratings import Rating, of_pitcher
from pressbox_rules.table.cards import Origin
from pressbox_rules.table.table import Table

FIELDERS_FAULT = (Event.ERROR, Event.INTERFERENCE)
LONGEST_NAME = 16  # that fits beside the field


class Role(Struct, frozen=True):
    """The two ratings that limit a starter or a reliever, and the innings he may go beyond his average."""

    endurance: Scale
    average: Scale
    spare_innings: int

    def innings_allowed(self, average: str) -> int:
        return math.ceil(float(average)) + self.spare_innings


STARTER = Role(cards.SR, cards.INNINGS_A_START, spare_innings=1)
RELIEVER = Role(cards.RR, cards.INNINGS_IN_RELIEF, spare_innings=0)


class Workload(Struct, frozen=True):
    """What a stint has taken out of a pitcher."""

    role: Role
    outs: int = 0
    spent: int = 0  # the points that have come off his SR or RR
    spent_by_inning: tuple[int, ...] = ()  # as it stood after each three outs
    on_base: tuple[int, ...] = ()  # the bases of the runners that he put on

    def fatigue(self, endurance: str | None, average: str | None) -> int:
        """Steps down the PB ladder: one at the end of his endurance or innings, and one a point after."""
        limit = int(endurance) if endurance else self.spent + 1
        if average:
            allowed = self.role.innings_allowed(average)
            if allowed <= len(self.spent_by_inning):
                limit = min(limit, self.spent_by_inning[allowed - 1])
        return max(self.spent - limit + 1, 0)


def workload(state: State, table: Table) -> Workload:
    """That of the man now pitching."""
    stint = table.stint(state)
    return stint.tally(_add, Workload(STARTER if stint.started else RELIEVER))


def _add(work: Workload, moment: Moment) -> Workload:
    fact, outs_before, outs_made = moment.fact, moment.before.outs, moment.outs
    points, on_base, by_inning = 0, work.on_base, work.spent_by_inning
    if isinstance(fact, Play):
        points, on_base = _cost(fact, on_base, outs_before)
    elif isinstance(fact, Adjustment):  # of the runners that the umpire placed, the hindmost are his
        on_base = tuple(sorted(moment.after.occupied)[: len(on_base)])
    if outs_made and outs_before + outs_made == 3:  # the end of an inning costs a point
        points, on_base = points + 1, ()
    outs, spent = work.outs + outs_made, work.spent + points
    if outs // 3 > len(by_inning):
        by_inning += (spent,)
    return Workload(work.role, outs, spent, by_inning, on_base)


def _cost(play: Play, his_runners: tuple[int, ...], outs: int) -> tuple[int, tuple[int, ...]]:
    """A point for each man he puts on and each of them who scores, errors aside, and where his men end up."""
    points, on_base = 0, [base for base in his_runners if not play.move_from(base)]
    for move in play.moves:
        if move.start == BATTER:
            # A batter left on the way to first by the third out never got there.
            reached = play.event in HIT_BASES or not (move.out or outs + play.outs == 3)
            if not reached or play.event in FIELDERS_FAULT:
                continue
            points += 1
        elif move.start not in his_runners:
            continue
        if not move.scores:
            if not move.out:
                on_base.append(move.end)
        elif not move.errors and Event.ERROR not in (move.cause, play.event):
            points += 1
    return points, tuple(on_base)


def rain_delay(state: State, steps: int) -> list[Mark]:
    """Z 21 to 26: both men now pitching drop down the ladder for the rest of the game."""
    return [Mark(_rain_key(state, side), str(_rain(state, side) + steps)) for side in Side]


def _rain_key(state: State, side: Side) -> str:
    return f"rain {int(side)} {state.dugouts[side].pitcher}"


def _rain(state: State, side: Side) -> int:
    return int(state.marks.get(_rain_key(state, side), 0))


def _lowered(pb: str, steps: int) -> str | None:
    rung = PB_LADDER.index(pb) + steps
    return PB_LADDER[rung] if rung < len(PB_LADDER) else None


def _has_no_pb(state: State, pb: Rating) -> bool:
    """A fielder on the mound has none. A starter's printed card is asked about, but a house card is whole."""
    if pb.known is not None or Position.PITCHER in pb.player.positions:
        return False
    started = pb.player.id == state.team(pb.side).lineup.pitcher
    return not started or pb.table.card(pb.side, pb.player).origin is Origin.HOUSE


def _limits(state: State, table: Table, role: Role) -> tuple[Rating, Rating]:
    return of_pitcher(state, table, role.endurance), of_pitcher(state, table, role.average)


def current_pb(state: State, table: Table) -> str | None:
    """None is past the foot of the ladder: every roll is on the batter's card."""
    rating = of_pitcher(state, table, cards.PB)
    if _has_no_pb(state, rating):
        table.why.append(f"{state.pitcher.surname} is no pitcher, so he has no PB (house)")
        return None
    pb, work = rating.read(), workload(state, table)
    endurance, average = _limits(state, table, work.role)
    # Neither limit is asked for until he could have reached it.
    may_be_out_of_innings = work.outs // 3 > work.role.spare_innings
    tired = work.fatigue(
        endurance.ask() if work.spent else endurance.known, average.ask() if may_be_out_of_innings else None
    )
    rain = _rain(state, state.fielding)
    lowered = _lowered(pb, tired + rain)
    if tired or rain:
        causes = " and ".join(cause for cause, steps in (("fatigue", tired), ("rain", rain)) if steps)
        table.why.append(f"Down {tired + rain} for {causes}: PB {lowered or 'gone'} (rulebook)")
    return lowered


def assumed_pb(state: State, table: Table) -> str | None:
    """As `current_pb`, but with no question put: a rating that is missing counts as average."""
    rating = of_pitcher(state, table, cards.PB)
    if _has_no_pb(state, rating):
        return None
    work = workload(state, table)
    endurance, average = _limits(state, table, work.role)
    tired = work.fatigue(endurance.assumed, average.assumed)
    return _lowered(rating.assumed, tired + _rain(state, state.fielding))


def notes(state: State, table: Table) -> list[str]:
    """The pitcher's PB, what he has left, and why the PB has fallen."""
    pb, name = of_pitcher(state, table, cards.PB), state.pitcher.surname[:LONGEST_NAME]
    if _has_no_pb(state, pb):
        return [f"{name}: no PB"]
    work = workload(state, table)
    endurance, average = (limit.known for limit in _limits(state, table, work.role))
    tired, rain = work.fatigue(endurance, average), _rain(state, state.fielding)
    lines = [f"{name}: PB {_lowered(pb.known, tired + rain) or 'gone'}"] if pb.known else []
    points = f"{max(int(endurance) - work.spent, 0)} of {endurance}" if endurance else f"used {work.spent}"
    allowed = f" of {work.role.innings_allowed(average)}" if average else ""
    lines.append(f"{work.role.endurance.name} {points}, innings {work.outs // 3}.{work.outs % 3}{allowed}")
    if tired or rain:
        falls = ", ".join(f"{cause} -{steps}" for cause, steps in (("Tired", tired), ("Rain", rain)) if steps)
        lines.append(f"{falls} on his PB")
    return lines
