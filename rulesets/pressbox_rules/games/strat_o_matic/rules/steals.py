"""Steals, by the house stealing chart or by the runner's lead, against the catcher's arm."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

from pressbox_rules.baseball import running
from pressbox_rules.baseball.facts import BASE_NAMES, SECOND, THIRD, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.games.strat_o_matic.rules import leads, ratings
from pressbox_rules.games.strat_o_matic.rules.dice import D6, D20_SIDES, within
from pressbox_rules.games.strat_o_matic.rules.extra_bases import throw_for
from pressbox_rules.games.strat_o_matic.rules.switches import ARMS, LEADS
from pressbox_rules.table.asks import Call
from pressbox_rules.table.odds import chances, percent
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import steal_label

WHO_GOES, ANYWAY = "Who goes?", "Steal anyway"  # the call, once he has failed to get a lead
HARDER_AT_THIRD = 2  # faces of the d20, off a lead's numbers, as on the stealing chart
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
    detail = odds(state, table, state.occupied[0]) if len(state.occupied) == 1 else ""
    return Call("steal", steal_label(state.occupied), state.batting, detail)


def who_goes(state: State, table: Table) -> Group:
    options = groups(state)
    if len(options) == 1:
        return options[0]
    labels = [_label(state, group) for group in options]
    details = [odds(state, table, group[0]) if len(group) == 1 else "" for group in options]
    return options[table.choose(state.batting, WHO_GOES, labels, details, table.consult(state, WHO_GOES))]


def steal(state: State, table: Table, *going: int, good_lead: bool = False) -> Play:
    """The runners on these bases go, and the defence throws for one of them."""
    text = "The runners are going. Where is the throw?"
    details = {base: odds(state, table, base, good_lead, going=True) for base in going}
    thrown_for = throw_for(state, table, text, details, table.consult(state, Throw(going)))
    return attempt(state, table, going, thrown_for, good_lead)


def attempt(state: State, table: Table, going: Group, thrown_for: int, good_lead: bool = True) -> Play:
    to, runner = BASE_NAMES[thrown_for + 1], leads.Runner(state, table, thrown_for)
    if runner.is_rated:
        top = runner.safe_number(good_lead) - _harder(thrown_for)
    else:
        top = ratings.top_of(table.look_up("stealing", to, ratings.stealing(state, table, thrown_for)))
    top += sum(int(ratings.rating(table, state.fielding, *one)) for one in _battery(state, table, thrown_for))
    if within(table, f"{runner.player.surname} steals {to}: safe on 1-{top}", top):
        return running.steal(going)
    return running.steal(going, caught=thrown_for)


def _harder(base: int) -> int:
    return HARDER_AT_THIRD if base == SECOND else 0


def _battery(state: State, table: Table, base: int) -> tuple[tuple[Player, str], ...]:
    """Those whose ratings add to the runner's number. There is no throw on a steal of home."""
    if ARMS not in table.rules or base == THIRD:
        return ()
    return (running.fielder(state, Position.CATCHER), "catcher arm"), (state.pitcher, "hold")


def battery_faces(state: State, table: Table, base: int) -> int:
    """For odds and advice: what the catcher's arm and the pitcher's hold add."""
    faces = 0
    for player, key in _battery(state, table, base):
        faces += int(ratings.guess(table, state.fielding, player, key))
    return faces


def safe_faces(state: State, table: Table, base: int, good_lead: bool = True) -> int:
    """For odds and advice: the faces of the d20 on which he is safe, against an average battery."""
    if lead := leads.known(state, table, base):
        return (lead.safe_with if good_lead else lead.safe_without) - _harder(base)
    grade = ratings.guess(table, state.batting, state.player_on(base), "stealing")
    return ratings.top_of(table.charts["stealing"].cell(BASE_NAMES[base + 1], grade).text)


def lead_chances(state: State, table: Table, base: int) -> tuple[float, float]:
    """For odds and advice: that a call to steal gets him a good lead, and that it gets him picked off."""
    lead = leads.known(state, table, base)
    if lead is None or (lead.star and not leads.can_be_held(state, base)):
        return 1.0, 0.0
    return _chance_of(lead.good), _chance_of(lead.out)


@cache
def _chance_of(totals: frozenset[int]) -> float:
    return float(sum(chances(D6, D6)[total] for total in totals))


def _label(state: State, group: Group) -> str:
    if len(group) == 1:
        return f"{state.player_on(group[0]).surname} steals {BASE_NAMES[group[0] + 1]}"
    if len(group) == 2:
        lead, trailing = group
        return f"Double steal of {BASE_NAMES[trailing + 1]} and {BASE_NAMES[lead + 1]}"
    return "Triple steal"


def odds(state: State, table: Table, base: int, good_lead: bool = True, going: bool = False) -> str:
    """In words. There are none while anything that they rest on is still to be read out."""
    if not table.explaining or not _is_known(state, table, base):
        return ""
    faces = safe_faces(state, table, base, good_lead) + battery_faces(state, table, base)
    needs_a_lead = good_lead and not going and lead_chances(state, table, base)[0] < 1
    return percent(
        Fraction(min(max(faces, 0), D20_SIDES), D20_SIDES), "with a lead" if needs_a_lead else "safe"
    )


def _is_known(state: State, table: Table, base: int) -> bool:
    runner = state.player_on(base)
    if not all(ratings.is_known(table, state.fielding, *one) for one in _battery(state, table, base)):
        return False
    if leads.known(state, table, base):
        return True
    keys = ("stealing", "lead") if LEADS in table.rules and base != THIRD else ("stealing",)
    if not all(ratings.is_known(table, state.batting, runner, key) for key in keys):
        return False
    grade = ratings.guess(table, state.batting, runner, "stealing")
    return table.peek("stealing", BASE_NAMES[base + 1], grade) is not None
