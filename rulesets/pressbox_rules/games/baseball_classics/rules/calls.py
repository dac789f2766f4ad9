"""The managers' open calls before a pitch. Only legal ones are offered, and the default is never asked."""

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import THIRD, Event, Fact
from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_classics.computer import advice, outlook
from pressbox_rules.games.baseball_classics.computer.outlook import Spot
from pressbox_rules.games.baseball_classics.rules import bunts, extra_bases, ratings, steals
from pressbox_rules.games.baseball_classics.rules.cards import GREEN
from pressbox_rules.games.baseball_classics.rules.options import (
    BUNTING,
    CONTACT_PLAY,
    HIT_AND_RUN,
    HOLDING,
    INFIELD_IN,
    PLAY_ACTION,
    STEALING,
)
from pressbox_rules.games.baseball_classics.rules.orders import BUNTS, SWING, Count, Orders, Plan
from pressbox_rules.games.baseball_classics.rules.ratings import Colours
from pressbox_rules.table.asks import Call
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import announce, walk_call

SWINGS = (Plan.SWING, Plan.HIT_AND_RUN)
MOST_PICKOFFS = 3  # house: with no limit, a patient manager would always get his man


def declare(state: State, table: Table, count: Count) -> Orders | list[Fact]:
    """The orders for the pitch, or what happened if a call took its place."""
    orders = Orders()
    if not (state.occupied or table.explaining):
        return orders  # the only call is a walk, which the computer never gives with the bases empty
    while name := table.call(*_offered(state, table, orders, count)):
        match name:
            case "walk":
                return [plays.free_pass(state, Event.INTENTIONAL_WALK)]
            case "pickoff":
                return throw_over(state, table, count)
            case "steal":
                orders.plan, orders.stealing = Plan.STEAL, steals.who_goes(state, table)
                if not orders.stealing:
                    return [steals.called_off()]
            case "bunt":
                orders.plan = bunts.which_kind(state, table, bunts.kinds(state))
            case "hit-and-run":
                if HIT_AND_RUN not in table.rules and not extra_bases.is_a_flyer(state, table):
                    return [announce("No hit and run", "At this level he must be green in Steal and Run.")]
                orders.plan = Plan.HIT_AND_RUN
            case "contact":
                orders.contact = True
            case "infield-in":
                orders.infield_in = True
            case "hold":
                orders.held = steals.pick_runner(state, table, "Which runner is held?")
    if orders.plan in BUNTS:
        orders.infield_in = False  # it changes a bunt only in the Showdown Manager
    return orders


def throw_over(state: State, table: Table, count: Count) -> list[Fact]:
    base = steals.pick_runner(state, table, "Whom does the pitcher try to pick off?")
    return [count.mark(state, pickoffs=count.pickoffs + 1), steals.pickoff(state, table, base)]


def _offered(state: State, table: Table, orders: Orders, count: Count) -> list[Call]:
    walk = walk_call(state, table.explaining)
    if not state.occupied:
        return [walk]
    now, colours = outlook.spot(state) if table.advising else None, ratings.stealers(state, table)
    calls = []
    if orders.plan is SWING and not orders.contact:
        calls = _offence(state, table, orders, count, now, colours)
    calls += _defence(state, table, orders, count, now, colours)
    if orders.plan in SWINGS:
        calls.append(walk)
    return calls


def _offence(
    state: State, table: Table, orders: Orders, count: Count, now: Spot | None, colours: Colours
) -> list[Call]:
    """`now` is None when no advice is wanted."""
    rules, side, explaining = table.rules, state.batting, table.explaining
    # These are offered again after the defence's call, but the computer has had its one chance.
    first = None if orders.held or orders.infield_in else now
    calls = []
    if STEALING in rules and (groups := steals.groups(state.occupied, colours)):
        odds = steals.odds(state, table, groups[0][0]) if explaining and not groups[1:] else ""
        often = advice.steal(state, table, first, colours, groups) if first else 0
        calls.append(Call("steal", "Steal", side, odds, often))
    if BUNTING in rules and state.outs < 2:
        kinds = bunts.kinds(state)
        odds = bunts.odds(state, table, kinds[0]) if explaining and not kinds[1:] else ""
        often = advice.bunt(state, table, first, kinds, count.strikes) if first else 0
        calls.append(Call("bunt", "Bunt", side, odds, often))
    if HIT_AND_RUN in rules or extra_bases.may_be_a_flyer(state, table):
        # Below the advanced level it needs a flyer, and an unknown rating is average.
        able = HIT_AND_RUN in rules or extra_bases.may_be_a_flyer(state, table, (GREEN,))
        often = advice.hit_and_run(state, table, first, colours) if first and able else 0
        calls.append(Call("hit-and-run", "Hit and run", side, "", often))
    if state.runners[THIRD - 1] and state.outs < 2 and CONTACT_PLAY in rules and not state.is_forced(THIRD):
        often = advice.contact(state, table, now, orders) if now else 0
        calls.append(Call("contact", "Contact play", side, "Home on a Groundout*", often))
    return calls


def _defence(
    state: State, table: Table, orders: Orders, count: Count, now: Spot | None, colours: Colours
) -> list[Call]:
    rules, side, swinging = table.rules, state.fielding, orders.plan in SWINGS
    calls = []
    run_at_stake = THIRD in state.occupied and state.outs < 2
    if run_at_stake and INFIELD_IN in rules and swinging and not orders.infield_in:
        often = advice.infield_in(state, table, now, orders) if now else 0
        calls.append(Call("infield-in", "Infield in", side, "", often))
    if HOLDING in rules and not orders.held:
        often = advice.hold(state, table, now, colours) if now else 0
        # Holding a runner only earns throws: the simulator's, or without it the manager's own.
        if PLAY_ACTION in rules:
            calls.append(Call("hold", "Hold a runner", side, "Risks a single", often))
        elif swinging and count.pickoffs < MOST_PICKOFFS:
            calls.append(Call("pickoff", "Hold and throw over", side, "3% out; opens a hole", often))
    return calls
