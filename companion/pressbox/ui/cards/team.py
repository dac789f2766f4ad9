"""One team, or the loose cards: its players, and what can be done with it as a whole."""

from collections.abc import Callable
from functools import partial

from pressbox.teams.cards.editor import Binder, add_team
from pressbox.ui.app import Console, Message, Screen
from pressbox.ui.cards.card import about
from pressbox.ui.cards.export_cards import pick_export
from pressbox.ui.cards.player import PlayerScreen, show_card
from pressbox.ui.cards.print_cards import print_menu
from pressbox.ui.dialogs.keyboard import TextEntry
from pressbox.ui.dialogs.picker import Picker
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option, draw_grid
from pressbox.ui.new_game.pick_team import pick_club
from pressbox.ui.new_game.starting_lineup import StartingLineup
from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.formats.rosters import carded, checked_name, slug
from pressbox_rules.table.cards import Card, Club
from pressbox_rules.table.ruleset import Ruleset

ACTION = theme.NAMED["green"]


def draw_actions(sheet: Sheet, body: Box, actions: list[Option], listed: list[Option], empty: str) -> None:
    """A row of things to do, over a page of twelve things to open."""
    top, rest = body.rows(62, 0, gap=12)
    draw_grid(sheet, top, actions, len(actions), 1)
    draw_grid(sheet, rest, listed, 3, 4)
    if not listed:
        sheet.label(rest, empty, 22, theme.QUIET, align="center")


def open_team(console: Console, ruleset: Ruleset, club: Club) -> None:
    console.show(TeamScreen(console, Binder(ruleset, console.store, club)))


def name_copy(
    console: Console, ruleset: Ruleset, club: Club, name: str, then: Callable[[], None] = lambda: None
) -> None:
    def make(name: str) -> None:
        binder = Binder(ruleset, console.store, club)
        made = add_team(binder.shelf, binder.club if club.named else club, name)
        then()
        open_team(console, ruleset, made)

    console.show(TextEntry(console, "The new team's name", name, make))


class TeamScreen(Screen):
    def __init__(self, console: Console, binder: Binder) -> None:
        super().__init__(console)
        self.binder = binder

    def draw(self, sheet: Sheet, room: Box) -> None:
        console, binder = self.console, self.binder
        club, ruleset = binder.club, binder.ruleset
        players, turners = self.paged(club.team.players, 12)
        listed = [
            Option(one.name, partial(show_card, console, binder, one.id), about(one)) for one in players
        ]
        actions = [Option("Add a player", self._add, fill=ACTION)] * binder.own
        if binder.own and not binder.loose:
            lineup = StartingLineup(
                console, lambda: binder.club.team, lambda its: binder.set_team(lineup=its)
            )
            actions.append(Option("Lineup", partial(console.show, lineup), fill=ACTION))
        elif not binder.own:
            actions.append(Option("Make my own copy", self._copy, "to change it", fill=ACTION))
        for words, show in (("Print", print_menu), ("Export", pick_export)):
            actions.append(
                Option(words, partial(show, console, ruleset, club) if players else None, fill=ACTION)
            )
        if binder.own and not binder.loose:
            actions.append(Option("More", self._more, "rename, delete", fill=ACTION))
        body = self.frame(sheet, room, f"{club.team.name}, {ruleset.name}", *turners)
        draw_actions(sheet, body, actions, listed, "Imported cards that are on no team are kept here.")

    def _copy(self) -> None:
        club = self.binder.club
        name_copy(self.console, self.binder.ruleset, club, f"My {club.team.name}"[:60], self.console.back)

    def _more(self) -> None:
        console, binder, team = self.console, self.binder, self.binder.club.team

        def rename(title: str, name: str) -> None:
            def done(text: str) -> None:
                binder.set_team(**{name: text})

            console.show(TextEntry(console, title, getattr(team, name), done, may_be_empty=name == "short"))

        def delete() -> None:
            binder.delete()
            console.back()

        sure = Message(
            console,
            f"Delete {team.name}?",
            "It can be restored from Deleted. Saved games keep their own copy.",
            Option("Delete it", delete),
        )
        options = [
            Option("Rename", partial(rename, "The team's name", "name"), team.name),
            Option("Short name", partial(rename, "Its name on the scoreboard", "short"), team.nickname),
            Option("Rotation", lambda: console.show(Rotation(console, binder)), "the starting pitchers"),
            Option("Make a copy", self._copy),
            Option("Delete", partial(console.show, sure)),
        ]
        console.show(Picker(console, team.name, options))

    def _add(self) -> None:
        console, binder = self.console, self.binder
        ruleset = binder.ruleset

        def named(positions: tuple[Position, ...], average: bool, name: str) -> None:
            player = Player(slug(checked_name(name)), name, positions=positions)
            added = binder.add(player, ruleset.stand_in(player, ruleset.charts) if average else Card())
            show_card(console, binder, added.id)
            console.show(PlayerScreen(console, binder, added.id))

        def new(words: str, positions: tuple[Position, ...], average: bool) -> Option:
            def ask() -> None:
                console.show(TextEntry(console, "His name", "", partial(named, positions, average)))

            return Option(words, ask, "a house card to start from" if average else "asked for in play")

        options = [
            new("Batter, blank card", (), False),
            new("Pitcher, blank card", (Position.PITCHER,), False),
            new("Batter, average card", (), True),
            new("Pitcher, average card", (Position.PITCHER,), True),
            Option("From another team", partial(pick_club, console, ruleset, "From which team?", self._sign)),
            *[Option("A loose card", lambda: self._sign(binder.shelf.loose_cards()))] * (not binder.loose),
        ]
        console.show(Picker(console, "Add whom?", options))

    def _sign(self, club: Club) -> None:
        """The list stays open, as several are often wanted."""
        console, binder = self.console, self.binder

        def add(player: Player, card: Card) -> None:
            binder.add(player, card)
            options[:] = [option for option in options if option is not offered[player.id]]
            console.notify(f"{player.name} is added.")

        known = Binder(binder.ruleset, binder.store, club).club
        offered = {
            one.id: Option(one.name, partial(add, one, card), about(one)) for one, card in carded(known)
        }
        options = list(offered.values())
        console.show(
            Picker(console, f"{club.team.name}: tap each to add", options, "There are none.", stays=True)
        )


class Rotation(Screen):
    def __init__(self, console: Console, binder: Binder) -> None:
        super().__init__(console)
        self.binder = binder

    def draw(self, sheet: Sheet, room: Box) -> None:
        team = self.binder.club.team
        now = team.rotation
        pitchers = [one for one in team.players if Position.PITCHER in one.positions or one.id in now]
        options = []
        for player in pitchers:
            starts = player.id in now
            after = tuple(one for one in now if one != player.id) if starts else (*now, player.id)
            detail = f"starts game {now.index(player.id) + 1}" if starts else "bullpen"
            options.append(Option(player.name, partial(self.binder.set_team, rotation=after), detail, starts))
        shown, turners = self.paged(options, 15)
        draw_grid(sheet, self.frame(sheet, room, "Tap the starting pitchers in turn", *turners), shown, 3, 5)
