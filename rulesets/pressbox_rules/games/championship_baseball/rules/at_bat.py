"""One turn at the plate: the calls, the roll, and what each action on the key does."""

from functools import cache
from typing import assert_never

from msgspec.structs import replace

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import FIRST, Ball, Event, Fact, Move, Play
from pressbox_rules.baseball.running import throw
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.championship_baseball.rules import baserunning, markers
from pressbox_rules.games.championship_baseball.rules.actions import Action, Kind
from pressbox_rules.games.championship_baseball.rules.cards import D6, action_for
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import walk_call


def play(state: State, table: Table) -> list[Fact]:
    steals = baserunning.steals(state, table) if state.occupied else []
    calls = [baserunning.steal_call(state, steals)] if steals else []
    match table.call(*calls, walk_call(state)):
        case "steal":
            return [baserunning.steal(state, table, steals)]
        case "walk":
            return [plays.free_pass(state, Event.INTENTIONAL_WALK)]
    dice = table.roll(f"{state.batter.surname} at bat", (D6,), (D6,))
    return [_play_for(state, table, action_for(table, state.batting, state.batter, dice))]


def _play_for(state: State, table: Table, action: Action) -> Play:
    match action.kind:
        case Kind.OUT:
            return _out(state, table, action)
        case Kind.POSSIBLE_HIT:
            return _retired(action) if markers.is_caught(state, table, action) else _hit(state, table, action)
        case Kind.GUARANTEED_HIT:
            return _hit(state, table, action)
        case Kind.STRIKEOUT:
            return plays.strikeout()
        case Kind.WALK:
            return plays.free_pass(state)
        case Kind.HIT_BY_PITCH:
            return plays.free_pass(state, Event.HIT_BY_PITCH)
        case Kind.SACRIFICE_OR_WALK:
            return _sacrifice_or_walk(state, table, action)
    assert_never(action.kind)


def _hit(state: State, table: Table, action: Action) -> Play:
    """Runners go as far as the batter does, or two bases on RA2 ("Moving 'Round the Bases")."""
    hit = plays.hit(state, action.bases, runners_take=action.advance)
    return baserunning.stretch(state, table, _with_ball_and_fielder(hit, action))


@cache
def _with_ball_and_fielder(hit: Play, action: Action) -> Play:
    return replace(hit, ball=action.ball, fielder=action.fielder)


def _out(state: State, table: Table, action: Action) -> Play:
    """What cannot happen is passed over ("Impossible plays"), which leaves a plain out."""
    if state.outs == 2 or not state.occupied:
        return _retired(action)
    if action.double_play:
        return _double_play(state, action)
    if action.advance:
        return _retired(action, state.occupied)
    if action.ball is Ball.FLY:
        return baserunning.tag_up(state, table, _retired(action))
    return _retired(action)


@cache
def _retired(action: Action, moving_up: tuple[int, ...] = ()) -> Play:
    assert action.ball
    out = plays.batter_out(action.ball, *plays.advances(moving_up))
    if action.fielder >= Position.LEFT_FIELD and out.runs:  # a liner or a foul counts too (rule 9.08(d))
        out = replace(out, sacrifice=True)
    if action.foul:
        out = replace(out, note="The catch is in foul ground.")
    if action.ball is Ball.GROUND:
        return running.fielded(out, action.fielder, throw(action.fielder, FIRST))
    return running.fielded(out, action.fielder, (action.fielder,) if action.fielder else ())


def _double_play(state: State, action: Action) -> Play:
    """The runner nearest first is out, forced or not, and the rest move up ("Double Play").

    Their moves come last, so that none scores when the play ends the inning.
    """
    *others, trailing = state.occupied
    if action.ball is Ball.LINE:
        doubled_off = Move(trailing, trailing, out=True, fielders=throw(action.fielder, trailing))
        catch = _retired(action)
        return replace(catch, moves=(*catch.moves, doubled_off, *plays.advances(others)))
    runner = Move(trailing, trailing + 1, out=True, force=trailing == FIRST)
    first_out = throw(action.fielder, runner.end)
    relay = throw(first_out[-1], FIRST) if first_out else ()
    both = Play(Event.OUT, (runner, plays.BATTER_OUT, *plays.advances(others)), Ball.GROUND)
    return running.fielded(both, action.fielder, first_out, relay)


def _sacrifice_or_walk(state: State, table: Table, action: Action) -> Play:
    """The situation decides, not the manager ("Sacrifice Or Walk")."""
    if not state.occupied or state.outs == 2:
        table.why.append(f"{'Two out' if state.occupied else 'Nobody on'}: the walk (rulebook)")
        return plays.free_pass(state)
    table.why.append("A runner on, under two out: the sacrifice (rulebook)")
    if action.ball is Ball.GROUND:
        return running.sacrifice_bunt(state.occupied)
    return _retired(action, state.occupied)
