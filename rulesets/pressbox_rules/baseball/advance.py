"""Folding facts into the state. It refuses the impossible and judges nothing."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from operator import itemgetter
from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from pressbox_rules.baseball.facts import (
    BASE_NAMES,
    BATTER,
    FIRST,
    HIT_BASES,
    HOME,
    PLATE_APPEARANCES,
    REMEMBERED_PLAYS,
    SECOND,
    THIRD,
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
from pressbox_rules.baseball.state import (
    NO_RUNNERS,
    Dugout,
    Runner,
    State,
    has_pinch_men,
    occupied_bases,
    start,
)
from pressbox_rules.baseball.teams import PINCH_HITTER, PITCHER, SLOTS, Setup, Side, Spot
from pressbox_rules.errors import RulesError

MOST_RUNS = 999
NO_ONE = -1  # an index, for a base that is left empty
_Men = tuple[Runner | None, ...]


class Moment(Struct, frozen=True):
    """One fact, with the states on either side of it."""

    before: State
    fact: Fact
    after: State

    @property
    def outs(self) -> int:
        """That it added. The umpire may also take outs away."""
        if isinstance(self.fact, Play):
            return self.fact.outs
        if not isinstance(self.fact, Adjustment):
            return 0
        side = self.before.batting
        return self.after.outs_made(side) - self.before.outs_made(side)

    @property
    def runs(self) -> int:
        """That it added for the team at bat."""
        return self.after.dugouts[self.before.batting].runs - self.before.offence.runs


def apply(state: State, fact: Fact) -> State:
    if state.over and not isinstance(fact, Decisions):
        raise RulesError("The game is over.")
    if isinstance(fact, Play):
        return _play(state, fact)
    match fact:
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
            if not fact.value:
                del marks[fact.key]
            return _remade(state, state.dugouts, state.runners, marks)
        case GameCalled():
            return state.but(over=True)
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


def moments(setup: Setup, facts: Iterable[Fact]) -> Iterator[Moment]:
    state = start(setup)
    for fact in facts:
        before, state = state, apply(state, fact)
        yield Moment(before, fact, state)


def _remade(state: State, dugouts: tuple[Dugout, Dugout], runners: _Men, marks: dict[str, str]) -> State:
    return State(
        state.setup, dugouts, state.inning, state.bottom, state.outs, runners, False, state.plays, marks
    )


def _with(state: State, side: Side, dugout: Dugout, runners: _Men = ()) -> State:
    dugouts = (state.dugouts[0], dugout) if side is Side.HOME else (dugout, state.dugouts[1])
    return _remade(state, dugouts, runners or state.runners, state.marks)


def _check_slot(slot: int) -> None:
    if not 1 <= slot <= SLOTS:
        raise RulesError(f"The batting order has slots 1 to {SLOTS}, not {slot}.")


def _origins(play: Play, bases: str, outs: int) -> dict[int, int]:
    """For each base with a runner on it after the play, where he began. Refuses a play that cannot be."""
    outs += play.outs
    if outs > 3:
        raise RulesError(f"That makes {outs} outs.")
    batted = play.event in PLATE_APPEARANCES
    if batted != (play.move_from(BATTER) is not None):
        raise RulesError("The batter must reach base or be out." if batted else "The batter is still at bat.")
    origins = {base: base for base in (BATTER, *occupied_bases(bases))}
    for move in play.moves:
        if not (BATTER <= move.start < HOME and max(move.start, FIRST) <= move.end <= HOME):
            raise RulesError(f"No runner can go from base {move.start} to base {move.end}.")
        if move.start not in origins:
            raise RulesError(f"There is no runner on {BASE_NAMES[move.start]}.")
        del origins[move.start]
    for move in play.moves:
        if not move.out and move.end < HOME:
            if move.end in origins and outs < 3:
                raise RulesError(f"Two runners would be on {BASE_NAMES[move.end]}.")
            origins[move.end] = move.start
    origins.pop(BATTER, None)
    return origins


class _Effect(Struct, frozen=True):
    """What a play does, whoever the men in it are."""

    batted: bool
    hits: int
    runs: int
    errors: int
    outs: int  # in the half-inning, after it
    # Picks the new runners from the batter, the three old ones and a None. It is None if no one moves.
    runners: Callable[[_Men], _Men] | None


@lru_cache(REMEMBERED_PLAYS)
def _effect(play: Play, bases: str, outs: int) -> _Effect:
    origins = _origins(play, bases, outs)
    held = origins == {base: base for base in occupied_bases(bases)}
    runners = None if held else itemgetter(*(origins.get(base, NO_ONE) for base in (FIRST, SECOND, THIRD)))
    batted, hits = play.event in PLATE_APPEARANCES, int(play.event in HIT_BASES)
    return _Effect(batted, hits, play.runs, len(play.misplays), outs + play.outs, runners)


def _play(state: State, play: Play) -> State:
    effect = _effect(play, state.bases, state.outs)
    offence, defence, runners = state.offence, state.defence, state.runners
    if effect.runners:
        runners = effect.runners((Runner(state.batter.id, offence.due_up), *runners, None))
    if effect.batted:
        offence = replace(offence, due_up=offence.due_up % SLOTS + 1, hits=offence.hits + effect.hits)
    if effect.runs:
        line = (*offence.line[:-1], offence.line[-1] + effect.runs)
        offence = replace(offence, line=line, runs=offence.runs + effect.runs)
    if effect.errors:
        defence = replace(defence, errors=defence.errors + effect.errors)
    return _move_on(state, offence, defence, effect.outs, runners, state.plays + 1)


def _move_on(state: State, offence: Dugout, defence: Dugout, outs: int, runners: _Men, plays: int) -> State:
    """The state with these, once the game or the half-inning has ended if it is time to."""
    inning, bottom = state.inning, state.bottom
    late = inning >= state.setup.innings
    over = late and bottom and offence.runs > defence.runs
    if outs == 3 and not over:
        runners, over = NO_RUNNERS, late and offence.runs < defence.runs
        if not over:
            inning, bottom, outs = inning + 1 if bottom else inning, not bottom, 0
            defence = replace(defence, line=(*defence.line, 0))
    dugouts = (defence, offence) if state.batting else (offence, defence)
    return State(state.setup, dugouts, inning, bottom, outs, runners, over, plays, state.marks)


def _substitute(state: State, change: Substitution) -> State:
    state.team(change.side).player(change.player)
    dugout, slot, position = state.dugouts[change.side], change.slot, change.position
    pitcher = change.player if position is PITCHER else dugout.pitcher
    order, covers = dugout.order, dugout.covers
    if slot or position is not PITCHER:
        _check_slot(slot)
        order = (*order[: slot - 1], Spot(change.player, position), *order[slot:])
        if position < PINCH_HITTER:
            covers = (*covers[: slot - 1], position, *covers[slot:])
    used = dugout.used | {change.player}
    pinch_men = position >= PINCH_HITTER or (dugout.pinch_men and has_pinch_men(order))
    dugout = replace(dugout, pitcher=pitcher, order=order, covers=covers, used=used, pinch_men=pinch_men)
    if change.side is state.batting:
        fresh = Runner(change.player, change.slot)
        runners = tuple(
            fresh if runner and runner.slot == change.slot else runner for runner in state.runners
        )
        return _with(state, change.side, dugout, runners)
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
    return state.but(runners=tuple(runners))


def _adjust(state: State, adjustment: Adjustment) -> State:
    if not 0 <= adjustment.outs <= 3:
        raise RulesError(f"There can be 0 to 3 outs, not {adjustment.outs}.")
    named = [player for player in adjustment.runners if player]
    if len(set(named)) < len(named):
        raise RulesError("One runner cannot be on two bases.")
    for side in Side:
        dugout, runs = state.dugouts[side], adjustment.score[side]
        state = _with(state, side, replace(dugout, line=_rescored(dugout.line, runs), runs=runs))
    runners = tuple(_runner(state, player) if player else None for player in adjustment.runners)
    return _move_on(state, state.offence, state.defence, adjustment.outs, runners, state.plays)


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
