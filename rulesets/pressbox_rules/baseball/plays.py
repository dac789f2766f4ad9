"""The ordinary plays that rulesets build on, and the rules of baseball that finish any play."""

from collections.abc import Iterable
from functools import cache, lru_cache

from msgspec.structs import replace

from pressbox_rules.baseball.facts import (
    BATTER,
    FIRST,
    FREE_PASSES,
    HIT_BASES,
    HOME,
    PLATE_APPEARANCES,
    REMEMBERED_PLAYS,
    THIRD,
    Ball,
    Event,
    Move,
    Play,
)
from pressbox_rules.baseball.state import State, occupied_bases

BATTER_OUT = Move(BATTER, FIRST, out=True)
BATTER_SAFE = Move(BATTER, FIRST)
HITS = {bases: event for event, bases in HIT_BASES.items()}


def advances(bases: Iterable[int], by: int = 1) -> tuple[Move, ...]:
    return tuple(Move(base, min(base + by, HOME)) for base in bases)


def forced(state: State) -> tuple[int, ...]:
    """The bases of the runners who must run when the batter does, lead runner first."""
    return occupied_bases(state.bases.partition("-")[0])


def force_out(base: int) -> Move:
    """The runner who started on `base` is forced at the next one."""
    return Move(base, base + 1, out=True, force=True)


def hit(state: State, bases: int, runners_take: int | None = None) -> Play:
    return _hit(state.occupied, bases, runners_take or bases)


@cache
def _hit(occupied: tuple[int, ...], bases: int, runners_take: int) -> Play:
    return Play(HITS[bases], (*advances(occupied, runners_take), Move(BATTER, bases)))


def free_pass(state: State, event: Event = Event.WALK) -> Play:
    return _free_pass(forced(state), event)


@cache
def _free_pass(runners: tuple[int, ...], event: Event) -> Play:
    return Play(event, (*advances(runners), BATTER_SAFE))


@cache
def strikeout() -> Play:
    return Play(Event.STRIKEOUT, (BATTER_OUT,))


@lru_cache(REMEMBERED_PLAYS)
def batter_out(ball: Ball, *then: Move) -> Play:
    """The batter is retired first. A run that scores on a fly makes it a sacrifice (rule 9.08(d))."""
    sacrifice = ball is Ball.FLY and any(move.scores for move in then)
    return Play(Event.OUT, (BATTER_OUT, *then), ball, sacrifice=sacrifice)


def lineout_and_more(state: State) -> Play:
    """A line drive that doubles off as many runners as the inning has outs left."""
    caught = state.occupied[::-1][: 2 - state.outs]
    return batter_out(Ball.LINE, *(Move(base, base, out=True) for base in caught))


def settle(state: State, play: Play) -> Play:
    """Stop the play at the third out or the winning run, and credit the runs batted in."""
    return _settled(play, state.bases, state.outs, state.runs_to_win if play.runs else None)


@lru_cache(REMEMBERED_PLAYS)
def _settled(play: Play, bases: str, outs: int, runs_to_win: int | None) -> Play:
    occupied = occupied_bases(bases)
    play = _stop_at_winning_run(occupied, runs_to_win, _stop_at_third_out(outs, play))
    moves = tuple(replace(move, rbi=_batted_in(occupied, outs, play, move)) for move in play.moves)
    # With two out, no run on a fly, or a runner thrown out on a bunt, nothing was sacrificed (rule 9.08).
    runners = [move for move in moves if move.start != BATTER]
    cut_down = any(move.out and move.end <= move.start + 1 for move in runners)
    moved_up = any(move.end > move.start for move in runners)
    worked = moved_up and not cut_down if play.bunt else play.runs > 0
    return _first_of_its_kind(replace(play, moves=moves, sacrifice=play.sacrifice and outs < 2 and worked))


