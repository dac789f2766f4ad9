"""What a cell comes to, once the park, the clutch, a tired arm and the batter's power have had their say."""

from msgspec.structs import replace

from pressbox_rules.baseball.facts import SECOND
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.strat_o_matic.rules import fatigue, grids, ratings
from pressbox_rules.games.strat_o_matic.rules.card_lookup import CardLookup
from pressbox_rules.games.strat_o_matic.rules.cell_marks import (
    DIAMOND,
    DOT,
    OMEGA,
    OPEN_TRIANGLE,
    TRIANGLE,
    Marked,
)
from pressbox_rules.games.strat_o_matic.rules.cell_text import POWER_HOMER, Result, result_named
from pressbox_rules.games.strat_o_matic.rules.dice import within
from pressbox_rules.games.strat_o_matic.rules.rating_forms import NORMAL, WEAK, power_key
from pressbox_rules.games.strat_o_matic.rules.switches import BALLPARKS, CLUTCH
from pressbox_rules.games.strat_o_matic.rules.weather import park_of
from pressbox_rules.table.table import Table

LONG_SINGLE = Result("SINGLE**")


def result_of(state: State, table: Table, lookup: CardLookup) -> Result:
    cell = lookup.cell()
    in_a_park = cell.marks and BALLPARKS in table.rules
    result = _in_the_park(state, table, lookup, cell) if in_a_park else lookup.printed(cell)
    if result.word == POWER_HOMER:
        return replace(result, word=_by_power(state, table))
    if lookup.batting:
        return _in_the_clutch(state, table, lookup, cell, result)
    if result.is_out and _is_lost_to_tiring(state, table, lookup, cell):
        table.why.append(f"{state.pitcher.surname} is tired: this out is a SINGLE** (house)")
        return replace(LONG_SINGLE, injury=result.injury)
    return result


def _in_the_park(state: State, table: Table, lookup: CardLookup, cell: Marked) -> Result:
    if OPEN_TRIANGLE in cell.marks:
        return lookup.on_the_d20(cell.beneath)
    if DIAMOND in cell.marks:
        what, hit, out = "home run", "HOMERUN" if lookup.batting else POWER_HOMER, "flyball B"
    elif TRIANGLE in cell.marks:
        what, hit, out = "single", "SINGLE*", "lineout"
    else:
        return lookup.printed(cell)
    table.news = "Up to the park"
    side = "left" if grids.bats(state, table, ask=True) == "L" else "right"
    span = table.look_up("ballparks", f"{what} {side}", park_of(state))
    is_hit = within(table, f"A {what} in this park on {span}", ratings.top_of(span))
    results = [result for _, result in cell.split]
    injury = any(result.injury for result in results)
    if is_hit:
        return result_named(hit, injury=injury)
    # The fielder is the one that the card names for an out of that kind.
    fielders = (result.fielder for result in results if result.kind == result_named(out).kind)
    return result_named(out, next(fielders, Position.UNKNOWN), injury=injury)


def _by_power(state: State, table: Table) -> str:
    key, usual = power_key(grids.throws(state, table, ask=True)), WEAK if state.batter.is_pitcher else NORMAL
    if ratings.rating(table, state.batting, state.batter, key, usual) == NORMAL:
        return "HOMERUN"
    table.why.append("N-HR with weak power: SINGLE** (house)")
    return LONG_SINGLE.word


def _in_the_clutch(state: State, table: Table, lookup: CardLookup, cell: Marked, result: Result) -> Result:
    if state.outs < 2 or CLUTCH not in table.rules or max(state.occupied, default=0) < SECOND:
        return result
    if not (result.is_out or result.kind == "SINGLE") or not lookup.has_mark(cell, OMEGA):
        return result
    changed = LONG_SINGLE if result.is_out else Result("popout")
    table.why.append(f"In the clutch: {changed} (house)")
    return replace(changed, injury=result.injury)


def _is_lost_to_tiring(state: State, table: Table, lookup: CardLookup, cell: Marked) -> bool:
    """The basic side has no dots, so there it is the outs in one row."""
    if not lookup.hand:
        return lookup.row == fatigue.WEAK_ROW and fatigue.is_tired(state, table)
    return lookup.may_have_mark(cell, DOT) and fatigue.is_tired(state, table) and lookup.has_mark(cell, DOT)
