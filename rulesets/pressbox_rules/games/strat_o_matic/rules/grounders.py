"""Groundballs A, B and C, with the infield back or in."""

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import FIRST, HOME, THIRD, Ball, Event, Move, Play
from pressbox_rules.baseball.running import fielded
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.strat_o_matic.rules.cell_text import Result
from pressbox_rules.table.table import Table

MIDDLE = (Position.SECOND_BASE, Position.SHORTSTOP)


def turns_on_the_fielder(state: State, result: Result, infield_in: bool) -> bool:
    """The run from third scores only if the ball goes to second or short."""
    alone = THIRD in state.occupied and FIRST not in state.occupied
    return alone and state.outs < 2 and not infield_in and result.word in ("groundball A", "groundball B")


def groundball(state: State, table: Table, result: Result, infield_in: bool) -> Play:
    letter, by, on = result.letter, result.fielder, state.occupied
    if infield_in and state.outs < 2:
        table.why.append("Infield in with a runner on third (house)")
        return _drawn_in(state, letter, by)
    if letter == "C":
        return _at_first(by, *plays.advances(on))
    if FIRST in on and (letter == "B" or state.outs < 2):
        return _force(state, FIRST, by, and_first=letter == "A")
    if turns_on_the_fielder(state, result, infield_in) and by in MIDDLE:
        table.why.append("Infield back: a grounder up the middle scores him (house)")
        return _at_first(by, Move(THIRD, HOME))
    return _at_first(by)


def _drawn_in(state: State, letter: str, by: Position) -> Play:
    if state.is_forced(THIRD):
        return _force(state, THIRD, by, and_first=letter == "A")
    if letter == "B":
        moves = (Move(THIRD, HOME, out=True), *plays.advances(state.occupied[1:]), plays.BATTER_SAFE)
        return _named(Play(Event.FIELDERS_CHOICE, moves, Ball.GROUND), by, (by, Position.CATCHER))
    return _at_first(by, *plays.advances(plays.forced(state)))


def _at_first(by: Position, *then: Move) -> Play:
    return _named(plays.batter_out(Ball.GROUND, *then), by, (by, Position.FIRST_BASE))


def _force(state: State, base: int, by: Position, and_first: bool) -> Play:
    others = plays.advances(other for other in state.occupied if other != base)
    batter = plays.BATTER_OUT if and_first else plays.BATTER_SAFE
    left_side = by in (Position.THIRD_BASE, Position.SHORTSTOP)
    pivot = Position.CATCHER if base == THIRD else Position.SECOND_BASE if left_side else Position.SHORTSTOP
    play = Play(Event.OUT, (plays.force_out(base), batter, *others), Ball.GROUND)
    return _named(play, by, (by, pivot), (pivot, Position.FIRST_BASE))


def _named(play: Play, by: Position, *outs: tuple[Position, Position]) -> Play:
    """A fielder who would throw to himself makes the out alone."""
    return fielded(play, by, *(dict.fromkeys(throw) for throw in outs)) if by else play
