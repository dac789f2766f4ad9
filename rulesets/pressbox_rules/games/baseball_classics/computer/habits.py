"""How often the computer makes each open call. Margins are in runs.

A colour is all that a card says of a man's habits, and no real manager runs or bunts on every fair bet.
So each call has a usual rate, which rises or falls with what it would gain.
"""

from msgspec.structs import replace

from pressbox_rules.baseball.facts import BATTER, FIRST, THIRD
from pressbox_rules.baseball.state import State
from pressbox_rules.computer.worth import ROUT, wins_a_run
from pressbox_rules.games.baseball_classics.computer import prospects
from pressbox_rules.games.baseball_classics.computer.prospects import bunt_gain, colour, swing_gain
from pressbox_rules.games.baseball_classics.rules import bunts, extra_bases, options, results
from pressbox_rules.games.baseball_classics.rules.calls import OpenCall
from pressbox_rules.games.baseball_classics.rules.cards import BLUE, GREEN, RED, YELLOW
from pressbox_rules.games.baseball_classics.rules.orders import NO_ORDERS, Bases, Orders, Plan, current_count
from pressbox_rules.table.table import Table

# How often a play that breaks even is tried, and the loss at which it never is.
STEALS, STEAL_MARGIN = {GREEN: 0.21, YELLOW: 0.14, BLUE: 0.14, RED: 0.0}, 0.13
BUNTS, BUNT_MARGIN = 0.8, 0.22
KEENEST = 1.5  # times the usual rate
STEALS_BEYOND_SECOND, SQUEEZES = 0.25, 0.15  # beside steals of second, and sacrifices
HIT_AND_RUNS, WORTH_A_HIT_AND_RUN = 0.14, 0.05  # the highest rate, and the gain that earns it
THROWS_OVER = 0.3
WORTH_PLAYING_IN = 0.011  # in chance of winning, so only for a run that matters


def how_often(state: State, table: Table, call: OpenCall) -> float:
    # The offence's calls are offered again after the defence's, but the computer has had its one chance.
    first_offer = call.orders == NO_ORDERS
    match call.name:
        case "steal" if first_offer:
            return _steal(state, table)
        case "bunt" if first_offer:
            return _bunt(state, table)
        case "hit-and-run" if first_offer:
            return hit_and_run(state, table)
        case "contact":
            return float(_goes_on_contact(state, table, call.orders))
        case "infield-in":
            return float(_plays_in(state, table, call.orders))
        case "hold" | "pickoff":
            return _hold(state, table)
    return 0.0


def _is_a_rout(state: State) -> bool:
    return abs(state.offence.runs - state.defence.runs) >= ROUT


def _keenness(gain: float, margin: float) -> float:
    """1 at no gain, and 0 at a loss of `margin`."""
    return max(0.0, min(1 + gain / margin, KEENEST))


def usual_steals(state: State, table: Table, group: Bases) -> float:
    """The rate goes by the last runner in the group."""
    if _is_a_rout(state):
        return 0.0
    rate = STEALS[colour(state, table, min(group), "steal")]
    return rate if FIRST in group else rate * STEALS_BEYOND_SECOND


def _steal(state: State, table: Table) -> float:
    gain, group = max((gain, group) for group, gain in prospects.steal_gains(state, table).items())
    return usual_steals(state, table, group) * _keenness(gain, STEAL_MARGIN)


def would_bunt(state: State, table: Table) -> bool:
    bunter = state.batter.is_pitcher or (not state.outs and colour(state, table, BATTER, "bunt") == GREEN)
    return bunter and current_count(state).strikes < 2 and not _is_a_rout(state)


def _bunt(state: State, table: Table) -> float:
    if not would_bunt(state, table):
        return 0.0
    gain = max(bunt_gain(state, table, kind) for kind in bunts.kinds(state)) - swing_gain(state, table)
    rate = BUNTS * SQUEEZES if THIRD in state.occupied else BUNTS
    return rate * _keenness(gain, BUNT_MARGIN)


def hit_and_run(state: State, table: Table) -> float:
    if state.outs == 2 or FIRST not in state.occupied or THIRD in state.occupied or _is_a_rout(state):
        return 0.0
    if colour(state, table, max(state.occupied), "steal") == RED:
        return 0.0  # any strikeout would double him up
    needs_a_flyer = table.rules.isdisjoint((options.HIT_AND_RUN, options.SHOWDOWN))
    if needs_a_flyer and any(colour(state, table, FIRST, one) != GREEN for one in extra_bases.FLYERS_SKILLS):
        return 0.0
    gain = swing_gain(state, table, Orders(Plan.HIT_AND_RUN)) - swing_gain(state, table)
    return HIT_AND_RUNS * max(0.0, min(gain / WORTH_A_HIT_AND_RUN, 1.0))


def _goes_on_contact(state: State, table: Table, orders: Orders) -> bool:
    """The call is open, so the defence is expected to answer it as the computer would."""
    going = replace(orders, contact=True)
    if options.INFIELD_IN in table.rules and _plays_in(state, table, going):
        going = replace(going, infield_in=True)
    return swing_gain(state, table, going) > swing_gain(state, table, orders)


def _plays_in(state: State, table: Table, orders: Orders) -> bool:
    if not results.going_on_contact(state, table, orders):
        return False
    saved = swing_gain(state, table, orders) - swing_gain(state, table, replace(orders, infield_in=True))
    return saved * wins_a_run(*prospects.situation(state)) > WORTH_PLAYING_IN


def threat(state: State, table: Table) -> int | None:
    """The base of the runner who could steal second or else third, if he is green or yellow."""
    for base in sorted(state.occupied):
        if base != THIRD and base + 1 not in state.occupied:
            return base if colour(state, table, base, "steal") in (GREEN, YELLOW) else None
    return None


def _hold(state: State, table: Table) -> float:
    """Holding a runner, or without the simulator throwing over, must save more than the hole costs."""
    if _is_a_rout(state) or not (base := threat(state, table)):
        return 0.0
    throws, rate = 1.0, THROWS_OVER
    if options.PLAY_ACTION in table.rules:
        runner = colour(state, table, base, "steal")
        throws, rate = prospects.event_chance(table.charts, runner, "pickoff"), 1.0
    cost = prospects.hole_gain(state, table) + throws * prospects.pickoff_gain(state, table, base)
    return rate if cost < 0 else 0.0
