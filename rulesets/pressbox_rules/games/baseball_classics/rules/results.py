"""What each result on a card means (pages 16 to 19), and how the managers' orders change it."""

from collections.abc import Iterable, Sequence
from functools import cache

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.advance import apply
from pressbox_rules.baseball.facts import BASE_NAMES, FIRST, HOME, SECOND, THIRD, Ball, Event, Move, Play
from pressbox_rules.baseball.narration import listed
from pressbox_rules.baseball.plays import BATTER_OUT, BATTER_SAFE, advances, batter_out, force_out
from pressbox_rules.baseball.state import State
from pressbox_rules.computer.choices import choose_play
from pressbox_rules.games.baseball_classics.rules import extra_bases, fielding, steals
from pressbox_rules.games.baseball_classics.rules.dice import Throw
from pressbox_rules.games.baseball_classics.rules.options import CONTACT_PLAY, SHOWDOWN
from pressbox_rules.games.baseball_classics.rules.orders import Bases, Orders, Plan
from pressbox_rules.table.table import Table

PLAIN_OUT = batter_out(Ball.GROUND)
HITS = {"Single": 1, "Double": 2, "Triple": 3}
BATTED_BALLS = {Ball.GROUND: "Ground ball", Ball.FLY: "Fly ball", Ball.LINE: "Line drive", Ball.POP: "Pop-up"}
OUTS = {
    **dict.fromkeys(("Groundout", "Groundout*", "Double Play"), Ball.GROUND),
    **dict.fromkeys(("Flyout", "(Flyout)", "Flyout*"), Ball.FLY),
    **dict.fromkeys(("Lineout", "Triple Play"), Ball.LINE),
    "Popout": Ball.POP,
}
SIGNS = {
    "Groundout*": "any runners move up a base",
    "Flyout*": "runners on second and third move up",
    "(Flyout)": "deep enough to score a runner from third",
}


def play_for(result: str, state: State, table: Table, orders: Orders, throw: Throw) -> Play:
    in_motion = orders.plan is Plan.HIT_AND_RUN
    match result:
        case "Home Run":
            return plays.hit(state, 4)
        case "Walk":
            return plays.free_pass(state)
        case "Strikeout":
            return steals.on_strike_three(state, table, state.occupied) if in_motion else plays.strikeout()
        case "Single" | "Double" | "Triple":
            table.news = result
            return _hit(state, table, HITS[result], in_motion, throw)
    ball = OUTS[result]
    table.news = BATTED_BALLS[ball]
    if table.explaining and result in SIGNS:
        table.why.append(f"{result} means: {SIGNS[result]} (rulebook)")
    if error := fielding.check(state, table, throw, "outfield" if ball is Ball.FLY else "infield"):
        scores = _would_score_from_third(result, state, table, orders)
        play = running.reach_on_error(state, error.bases, error.by, ball, scores)
        return extra_bases.after_hit(state, table, play)
    if ball is Ball.GROUND:
        return _grounder(result, state, table, orders)
    if result == "Lineout" and in_motion:
        table.why.append("Hit and run: a lineout doubles up all it can (rulebook)")
        return plays.lineout_and_more(state)
    return _catch(result, state, table)


def _would_score_from_third(result: str, state: State, table: Table, orders: Orders) -> bool:
    """Had the out been made in the ordinary way."""
    if OUTS[result] is not Ball.GROUND:
        return result in ("(Flyout)", "Flyout*")
    showdown = SHOWDOWN in table.rules
    if result == "Groundout*":
        return showdown or (going_on_contact(state, table, orders) and not orders.infield_in)
    if showdown and (orders.infield_in or orders.contact):
        return not orders.infield_in
    return FIRST in state.occupied or orders.plan is Plan.HIT_AND_RUN


def _hit(state: State, table: Table, bases: int, in_motion: bool, throw: Throw) -> Play:
    head_start = in_motion and bases == 1
    if head_start:
        table.why.append("Hit and run: the runners take two bases (rulebook)")
    play = plays.hit(state, bases, 2 if head_start else bases)
    if running.wins_the_game(state, play):
        return play
    if error := fielding.check(state, table, throw, "infield" if bases == 1 else "outfield"):
        play = running.with_error(state, play, error.bases, error.by)
    if head_start:
        return extra_bases.after_hit_and_run(state, table, play)
    return extra_bases.after_hit(state, table, play)


def _catch(result: str, state: State, table: Table) -> Play:
    lead = state.occupied[0] if state.occupied and state.outs < 2 else 0
    match result:
        case "Triple Play":
            return plays.lineout_and_more(state)
        case "Flyout*":
            return _out(Ball.FLY, [base for base in state.occupied if base != FIRST])
        case "(Flyout)" if lead == THIRD:
            return _out(Ball.FLY, (THIRD,))
        case "(Flyout)" if lead == SECOND:
            return extra_bases.tag_up(state, table, batter_out(Ball.FLY))
    return batter_out(OUTS[result])


def _out(ball: Ball, moving_up: Iterable[int]) -> Play:
    return batter_out(ball, *advances(moving_up))


