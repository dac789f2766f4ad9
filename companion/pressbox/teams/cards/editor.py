"""Changing teams and cards. Ids never change, so a new name keeps learned cells and printed markers."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from pressbox.errors import PressboxError
from pressbox.storage import Store
from pressbox.teams.cards.shelf import Kept, Shelf, id_of, name_of
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.teams import Player, Position, Team
from pressbox_rules.errors import RulesError
from pressbox_rules.formats.rosters import (
    MOST_PLAYERS,
    carded,
    checked_name,
    free_id,
    is_loose,
    loose_club,
    slug,
)
from pressbox_rules.formats.team_file import club_as_yaml
from pressbox_rules.table.cards import Card, Club, Origin
from pressbox_rules.table.ruleset import Ruleset


def with_cell(card: Card, key: str, text: str | None) -> Card:
    """The cell is now the owner's. None leaves it to be asked for in play."""
    if text is None:
        cells = {one: its for one, its in card.cells.items() if one != key}
        return Card(cells, card.origin, card.owned - {key}, card.house - {key})
    if card.origin is Origin.OWNER and key in card.cells:  # a card that came whole stays so
        return replace(card, cells=card.cells | {key: text}, house=card.house - {key})
    return replace(card.learn(key, text), house=card.house - {key})


def with_cells_of(ruleset: Ruleset, card: Card, other: Card) -> Card:
    """The card with the other's cells laid over it. Ranges are replaced as a set, or they would overlap."""
    form = ruleset.sheets
    for key in form.displaced(card.cells, other.cells):
        card = with_cell(card, key, None)
    if not card.cells:
        return other
    for key, text in other.cells.items():
        if (cell := other.cell(key)) and cell.origin is Origin.HOUSE:
            card = Card(card.cells | {key: text}, card.origin, card.owned - {key}, card.house | {key})
        else:
            card = with_cell(card, key, text)
    return card


def add_team(shelf: Shelf, club: Club, name: str) -> Club:
    """A copy under a new name, and an id that no team has had."""
    kept = shelf.kept(loose=False)
    if any(one.club.team.name.casefold() == name.casefold() for one in kept):
        raise RulesError(f"You already have a team called {name}.")
    taken = {id_of(one.club) for one in (*kept, *shelf.deleted())}
    team = replace(club.team, id=free_id(slug(checked_name(name)), taken), name=name, short="")
    copy = Club(team, {player.id: card for player, card in carded(club)})
    shelf.change([copy])
    return copy


def restore(shelf: Shelf, deleted: Kept) -> str:
    """Brings it back from the bin, and gives its name. Whatever has its id meanwhile goes to the bin."""
    now = shelf.find(id_of(deleted.club), is_loose(deleted.club))
    shelf.change([deleted.club], old=[deleted.path], binned=[now.path] if now else [])
    return name_of(deleted.club)


