"""One team, or the loose cards: its players, and what can be done with it as a whole."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pressbox.teams.cards.editor import Binder, add_team
from pressbox.ui.app import Console, Picker, Screen
from pressbox.ui.cards.card import about
from pressbox.ui.cards.export_cards import pick_export
from pressbox.ui.cards.player import PlayerScreen, show_card
from pressbox.ui.cards.print_cards import PrintMenu
from pressbox.ui.dialogs.keyboard import TextEntry
from pressbox.ui.kit import Box, Callback, Canvas, Option, draw_grid, draw_row, theme
from pressbox.ui.new_game.pick_team import TeamPicker
from pressbox.ui.new_game.starting_lineup import StartingLineup
from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.formats.rosters import carded, checked_name, slug
from pressbox_rules.table.cards import Card, Club
from pressbox_rules.table.ruleset import Ruleset

LONGEST_NAME = 60


def draw_actions(
    canvas: Canvas, body: Box, actions: list[Option], listed: Sequence[Option], empty: str = ""
) -> None:
    """A row of things to do, in green, over a page of twelve things to open."""
    top, rest = body.rows(62, 0, gap=12)
    draw_row(canvas, top, [replace(action, fill=theme.GREEN) for action in actions])
    draw_grid(canvas, rest, listed, 3, 4, empty)


def open_team(console: Console, ruleset: Ruleset, club: Club) -> None:
    console.show(TeamScreen(console, Binder(ruleset, console.store, club)))


def name_copy(console: Console, ruleset: Ruleset, club: Club, then: Callback = lambda: None) -> None:
    """Asks for a name, makes the copy, and opens it."""

    def make(name: str) -> None:
        binder = Binder(ruleset, console.store, club)
        made = add_team(binder.shelf, binder.club if club.named else club, name)
        then()
        open_team(console, ruleset, made)

    name = f"My {club.team.name}"[:LONGEST_NAME] if club.team.name else ""
    console.show(TextEntry(console, "The new team's name", name, make, LONGEST_NAME))


class TeamScreen(Screen):
    def __init__(self, console: Console, binder: Binder) -> None:
        super().__init__(console)
        self.binder = binder

    def draw(self, canvas: Canvas, room: Box) -> None:
        console, binder = self.console, self.binder
        club, ruleset = binder.club, binder.ruleset
        players, turners = self.paged(club.team.players, 12)
        listed = [
            Option(one.name, partial(show_card, console, binder, one.id), about(one)) for one in players
        ]
        add = Option("Add a player", self._add)
        lineup = console.opens(
            StartingLineup, lambda: binder.club.team, lambda its: binder.set_team(lineup=its)
        )
        output = [
            Option("Print", console.opens(PrintMenu, ruleset, club) if players else None),
            Option("Export", partial(pick_export, console, ruleset, club) if players else None),
        ]
        if not binder.own:
            actions = [Option("Make my own copy", self._copy, "to change it"), *output]
        elif binder.loose:
            actions = [add, *output]
        else:
            actions = [add, Option("Lineup", lineup), *output, Option("More", self._more, "rename, delete")]
        body = self.frame(canvas, room, f"{club.team.name}, {ruleset.name}", *turners)
        draw_actions(canvas, body, actions, listed, "Imported cards that are on no team are kept here.")

    def _copy(self) -> None:
        name_copy(self.console, self.binder.ruleset, self.binder.club, self.console.back)

    def _more(self) -> None:
        console, binder, team = self.console, self.binder, self.binder.club.team

        def rename(title: str, name: str) -> None:
            def done(text: str) -> None:
                binder.set_team(**{name: text})

            console.show(TextEntry(console, title, getattr(team, name), done, may_be_empty=name == "short"))

        def delete() -> None:
            binder.delete()
            console.back()

        words = "It can be restored from Deleted. Saved games keep their own copy."
        confirm = partial(console.tell, f"Delete {team.name}?", words, Option("Delete it", delete))
        options = [
            Option("Rename", partial(rename, "The team's name", "name"), team.name),
            Option("Short name", partial(rename, "Its name on the scoreboard", "short"), team.nickname),
            Option("Rotation", console.opens(Rotation, binder), "the starting pitchers"),
            Option("Make a copy", self._copy),
            Option("Delete", confirm),
        ]
        console.pick(team.name, options)

    def _add(self) -> None:
        console, binder = self.console, self.binder
        ruleset = binder.ruleset

        def named(positions: tuple[Position, ...], average: bool, name: str) -> None:
            player = Player(slug(checked_name(name)), name, positions=positions)
            added = binder.add(player, ruleset.stand_in(player, ruleset.charts) if average else Card())
            show_card(console, binder, added.id)
            console.show(PlayerScreen(console, binder, added.id))

        def new(words: str, positions: tuple[Position, ...], average: bool) -> Option:
            ask = console.opens(TextEntry, "His name", "", partial(named, positions, average))
            return Option(words, ask, "a house card to start from" if average else "asked for in play")

        options = [
            new("Batter, blank card", (), False),
            new("Pitcher, blank card", (Position.PITCHER,), False),
            new("Batter, average card", (), True),
            new("Pitcher, average card", (Position.PITCHER,), True),
            Option("From another team", console.opens(TeamPicker, ruleset, "From which team?", self._sign)),
            None if binder.loose else Option("A loose card", lambda: self._sign(binder.shelf.loose_cards())),
        ]
        console.pick("Add whom?", options)

    def _sign(self, club: Club) -> None:
        """The list stays open, as several are often wanted."""
        console, binder = self.console, self.binder

        def add(player: Player, card: Card) -> None:
            binder.add(player, card)
            options[:] = [option for option in options if option is not by_player[player.id]]
            console.notify(f"{player.name} is added.")

        known = Binder(binder.ruleset, binder.store, club).club
        by_player = {
            one.id: Option(one.name, partial(add, one, card), about(one)) for one, card in carded(known)
        }
        options = list(by_player.values())
        title = f"{club.team.name}: tap each to add"
        console.show(Picker(console, title, options, "There are none.", stays=True))


class Rotation(Screen):
    def __init__(self, console: Console, binder: Binder) -> None:
        super().__init__(console)
        self.binder = binder

    def draw(self, canvas: Canvas, room: Box) -> None:
        team = self.binder.club.team
        now = team.rotation
        pitchers = [one for one in team.players if Position.PITCHER in one.positions or one.id in now]
        options = []
        for player in pitchers:
            starts = player.id in now
            after = tuple(one for one in now if one != player.id) if starts else (*now, player.id)
            detail = f"starts game {now.index(player.id) + 1}" if starts else "bullpen"
            options.append(Option(player.name, partial(self.binder.set_team, rotation=after), detail, starts))
        self.draw_list(canvas, room, "Tap the starting pitchers in turn", options, across=3)
