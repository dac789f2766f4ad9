"""Why a play came out as it did: the column that decided it, and every reason."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pressbox_rules.table.cards import Origin
from pressbox_rules.table.parts.insight import Insight
from pressbox_rules.table.parts.layout import tone_of
from pressbox_rules.table.spots import CardSpot, ChartSpot, Spot
from pressbox_rules.table.table import Table

MOST_ROWS = 21  # a longer chart is a list of ratings or parks, and no picture of the odds


@dataclass(frozen=True)
class CardRow:
    label: str  # the roll that finds it, as in "7" or "11-24"
    text: str  # empty if it has not been read off the printed card
    tone: str  # the name of the colour that it is printed on, if any


@dataclass(frozen=True)
class DecidingCard:
    """One column of a card or a chart. `lit` is the index of the row that was rolled."""

    title: str
    rows: tuple[CardRow, ...]
    lit: int
    origin: Origin


@dataclass(frozen=True)
class Reason:
    text: str
    origin: Origin | None


def deciding_card(spots: Sequence[Spot], table: Table, insight: Insight) -> DecidingCard | None:
    """From the spots that a play was read at. A lesser chart is shown only where no result was read."""
    for spot in reversed(spots):
        if isinstance(spot, CardSpot):
            return _of_a_card(spot, table, insight)
        if spot.chart in insight.result_charts:
            return _of_a_chart(spot, table)
    for spot in reversed(spots):
        if isinstance(spot, ChartSpot) and len(table.charts[spot.chart].form.rows) <= MOST_ROWS:
            return _of_a_chart(spot, table)
    return None


def _of_a_card(spot: CardSpot, table: Table, insight: Insight) -> DecidingCard | None:
    lit = insight.column(spot.player, table.card(spot.side, spot.player), spot.key)
    if lit is None:
        return None
    rows = tuple(CardRow(entry.label, entry.text, entry.tone) for entry in lit.column.entries)
    return DecidingCard(lit.column.title, rows, lit.row, lit.origin)


def _of_a_chart(spot: ChartSpot, table: Table) -> DecidingCard:
    chart = table.charts[spot.chart]
    cells = {row: table.peek(spot.chart, spot.column, row) for row in chart.form.rows}
    texts = {row: cell.text if cell else "" for row, cell in cells.items()}
    words, cell = chart.form.words(spot.column), cells[spot.row]
    return DecidingCard(
        chart.column_title(spot.column),
        tuple(CardRow(row, text, tone_of(words, text)) for row, text in texts.items()),
        chart.form.rows.index(spot.row),
        cell.origin if cell else Origin.OWNER,
    )


def reasons_of(why: Iterable[str]) -> tuple[Reason, ...]:
    return tuple(_reason(line) for line in dict.fromkeys(why))


def _reason(line: str) -> Reason:
    for origin in Origin:
        if line.endswith(f" ({origin})"):
            return Reason(line.removesuffix(f" ({origin})"), origin)
    return Reason(line, None)
