"""What a game prints besides its players' cards, its charts and its pieces."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from pressbox_rules.table.cards import Origin
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.layout import Column


@dataclass(frozen=True)
class Scorecard:
    """A blank one, with a page for each team."""

    team_blanks: tuple[str, ...] = ()  # what is written down for a team before the game
    pitcher_blanks: tuple[str, ...] = ()  # and for a pitcher


@dataclass(frozen=True)
class SpareCard:
    """A card that belongs to no player."""

    kind: str
    name: str
    columns: tuple[Column, ...]
    note: str
    origins: frozenset[Origin]  # of its cells


@dataclass(frozen=True)
class DiceCard:
    """It has an equal edge for each of `edges`: a number, and any words under it."""

    name: str
    edges: tuple[tuple[int, str], ...]


@dataclass(frozen=True)
class DiceCards:
    cards: tuple[DiceCard, ...]
    how: str


@dataclass(frozen=True)
class BoardRow:
    """Each cell is a headline and any sentences under it. `note` goes with all of the row."""

    label: str
    cells: tuple[tuple[str, ...], ...]
    note: str = ""


@dataclass(frozen=True)
class Board:
    """A whole page on which one manager picks a column and the other a row, each by its number from 1."""

    across: str
    down: str
    columns: tuple[str, ...]
    rows: tuple[BoardRow, ...]
    how: Mapping[str, str]  # lines by their labels
    origins: frozenset[Origin]


@dataclass(frozen=True)
class Booklet:
    """A guide, as `Paper` has one, and charts that it leaves out."""

    guide: Mapping[str, Mapping[str, str]]
    charts: tuple[Chart, ...]


Content = Booklet | Scorecard | tuple[SpareCard, ...] | DiceCards | Board


@dataclass(frozen=True)
class Extra:
    """`id` names it on the command line. `content` is given the charts, with the owner's cells."""

    id: str
    name: str
    detail: str
    content: Callable[[Mapping[str, Chart]], Content]


def scorecard(blank: Scorecard) -> Extra:
    return Extra("scorecard", "Scorecard", "a blank one", lambda _: blank)
