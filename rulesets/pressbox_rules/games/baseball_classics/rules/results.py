"""What each result on a card means (pages 16 and 17), and how the managers' orders change it."""

from collections.abc import Iterable

from msgspec.structs import replace

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import FIRST, SECOND, THIRD, Ball, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_classics.rules import extra_bases, fielding, grounders, steals
from pressbox_rules.games.baseball_classics.rules.dice import Throw
from pressbox_rules.games.baseball_classics.rules.options import CONTACT_PLAY, SHOWDOWN
from pressbox_rules.games.baseball_classics.rules.orders import Orders, Plan
from pressbox_rules.table.table import Table

HITS = {"Single": 1, "Double": 2, "Triple": 3}
OUTS = {
    **dict.fromkeys(("Groundout", "Groundout*", "Double Play"), Ball.GROUND),
    **dict.fromkeys(("Flyout", "(Flyout)", "Flyout*"), Ball.FLY),
    **dict.fromkeys(("Lineout", "Triple Play"), Ball.LINE),
    "Popout": Ball.POP,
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
            return _hit(state, table, HITS[result], in_motion, throw)
    ball = OUTS[result]
    if error := fielding.check(state, table, throw, "outfield" if ball is Ball.FLY else "infield"):
        # Rule 9.08(d): a dropped fly is still a sacrifice if the run would have scored on the catch.
        deep = result in ("(Flyout)", "Flyout*") and THIRD in state.occupied
        play = replace(running.reach_on_error(state, error.bases, error.by, ball), sacrifice=deep)
        return extra_bases.after_hit(state, table, play)
    if ball is Ball.GROUND:
        return _grounder(result, state, table, orders)
    if result == "Lineout" and in_motion:
        table.why.append("Hit and run: a lineout doubles up all it can (rulebook)")
        return plays.lineout_and_more(state)
    return _catch(result, state, table)


def _hit(state: State, table: Table, bases: int, in_motion: bool, throw: Throw) -> Play:
    head_start = in_motion and bases == 1
    if head_start:
        table.why.append("Hit and run: the runners take two bases (rulebook)")
    play = plays.hit(state, bases, 2 if head_start else bases)
    if fielding.wins(state, play):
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
            return extra_bases.tag_up(state, table, plays.batter_out(Ball.FLY))
    return plays.batter_out(OUTS[result])


def _out(ball: Ball, moving_up: Iterable[int]) -> Play:
    return plays.batter_out(ball, *plays.advances(moving_up))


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
        return grounders.groundout(state, table)
    if result == "Double Play" and orders.plan is not Plan.HIT_AND_RUN:
        return grounders.double_play(state, table)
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
        return grounders.out_at_home(state)
    return None


def _showdown_grounder(result: str, state: State, table: Table, orders: Orders) -> Play | None:
    """Page 55. A double play that is not in order is a groundout (page 19)."""
    if result == "Groundout*" or (result == "Double Play" and FIRST in state.occupied):
        return None
    if orders.infield_in:
        table.why.append("Infield in: the runner on third is out (rulebook)")
        return grounders.out_at_home(state)
    if orders.contact:
        table.why.append("Contact play: the runner on third scores (rulebook)")
        return grounders.third_scores(state, table)
    return None
