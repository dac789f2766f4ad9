"""The exact odds of each kind of result on one side of a card."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.games.strat_o_matic.rules import cards
from pressbox_rules.games.strat_o_matic.rules.cards import Columns as Columns
from pressbox_rules.games.strat_o_matic.rules.cell_text import WHOLE, X, read_cell
from pressbox_rules.games.strat_o_matic.rules.chart_forms import D20_ROWS, ERRORS, x_chart
from pressbox_rules.table.caches import remembered
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart

WAYS = {row: 6 - abs(row - 7) for row in cards.ROWS}  # that two dice can make each row
ALL_WAYS = 108  # on one side
AVERAGE_FIELDER = 3
KINDS = (*cards.PLAIN, *ERRORS)
ON_BASE = (*cards.HITS, "WALK", "HBP")

Odds = dict[str, float]  # by kind, once the white die has picked the side


class Contents(NamedTuple):
    """The chance of each thing that one side of a card holds."""

    plain: Odds
    x_chances: dict[Position, float]
    unknown: float  # the cells that have not been read out


def of_card(player: Player, card: Card, columns: Columns, charts: Mapping[str, Chart]) -> Odds:
    """The fielders are taken to be average, and cells that are not known to be those of a stand-in."""
    contents = _contents(card, columns)
    odds = _fielded(contents, charts)
    if contents.unknown:
        in_role = player.is_pitcher == (columns == cards.PITCHING)
        stand_in = of_chart("average-card" if in_role else "out-of-role-card", columns, charts)
        add(odds, stand_in, contents.unknown)
    return odds


def of_chart(name: str, columns: Columns, charts: Mapping[str, Chart]) -> Odds:
    return _fielded(_contents(cards.from_chart(charts[name], columns), columns), charts)


def of_x_chance(position: Position, rating: int, charts: Mapping[str, Chart]) -> Mapping[str, float]:
    """The bases are taken to be empty, so a pitch that gets away is a foulout."""
    return _x_column(charts[x_chart(position)], rating)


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
def _contents(card: Card, columns: Columns) -> Contents:
    plain, x_chances, unknown = defaultdict[str, float](float), defaultdict[Position, float](float), 0.0
    for column, row in product(columns, WAYS):
        text = card.cells.get(cards.cell_key(column, row), cards.SPLIT)
        if text == cards.SPLIT:
            unknown += WAYS[row] / ALL_WAYS
            continue
        for span, result in read_cell(text):
            chance = WAYS[row] * len(span) / len(WHOLE) / ALL_WAYS
            if result.word == X:
                x_chances[result.fielder] += chance
            elif result.drawn_in and result.letter != "C":
                plain[f"{result.word}++"] += chance
            else:
                plain[result.word if result.word in KINDS else "foulout"] += chance
    return Contents(plain, x_chances, unknown)
