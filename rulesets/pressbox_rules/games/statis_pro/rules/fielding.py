"""The outs that several charts share, with the fielders who make them."""

from functools import cache

from msgspec.structs import replace

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import FIRST, HOME, SECOND, THIRD, Ball, Event, Move, Play
from pressbox_rules.baseball.plays import BATTER_OUT, BATTER_SAFE, advances, force_out
from pressbox_rules.baseball.running import fielded, steal
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position

OUTFIELD = (Position.LEFT_FIELD, Position.CENTRE_FIELD, Position.RIGHT_FIELD)
COVERS = {FIRST: Position.FIRST_BASE, THIRD: Position.THIRD_BASE, HOME: Position.CATCHER}
FROM_THE_LEFT = (Position.THIRD_BASE, Position.SHORTSTOP, Position.LEFT_FIELD)


def throw(by: Position, base: int) -> tuple[Position, ...]:
    """Who handles the ball on the way to an out at that base."""
    middle = Position.SECOND_BASE if by in FROM_THE_LEFT else Position.SHORTSTOP
    cover = middle if base == SECOND else COVERS[base]
    return (by,) if cover is by else (by, cover)


def hit_to(state: State, bases: int, by: Position, runners_take: int | None = None, note: str = "") -> Play:
    return replace(plays.hit(state, bases, runners_take), fielder=by, note=note)


def wins_the_game(state: State, play: Play) -> bool:
    return state.runs_to_win is not None and play.runs >= state.runs_to_win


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
    play = Play(Event.OUT, (force_out(FIRST), BATTER_OUT, *_others(state, FIRST)), Ball.GROUND)
    to_second = throw(by, SECOND)
    return fielded(play, by, to_second, throw(to_second[-1], FIRST))


def runner_thrown_out(state: State, by: Position, base: int) -> Play:
    """The runner from that base is out at the next, forced or not. The rest move up."""
    forced = state.is_forced(base)
    moves = (Move(base, base + 1, out=True, force=forced), *_others(state, base), BATTER_SAFE)
    play = Play(Event.OUT if forced else Event.FIELDERS_CHOICE, moves, Ball.GROUND)
    return fielded(play, by, throw(by, base + 1))


def caught_stealing(base: int) -> Play:
    return fielded(steal([base], caught=base), Position.UNKNOWN, throw(Position.CATCHER, base + 1))


def _others(state: State, retired: int) -> tuple[Move, ...]:
    return advances(base for base in state.occupied if base != retired)
