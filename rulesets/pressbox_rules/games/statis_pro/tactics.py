"""The computer's advice: what a steal, a bunt or a hit and run is worth beside swinging away."""

from collections.abc import Iterable

from pressbox_rules.baseball import expectancy
from pressbox_rules.baseball.expectancy import worth
from pressbox_rules.baseball.state import State
from pressbox_rules.games.statis_pro.cards import BATTING, ON_HIS_CARD, PITCHING
from pressbox_rules.games.statis_pro.ranges import ranges
from pressbox_rules.games.statis_pro.reading import skips_pb
from pressbox_rules.games.statis_pro.stamina import known_pb
from pressbox_rules.table.cards import Card
from pressbox_rules.table.scouting import AVERAGE_RUNS
from pressbox_rules.table.table import Table

Ending = tuple[float, str, int, int]  # its chance, then the bases, the outs made and the runs in

# Runs a roll on an average card of each kind. Only the batter's has extra-base hits.
PITCHERS_CARD, PITCHERS_LINE = 0.17, 0.11
BATTERS_CARD = 2 * AVERAGE_RUNS - PITCHERS_CARD
# A rating tells how often a player really tried, so it tempers how often he is told to.
STEALS = {"AA": 1.0, "A": 0.9, "B": 0.8, "C": 0.6, "D": 0.25, "E": 0.0}
BUNTS = {"AA": 0.6, "BB": 0.3, "CC": 0.15, "DD": 0.0}
PITCHERS_BUNT, HIT_AND_RUNS = 0.8, 0.2
# The runs that a call may seem to lose. Those who steal and bunt most are given the benefit of the doubt.
LEEWAY, STEALERS_LEEWAY = 0.02, 0.05
BUNTERS_LEEWAY = {"AA": 0.15, "BB": 0.08}


def pitchers_runs(card: Card) -> float:
    runs = ranges(card, PITCHING).runs
    return PITCHERS_CARD if runs is None else runs


def runs_at_bat(card: Card, alone: bool, pb: str | None = "4-7", pitchers: float = PITCHERS_CARD) -> float:
    """Above average, for a plate appearance. `alone` is a pitcher at bat, who skips the PB."""
    runs = ranges(card, BATTING).runs
    if alone:
        return (PITCHERS_LINE if runs is None else runs) - AVERAGE_RUNS
    kept = ON_HIS_CARD[pb]
    return kept * pitchers + (1 - kept) * (BATTERS_CARD if runs is None else runs) - AVERAGE_RUNS


def gain(state: State, endings: Iterable[Ending], batters_runs: float = 0.0) -> float:
    """In runs, by the chance of winning. What the endings' chances leave over changes nothing."""
    at, bases, outs = expectancy.stakes(state), state.bases, state.outs
    a_run = max(expectancy.wins_a_run(at, bases, outs), 1e-4)
    now, wins = worth(at, bases, outs) + batters_runs * a_run, 0.0
    for chance, left, made, runs in endings:
        wins += chance * (
            (worth(at, left, outs + made, runs) if outs + made < 3 else worth(at, "---", 3)) - now
        )
    return wins / a_run


def gain_over_swinging(state: State, table: Table, endings: Iterable[Ending]) -> float:
    batter = state.batter
    card, pitchers = table.card(state.batting, batter), table.card(state.fielding, state.pitcher)
    runs = runs_at_bat(
        card, skips_pb(card, batter), known_pb(state, table, pitchers), pitchers_runs(pitchers)
    )
    return gain(state, endings, runs)
