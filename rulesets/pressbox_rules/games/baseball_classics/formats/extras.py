"""The rest of the box (pages 55 to 63), in Pressbox's own words and design."""

from collections.abc import Mapping
from itertools import product

from pressbox_rules.games.baseball_classics.formats.showdown_board import showdown_board
from pressbox_rules.games.baseball_classics.rules import cards, dice
from pressbox_rules.games.baseball_classics.rules.chart_forms import BATTING_CARDS
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.extras import DiceCard, DiceCards, Extra, Scorecard, SpareCard, scorecard
from pressbox_rules.table.parts.layout import Column, Entry, tone_of

AGAINST = {"vs. lefty": "pitchers-vs-left", "vs. righty": "pitchers-vs-right"}
WHOSE_CARD = {dice.BATTERS_CARD: "Batter", dice.PITCHERS_CARD: "Pitcher"}


def _batting_card(name: str, charts: Mapping[str, Chart]) -> SpareCard:
    columns, origins = [], set()
    for title, chart in AGAINST.items():
        cells = {row: charts[chart].cell(name, row) for row in cards.ROWS}
        entries = (
            Entry(row, cell.text, tone=tone_of(cards.RESULTS, cell.text)) for row, cell in cells.items()
        )
        columns.append(Column(title, tuple(entries)))
        origins |= {cell.origin for cell in cells.values()}
    note = "Bunt, Steal and Run are on his own card."
    return SpareCard("Pitcher batting card", name.capitalize(), tuple(columns), note, frozenset(origins))


def _batting_cards(charts: Mapping[str, Chart]) -> tuple[SpareCard, ...]:
    return tuple(_batting_card(name, charts) for name in BATTING_CARDS)


# Page 63 has six numbers on the card that also picks batter or pitcher, which ties the two together.
# With twelve, each number comes with each.
_ODD = DiceCard(
    "Single die",
    tuple((face, WHOSE_CARD[binary]) for face, binary in product(dice.ODD.faces, dice.BINARY.faces)),
)
_PAIRED = DiceCard("Matching pair", tuple((face, "") for face in dice.PAIRED.faces))
DICE_CARDS = DiceCards(
    (_ODD, _PAIRED, _PAIRED),
    "Three cards take the place of the four dice, with the same odds. Turn each round and round, face down, "
    "then pick it up by an edge and read the number there. Add the three for the row. The word on the "
    "twelve-sided card says whose card to read: Batter is a binary 1, and Pitcher a 0. You can also push a "
    "toothpick through the dot, spin the card, and read the edge that it comes to rest on.",
)

EXTRAS = (
    Extra("pitcher-batting", "Pitcher batting", "all eight cards", _batting_cards),
    Extra("showdown", "Showdown Manager", "a page to play from", showdown_board),
    Extra("dice-cards", "Dice cards", "to play with no dice", lambda _: DICE_CARDS),
    scorecard(Scorecard(("Fielding points", "Fielding rating"), ("IPG",))),
)
