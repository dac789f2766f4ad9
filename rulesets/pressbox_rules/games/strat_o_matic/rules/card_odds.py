"""The exact odds of each kind of result on one side of a card."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache

from pressbox_rules.baseball.teams import FIELD, Player, Position
from pressbox_rules.games.strat_o_matic.rules import cards
from pressbox_rules.games.strat_o_matic.rules.cell_text import X, read_cell
from pressbox_rules.games.strat_o_matic.rules.chart_forms import D20_ROWS, ERRORS, x_chart
from pressbox_rules.table.caches import remembered
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart

WAYS = {row: 6 - abs(row - 7) for row in cards.ROWS}
ALL_WAYS = 108  # on one side
AVERAGE_FIELDER = 3
KINDS = (*cards.PLAIN, *ERRORS)
ON_BASE = (*cards.HITS, "WALK", "HBP")

Columns = tuple[int, ...]
Odds = dict[str, float]  # by kind, once the white die has picked the side
Tally = tuple[Odds, dict[Position, float], float]  # the plain results, the X chances, and the cells not known

_X_CHARTS = {position: x_chart(position) for position in FIELD}
_KEYS: dict[Columns, list[str]] = {
    columns: [cards.cell_key(column, row) for column in columns for row in WAYS]
    for columns in (cards.BATTING, cards.PITCHING)
}


def of_card(player: Player, card: Card, columns: Columns, charts: Mapping[str, Chart]) -> Odds:
    """With average fielders. The cells that are not known share out the odds of a stand-in for him."""
    tally = _card_tally(card, columns)
    odds = _fielded(tally, charts)
    if unknown := tally[2]:
        in_role = player.is_pitcher == (columns == cards.PITCHING)
        add(odds, of_chart("average-card" if in_role else "out-of-role-card", columns, charts), unknown)
    return odds


def of_chart(name: str, columns: Columns, charts: Mapping[str, Chart]) -> Odds:
    return _fielded(_chart_tally(charts[name], columns), charts)


def of_x_chance(position: Position, rating: int, charts: Mapping[str, Chart]) -> Mapping[str, float]:
    """With the bases empty, when a pitch that gets away is a foulout."""
    return _x_column(charts[_X_CHARTS[position]], rating)


def add(odds: Odds, more: Mapping[str, float], share: float) -> None:
    for kind, chance in more.items():
        odds[kind] = odds.get(kind, 0.0) + share * chance


def _fielded(tally: Tally, charts: Mapping[str, Chart]) -> Odds:
    odds = dict(tally[0])
    for position, chance in tally[1].items():
        add(odds, of_x_chance(position, AVERAGE_FIELDER, charts), chance)
    return odds


@remembered
def _x_column(chart: Chart, rating: int) -> Odds:
    texts = (chart.cells[str(rating), row].text for row in D20_ROWS)
    faces = Counter(text if text in KINDS else "foulout" for text in texts)
    return {kind: count / len(D20_ROWS) for kind, count in faces.items()}


@remembered
def _chart_tally(chart: Chart, columns: Columns) -> Tally:
    return _tally(chart.cells[str(column), str(row)].text for column in columns for row in WAYS)


@remembered
def _card_tally(card: Card, columns: Columns) -> Tally:
    return _tally(map(card.cells.get, _KEYS[columns]))


def _tally(texts: Iterable[str | None]) -> Tally:
    plain, x_chances, unknown = defaultdict[str, float](float), defaultdict[Position, float](float), 0.0
    for text, ways in zip(texts, [*WAYS.values()] * 3, strict=True):
        if text is None or text == cards.SPLIT:
            unknown += ways / ALL_WAYS
            continue
        for kind, chance in _cell(text, ways):
            if isinstance(kind, str):
                plain[kind] += chance
            else:
                x_chances[kind] += chance
    return plain, x_chances, unknown


@lru_cache(maxsize=8192)
def _cell(text: str, ways: int) -> list[tuple[str | Position, float]]:
    """The chance of each kind of result in it. An X chance goes by its fielder."""
    found: list[tuple[str | Position, float]] = []
    for span, result in read_cell(text):
        kind = f"{result.word}++" if result.drawn_in and result.letter != "C" else result.word
        found.append((result.fielder if kind == X else kind, ways * len(span) / 20 / ALL_WAYS))
    return found
