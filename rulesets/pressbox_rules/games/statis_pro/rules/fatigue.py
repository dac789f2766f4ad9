"""Pitcher's Stamina and Rest: SR and RR, the limit on innings, and the PB as it falls."""

import math
from functools import lru_cache

from msgspec import Struct

from pressbox_rules.baseball.advance import Moment
from pressbox_rules.baseball.facts import BATTER, HIT_BASES, REMEMBERED_PLAYS, Adjustment, Event, Mark, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position, Side
from pressbox_rules.games.statis_pro.rules import cards
from pressbox_rules.games.statis_pro.rules.cards import PB_LADDER, Scale
from pressbox_rules.games.statis_pro.rules.ratings import assumed, of_pitcher
from pressbox_rules.table.cards import Card, Origin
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


class Workload(Struct, frozen=True):
    """What a stint has taken out of a pitcher."""

    role: Role
    outs: int = 0
    spent: int = 0  # the points that have come off his SR or RR
    spent_by_inning: tuple[int, ...] = ()  # as it stood after each three outs
    on_base: tuple[int, ...] = ()  # the bases of the runners that he put on

    def fatigue(self, endurance: str | None, average: str | None) -> int:
        """Steps down the PB ladder: one at the end of his endurance or innings, and one a point after.

        A limit that is not known has not been reached.
        """
        limit = int(endurance) if endurance else self.spent + 1
        if average and len(self.spent_by_inning) > self.role.spare_innings:
            allowed = self.role.innings_allowed(average)
            if allowed <= len(self.spent_by_inning):
                limit = min(limit, self.spent_by_inning[allowed - 1])
        return max(self.spent - limit + 1, 0)


FRESH_STARTER = Workload(Role(cards.SR, cards.INNINGS_A_START, spare_innings=1))
FRESH_RELIEVER = Workload(Role(cards.RR, cards.INNINGS_IN_RELIEF, spare_innings=0))


def workload(state: State, table: Table) -> Workload:
    """That of the man now pitching."""
    stint = table.stint(state)
    return stint.tally(_add, FRESH_STARTER if stint.started else FRESH_RELIEVER)


def _add(work: Workload, moment: Moment) -> Workload:
    fact, outs_before, by_inning = moment.fact, moment.before.outs, work.spent_by_inning
    if isinstance(fact, Play):
        outs_made = fact.outs
        points, on_base = _cost(fact, work.on_base, outs_before)
    elif isinstance(fact, Adjustment):  # of the runners that the umpire placed, the hindmost are his
        outs_made = moment.outs
        points, on_base = 0, tuple(sorted(moment.after.occupied)[: len(work.on_base)])
    else:
        return work
    if outs_made and outs_before + outs_made == 3:  # the end of an inning costs a point
        points, on_base = points + 1, ()
    outs, spent = work.outs + outs_made, work.spent + points
    if outs // 3 > len(by_inning):
        by_inning += (spent,)
    return Workload(work.role, outs, spent, by_inning, on_base)


@lru_cache(REMEMBERED_PLAYS)
def _cost(play: Play, his_runners: tuple[int, ...], outs: int) -> tuple[int, tuple[int, ...]]:
    """The points that a play costs him, and the bases of his runners after it.

    Each man he puts on costs a point, and another if he scores, unless by an error.
    """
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
        if move.scores and not move.errors and Event.ERROR not in (move.cause, play.event):
            points += 1
        elif not (move.scores or move.out):
            on_base.append(move.end)
    return points, tuple(on_base)


def rain_delay(state: State, steps: int) -> list[Mark]:
    """Z 21 to 26: both men now pitching drop down the ladder for the rest of the game."""
    return [Mark(_rain_key(state, side), str(_rain(state, side) + steps)) for side in Side]


def _rain_key(state: State, side: Side) -> str:
    return f"rain {int(side)} {state.dugouts[side].pitcher}"


def _rain(state: State, side: Side) -> int:
    return int(state.marks.get(_rain_key(state, side), 0)) if state.marks else 0


