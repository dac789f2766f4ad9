"""The open calls: the odds of a steal or a bunt, and how often each call pays. Margins are in runs."""

from msgspec.structs import replace

from pressbox_rules.baseball.facts import BATTER, FIRST, THIRD
from pressbox_rules.baseball.state import State
from pressbox_rules.computer.worth import ROUT, wins_a_run
from pressbox_rules.games.baseball_classics.computer.prospects import (
    Prospects,
    colour,
    event_chance,
    hit_and_run_gain,
    hole_gain,
    pickoff_gain,
    situation,
    steal_chance,
)
from pressbox_rules.games.baseball_classics.rules import (
    bunts,
    card_odds,
    extra_bases,
    options,
    results,
)
from pressbox_rules.games.baseball_classics.rules.calls import OpenCall
from pressbox_rules.games.baseball_classics.rules.card_odds import Charts
from pressbox_rules.games.baseball_classics.rules.cards import GREEN, RED, YELLOW
from pressbox_rules.games.baseball_classics.rules.orders import NO_ORDERS, Orders, current_count
from pressbox_rules.table.caches import remembered
from pressbox_rules.table.parts.scout import FREE_TO_STEAL, NO_TRY, Try
from pressbox_rules.table.table import Table

WORTH_A_CALL = 0.005
HIT_AND_RUNS, WORTH_A_HIT_AND_RUN = 0.06, 0.05  # the highest rate, and the gain that earns it
THROWS_OVER = 0.3
WORTH_PLAYING_IN = 0.011  # in chance of winning, so only for a run that matters


def how_often(state: State, table: Table, call: OpenCall) -> float:
    match call.name:
        case "contact":
            return float(_goes_on_contact(Prospects(state, table), call.orders))
        case "infield-in":
            going = results.going_on_contact(state, table, call.orders)
            return float(going and _plays_in(Prospects(state, table), call.orders))
        case "hold" | "pickoff":
            return _hold(state, table)
        case _ if call.orders != NO_ORDERS:
            return 0.0  # the rest are offered again after the defence's call, but it has had its one chance
        case "steal":
            prospects = Prospects(state, table)
            return float(not _is_a_rout(state) and max(prospects.steals()) > WORTH_A_CALL)
        case "bunt":
            return float(_bunt_pays(Prospects(state, table)))
    return hit_and_run(state, table)


def steal(state: State, table: Table) -> Try:
    if not (base := FREE_TO_STEAL.get(state.bases)):
        return NO_TRY
    return _steal(table.charts, table.rules, base, colour(state, table, base, "steal"))


@remembered
def _steal(charts: Charts, rules: frozenset[str], base: int, runner: str) -> Try:
    safe, chances = steal_chance(charts, rules, runner, base, YELLOW, False), 1.0
    if options.PLAY_ACTION in rules and options.SHOWDOWN not in rules:
        chances += event_chance(charts, runner, "pitchout")  # after one, the call comes round again
    return Try(base, chances * safe, chances * (1 - safe))


def bunt(state: State, table: Table) -> Try:
    if state.outs == 2 or current_count(state).strikes == 2:
        return NO_TRY
    return Try(BATTER, *card_odds.sacrifice(table.charts, colour(state, table, BATTER, "bunt")))


def _bunt_pays(prospects: Prospects) -> bool:
    if _is_a_rout(prospects.state) or current_count(prospects.state).strikes == 2:
        return False
    return max(map(prospects.bunt, bunts.kinds(prospects.state))) - prospects.swing() > WORTH_A_CALL


def _is_a_rout(state: State) -> bool:
    return abs(state.offence.runs - state.defence.runs) >= ROUT


def hit_and_run(state: State, table: Table) -> float:
    if state.outs == 2 or FIRST not in state.occupied or THIRD in state.occupied or _is_a_rout(state):
        return 0.0
    if colour(state, table, state.occupied[0], "steal") == RED:
        return 0.0  # any strikeout would double him up
    needs_a_flyer = table.rules.isdisjoint((options.HIT_AND_RUN, options.SHOWDOWN))
    if needs_a_flyer and any(colour(state, table, FIRST, one) != GREEN for one in extra_bases.FLYERS_SKILLS):
        return 0.0
    gain = hit_and_run_gain(state, table, situation(state, table))
    return HIT_AND_RUNS * max(0.0, min(gain / WORTH_A_HIT_AND_RUN, 1.0))


def _goes_on_contact(prospects: Prospects, orders: Orders) -> bool:
    """The call is open, so the defence is expected to answer it as the computer would."""
    going = replace(orders, contact=True)
    if options.INFIELD_IN in prospects.table.rules and _plays_in(prospects, going):
        going = replace(going, infield_in=True)
    return prospects.swing(going) > prospects.swing(orders)


def _plays_in(prospects: Prospects, orders: Orders) -> bool:
    now, saved = prospects.now, prospects.swing(orders) - prospects.swing(replace(orders, infield_in=True))
    return saved * wins_a_run(now.at, now.bases, now.outs) > WORTH_PLAYING_IN


def threat(state: State, table: Table) -> int | None:
    """The base of the runner who could steal second or else third, if he is green or yellow."""
    base = FREE_TO_STEAL.get(state.bases)
    return base if base and colour(state, table, base, "steal") in (GREEN, YELLOW) else None


def _hold(state: State, table: Table) -> float:
    """Holding a runner, or without the simulator throwing over, must save more than the hole costs."""
    if not (base := threat(state, table)) or _is_a_rout(state):
        return 0.0
    throws, rate, now = 1.0, THROWS_OVER, situation(state, table)
    if options.PLAY_ACTION in table.rules:
        throws, rate = event_chance(table.charts, colour(state, table, base, "steal"), "pickoff"), 1.0
    return rate if hole_gain(state, table, now) + throws * pickoff_gain(now, base) < 0 else 0.0
