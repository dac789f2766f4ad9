"""A runner's chance of stealing, from what is known so far. Nothing here asks a question."""

from fractions import Fraction
from functools import cache

from pressbox_rules.baseball import running
from pressbox_rules.baseball.facts import BASE_NAMES, SECOND, THIRD
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.games.strat_o_matic.rules import leads, ratings
from pressbox_rules.games.strat_o_matic.rules.dice import D6, D20_SIDES
from pressbox_rules.games.strat_o_matic.rules.switches import ARMS, LEADS
from pressbox_rules.table.odds import chances, percent
from pressbox_rules.table.table import Table

HARDER_AT_THIRD = 2  # faces of the d20, off a lead's numbers, as on the stealing chart


def harder_by(base: int) -> int:
    return HARDER_AT_THIRD if base == SECOND else 0


def battery(state: State, table: Table, base: int) -> tuple[tuple[Player, str], ...]:
    """Those whose ratings add to the runner's number. There is no throw on a steal of home."""
    if ARMS not in table.rules or base == THIRD:
        return ()
    return (running.fielder(state, Position.CATCHER), "catcher arm"), (state.pitcher, "hold")


def battery_faces(state: State, table: Table, base: int) -> int:
    """What the catcher's arm and the pitcher's hold add."""
    faces = 0
    for player, key in battery(state, table, base):
        faces += int(ratings.guess(table, state.fielding, player, key))
    return faces


def safe_faces(state: State, table: Table, base: int, good_lead: bool = True) -> int:
    """The faces of the d20 on which he is safe, against an average battery."""
    if lead := leads.known(state, table, base):
        return (lead.safe_with if good_lead else lead.safe_without) - harder_by(base)
    grade = ratings.guess(table, state.batting, state.player_on(base), "stealing")
    return ratings.top_of(table.charts["stealing"].cell(BASE_NAMES[base + 1], grade).text)


def lead_chances(state: State, table: Table, base: int) -> tuple[float, float]:
    """That a call to steal gets him a good lead, and that it gets him picked off."""
    lead = leads.known(state, table, base)
    if lead is None or (lead.star and not leads.can_be_held(state, base)):
        return 1.0, 0.0
    return _chance_of(lead.good), _chance_of(lead.out)


@cache
def _chance_of(totals: frozenset[int]) -> float:
    return float(sum(chances(D6, D6)[total] for total in totals))


def in_words(state: State, table: Table, base: int, good_lead: bool = True, going: bool = False) -> str:
    """There are none while anything that they rest on is still to be read out."""
    if not table.explaining or not _is_known(state, table, base):
        return ""
    faces = safe_faces(state, table, base, good_lead) + battery_faces(state, table, base)
    needs_a_lead = good_lead and not going and lead_chances(state, table, base)[0] < 1
    return percent(
        Fraction(min(max(faces, 0), D20_SIDES), D20_SIDES), "with a lead" if needs_a_lead else "safe"
    )


def _is_known(state: State, table: Table, base: int) -> bool:
    runner = state.player_on(base)
    if not all(ratings.is_known(table, state.fielding, *one) for one in battery(state, table, base)):
        return False
    if leads.known(state, table, base):
        return True
    keys = ("stealing", "lead") if LEADS in table.rules and base != THIRD else ("stealing",)
    if not all(ratings.is_known(table, state.batting, runner, key) for key in keys):
        return False
    grade = ratings.guess(table, state.batting, runner, "stealing")
    return table.peek("stealing", BASE_NAMES[base + 1], grade) is not None