class Binder:
    """One team, or the loose cards, open for changes. `club` has the cells that were learned in play.

    A team that is not the player's `own` cannot change, but the cells learned for it can.
    """

    def __init__(self, ruleset: Ruleset, store: Store, club: Club) -> None:
        self.ruleset, self.store, self.shelf = ruleset, store, Shelf(ruleset)
        self.loose = is_loose(club)
        kept = None if self.loose else self.shelf.find(club.team.id, loose=False)
        self.own = self.loose or kept is not None
        self._hold(kept.club if kept else club)

    def _hold(self, club: Club) -> None:
        self._filed = club  # as its file has it, without the learned cells
        self.club = club if self.loose else self.store.with_learned_cells(self.ruleset.id, club)

    def card(self, player_id: str) -> Card:
        return self.club.cards.get(player_id, Card())

    def can_change(self, player_id: str, key: str) -> bool:
        return self.own or key not in self._filed.cards.get(player_id, Card()).cells

    def _kept(self, player_id: str = "") -> Kept:
        kept = self.shelf.find(player_id if self.loose else self.club.team.id, self.loose)
        if kept is None:
            raise PressboxError("Its file has gone, or can no longer be read.")
        return kept

    def _save(self, club: Club, player_id: str = "", also: Sequence[Club] = ()) -> None:
        """A file that was written by hand goes to the bin first, as its comments would be lost."""
        kept = self._kept(player_id)
        one = loose_club([(club.team.player(player_id), club.cards[player_id])]) if self.loose else club
        if kept.path.read_bytes() == club_as_yaml(kept.club, self.ruleset):
            self.shelf.change([one, *also], old=[kept.path])
        else:
            self.shelf.change([one, *also], binned=[kept.path])
        self._hold(club)

    def set_team(self, **changes: object) -> None:
        team: Team = replace(self._filed.team, **changes)
        if team.name != self._filed.team.name and any(
            one.club.team.name == team.name for one in self.shelf.kept(loose=False)
        ):
            raise RulesError(f"You already have a team called {team.name}.")
        lineups.check(team)
        self._save(replace(self._filed, team=team))

    def set_player(self, player: Player) -> None:
        team = self._filed.team
        players = tuple(player if one.id == player.id else one for one in team.players)
        self._save(replace(self._filed, team=replace(team, players=players)), player.id)

    def set_card(self, player_id: str, card: Card) -> None:
        if flaws := list(self.ruleset.sheets.flaws(card.cells)):
            raise RulesError(f"The card has {flaws[0].cause}")
        if self.own:
            self._save(replace(self._filed, cards=self._filed.cards | {player_id: card}), player_id)
        if not self.loose:
            filed = self._filed.cards.get(player_id, Card()).cells
            learned = {key: text for key, text in card.cells.items() if key not in filed}
            self.store.set_learned_cells(self.ruleset.id, self.club.team.id, player_id, learned)
            self._hold(self._filed)

    def correct(self, player_id: str, cells: Mapping[str, str]) -> None:
        """Write cells that were put right in a game to the team's file, which would overrule them."""
        card = self._filed.cards.get(player_id)
        if self.own and card and not card.cells.keys().isdisjoint(cells):
            for key, text in cells.items():
                card = with_cell(card, key, text)
            if not any(self.ruleset.sheets.flaws(card.cells)):
                self._save(replace(self._filed, cards=self._filed.cards | {player_id: card}))

    def add(self, player: Player, card: Card) -> Player:
        """Gives the player as he was added, which may be under another id."""
        team = self._filed.team
        if self.loose:
            player = self._loosened(player)
            self.shelf.change([loose_club([(player, card)])])
            self._hold(self.shelf.loose_cards())
            return player
        if len(team.players) >= MOST_PLAYERS:
            raise RulesError(f"A team has at most {MOST_PLAYERS} players.")
        player = replace(player, id=free_id(player.id, {one.id for one in team.players}))
        self.store.set_learned_cells(self.ruleset.id, team.id, player.id, {})
        larger = replace(team, players=(*team.players, player))
        self._save(Club(larger, self._filed.cards | {player.id: card}))
        return player

    def _loosened(self, player: Player) -> Player:
        """The player under an id that no loose or built-in card has."""
        taken = {*(id_of(one.club) for one in self.shelf.kept(loose=True)), *self.ruleset.built_in_cards}
        return replace(player, id=free_id(player.id, taken))

    def remove(self, player_id: str) -> None:
        """A player's card is kept loose, and a loose card goes to the bin."""
        if self.loose:
            self.shelf.change(binned=[self._kept(player_id).path])
            return self._hold(self.shelf.loose_cards())
        freed = loose_club([(self._loosened(self.club.team.player(player_id)), self.card(player_id))])
        cards = {one: card for one, card in self._filed.cards.items() if one != player_id}
        return self._save(Club(_without(self._filed.team, player_id), cards), also=[freed])

    def delete(self) -> None:
        self.shelf.change(binned=[self._kept().path])


def _without(team: Team, player_id: str) -> Team:
    """If he starts, the likeliest man on the bench takes his place."""
    lineup = team.lineup
    playing = {lineup.pitcher, *(spot.player for spot in lineup.order)}
    spots = [(slot, spot.position) for slot, spot in enumerate(lineup.order, 1) if spot.player == player_id]
    if lineup.has_dh and lineup.pitcher == player_id:
        spots.append((0, Position.PITCHER))
    for slot, position in spots:
        bench = [one for one in team.players if one.id not in playing]
        if not bench:
            raise RulesError("He is in the lineup, and no one is on the bench. Add a player first.")
        best = min(bench, key=lambda one: (position not in one.positions, one.is_pitcher))
        lineup = lineups.with_player(lineup, slot, best.id)
        playing.add(best.id)
    return replace(
        team,
        players=tuple(one for one in team.players if one.id != player_id),
        lineup=lineup,
        rotation=tuple(one for one in team.rotation if one != player_id),
    )
