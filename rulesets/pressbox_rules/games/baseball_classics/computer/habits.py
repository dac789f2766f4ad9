"""How often the computer makes each open call. Margins are in runs.

A colour is all that a card says of a man's habits, and no real manager runs or bunts on every fair bet.
So each call has a usual rate, which rises or falls with what it would gain.
"""

from msgspec.structs import replace

from pressbox_rules.baseball.facts import BATTER, FIRST, THIRD
from pressbox_rules.computer.worth import wins_a_run
from pressbox_rules.games.baseball_classics.computer.prospects import Prospects, event_chance, pickoff_gain
from pressbox_rules.games.baseball_classics.rules import bunts, extra_bases, options, results
from pressbox_rules.games.baseball_classics.rules.calls import OpenCall
from pressbox_rules.games.baseball_classics.rules.cards import BLUE, GREEN, RED, YELLOW
from pressbox_rules.games.baseball_classics.rules.orders import NO_ORDERS, Bases, Orders, Plan, current_count

# How often a play that breaks even is tried, and the loss at which it never is.
STEALS, STEAL_MARGIN = {GREEN: 0.21, YELLOW: 0.14, BLUE: 0.14, RED: 0.0}, 0.13
BUNTS, BUNT_MARGIN = 0.8, 0.22
KEENEST = 1.5  # times the usual rate
STEALS_BEYOND_SECOND, SQUEEZES = 0.25, 0.15  # beside steals of second, and sacrifices
HIT_AND_RUNS, WORTH_A_HIT_AND_RUN = 0.14, 0.05  # the highest rate, and the gain that earns it
THROWS_OVER = 0.3
WORTH_PLAYING_IN = 0.011  # in chance of winning, so only for a run that matters


def how_often(prospects: Prospects, call: OpenCall) -> float:
    match call.name:
        case "contact":
            return float(_goes_on_contact(prospects, call.orders))
        case "infield-in":
            return float(_plays_in(prospects, call.orders))
        case "hold" | "pickoff":
            return _hold(prospects)
        case _ if call.orders != NO_ORDERS:
            return 0.0  # the rest are offered again after the defence's call, but it has had its one chance
        case "steal":
            return _steal(prospects)
        case "bunt":
            return _bunt(prospects)
    return hit_and_run(prospects)


def _keenness(gain: float, margin: float) -> float:
    """1 at no gain, and 0 at a loss of `margin`."""
    return max(0.0, min(1 + gain / margin, KEENEST))


def usual_steals(prospects: Prospects, group: Bases) -> float:
    """The rate goes by the last runner in the group."""
    rate = 0.0 if prospects.rout else STEALS[prospects.stealers[min(group)]]
    return rate if FIRST in group else rate * STEALS_BEYOND_SECOND


def _steal(prospects: Prospects) -> float:
    gain, group = max(zip(prospects.steals(), prospects.groups, strict=True))
    return usual_steals(prospects, group) * _keenness(gain, STEAL_MARGIN)


def would_bunt(prospects: Prospects) -> bool:
    state = prospects.state
    bunter = state.batter.is_pitcher or (not state.outs and prospects.colour(BATTER, "bunt") == GREEN)
    return bunter and current_count(state).strikes < 2 and not prospects.rout


def _bunt(prospects: Prospects) -> float:
    if not would_bunt(prospects):
        return 0.0
    gain = max(map(prospects.bunt, bunts.kinds(prospects.state))) - prospects.swing()
    rate = BUNTS * SQUEEZES if THIRD in prospects.state.occupied else BUNTS
    return rate * _keenness(gain, BUNT_MARGIN)


def hit_and_run(prospects: Prospects) -> float:
    state = prospects.state
    if state.outs == 2 or FIRST not in state.occupied or THIRD in state.occupied or prospects.rout:
        return 0.0
    if prospects.stealers[max(state.occupied)] == RED:
        return 0.0  # any strikeout would double him up
    needs_a_flyer = prospects.table.rules.isdisjoint((options.HIT_AND_RUN, options.SHOWDOWN))
    if needs_a_flyer and any(prospects.colour(FIRST, skill) != GREEN for skill in extra_bases.FLYERS_SKILLS):
        return 0.0
    gain = prospects.swing(Orders(Plan.HIT_AND_RUN)) - prospects.swing()
    return HIT_AND_RUNS * max(0.0, min(gain / WORTH_A_HIT_AND_RUN, 1.0))


def _goes_on_contact(prospects: Prospects, orders: Orders) -> bool:
    """The call is open, so the defence is expected to answer it as the computer would."""
    going = replace(orders, contact=True)
    if options.INFIELD_IN in prospects.table.rules and _plays_in(prospects, going):
        going = replace(going, infield_in=True)
    return prospects.swing(going) > prospects.swing(orders)


def _plays_in(prospects: Prospects, orders: Orders) -> bool:
    if not results.going_on_contact(prospects.state, prospects.table, orders):
        return False
    now, saved = prospects.now, prospects.swing(orders) - prospects.swing(replace(orders, infield_in=True))
    return saved * wins_a_run(now.at, now.bases, now.outs) > WORTH_PLAYING_IN


def threat(prospects: Prospects) -> int | None:
    """The base of the runner who could steal second or else third, if he is green or yellow."""
    for base, colour in reversed(prospects.stealers.items()):
        if base != THIRD and base + 1 not in prospects.stealers:
            return base if colour in (GREEN, YELLOW) else None
    return None


def _hold(prospects: Prospects) -> float:
    """Holding a runner, or without the simulator throwing over, must save more than the hole costs."""
    if prospects.rout or not (base := threat(prospects)):
        return 0.0
    throws, rate = 1.0, THROWS_OVER
    if options.PLAY_ACTION in prospects.table.rules:
        throws, rate = event_chance(prospects.table.charts, prospects.stealers[base], "pickoff"), 1.0
    hole = prospects.swing(Orders(held=base)) - prospects.swing()
    return rate if hole + throws * pickoff_gain(prospects.now, base) < 0 else 0.0
