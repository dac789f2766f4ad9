"""Steals, by the house stealing chart or by the runner's lead, against the catcher's arm."""

from typing import NamedTuple

from pressbox_rules.baseball import running
from pressbox_rules.baseball.facts import BASE_NAMES, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.games.strat_o_matic.rules import leads, ratings, steal_odds
from pressbox_rules.games.strat_o_matic.rules.dice import within
from pressbox_rules.games.strat_o_matic.rules.extra_bases import throw_for
from pressbox_rules.table.asks import Call
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import steal_label

WHO_GOES = "Who goes?"
ANYWAY = "Steal anyway"  # the call, once he has failed to get a lead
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
    if not table.explaining:
        return Call("steal", "Steal", state.batting)
    detail = steal_odds.in_words(state, table, state.occupied[0]) if len(state.occupied) == 1 else ""
    return Call("steal", steal_label(state.occupied), state.batting, detail)


def who_goes(state: State, table: Table) -> Group:
    options = groups(state)
    if len(options) == 1:
        return options[0]
    labels = [_label(state, group) for group in options]
    details = [steal_odds.in_words(state, table, group[0]) if len(group) == 1 else "" for group in options]
    return options[table.choose(state.batting, WHO_GOES, labels, details, table.consult(state, WHO_GOES))]


def steal(state: State, table: Table, *going: int, good_lead: bool = False) -> Play:
    """The runners on these bases go, and the defence throws for one of them."""
    text = "The runners are going. Where is the throw?"
    details = {base: steal_odds.in_words(state, table, base, good_lead, going=True) for base in going}
    thrown_for = throw_for(state, table, text, details, table.consult(state, Throw(going)))
    return _attempt(state, table, going, thrown_for, good_lead)


def _attempt(state: State, table: Table, going: Group, thrown_for: int, good_lead: bool) -> Play:
    to, runner = BASE_NAMES[thrown_for + 1], leads.Runner(state, table, thrown_for)
    if runner.is_rated:
        top = runner.safe_number(good_lead) - steal_odds.harder_by(thrown_for)
    else:
        top = ratings.top_of(table.look_up("stealing", to, ratings.stealing(state, table, thrown_for)))
    for player, key in steal_odds.battery(state, table, thrown_for):
        top += int(ratings.rating(table, state.fielding, player, key))
    if within(table, f"{runner.player.surname} steals {to}: safe on 1-{top}", top):
        return running.steal(going)
    return running.steal(going, caught=thrown_for)


def _label(state: State, group: Group) -> str:
    if len(group) == 1:
        return f"{state.player_on(group[0]).surname} steals {BASE_NAMES[group[0] + 1]}"
    if len(group) == 2:
        lead, trailing = group
        return f"Double steal of {BASE_NAMES[trailing + 1]} and {BASE_NAMES[lead + 1]}"
    return "Triple steal"