@lru_cache(REMEMBERED_PLAYS)
def _first_of_its_kind(play: Play) -> Play:
    """Equal plays become one object, which the other caches then find without comparing its moves."""
    return play


def _stop_at_third_out(outs_before: int, play: Play) -> Play:
    """Rule 5.08(a): no run scores after the third out, nor at all if it is a force or the batter at first."""
    outs = [index for index, move in enumerate(play.moves) if move.out]
    if outs_before + len(outs) < 3:
        return play
    last = outs[2 - outs_before]
    third_out = play.moves[last]
    before = play.moves[: last + 1]
    if _is_forced_out(third_out):
        before = tuple(move for move in before if not move.scores)
    after = tuple(_stranded(play, move) for move in play.moves[last + 1 :] if move.start == BATTER)
    return replace(play, moves=before + after)


def _stranded(play: Play, move: Move) -> Move:
    """The batter's move, when the inning ended before it did."""
    return Move(BATTER, min(HIT_BASES.get(play.event, FIRST), THIRD), errors=move.errors)


def _stop_at_winning_run(occupied: tuple[int, ...], needed: int | None, play: Play) -> Play:
    """Rule 9.06(f): short of a home run, a game-ending hit goes only as far as the winning run did."""
    if needed is None or play.runs < needed or play.event is Event.HOME_RUN:
        return play
    winner = sorted((move for move in play.moves if move.scores), key=lambda move: -move.start)[needed - 1]
    gained, won_at = HOME - winner.start, play.moves.index(winner)
    moves = {move.start: move for move in play.moves}
    ends = {}  # of those behind him who are left on base, the batter first
    for start in sorted(base for base in {*moves, *occupied} if base < winner.start):
        move = moves.get(start, Move(start, start))
        tagged_too_late = move.out and play.moves.index(move) > won_at and not _is_forced_out(move)
        if tagged_too_late or not move.out:
            reached = move.end - 1 if move.out else move.end
            ends[start] = max(min(reached, start + gained, THIRD), start, FIRST)
    for start, end in _in_single_file(ends).items():
        move = moves.get(start, Move(start, start))
        if move.out or end != move.end:
            # Whatever took him further came after the game was won, unless it was what won it.
            errors = move.errors if winner.cause is Event.ERROR or play.event is Event.ERROR else ()
            moves[start] = Move(start, end, cause=move.cause, errors=errors)
    event = HITS[min(HIT_BASES[play.event], gained)] if play.event in HIT_BASES else play.event
    kept = tuple(move for move in moves.values() if move.out or move.errors or move.end > move.start)
    return replace(play, event=event, moves=kept)


def _is_forced_out(move: Move) -> bool:
    """The batter counts as forced until he has reached first."""
    return move.force or (move.start == BATTER and move.end == FIRST)


def _in_single_file(ends: dict[int, int]) -> dict[int, int]:
    """Each on a base of his own, in order, and short of home."""
    spaced, behind = {}, BATTER
    for ahead, (start, end) in zip(range(len(ends) - 1, -1, -1), ends.items(), strict=True):
        behind = spaced[start] = max(min(end, THIRD - ahead), behind + 1)
    return spaced


def batted_in(state: State, play: Play, move: Move) -> bool:
    return _batted_in(state.occupied, state.outs, play, move)


def _batted_in(occupied: tuple[int, ...], outs: int, play: Play, move: Move) -> bool:
    """Rule 9.04."""
    if not move.scores or move.cause or move.errors or play.event not in PLATE_APPEARANCES:
        return False
    if play.event in FREE_PASSES:
        return move.start == THIRD and len(occupied) == 3
    if play.event is Event.ERROR:
        would_hold = play.ball in (Ball.POP, Ball.LINE) and not play.sacrifice
        return move.start == THIRD and outs < 2 and not would_hold
    grounded_into_two = play.ball is Ball.GROUND and play.outs > 1 and any(one.force for one in play.moves)
    return play.event is not Event.STRIKEOUT and not grounded_into_two
