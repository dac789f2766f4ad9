"""Plays on the bases, and changes to a play that rulesets share: extra bases, errors, fielders."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from msgspec.structs import replace

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import (
    BATTER,
    HOME,
    REMEMBERED_PLAYS,
    SECOND,
    THIRD,
    Ball,
    Event,
    Misplay,
    Move,
    Play,
)
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position

# Who takes a throw at first, second, third and home. The second baseman takes those from the left side.
COVERS = {1: Position.FIRST_BASE, 2: Position.SHORTSTOP, 3: Position.THIRD_BASE, 4: Position.CATCHER}
LEFT_SIDE = (Position.THIRD_BASE, Position.SHORTSTOP, Position.LEFT_FIELD)


def steal(runners: Iterable[int], caught: int | None = None) -> Play:
    """The runners on these bases go. When one is caught the others move up, but steal nothing (9.07(d))."""
    return _steal(tuple(runners), caught)


@cache
def _steal(runners: tuple[int, ...], caught: int | None) -> Play:
    if caught is None:
        return Play(Event.STOLEN_BASE, plays.advances(runners))
    others = (Move(base, base + 1, cause=Event.OTHER_ADVANCE) for base in runners if base != caught)
    return Play(Event.CAUGHT_STEALING, (Move(caught, caught + 1, out=True), *others))


def pickoff(base: int) -> Play:
    return Play(Event.PICKOFF, (Move(base, base, out=True),))


def all_move_up(state: State, event: Event, bases: int = 1) -> Play:
    """A wild pitch, a passed ball or a balk."""
    return Play(event, plays.advances(state.occupied, bases))


def sacrifice_bunt(runners: Iterable[int]) -> Play:
    return replace(plays.batter_out(Ball.GROUND, *plays.advances(runners)), bunt=True, sacrifice=True)


def runner_out(state: State, base: int, going: Iterable[int]) -> Play:
    """A grounder gets the runner from that base, forced or not. The batter and the others going are safe."""
    forced, others = state.is_forced(base), plays.advances(other for other in going if other != base)
    moves = (Move(base, base + 1, out=True, force=forced), *others, plays.BATTER_SAFE)
    return Play(Event.OUT if forced else Event.FIELDERS_CHOICE, moves, Ball.GROUND)


def reach_on_error(
    state: State,
    bases: int = 1,
    by: Position = Position.UNKNOWN,
    ball: Ball | None = None,
    scores_anyway: bool = True,
) -> Play:
    """The batter and every runner take that many bases.

    `scores_anyway` is whether a man on third would have come in on the out. If so his run is batted in
    (rule 9.04(a)(3)), and a dropped fly is a sacrifice (9.08(d)). If not he owes it to the error.
    """
    moves = (*plays.advances(state.occupied, bases), Move(BATTER, bases))
    if THIRD in state.occupied and not scores_anyway:
        moves = (Move(THIRD, HOME, cause=Event.ERROR), *moves[1:])
    sacrifice = THIRD in state.occupied and scores_anyway and ball is Ball.FLY
    return Play(Event.ERROR, moves, ball, by, sacrifice=sacrifice, errors=(Misplay(by),))


def wins_the_game(state: State, play: Play) -> bool:
    needed = state.runs_to_win
    return needed is not None and play.runs >= needed


def ends_the_half(state: State, play: Play) -> bool:
    """With the third out or the winning run, so that no one can go further."""
    return state.outs + play.outs >= 3 or wins_the_game(state, play)


def standing(state: State, play: Play) -> Mapping[int, int]:
    """Where the play leaves each runner who is still on base, by where he began. Lead runner first."""
    return _standing(state.occupied, play)


@lru_cache(REMEMBERED_PLAYS)
def _standing(occupied: tuple[int, ...], play: Play) -> Mapping[int, int]:
    ends = {base: base for base in occupied} | {move.start: move.end for move in play.moves}
    retired = {move.start for move in play.moves if move.out}
    return {
        start: ends[start]
        for start in sorted(ends, reverse=True)
        if start not in retired and ends[start] < HOME
    }


@lru_cache(REMEMBERED_PLAYS)
def with_extra_base(play: Play, start: int, out: bool = False) -> Play:
    """The runner who began on `start` goes one further. An out comes after the runs already in."""
    move = play.move_from(start) or Move(start, start)
    others = tuple(one for one in play.moves if one.start != start)
    return replace(play, moves=(*others, replace(move, end=min(move.end + 1, HOME), out=out)))


def with_error(
    state: State, play: Play, bases: int = 1, by: Position = Position.UNKNOWN, throwing: bool = False
) -> Play:
    """One error after a hit or a steal moves everyone still on base up. No such run is batted in."""
    moves = {move.start: move for move in play.moves}
    errors: tuple[Misplay, ...] = (Misplay(by, throwing),)
    for start, end in standing(state, play).items():
        move = moves.get(start) or Move(start, start, cause=Event.ERROR)
        cause = move.cause or (Event.ERROR if not errors and play.move_from(BATTER) else None)
        moves[start] = replace(move, end=min(end + bases, HOME), errors=move.errors + errors, cause=cause)
        errors = ()
    return replace(play, moves=tuple(moves.values()), errors=play.errors + errors)


def fielder(state: State, position: Position) -> Player:
    player = state.defence.at(position)
    assert player, "the field is filled before each turn"
    return state.setup.teams[state.fielding].by_id[player]


def throw(by: Position, base: int) -> tuple[Position, ...]:
    """Who handles the ball on the way to an out at that base. No one is named if `by` is unknown."""
    if not by:
        return ()
    cover = Position.SECOND_BASE if base == SECOND and by in LEFT_SIDE else COVERS[base]
    return (by,) if cover is by else (by, cover)


@lru_cache(REMEMBERED_PLAYS)
def hit_to(play: Play, by: Position, note: str = "") -> Play:
    """Name who had the ball first."""
    return replace(play, fielder=by, note=note)


def fielded(play: Play, first: int, *outs: Iterable[int]) -> Play:
    """Name who had the ball first, then each out's fielders: `fielded(play, 6, (6, 4), (4, 3))`."""
    chains = iter(outs)
    moves = (
        replace(move, fielders=tuple(map(Position, next(chains, ())))) if move.out else move
        for move in play.moves
    )
    return replace(play, fielder=Position(first), moves=tuple(moves))