def going_on_contact(state: State, table: Table, orders: Orders) -> bool:
    """Page 38. Without that rule a runner on third always goes on a Groundout*, as on page 16."""
    obliged = orders.plan is Plan.HIT_AND_RUN or state.is_forced(THIRD)
    return orders.contact or obliged or CONTACT_PLAY not in table.rules


def _grounder(result: str, state: State, table: Table, orders: Orders) -> Play:
    if THIRD in state.occupied and state.outs < 2:
        with_third = _showdown_grounder if SHOWDOWN in table.rules else _contact_grounder
        if play := with_third(result, state, table, orders):
            return play
    if result == "Groundout" and orders.plan is not Plan.HIT_AND_RUN:
        return groundout(state, table)
    if result == "Double Play" and orders.plan is not Plan.HIT_AND_RUN:
        return _double_play(state, table)
    if result != "Groundout*":
        origin = "house" if result == "Double Play" else "rulebook"
        table.why.append(f"Hit and run: the only play is at first ({origin})")
    return _out(Ball.GROUND, state.occupied)


def _contact_grounder(result: str, state: State, table: Table, orders: Orders) -> Play | None:
    """Pages 38 and 39."""
    if result != "Groundout*":
        return None
    if not going_on_contact(state, table, orders):
        table.why.append("No contact play: the runner on third holds (rulebook)")
        return _out(Ball.GROUND, plays.forced(state))
    if orders.infield_in:
        table.why.append("Infield in: the runner going home is out (rulebook)")
        return _out_at_home(state)
    return None


def _showdown_grounder(result: str, state: State, table: Table, orders: Orders) -> Play | None:
    """Page 55. A double play that is not in order is a groundout (page 19)."""
    if result == "Groundout*" or (result == "Double Play" and FIRST in state.occupied):
        return None
    if orders.infield_in:
        table.why.append("Infield in: the runner on third is out (rulebook)")
        return _out_at_home(state)
    if orders.contact:
        table.why.append("Contact play: the runner on third scores (rulebook)")
        return _third_scores(state, table)
    return None


def groundout(state: State, table: Table) -> Play:
    """By the force-out table (page 18), from which the defence picks."""
    if not state.occupied:
        return PLAIN_OUT
    options = _force_outs(state.occupied)
    if state.outs == 2:
        # Any out ends the inning, so take the ordinary one at first where the table has it.
        options = [next((play for play in options if BATTER_OUT in play.moves), options[0])]
    return _choose(state, table, "Force-out table", options)


def _double_play(state: State, table: Table) -> Play:
    """By the double-play table (page 19)."""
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
        options = [_force((FIRST,), FIRST), _out(Ball.GROUND, [FIRST])]
    else:
        options = [play for play in _force_outs(state.occupied) if not play.runs]
    return _choose(state, table, "Force-out table", options)


def _third_scores(state: State, table: Table) -> Play:
    """A groundout on which the runner on third is home before any throw."""
    options = []
    for play in _force_outs(state.occupied):
        if play.runs:
            options.append(play)
        elif not play.move_from(THIRD):
            options.append(batter_out(Ball.GROUND, *advances([THIRD]), *play.moves[1:]))
    return _choose(state, table, "Force-out table", options)


def _out_at_home(state: State) -> Play:
    """The infield is in, and cuts down the runner from third."""
    if state.is_forced(THIRD):
        return _force(state.occupied, THIRD)
    moves = (Move(THIRD, HOME, out=True), *_others(state.occupied, THIRD), BATTER_SAFE)
    return Play(Event.FIELDERS_CHOICE, moves, Ball.GROUND)


@cache
def _force_outs(on: Bases) -> list[Play]:
    match on:
        case (1,):
            return [_force(on, FIRST)]
        case (2, 1) | (3, 2, 1):
            return [*(_force(on, base) for base in on), _out(Ball.GROUND, on)]
        case (3, 1):
            return [_force(on, FIRST), _out(Ball.GROUND, [FIRST])]
        case (3, 2):
            tagged = (Move(SECOND, THIRD, out=True), *advances([THIRD]), BATTER_SAFE)
            return [PLAIN_OUT, Play(Event.FIELDERS_CHOICE, tagged, Ball.GROUND)]
    return [PLAIN_OUT]


def _force(on: Bases, base: int) -> Play:
    return Play(Event.OUT, (force_out(base), *_others(on, base), BATTER_SAFE), Ball.GROUND)


@cache
def _turn_two(on: Bases, base: int) -> Play:
    return Play(Event.OUT, (force_out(base), BATTER_OUT, *_others(on, base)), Ball.GROUND)


def _others(on: Bases, retired: int) -> tuple[Move, ...]:
    return advances(base for base in on if base != retired)


def _choose(state: State, table: Table, title: str, options: Sequence[Play]) -> Play:
    play = options[0]
    if len(options) > 1:
        table.news = BATTED_BALLS[Ball.GROUND]
        text = f"{table.news}. Where do {state.team(state.fielding).nickname} throw?"
        labels = [_label(state, one) if table.explaining else str(at) for at, one in enumerate(options)]
        play = choose_play(state, table, state.fielding, text, dict(zip(labels, options, strict=True)))
    if table.explaining:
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
