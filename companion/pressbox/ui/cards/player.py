"""One of a team's players: his card, his name, hands and positions, and where he goes next."""

from functools import partial

from msgspec.structs import replace

from pressbox.teams.cards.editor import Binder, with_cells_of
from pressbox.teams.cards.shelf import Shelf
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.card import CardScreen, Holder, about
from pressbox.ui.dialogs.keyboard import TextEntry
from pressbox.ui.kit import Box, Canvas, Option, draw_grid, draw_row
from pressbox_rules.baseball.teams import FIELD, Player, Position
from pressbox_rules.formats.rosters import carded
from pressbox_rules.games import has_rules
from pressbox_rules.table.cards import Card, Club

HANDS = {"bats": {"L": "left", "R": "right", "S": "both ways"}, "throws": {"L": "left", "R": "right"}}


def show_card(console: Console, binder: Binder, player_id: str) -> None:
    details = Option("Player", console.opens(PlayerScreen, binder, player_id), "name and more")
    holder = Holder(
        lambda: binder.club.team.player(player_id),
        partial(binder.card, player_id),
        partial(binder.set_card, player_id),
        partial(binder.can_change, player_id),
        options=[details] if binder.own else [],
    )
    console.show(CardScreen(console, binder.ruleset, holder))


class PlayerScreen(Screen):
    adapts = True

    def __init__(self, console: Console, binder: Binder, player_id: str) -> None:
        super().__init__(console)
        self.binder, self.id = binder, player_id

    @property
    def player(self) -> Player:
        return self.binder.club.team.player(self.id)

    def _set(self, name: str, value: object) -> None:
        old = self.player
        new = replace(old, **{name: value})
        outdated = old.short in old.name and old.short not in new.name  # it was part of his old name
        self.binder.set_player(replace(new, short="") if outdated else new)

    def _ask(self, title: str, name: str) -> None:
        now, done = getattr(self.player, name), partial(self._set, name)
        self.console.show(TextEntry(self.console, title, now, done, may_be_empty=name == "short"))

    def draw(self, canvas: Canvas, room: Box) -> None:
        player, loose = self.player, self.binder.loose
        options = [
            Option("Put on a team", self._pick_team, "a copy"),
            Option("Copy from a card", self._pick_card, "a loose one")
            if has_rules(self.binder.ruleset)
            else None,
            Option("Delete" if loose else "Take off the team", self._ask_to_remove),
        ]
        body = self.frame(canvas, room, player.name, *options, team=self.binder.club.team.name)
        names, hands, positions = body.rows(0, 0, body.height * 0.44, gap=14)
        naming = [
            Option(player.name, partial(self._ask, "His name", "name"), "name"),
            Option(player.surname, partial(self._ask, "His name in play-by-play", "short"), "short name"),
        ]
        draw_row(canvas, names, naming)
        draw_row(canvas, hands, [self._hand(verb, hand) for verb, ways in HANDS.items() for hand in ways])
        places = (*FIELD, Position.DESIGNATED_HITTER)
        draw_grid(canvas, positions, [self._position(at) for at in places], 5, 2)

    def _hand(self, verb: str, hand: str) -> Option:
        now = getattr(self.player, verb) == hand
        words = f"{verb.capitalize()} {HANDS[verb][hand]}"
        return Option(words, partial(self._set, verb, "" if now else hand), chosen=now)

    def _position(self, at: Position) -> Option:
        """They are kept in the order tapped, and the first is his own."""
        now = self.player.positions
        after = tuple(one for one in now if one is not at) if at in now else (*now, at)
        detail = "his usual" if now[:1] == (at,) else ""
        return Option(at.short, partial(self._set, "positions", after), detail, at in now)

    def _pick_team(self) -> None:
        console, binder = self.console, self.binder

        def put(club: Club) -> None:
            Binder(binder.ruleset, binder.store, club).add(self.player, binder.card(self.id))
            console.notify(f"{self.player.name} is now on {club.team.name}.")

        teams = [
            one.club for one in binder.shelf.kept(loose=False) if one.club.team.id != binder.club.team.id
        ]
        options = [Option(club.team.name, partial(put, club)) for club in teams]
        console.pick("On which team?", options, "You have no other team. Make one first.")

    def _pick_card(self) -> None:
        def take(other: Player, card: Card) -> None:
            mine = self.binder.card(self.id)
            merged = with_cells_of(self.binder.ruleset, mine, card)
            lost = sum(merged.cells.get(key) != text for key, text in mine.cells.items())
            words = f"{self.player.name} takes the {len(card.cells)} entries on the card of {other.name}."
            if lost:
                words += f" {lost} of his own change or go."
            go = Option("Copy it", partial(self.binder.set_card, self.id, merged))
            self.console.tell("Copy this card?", words, go)

        cards = carded(Shelf(self.binder.ruleset).loose_cards())
        options = [Option(one.name, partial(take, one, card), about(one)) for one, card in cards]
        self.console.pick("Which loose card?", options, "You have no loose cards.")

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            self.binder.remove(self.id)
            self.console.back()
            self.console.back()

        words = "His card is kept among the loose cards."
        if self.binder.loose:
            words = "It can be restored from Deleted."
        self.console.tell(f"Remove {self.player.name}?", words, Option("Remove", remove))
