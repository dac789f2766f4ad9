"""A card's batting results as text, number by number."""

from typing import NamedTuple

from pressbox_rules.games.statis_pro.rules.card_lookup import listed_results
from pressbox_rules.games.statis_pro.rules.cards import BATTING
from pressbox_rules.table.cards import Card


class Digest(NamedTuple):
    bat: dict[int, str]  # empty where two ranges have the number


def digest(card: Card) -> Digest:
    return Digest(
        {number: cell.text if cell else "" for number, cell in listed_results(card, BATTING).items()}
    )
