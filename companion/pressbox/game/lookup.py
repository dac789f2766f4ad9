"""Looking up one play, with the owner's charts and imported cards."""

from functools import lru_cache

from pressbox.game.chart_overrides import owners_charts
from pressbox_rules.baseball.teams import Player
from pressbox_rules.errors import RulesError
from pressbox_rules.games import find_ruleset, with_rules
from pressbox_rules.table.asks import Question
from pressbox_rules.table.cards import Card
from pressbox_rules.table.lookup import Query, Resolved, resolve

REMEMBERED_CARDS = 4096


class Lookup:
    """It reads the charts and each card once, however many plays it resolves."""

    def __init__(self, ruleset_id: str) -> None:
        self._ruleset = with_rules(find_ruleset(ruleset_id), "look up a play")
        self._charts = owners_charts(self._ruleset)
        self._find_card = lru_cache(REMEMBERED_CARDS)(self._own_card)

    def resolve(self, query: Query) -> Resolved | Question:
        return resolve(self._ruleset, query, self._charts, self._find_card)

    def _own_card(self, card_id: str) -> tuple[Player, Card] | None:
        from pressbox.teams.cards.shelf import Shelf, with_learned_cells  # slow to load, and seldom needed

        shelf = Shelf(self._ruleset)
        if found := shelf.card(card_id):
            club, player, _card = found
            return player, with_learned_cells(self._ruleset, club).cards[player.id]
        if shelf.faults:
            raise RulesError("\n".join([f"No card {card_id[:80]!r} can be read.", *shelf.faults.values()]))
        return None
