"""The force-out and double-play tables (pages 18 and 19). The defence chooses."""

from collections.abc import Sequence

from pressbox_rules.baseball.advance import apply
from pressbox_rules.baseball.facts import BASE_NAMES, FIRST, HOME, SECOND, THIRD, Ball, Event, Move, Play
from pressbox_rules.baseball.narration import listed
from pressbox_rules.baseball.plays import BATTER_OUT, BATTER_SAFE, advances, batter_out, force_out
from pressbox_rules.baseball.state import State
from pressbox_rules.computer.choices import choose_play
from pressbox_rules.games.baseball_classics.rules.orders import Bases
from pressbox_rules.table.table import Table

PLAIN_OUT = batter_out(Ball.GROUND)


def groundout(state: State, table: Table) -> Play:
    if not state.occupied:
        return PLAIN_OUT
    options = _force_outs(state.occupied)
    if state.outs == 2:
        # Any out ends the inning, so take the ordinary one at first where the table has it.
        options = [next((play for play in options if BATTER_OUT in play.moves), options[0])]
    return _choose(state, table, "Force-out table", options)


def double_play(state: State, table: Table) -> Play:
    if state.outs == 2 or FIRST not in state.occupied:
        return groundout(state, table)
    if state.bases == "1-3":
        options = [_turn_two(state.occupied, FIRST), *_force_outs(state.occupied)]
    else:
        options = [_turn_two(state.occupied, base) for base in reversed(state.occupied)]
    return _choose(state, table, "Double-play table", options)


def third_holds(state: State, table: Table) -> Play:
    """A groundout on which no run scores. With the bases loaded he cannot hold, and is forced."""
    if state.bases == "1-3":
        options = [_force((FIRST,), FIRST), batter_out(Ball.GROUND, *advances([FIRST]))]
    else:
        options = [play for play in _force_outs(state.occupied) if not play.runs]
    return _choose(state, table, "Force-out table", options)


def third_scores(state: State, table: Table) -> Play:
    """A groundout on which the runner on third is home before any throw."""
    options = []
    for play in _force_outs(state.occupied):
        if play.runs:
            options.append(play)
        elif not play.move_from(THIRD):
            options.append(batter_out(Ball.GROUND, *advances([THIRD]), *play.moves[1:]))
    return _choose(state, table, "Force-out table", options)


def out_at_home(state: State) -> Play:
    """The infield is in, and cuts down the runner from third."""
    if state.is_forced(THIRD):
        return _force(state.occupied, THIRD)
    moves = (Move(THIRD, HOME, out=True), *_others(state.occupied, THIRD), BATTER_SAFE)
    return Play(Event.FIELDERS_CHOICE, moves, Ball.GROUND)


def _force_outs(on: Bases) -> Sequence[Play]:
    match on:
        case (1,):
            return [_force(on, FIRST)]
        case (2, 1) | (3, 2, 1):
            everyone_moves_up = batter_out(Ball.GROUND, *advances(on))
            return [*(_force(on, base) for base in on), everyone_moves_up]
        case (3, 1):
            return [_force(on, FIRST), batter_out(Ball.GROUND, *advances([FIRST]))]
        case (3, 2):
            tagged = (Move(SECOND, THIRD, out=True), *advances([THIRD]), BATTER_SAFE)
            return [PLAIN_OUT, Play(Event.FIELDERS_CHOICE, tagged, Ball.GROUND)]
    return [PLAIN_OUT]


def _force(on: Bases, base: int) -> Play:
    return Play(Event.OUT, (force_out(base), *_others(on, base), BATTER_SAFE), Ball.GROUND)


def _turn_two(on: Bases, base: int) -> Play:
    return Play(Event.OUT, (force_out(base), BATTER_OUT, *_others(on, base)), Ball.GROUND)


def _others(on: Bases, retired: int) -> tuple[Move, ...]:
    return advances(base for base in on if base != retired)


def _choose(state: State, table: Table, title: str, options: Sequence[Play]) -> Play:
    play = options[0]
    if len(options) > 1:
        text = f"Ground ball. Where do {state.team(state.fielding).nickname} throw?"
        play = choose_play(state, table, state.fielding, text, {_label(state, one): one for one in options})
    table.why.append(f"{title}: {_outs_made(play).lower()} (rulebook)")
    return play


def _outs_made(play: Play) -> str:
    return f"Out at {listed([BASE_NAMES[move.end] for move in play.moves if move.out])}"


def _label(state: State, play: Play) -> str:
    """Where the outs are made, and what that gives up."""
    if state.outs + play.outs == 3:
        return f"{_outs_made(play)}; side retired"
    left = [BASE_NAMES[base] for base in reversed(apply(state, play).occupied)]
    men = "men" if len(left) > 1 else "man"
    bases = f"{men} on {listed(left)}" if left else "bases empty"
    return f"{_outs_made(play)}; {'a run scores; ' if play.runs else ''}{bases}"
