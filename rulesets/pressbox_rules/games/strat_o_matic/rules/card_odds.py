"""The exact odds of each kind of result on one side of a card."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.games.strat_o_matic.rules import cards
from pressbox_rules.games.strat_o_matic.rules.cards import Columns as Columns
from pressbox_rules.games.strat_o_matic.rules.cell_marks import REMEMBERED_TEXTS, read_marked
from pressbox_rules.games.strat_o_matic.rules.cell_text import POWER_HOMER, WHOLE, Result, X
from pressbox_rules.games.strat_o_matic.rules.chart_forms import (
    D20_ROWS,
    ERROR_BY_CODE,
    ERRORS,
    OUT_OF_ROLE,
    error_row,
    errors_chart,
    hitting_chart,
    range_chart,
    x_chart,
)
from pressbox_rules.games.strat_o_matic.rules.dice import D6
from pressbox_rules.table.caches import remembered
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.odds import chances as dice_chances

WAYS = {row: 6 - abs(row - 7) for row in cards.ROWS}  # that two dice can make each row
ALL_WAYS = 108  # on one side
_CELL_CHANCES = [ways / ALL_WAYS for ways in WAYS.values()] * len(cards.BATTING)
_THREE_DICE = {total: float(chance) for total, chance in dice_chances(D6, D6, D6).items()}
AVERAGE_FIELDER = 3
KINDS = (*cards.PLAIN, *ERRORS)
ON_BASE = (*cards.HITS, "WALK", "HBP")

Odds = dict[str, float]  # by kind, once the white die has picked the side


class Contents(NamedTuple):
    """The chance of each thing that one side of a card holds."""

    plain: Odds
    x_chances: dict[Position, float]
    unknown: float  # the cells that have not been read out


def of_card(
    player: Player, card: Card, columns: Columns, charts: Mapping[str, Chart], hand: str = cards.BASIC
) -> Odds:
    """The fielders and the park are taken to be average, and cells that are not known to be a stand-in's.

    An N-HR counts as a home run.
    """
    contents = _contents(card, columns, hand)
    odds = _fielded(contents, charts)
    if contents.unknown:
        add(odds, of_chart(_chart_for(player, card, columns), columns, charts), contents.unknown)
    return odds


def _chart_for(player: Player, card: Card, columns: Columns) -> str:
    if player.is_pitcher == (columns == cards.PITCHING):
        return "average-card"
    number = card.cells.get("hitting card", "")
    return hitting_chart(int(number)) if player.is_pitcher and number.isdigit() else OUT_OF_ROLE


def of_chart(name: str, columns: Columns, charts: Mapping[str, Chart]) -> Odds:
    return _fielded(
        _contents(cards.from_chart(charts[name], columns, cards.BASIC), columns, cards.BASIC), charts
    )


def of_x_chance(position: Position, rating: int, charts: Mapping[str, Chart]) -> Mapping[str, float]:
    """The bases are taken to be empty, so a pitch that gets away is a foulout."""
    return _x_column(charts[x_chart(position)], rating)


def of_range_and_errors(position: Position, rating: int, errors: int, charts: Mapping[str, Chart]) -> Odds:
    """The same on the advanced side. An error after a hit is counted as the hit alone."""
    misplays: Odds = {}
    for total, chance in _THREE_DICE.items() if errors else ():
        if error := ERROR_BY_CODE.get(
            charts[errors_chart(position)].cell(str(total), error_row(errors)).text
        ):
            misplays[error] = misplays.get(error, 0.0) + chance
    odds: Odds = {}
    for kind, chance in _x_column(charts[range_chart(position)], rating).items():
        if kind not in cards.HITS:
            add(odds, misplays, chance)
            chance *= 1 - sum(misplays.values())
        odds[kind] = odds.get(kind, 0.0) + chance
    return odds


def add(odds: Odds, more: Mapping[str, float], share: float) -> None:
    for kind, chance in more.items():
        odds[kind] = odds.get(kind, 0.0) + share * chance


def _fielded(contents: Contents, charts: Mapping[str, Chart]) -> Odds:
    odds = dict(contents.plain)
    for position, chance in contents.x_chances.items():
        add(odds, of_x_chance(position, AVERAGE_FIELDER, charts), chance)
    return odds


@remembered
def _x_column(chart: Chart, rating: int) -> Odds:
    texts = (chart.cells[str(rating), row].text for row in D20_ROWS)
    faces = Counter(text if text in KINDS else "foulout" for text in texts)
    return {kind: count / len(D20_ROWS) for kind, count in faces.items()}


@remembered
def _contents(card: Card, columns: Columns, hand: str) -> Contents:
    chances, unknown = defaultdict[str | Position, float](float), 0.0
    for key, chance in zip(cards.GRIDS[columns, hand], _CELL_CHANCES, strict=True):
        if parts := _parts(card.cells.get(key, cards.SPLIT)):
            for what, share in parts:
                chances[what] += chance * share
        else:
            unknown += chance
    plain = {what: chance for what, chance in chances.items() if isinstance(what, str)}
    x_chances = {what: chance for what, chance in chances.items() if isinstance(what, Position)}
    return Contents(plain, x_chances, unknown)


@lru_cache(REMEMBERED_TEXTS)
def _parts(text: str) -> tuple[tuple[str | Position, float], ...]:
    """Each kind of result in a cell, or the fielder of an X, with its share. Empty if it is not read out."""
    split = () if text == cards.SPLIT else read_marked(text).split
    return tuple((_kind(result), len(span) / len(WHOLE)) for span, result in split)


def _kind(result: Result) -> str | Position:
    if result.word == X:
        return result.fielder
    if result.drawn_in and result.letter != "C":
        return f"{result.word}++"
    if result.word == POWER_HOMER:
        return "HOMERUN"
    return result.word if result.word in KINDS else "foulout"
