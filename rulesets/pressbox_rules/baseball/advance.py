"""Folding facts into the state. It refuses the impossible and judges nothing."""

from collections.abc import Iterable
from typing import assert_never

from msgspec.structs import replace

from pressbox_rules.baseball.facts import (
    BASE_NAMES,
    BATTER,
    HIT_BASES,
    HOME,
    PLATE_APPEARANCES,
    Adjustment,
    Charged,
    Decisions,
    DueUp,
    Fact,
    GameCalled,
    Mark,
    PlacedRunner,
    Play,
    Substitution,
)
from pressbox_rules.baseball.state import Dugout, Runner, State
from pressbox_rules.baseball.teams import SLOTS, Position, Side, Spot
from pressbox_rules.errors import RulesError

MOST_RUNS = 999


def apply(state: State, fact: Fact) -> State:
    if state.over and not isinstance(fact, Decisions):
        raise RulesError("The game is over.")
    match fact:
        case Play():
            return _play(state, fact)
        case Substitution():
            return _substitute(state, fact)
        case PlacedRunner():
            return _place(state, fact)
        case DueUp():
            _check_slot(fact.slot)
            return _with(state, fact.side, replace(state.dugouts[fact.side], due_up=fact.slot))
        case Adjustment():
            return _adjust(state, fact)
        case Mark():
            marks = state.marks | {fact.key: fact.value}
            return replace(state, marks={key: value for key, value in marks.items() if value})
        case GameCalled():
            return replace(state, over=True)
        case Charged():
            state.team(state.fielding).player(fact.pitcher)
            if fact.base not in state.occupied:
                raise RulesError(f"There is no runner on base {fact.base}.")
            return state
        case Decisions():
            return state
    assert_never(fact)


def fold(state: State, facts: Iterable[Fact]) -> State:
    for fact in facts:
        state = apply(state, fact)
    return state


def _with(state: State, side: Side, dugout: Dugout) -> State:
    return replace(state, dugouts=(state.dugouts[0], dugout) if side else (dugout, state.dugouts[1]))


def _check_slot(slot: int) -> None:
    if not 1 <= slot <= SLOTS:
        raise RulesError(f"The batting order has slots 1 to {SLOTS}, not {slot}.")


def _play(state: State, play: Play) -> State:
    offence, defence = state.offence, state.defence
    outs = state.outs + play.outs
    if outs > 3:
        raise RulesError(f"That makes {outs} outs.")
    batted = play.event in PLATE_APPEARANCES
    if batted != (play.move_from(BATTER) is not None):
        raise RulesError("The batter must reach base or be out." if batted else "The batter is still at bat.")
    runners = _run_bases(state, play, inning_over=outs == 3)
    offence = replace(
        offence,
        due_up=offence.due_up % SLOTS + 1 if batted else offence.due_up,
        line=(*offence.line[:-1], offence.line[-1] + play.runs),
        hits=offence.hits + (play.event in HIT_BASES),
    )
    if errors := len(play.misplays):
        defence = replace(defence, errors=defence.errors + errors)
    dugouts = (defence, offence) if state.batting else (offence, defence)
    return _move_on(replace(state, dugouts=dugouts, outs=outs, runners=runners, plays=state.plays + 1))


def _run_bases(state: State, play: Play, inning_over: bool) -> tuple[Runner | None, ...]:
    offence = state.offence
    before = [Runner(offence.order[offence.due_up - 1].player, offence.due_up), *state.runners]
    arrivals = []
    for move in play.moves:
        if not (BATTER <= move.start < HOME and max(move.start, 1) <= move.end <= HOME):
            raise RulesError(f"No runner can go from base {move.start} to base {move.end}.")
        runner, before[move.start] = before[move.start], None
        if runner is None:
            raise RulesError(f"There is no runner on {BASE_NAMES[move.start]}.")
        if not move.out and move.end < HOME:
            arrivals.append((move.end, runner))
    for base, runner in arrivals:
        if before[base] and not inning_over:
            raise RulesError(f"Two runners would be on {BASE_NAMES[base]}.")
        before[base] = runner
    return tuple(before[1:])


def _move_on(state: State) -> State:
    """End the game or the half-inning, if it is time to."""
    lead = state.offence.runs - state.defence.runs
    late = state.inning >= state.setup.innings
    if late and state.bottom and lead > 0:
        return replace(state, over=True)
    if state.outs < 3:
        return state
    state = replace(state, runners=(None, None, None))
    if late and lead < 0:
        return replace(state, over=True)
    state = replace(state, inning=state.inning + state.bottom, bottom=not state.bottom, outs=0)
    return _with(state, state.batting, replace(state.offence, line=(*state.offence.line, 0)))


def _substitute(state: State, change: Substitution) -> State:
    state.team(change.side).player(change.player)
    dugout = state.dugouts[change.side]
    dugout = replace(dugout, used=dugout.used | {change.player})
    if change.position is Position.PITCHER:
        dugout = replace(dugout, pitcher=change.player)
    if change.slot or change.position is not Position.PITCHER:
        _check_slot(change.slot)
        order, covers = list(dugout.order), list(dugout.covers)
        order[change.slot - 1] = Spot(change.player, change.position)
        if change.position < Position.PINCH_HITTER:
            covers[change.slot - 1] = change.position
        dugout = replace(dugout, order=tuple(order), covers=tuple(covers))
    if change.side is state.batting:
        fresh = Runner(change.player, change.slot)
        runners = tuple(
            fresh if runner and runner.slot == change.slot else runner for runner in state.runners
        )
        state = replace(state, runners=runners)
    return _with(state, change.side, dugout)


def _runner(state: State, player: str) -> Runner:
    slot = state.offence.slot_of(player)
    if not slot:
        raise RulesError(f"{state.team(state.batting).player(player).name} is not in the batting order.")
    return Runner(player, slot)


def _place(state: State, placed: PlacedRunner) -> State:
    if placed.base not in (1, 2, 3) or state.runners[placed.base - 1]:
        raise RulesError(f"A runner cannot be placed on base {placed.base}.")
    runners = list(state.runners)
    runners[placed.base - 1] = _runner(state, placed.player)
    return replace(state, runners=tuple(runners))


def _adjust(state: State, adjustment: Adjustment) -> State:
    if not 0 <= adjustment.outs <= 3:
        raise RulesError(f"There can be 0 to 3 outs, not {adjustment.outs}.")
    named = [player for player in adjustment.runners if player]
    if len(set(named)) < len(named):
        raise RulesError("One runner cannot be on two bases.")
    for side in Side:
        dugout = state.dugouts[side]
        state = _with(state, side, replace(dugout, line=_rescored(dugout.line, adjustment.score[side])))
    runners = tuple(_runner(state, player) if player else None for player in adjustment.runners)
    return _move_on(replace(state, outs=adjustment.outs, runners=runners))


def _rescored(line: tuple[int, ...], total: int) -> tuple[int, ...]:
    """Runs are added to the team's latest inning, and taken from its latest that has any."""
    if not 0 <= total <= MOST_RUNS:
        raise RulesError(f"A score runs from 0 to {MOST_RUNS}, not {total}.")
    if total and not line:
        raise RulesError("A team that has not batted yet cannot have runs.")
    kept: list[int] = []
    for runs in line[:-1]:
        kept.append(min(runs, total - sum(kept)))
    return (*kept, total - sum(kept)) if line else ()
