"""The odds that the computer goes by, from the open cards. An unknown rating is yellow."""

from collections.abc import Container
from functools import lru_cache, partial
from operator import mul

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.games.baseball_classics.computer import outlook
from pressbox_rules.games.baseball_classics.rules import card_odds, chances, ratings
from pressbox_rules.games.baseball_classics.rules.card_odds import THROWS, WAYS, Charts
from pressbox_rules.games.baseball_classics.rules.cards import LOWERED, RED, ROWS, YELLOW
from pressbox_rules.games.baseball_classics.rules.chart_forms import (
    FAILURES,
    OVERTHROWN_TO,
    SAFE_ON,
    WORKS_ON,
)
from pressbox_rules.games.baseball_classics.rules.options import (
    OVERTHROWS,
    PLAY_ACTION,
    SHOWDOWN,
    TEAM_FIELDING,
)
from pressbox_rules.games.baseball_classics.rules.orders import Plan
from pressbox_rules.table.caches import for_the_latest, remembered
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.table import Table

Shares = tuple[float, ...]  # of each plain result
ANYONE = (Player("", ""), Player("", "", positions=(Position.PITCHER,)))
CATCHER = Position.CATCHER
USUAL_ERROR_ROWS = (3, 4, 5, 6, 16, 17, 18)  # a yellow team's


def colour(state: State, table: Table, base: int, skill: str) -> str:
    return ratings.known(state, table, base, skill) or YELLOW


@remembered
def _chance(chart: Chart, column: str, words: Container[str], errors: bool, wild: int) -> float:
    rows = tuple(int(row) for row in ROWS if chart.cell(column, row).text in words)
    return float(chances.chance(rows, USUAL_ERROR_ROWS if errors else (), wild))


def running(table: Table, rating: str) -> tuple[float, ...]:
    """By the outs."""
    return _running(table.charts["running"], rating, TEAM_FIELDING in table.rules)


@remembered
def _running(chart: Chart, rating: str, errors: bool) -> tuple[float, ...]:
    safe = _chance(chart, rating, ("safe",), errors, 0)
    return safe, safe, _chance(chart, rating, ("safe", "safe with two out"), errors, 0)


@remembered
def simulator(chart: Chart, rating: str, event: str) -> float:
    """How often it comes up with such a runner on base."""
    cells = (chart.cell(f"{binary} {rating}", row).text for binary in "01" for row in ROWS)
    return sum(ways for cell, ways in zip(cells, [*WAYS.values()] * 2, strict=True) if cell == event) / (
        2 * THROWS
    )


def stealing(state: State, table: Table, base: int, slowed: bool | None = None) -> float:
    """With `slowed` None, the simulator may yet call a pitchout."""
    catcher = ratings.known_glove(state, table, CATCHER) or YELLOW
    return reader(table.charts).stealing(
        table.rules, colour(state, table, base, "steal"), base, catcher, slowed
    )


def _stealing(
    charts: Charts, rules: frozenset[str], rating: str, base: int, catcher: str, slowed: bool | None
) -> float:
    chart, wild = charts["stealing"], OVERTHROWN_TO[catcher] if OVERTHROWS in rules else 0
    pitchout = float(bool(slowed))
    if slowed is None and PLAY_ACTION in rules and SHOWDOWN not in rules:
        pitchout = simulator(charts["play-action"], rating, "pitchout")
    safe = 0.0
    for share, column in ((1 - pitchout, rating), (pitchout, LOWERED[rating])):
        if share and column != RED:
            safe += share * _chance(chart, column, SAFE_ON[base], TEAM_FIELDING in rules, wild)
    return safe


@remembered
def bunting(chart: Chart, rating: str, kind: Plan) -> tuple[float, ...]:
    """Of a good bunt, then of each failure."""
    return tuple(
        _chance(chart, rating, words, False, 0) for words in (WORKS_ON[kind], *((one,) for one in FAILURES))
    )


class Reader:
    """Cards' odds under one set of charts."""

    def __init__(self, charts: Charts) -> None:
        self.batting = remembered(
            lambda card, is_pitcher, throws: _shares(
                card_odds.batting(ANYONE[is_pitcher], card, charts, throws)
            )
        )
        self.pitching = remembered(
            lambda card, is_pitcher: _shares(card_odds.pitching(ANYONE[is_pitcher], card, charts))
        )
        self.holes = remembered(
            lambda card, is_pitcher: _holes(card_odds.pitching_rows(ANYONE[is_pitcher], card, charts))
        )
        self.usual = self.batting(Card(), False, ""), self.pitching(Card(), True)
        self.plunked = card_odds.hit_by_pitch(charts)
        self.stealing = lru_cache(1 << 10)(partial(_stealing, charts))
        self.bunt = lru_cache(1 << 12)(partial(_bunt, charts))
        self.steals: dict[tuple[object, ...], float] = {}


def _shares(odds: card_odds.Odds) -> Shares:
    return tuple(odds.values())


def _holes(rows: list[str]) -> float:
    open_to = (result.startswith("[") or result == "Triple Play" for result in rows)
    return sum(map(mul, WAYS.values(), open_to)) / THROWS / 2


reader = for_the_latest(Reader)


def matchup(state: State, table: Table) -> tuple[Shares, Shares]:
    cards, batter, pitcher = reader(table.charts), state.batter, state.pitcher
    return (
        cards.batting(table.card(state.batting, batter), batter.is_pitcher, ""),
        cards.pitching(table.card(state.fielding, pitcher), pitcher.is_pitcher),
    )


def holes(state: State, table: Table) -> float:
    """The chance of a result that is a single when the infield is out of place."""
    pitcher = state.pitcher
    found: float = reader(table.charts).holes(table.card(state.fielding, pitcher), pitcher.is_pitcher)
    return found


def swing(now: outlook.Spot, tactics: outlook.Tactics, cards: tuple[Shares, Shares]) -> float:
    worths = outlook.results(now, tactics)
    return float(sum(map(mul, worths, cards[0])) + sum(map(mul, worths, cards[1]))) / 2


def bunt(state: State, table: Table, now: outlook.Spot, kind: Plan) -> float:
    return reader(table.charts).bunt(now, colour(state, table, 0, "bunt"), kind)


def _bunt(charts: Charts, now: outlook.Spot, rating: str, kind: Plan) -> float:
    """On the scale of `swing`, on which an average at-bat may be a little off what the spot is worth."""
    drift = swing(now, outlook.Tactics(), reader(charts).usual) - outlook.worth(now)
    return outlook.bunt(now, *bunting(charts["bunting"], rating, kind)) + drift
