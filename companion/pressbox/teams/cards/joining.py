"""Cards joining their real teams: the cells become those known for the player's printed card."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from pressbox.storage import Store
from pressbox.teams.cards.cell_words import cell_change
from pressbox.teams.cards.editor import with_cells_of
from pressbox.teams.cards.real_players import Caption, Finder, RealPlayer, can_be
from pressbox.teams.cards.shelf import PRINTED_SET, card_id, printed_set, with_learned_cells
from pressbox.teams.majors import Entry, load_team
from pressbox_rules.baseball.teams import SLOTS, Player
from pressbox_rules.formats.rosters import carded, is_loose, slug
from pressbox_rules.table.cards import Card, Club, Hand, Origin
from pressbox_rules.table.ruleset import Ruleset

YEAR = re.compile(r"\b(?:19|20)\d\d\b")
MOST_OF_A_TEAM = 0.75  # of the cards that name one team: that many on one real team show which it is


class Standing(StrEnum):
    UNKNOWN = "unknown"  # no real player fits
    OPEN = "open"  # the owner has to say who it is
    NEW = "new"
    DIFFERENT = "different"  # other cells are known for that player's card
    JOINED = "joined"


@dataclass
class Join:
    """One card, the real players whom it may be, and the one whom it is."""

    id: str
    caption: Caption
    card: Card
    fitting: list[RealPlayer]
    real: RealPlayer | None = None


def caption_of(club: Club, player: Player, team: str = "") -> Caption:
    """A loose card keeps its year in its id, and after that any team that tells it from a namesake's."""
    after_name = player.id.removeprefix(slug(player.name))
    if not is_loose(club):
        team = club.team.name
    elif not team and YEAR.search(after_name):
        team = after_name.replace("-", " ")
    year = YEAR.search(f"{team} {player.name}")
    return Caption(player, int(year[0]) if year else None, re.sub(r"\b\d+\b", "", team).strip())


def _printed_cells(card: Card) -> Card:
    """Pressbox's stand-ins are not on a printed card."""
    house = card.cells.keys() if card.origin is Origin.HOUSE else card.house
    return Card({key: text for key, text in card.cells.items() if key not in house})


class Joining:
    """Finds each card's real player, and changes nothing until it is carried out.

    `teams` has the teams that loose cards name, by card id. `year` is for cards that give none,
    and `to` is the team that the owner names for them.
    """

    def __init__(
        self,
        ruleset: Ruleset,
        clubs: Iterable[Club],
        teams: Mapping[str, str] | None = None,
        year: int | None = None,
        to: Entry | None = None,
    ) -> None:
        self.ruleset, self.finder = ruleset, Finder()
        self._known: dict[str, Hand] = {}
        self._teams, self._year, self._to = teams or {}, year, to
        self.joins = [join for club in clubs for join in self._joins_of(club)]
        self._settle_by_teammates()
        # Two cards for one player are as doubtful as two players for one card, unless one has joined already.
        claims = Counter(join.real for join in self.joins)
        for join in self.joins:
            if join.real is None or claims[join.real] > 1:
                join.real = next((one for one in join.fitting if self.holds(one, join.card)), None)

    def _joins_of(self, club: Club) -> list[Join]:
        joins = []
        for player, card in carded(club):
            if (printed := _printed_cells(card)).cells:
                caption = self._caption(club, player)
                fitting, sure = self.finder.fitting(caption)
                joins.append(
                    Join(card_id(club, player), caption, printed, fitting, fitting[0] if sure else None)
                )
        if is_loose(club) or self._is_real(joins):
            return joins
        return [Join(one.id, one.caption, one.card, []) for one in joins]  # a team of the owner's own picking

    def _caption(self, club: Club, player: Player) -> Caption:
        caption = caption_of(club, player, self._teams.get(player.id, ""))
        if self._to and (caption.year in (None, self._to.year) or len(club.cards) == 1):
            return Caption(player, self._to.year, self._to.id)
        return caption._replace(year=caption.year or self._year)

    def _is_real(self, joins: Sequence[Join]) -> bool:
        named = joins and self.finder.teams_called(joins[0].caption.year, joins[0].caption.team)
        return bool(named or _shared_team(joins))

    def _settle_by_teammates(self) -> None:
        """Cards with no year, or with a team's initials, are known by the company that they come in."""
        groups = defaultdict(list)
        for join in self.joins:
            groups[join.caption.year, join.caption.team.casefold()].append(join)
        for (_, team), joins in groups.items():
            entry = _shared_team(joins) if team else None
            for join in joins:
                there = [one for one in join.fitting if one.entry == entry]
                if len(there) == 1 and can_be(join.caption.player, there[0].player):
                    join.real = there[0]

    def _known_card(self, real: RealPlayer) -> Card:
        if real.entry.id not in self._known:
            club = printed_set(load_team(real.entry.id).team)
            self._known[real.entry.id] = with_learned_cells(self.ruleset, club).cards
        return self._known[real.entry.id].get(real.player.id, Card())

    def holds(self, real: RealPlayer, card: Card) -> bool:
        """Whether all of the card is already known for that player."""
        return card.cells.items() <= self._known_card(real).cells.items()

    def _changed_keys(self, real: RealPlayer, card: Card) -> list[str]:
        known = self._known_card(real).cells
        return [key for key, text in card.cells.items() if key in known and known[key] != text]

    def differences(self, join: Join) -> list[str]:
        """In words, each cell that joining would change."""
        if join.real is None:
            return []
        known, keys = self._known_card(join.real), self._changed_keys(join.real, join.card)
        return [cell_change(self.ruleset, join.real.player, known, join.card, key) for key in keys]

    def standing(self, join: Join) -> Standing:
        if join.real is None:
            return Standing.OPEN if join.fitting else Standing.UNKNOWN
        if self.holds(join.real, join.card):
            return Standing.JOINED
        return Standing.DIFFERENT if self._changed_keys(join.real, join.card) else Standing.NEW

    def having(self, *standings: Standing) -> list[Join]:
        return [join for join in self.joins if self.standing(join) in standings]

    def ready(self, replacing: bool = False) -> list[Join]:
        return self.having(Standing.NEW, Standing.DIFFERENT) if replacing else self.having(Standing.NEW)

    def carry_out(self, joins: Iterable[Join]) -> None:
        """All of them or none. A cell that a card lacks stays as it was learned in play."""
        self._known.clear()
        cards = {}
        for join in joins:
            assert join.real
            merged = with_cells_of(self.ruleset, self._known_card(join.real), join.card)
            cards[join.real] = merged.cells
        self._keep(cards)

    def undo(self, join: Join) -> None:
        """The card's cells are asked for in play again."""
        assert join.real
        known = self._known_card(join.real).cells
        self._keep({join.real: {key: text for key, text in known.items() if key not in join.card.cells}})

    def _keep(self, cards: Mapping[RealPlayer, Mapping[str, str]]) -> None:
        if cards:
            by_id = {(real.entry.id + PRINTED_SET, real.player.id): cells for real, cells in cards.items()}
            with Store.open() as store:
                store.set_learned_cards(self.ruleset.id, by_id)
            self._known.clear()


def _shared_team(joins: Sequence[Join]) -> Entry | None:
    """The one real team that has most of these cards, and a lineup's worth."""
    counts = Counter(entry for join in joins for entry in {one.entry for one in join.fitting})
    most = max(counts.values(), default=0)
    leaders = [entry for entry, count in counts.items() if count == most]
    return leaders[0] if len(leaders) == 1 and most >= max(SLOTS, MOST_OF_A_TEAM * len(joins)) else None
