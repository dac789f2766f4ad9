"""The managers' open calls before a pitch. Only legal ones are offered, and the default is never asked."""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import THIRD, Event, Fact
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Side
from pressbox_rules.computer.outcomes import sample_state
from pressbox_rules.games.baseball_classics.rules import bunts, extra_bases, options, steals
from pressbox_rules.games.baseball_classics.rules.orders import BUNTS, NO_ORDERS, Bases, Count, Orders, Plan
from pressbox_rules.table.asks import Call
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import announce, steal_label, walk_call

SWINGS = (Plan.SWING, Plan.HIT_AND_RUN)


class OpenCall(Call, frozen=True):
    """A call, with the orders already given for this pitch. What it is worth depends on them."""

    orders: Orders = NO_ORDERS


def declare(state: State, table: Table, count: Count) -> Orders | list[Fact]:
    """The orders for the pitch, or what happened if a call took its place."""
    orders = NO_ORDERS
    while name := table.call(*_offered(state, table, orders, count)):
        match name:
            case "walk":
                return [plays.free_pass(state, Event.INTENTIONAL_WALK)]
            case "pickoff":
                return steals.throw_over(state, table, count)
            case "steal":
                orders = replace(orders, plan=Plan.STEAL, stealing=steals.who_goes(state, table))
                if not orders.stealing:
                    return [steals.CALLED_OFF]
            case "bunt":
                orders = replace(orders, plan=bunts.which_kind(state, table, bunts.kinds(state)))
            case "hit-and-run":
                if options.HIT_AND_RUN not in table.rules and not extra_bases.is_a_flyer(state, table):
                    return [announce("No hit and run", "At this level he must be green in Steal and Run.")]
                orders = replace(orders, plan=Plan.HIT_AND_RUN)
            case "contact":
                orders = replace(orders, contact=True)
            case "infield-in":
                orders = replace(orders, infield_in=True)
            case "hold":
                orders = replace(orders, held=steals.pick_runner(state, table, "Which runner is held?"))
    # Playing in changes a bunt only in the Showdown Manager.
    return replace(orders, infield_in=False) if orders.plan in BUNTS else orders


def _offered(state: State, table: Table, orders: Orders, count: Count) -> Sequence[Call]:
    if not state.occupied:
        return (walk_call(state),)
    rules, bases, outs = table.rules, state.bases, state.outs
    offered: tuple[Call, ...] = ()
    if orders.plan is Plan.SWING and not orders.contact:
        groups = steals.groups(state, table) if options.STEALING in rules else ()
        may_run = options.HIT_AND_RUN in rules or extra_bases.may_be_a_flyer(state, table)
        offered = _offence(rules, state.batting, bases, outs, orders, groups, may_run)
        if table.explaining:
            offered = tuple(replace(call, detail=_odds(state, table, call, groups)) for call in offered)
    offered += _defence(rules, state.fielding, bases, outs, orders, count.pickoffs)
    return (*offered, walk_call(state)) if orders.plan in SWINGS else offered


def _odds(state: State, table: Table, call: Call, groups: tuple[Bases, ...]) -> str:
    if call.name == "steal" and len(groups) == 1:
        return steals.odds(state, table, groups[0][0])
    if call.name == "bunt" and len(kinds := bunts.kinds(state)) == 1:
        return bunts.odds(state, table, kinds[0])
    return call.detail


@cache
def _offence(
    rules: frozenset[str],
    side: Side,
    bases: str,
    outs: int,
    orders: Orders,
    groups: tuple[Bases, ...],
    may_run: bool,
) -> tuple[Call, ...]:
    """`groups` are the runners who could steal together, and `may_run` allows the hit and run."""
    state, calls = sample_state(bases, outs), []
    if groups:
        calls.append(OpenCall("steal", steal_label(groups[-1]), side, orders=orders))
    if options.BUNTING in rules and bunts.kinds(state):
        calls.append(OpenCall("bunt", "Bunt", side, orders=orders))
    if may_run:
        calls.append(OpenCall("hit-and-run", "Hit and run", side, orders=orders))
    if options.CONTACT_PLAY in rules and run_at_stake(state) and not state.is_forced(THIRD):
        calls.append(OpenCall("contact", "Contact play", side, "goes on a grounder", orders=orders))
    return tuple(calls)


@cache
def _defence(
    rules: frozenset[str], side: Side, bases: str, outs: int, orders: Orders, pickoffs: int
) -> tuple[Call, ...]:
    state, swinging, calls = sample_state(bases, outs), orders.plan in SWINGS, []
    if options.INFIELD_IN in rules and run_at_stake(state) and swinging and not orders.infield_in:
        calls.append(OpenCall("infield-in", "Infield in", side, orders=orders))
    if options.HOLDING in rules and not orders.held:
        # Holding a runner only earns throws: the simulator's, or without it the manager's own.
        if options.PLAY_ACTION in rules:
            calls.append(OpenCall("hold", "Hold a runner", side, "risks a single", orders=orders))
        elif swinging and pickoffs < steals.MOST_PICKOFFS:
            calls.append(OpenCall("pickoff", "Throw over", side, "3% out, risks a hit", orders=orders))
    return tuple(calls)


def run_at_stake(state: State) -> bool:
    """Whether a runner could score from third on a groundout."""
    return THIRD in state.occupied and state.outs < 2
