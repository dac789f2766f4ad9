"""The outs that several charts share, with the fielders who make them."""

from functools import cache

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import FIRST, SECOND, Ball, Event, Move, Play
from pressbox_rules.baseball.plays import BATTER_OUT, advances, force_out
from pressbox_rules.baseball.running import fielded, throw
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import OUTFIELD, Position


def hit_to(state: State, bases: int, by: Position, runners_take: int | None = None, note: str = "") -> Play:
    return running.hit_to(plays.hit(state, bases, runners_take), by, note)


@cache
def groundout(by: Position, *then: Move) -> Play:
    return fielded(plays.batter_out(Ball.GROUND, *then), by, throw(by, FIRST))


@cache
def catch(by: Position, *then: Move) -> Play:
    """A fly to the outfield, or a pop."""
    return fielded(plays.batter_out(Ball.FLY if by in OUTFIELD else Ball.POP, *then), by, (by,))


@cache
def catch_and_double_off(by: Position, ball: Ball, *bases: int) -> Play:
    play = plays.batter_out(ball, *(Move(base, base, out=True) for base in bases))
    chains: list[tuple[Position, ...]] = [(by,)]
    for base in bases:
        chains.append(throw(chains[-1][-1], base))
    return fielded(play, by, *chains)


def double_play(state: State, by: Position) -> Play:
    """By way of second, as the other runners move up. With two out the throw goes to first."""
    if state.outs == 2:
        return groundout(by)
    others = advances(base for base in state.occupied if base != FIRST)
    play = Play(Event.OUT, (force_out(FIRST), BATTER_OUT, *others), Ball.GROUND)
    to_second = throw(by, SECOND)
    return fielded(play, by, to_second, throw(to_second[-1], FIRST))


def runner_thrown_out(state: State, by: Position, base: int) -> Play:
    """The runner from that base is out at the next, forced or not. The rest move up."""
    return fielded(running.runner_out(state, base, state.occupied), by, throw(by, base + 1))


def caught_stealing(base: int) -> Play:
    return fielded(running.steal([base], caught=base), Position.UNKNOWN, throw(Position.CATCHER, base + 1))
