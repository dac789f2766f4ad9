"""The exact odds of each kind of result on one side of a card."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.games.strat_o_matic import cards
from pressbox_rules.games.strat_o_matic.cell_text import Result, X, read_cell
from pressbox_rules.games.strat_o_matic.chart_forms import D20_ROWS, ERRORS, x_chart
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart

WAYS = {row: 6 - abs(row - 7) for row in cards.ROWS}
ALL_WAYS = 108  # on one side
AVERAGE_FIELDER = 3
KINDS = (*cards.PLAIN, *ERRORS)
ON_BASE = (*cards.HITS, "WALK", "HBP")

Columns = tuple[int, ...]
Odds = dict[str, float]  # by kind, once the white die has picked the side
Texts = tuple[str | None, ...]  # a side's 33 cells; None where one is not known

_KEYS = {
    columns: [cards.cell_key(column, row) for column in columns for row in WAYS]
    for columns in (cards.BATTING, cards.PITCHING)
}


def texts_of(card: Card, columns: Columns) -> Texts:
    return tuple(map(card.cells.get, _KEYS[columns]))


def stand_in_for(player: Player, columns: Columns) -> str:
    """The chart that speaks for the cells which his card lacks."""
    return "average-card" if player.is_pitcher == (columns == cards.PITCHING) else "out-of-role-card"


def of_card(player: Player, card: Card, columns: Columns, charts: Mapping[str, Chart]) -> Odds:
    return of_texts(texts_of(card, columns), columns, stand_in_for(player, columns), charts)


def of_chart(name: str, columns: Columns, charts: Mapping[str, Chart]) -> Odds:
    texts = (charts[name].cells[str(column), str(row)].text for column in columns for row in WAYS)
    return of_texts(tuple(texts), columns, name, charts)


def of_texts(texts: Texts, columns: Columns, stand_in: str, charts: Mapping[str, Chart]) -> Odds:
    """With average fielders. The cells that are not known share out the stand-in's odds."""
    odds = dict.fromkeys(KINDS, 0.0)
    for result, chance in _results(texts):
        if result is None:
            add(odds, of_chart(stand_in, columns, charts), chance)
        elif result.word == X:
            add(odds, of_x_chance(result.fielder, AVERAGE_FIELDER, charts), chance)
        else:
            odds[f"{result.word}++" if result.drawn_in and result.letter != "C" else result.word] += chance
    return odds


def of_x_chance(position: Position, rating: int, charts: Mapping[str, Chart]) -> Odds:
    """With the bases empty, when a pitch that gets away is a foulout."""
    chart, odds = charts[x_chart(position)], defaultdict[str, float](float)
    for row in D20_ROWS:
        text = chart.cells[str(rating), row].text
        odds[text if text in KINDS else "foulout"] += 1 / len(D20_ROWS)
    return odds


def add(odds: Odds, more: Mapping[str, float], share: float) -> None:
    for kind, chance in more.items():
        odds[kind] = odds.get(kind, 0.0) + share * chance


@lru_cache(maxsize=256)
def _results(texts: Texts) -> tuple[tuple[Result | None, float], ...]:
    chances = defaultdict[Result | None, float](float)
    for text, ways in zip(texts, [*WAYS.values()] * 3, strict=True):
        if text is None or text == cards.SPLIT:
            chances[None] += ways / ALL_WAYS
        else:
            for span, result in read_cell(text):
                chances[result] += ways * len(span) / 20 / ALL_WAYS
    return tuple(chances.items())
