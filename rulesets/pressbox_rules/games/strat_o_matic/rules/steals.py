"""Steals, from the house stealing chart."""

from fractions import Fraction
from typing import NamedTuple

from pressbox_rules.baseball import running
from pressbox_rules.baseball.facts import BASE_NAMES, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.games.strat_o_matic.rules import ratings
from pressbox_rules.games.strat_o_matic.rules.dice import D20_SIDES, within
from pressbox_rules.games.strat_o_matic.rules.extra_bases import throw_for
from pressbox_rules.table.asks import Call
from pressbox_rules.table.odds import percent
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import steal_label

WHO_GOES = "Who goes?"
Group = tuple[int, ...]  # the bases of runners who go together, lead runner first


class Throw(NamedTuple):
    """What the scout is consulted about once these runners are going."""

    going: Group


def groups(state: State) -> list[Group]:
    """Who may go: one man to an empty base, the two lead runners, or all three."""
    on = state.occupied
    alone: list[Group] = [(base,) for base in reversed(on) if base + 1 not in on]
    return alone + [on[:count] for count in range(2, len(on) + 1)]


def steal_call(state: State, table: Table) -> Call:
    detail = _odds(state, table, state.occupied[0]) if len(state.occupied) == 1 else ""
    return Call("steal", steal_label(state.occupied) if table.explaining else "Steal", state.batting, detail)


def called_steal(state: State, table: Table) -> Play:
    options = groups(state)
    labels = [_label(state, group) for group in options]
    details = [_odds(state, table, group[0]) if len(group) == 1 else "" for group in options]
    picked = table.choose(state.batting, WHO_GOES, labels, details, table.consult(state, WHO_GOES))
    return steal(state, table, *options[picked])


def steal(state: State, table: Table, *going: int) -> Play:
    """The runners on these bases go, and the defence throws for one of them."""
    text = "The runners are going. Where is the throw?"
    odds = {base: _odds(state, table, base) for base in going}
    thrown_for = throw_for(state, table, text, odds, table.consult(state, Throw(going)))
    return attempt(state, table, going, thrown_for)


def attempt(state: State, table: Table, going: Group, thrown_for: int) -> Play:
    to, runner = BASE_NAMES[thrown_for + 1], state.player_on(thrown_for)
    span = table.look_up("stealing", to, ratings.stealing(state, table, thrown_for))
    if within(table, f"{runner.surname} steals {to}: safe on {span}", ratings.top_of(span)):
        return running.steal(going)
    return running.steal(going, caught=thrown_for)


def _label(state: State, group: Group) -> str:
    if len(group) == 1:
        return f"{state.player_on(group[0]).surname} steals {BASE_NAMES[group[0] + 1]}"
    if len(group) == 2:
        lead, trailing = group
        return f"Double steal of {BASE_NAMES[trailing + 1]} and {BASE_NAMES[lead + 1]}"
    return "Triple steal"


def _odds(state: State, table: Table, base: int) -> str:
    runner = state.player_on(base)
    if not table.explaining or not ratings.is_known(table, state.batting, runner, "stealing"):
        return ""
    grade = ratings.guess(table, state.batting, runner, "stealing")
    cell = table.peek("stealing", BASE_NAMES[base + 1], grade)
    return percent(Fraction(ratings.top_of(cell.text), D20_SIDES)) if cell else ""
