"""Crowd noise (page 46): in a close spot, a rare pair turns the roll to the home team's card."""

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Side
from pressbox_rules.games.baseball_classics.rules.dice import BATTERS_CARD, PITCHERS_CARD
from pressbox_rules.games.baseball_classics.rules.options import CROWD_NOISE, DOME
from pressbox_rules.table.table import Table

DOME_PAIRS = (2, 3, 11, 12)


def is_loud(state: State, table: Table) -> bool:
    if CROWD_NOISE not in table.rules:
        return False
    behind = state.defence.runs - state.offence.runs
    if state.batting is Side.HOME:
        # The tying run is on deck when the runners and two more batters would level it.
        return 0 <= behind <= len(state.occupied) + 2
    return behind == 1 and state.inning >= 7


def card(state: State, table: Table, rolled: int, pair: int) -> int:
    batting = state.batting is Side.HOME
    pairs = DOME_PAIRS if batting and state.setup.info.get("park") == DOME else (2, 12)
    home_card = BATTERS_CARD if batting else PITCHERS_CARD
    if pair not in pairs or rolled == home_card or not is_loud(state, table):
        return rolled
    table.why.append(f"Crowd noise, pair {pair}: the {'batter' if batting else 'pitcher'}'s card (rulebook)")
    return home_card