def _lowered(pb: str, steps: int) -> str | None:
    rung = PB_LADDER.index(pb) + steps
    return PB_LADDER[rung] if rung < len(PB_LADDER) else None


def _has_no_pb(state: State, card: Card) -> bool:
    """A fielder on the mound has none. A starter's printed card is asked about, but a house card is whole."""
    if cards.PB.key in card.cells or Position.PITCHER in state.pitcher.positions:
        return False
    started = state.pitcher.id == state.team(state.fielding).lineup.pitcher
    return not started or card.origin is Origin.HOUSE


def current_pb(state: State, table: Table) -> str | None:
    """None is past the foot of the ladder: every roll is on the batter's card."""
    card = table.card(state.fielding, state.pitcher)
    if _has_no_pb(state, card):
        table.why.append(f"{state.pitcher.surname} is no pitcher, so he has no PB (house)")
        return None
    pb, work = card.cells.get(cards.PB.key), workload(state, table)
    if pb is None or table.explaining:
        pb = of_pitcher(state, table, cards.PB).read()
    role = work.role
    endurance, average = card.cells.get(role.endurance.key), card.cells.get(role.average.key)
    # Neither limit is asked for until he could have reached it.
    if not endurance and work.spent:
        endurance = of_pitcher(state, table, role.endurance).ask()
    if not average and work.outs // 3 > role.spare_innings:
        average = of_pitcher(state, table, role.average).ask()
    tired, rain = work.fatigue(endurance, average), _rain(state, state.fielding)
    if not (tired or rain):
        return pb
    lowered = _lowered(pb, tired + rain)
    if table.explaining:
        causes = " and ".join(cause for cause, steps in (("fatigue", tired), ("rain", rain)) if steps)
        table.why.append(f"Down {tired + rain} for {causes}: PB {lowered or 'gone'} (rulebook)")
    return lowered


def assumed_pb(state: State, table: Table) -> str | None:
    """As `current_pb`, but with no question put: a rating that is missing counts as average."""
    card = table.card(state.fielding, state.pitcher)
    if _has_no_pb(state, card):
        return None
    work = workload(state, table)
    tired = work.fatigue(assumed(card, work.role.endurance), assumed(card, work.role.average))
    return _lowered(assumed(card, cards.PB), tired + _rain(state, state.fielding))


def known_pb(state: State, table: Table, printed: str) -> str | None:
    """As `current_pb`, but with no question put: a limit that is not known has not been reached."""
    cells, work = table.card(state.fielding, state.pitcher).cells, workload(state, table)
    tired = work.fatigue(cells.get(work.role.endurance.key), cells.get(work.role.average.key))
    return _lowered(printed, tired + _rain(state, state.fielding))


def notes(state: State, table: Table) -> list[str]:
    """The pitcher's PB, what he has left, and why the PB has fallen."""
    name, card = state.pitcher.surname[:LONGEST_NAME], table.card(state.fielding, state.pitcher)
    if _has_no_pb(state, card):
        return [f"{name}: no PB"]
    work, pb = workload(state, table), card.cells.get(cards.PB.key)
    endurance, average = card.cells.get(work.role.endurance.key), card.cells.get(work.role.average.key)
    tired, rain = work.fatigue(endurance, average), _rain(state, state.fielding)
    lines = [f"{name}: PB {_lowered(pb, tired + rain) or 'gone'}"] if pb else []
    points = f"{max(int(endurance) - work.spent, 0)} of {endurance}" if endurance else f"used {work.spent}"
    allowed = f" of {work.role.innings_allowed(average)}" if average else ""
    lines.append(f"{work.role.endurance.name} {points}, innings {work.outs // 3}.{work.outs % 3}{allowed}")
    if tired or rain:
        falls = ", ".join(f"{cause} -{steps}" for cause, steps in (("Tired", tired), ("Rain", rain)) if steps)
        lines.append(f"{falls} on his PB")
    return lines
