"""What each wording of the Defense, Long Belt and Steal charts does on the bases."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from msgspec.structs import replace

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import BASE_NAMES, FIRST, HOME, SECOND, THIRD, Ball, Event, Move, Play
from pressbox_rules.baseball.plays import BATTER_OUT, BATTER_SAFE, advances
from pressbox_rules.baseball.state import State
from pressbox_rules.computer.outcomes import sample_state


def _single_scoring_from_second(state: State) -> Play:
    moves = (Move(base, SECOND if base == FIRST else HOME) for base in state.occupied)
    return Play(Event.SINGLE, (*moves, BATTER_SAFE))


def _groundout(runners: Sequence[int]) -> Play:
    return plays.batter_out(Ball.GROUND, *advances(runners))


def _fly(state: State, tagging: Sequence[int] = ()) -> Play:
    return plays.batter_out(Ball.FLY, *advances(base for base in state.occupied if base in tagging))


def _double_play(state: State) -> Play:
    if FIRST not in state.occupied or state.outs == 2:
        return _groundout(plays.forced(state))
    others = advances(state.occupied[:-1])
    return Play(Event.OUT, (plays.force_out(FIRST), BATTER_OUT, *others), Ball.GROUND)


def _double_play_or_strikeout(state: State) -> Play:
    """House: any third out ends the inning alike, and the chart has too few strikeouts without these."""
    return plays.strikeout() if state.outs == 2 else _double_play(state)


def _line_double_play(state: State) -> Play:
    return plays.batter_out(Ball.LINE, *(Move(base, base, out=True) for base in state.occupied[-1:]))


def _strikeout_that_gets_away(state: State) -> Play:
    if FIRST not in state.occupied or SECOND in state.occupied:
        return plays.strikeout()
    return Play(Event.STRIKEOUT, (BATTER_OUT, Move(FIRST, SECOND, cause=Event.PASSED_BALL)))


def _with_room_short_of_home(state: State) -> tuple[int, ...]:
    if THIRD not in state.occupied:
        return state.occupied
    return (FIRST,) if state.bases == "1-3" else ()


def _passed_ball(runners: Sequence[int]) -> Play:
    """With no runner moving up there is nothing to charge to the catcher (rule 9.13)."""
    return Play(Event.PASSED_BALL if runners else Event.NO_PLAY, advances(runners))


def _lead_runner_out(state: State) -> Play:
    if not state.occupied:
        return _passed_ball(())
    return replace(running.steal(state.occupied, state.occupied[0]), event=Event.OTHER_ADVANCE)


def _error(state: State, bases: int) -> Play:
    """House: the out that was lost is a plain Groundout, on which only a forced man scores from third."""
    return running.reach_on_error(state, bases, scores_anyway=THIRD in plays.forced(state))


def _runner_out(state: State, base: int, moving: Sequence[int]) -> Play:
    forced = state.is_forced(base)
    others = advances(other for other in moving if other != base)
    out = Move(base, base + 1, out=True, force=forced)
    return Play(Event.OUT if forced else Event.FIELDERS_CHOICE, (out, *others, BATTER_SAFE), Ball.GROUND)


def _one_out(state: State, targets: Sequence[int], moving: Sequence[int]) -> dict[str, Play]:
    batter = {"Batter out at first": _groundout(moving)}
    runners = {f"Runner out at {BASE_NAMES[base + 1]}": _runner_out(state, base, moving) for base in targets}
    # Any third out will do, and it is usually made at first.
    return batter if state.outs == 2 else runners | batter


# The defence picks the out on these two (The Defense Table, paragraph 3).
CHOICES: dict[str, Callable[[State], dict[str, Play]]] = {
    "Force at any base": lambda state: _one_out(state, plays.forced(state), state.occupied),
    "Fielder's choice": lambda state: _one_out(state, state.occupied, plays.forced(state)),
}
ON_BASE: dict[str, Callable[[State], Play]] = {
    "Single": lambda state: plays.hit(state, 1),
    "Single, scores from 2nd": _single_scoring_from_second,
    "Single, runners take 2": lambda state: plays.hit(state, 1, 2),
    "Double": lambda state: plays.hit(state, 2),
    "Double, runners score": lambda state: plays.hit(state, 2, 3),
    "Triple": lambda state: plays.hit(state, 3),
    "Home run": lambda state: plays.hit(state, 4),
    "Walk": plays.free_pass,
    "Hit by pitch": lambda state: plays.free_pass(state, Event.HIT_BY_PITCH),
    "Error": lambda state: _error(state, 1),
    "Two-base error": lambda state: _error(state, 2),
}
OUTS: dict[str, Callable[[State], Play]] = {
    "Strikeout": lambda state: plays.strikeout(),
    "Strikeout, 1st to 2nd": _strikeout_that_gets_away,
    "Groundout": lambda state: _groundout(plays.forced(state)),
    "Groundout, all advance": lambda state: _groundout(state.occupied),
    "Double play": _double_play,
    "Double play, or 3rd-out strikeout": _double_play_or_strikeout,
    "Popout": lambda state: plays.batter_out(Ball.POP),
    "Lineout": lambda state: plays.batter_out(Ball.LINE),
    "Lineout, double play": _line_double_play,
    "Flyout": _fly,
    "Flyout, 3rd scores": lambda state: _fly(state, (THIRD,)),
    "Flyout, 2nd and 3rd tag": lambda state: _fly(state, (THIRD, SECOND)),
    "Flyout, all advance": lambda state: _fly(state, state.occupied),
}
PASSED_BALLS: dict[str, Callable[[State], Play]] = {
    "Runners advance": lambda state: _passed_ball(state.occupied),
    "Advance, but not home": lambda state: _passed_ball(_with_room_short_of_home(state)),
    "Runners hold": lambda state: _passed_ball(()),
    "Lead runner out": _lead_runner_out,
}
_PLAIN = ON_BASE | OUTS | PASSED_BALLS


@cache
def plays_for(wording: str, bases: str, outs: int) -> Mapping[str, Play]:
    """The play under its wording, or those that the defence may pick from, by their labels."""
    state = sample_state(bases, outs)
    return CHOICES[wording](state) if wording in CHOICES else {wording: _PLAIN[wording](state)}
