"""One team, or the loose cards: its players, and what can be done with it as a whole."""

from functools import partial

from pressbox.teams.cards.editor import Binder, add_team
from pressbox.ui.app import Console, Picker, Screen
from pressbox.ui.cards.export_cards import pick_export
from pressbox.ui.cards.join_cards import join_cards
from pressbox.ui.cards.player import PlayerScreen, show_card
from pressbox.ui.cards.print_cards import PrintMenu
from pressbox.ui.dialogs.card import about
from pressbox.ui.dialogs.keyboard import TextEntry
from pressbox.ui.dialogs.roster import Roster
from pressbox.ui.kit import Box, Callback, Canvas, Option, icons, sets
from pressbox.ui.new_game.pick_team import TeamPicker
from pressbox.ui.new_game.starting_lineup import StartingLineup
from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.formats.rosters import carded, checked_name, slug
from pressbox_rules.games import has_rules
from pressbox_rules.table.cards import Card, Club
from pressbox_rules.table.ruleset import Ruleset

LONGEST_NAME = 60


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
    adapts = True
    pitching = False  # which half of the roster is showing

    def __init__(self, console: Console, binder: Binder) -> None:
        super().__init__(console)
        self.binder = binder

    def draw(self, canvas: Canvas, room: Box) -> None:
        binder, pitching = self.binder, self.pitching
        roster, team = Roster(binder.ruleset, binder.club), binder.club.team
        if len({one.is_pitcher for one in team.players}) == 1:
            pitching, turn = team.players[0].is_pitcher, None
        else:
            turn = Option("Batters" if pitching else "Pitchers", sets(self, pitching=not pitching, page=0))
        rows = [
            roster.row(one, pitching, self._opener(one)) for one in team.players if one.is_pitcher == pitching
        ]
        self.draw_rows(
            canvas,
            room,
            team.name,
            roster.columns(pitching),
            rows,
            turn if rows else None,
            Option("Add", self._add, name="Add a player", icon=icons.ADD) if binder.own else None,
            Option("More", self._more, "print, copy, edit"),
            verb="His card" if has_rules(binder.ruleset) else "Edit him",
            aside=binder.ruleset.name,
            team=team.name,
            empty="Imported cards that are on no team are kept here.",
        )

    def _opener(self, player: Player) -> Callback | None:
        console, binder = self.console, self.binder
        if has_rules(binder.ruleset):
            return partial(show_card, console, binder, player.id)
        return console.opens(PlayerScreen, binder, player.id) if binder.own else None

    def _copy(self) -> None:
        name_copy(self.console, self.binder.ruleset, self.binder.club, self.console.back)

    def _more(self) -> None:
        console, binder, ruleset, club = self.console, self.binder, self.binder.ruleset, self.binder.club
        printing = console.opens(PrintMenu, ruleset, club) if club.team.players else None
        export = partial(pick_export, console, ruleset, club) if club.team.players else None
        options = [
            Option("Print", printing, "cards and charts") if has_rules(ruleset) else None,
            Option("Export", export, "to a USB stick or a folder"),
        ]
        if binder.own and has_rules(ruleset) and club.cards:
            join = partial(join_cards, console, ruleset, club)
            options.append(Option("Join real teams", join, "as your printed cards"))
        if not binder.own:
            options.insert(0, Option("Make my own copy", self._copy, "to change it"))
        elif not binder.loose:
            options += self._edits()
        console.pick(club.team.name, options)

    def _edits(self) -> list[Option]:
        console, binder, team = self.console, self.binder, self.binder.club.team
        lineup = console.opens(
            StartingLineup,
            lambda: Roster(binder.ruleset, binder.club),
            lambda its: binder.set_team(lineup=its),
        )

        def rename(title: str, name: str) -> None:
            def done(text: str) -> None:
                binder.set_team(**{name: text})

            console.show(TextEntry(console, title, getattr(team, name), done, may_be_empty=name == "short"))

        def delete() -> None:
            binder.delete()
            console.back()

        words = "It can be restored from Deleted. Saved games keep their own copy."
        confirm = partial(console.tell, f"Delete {team.name}?", words, Option("Delete it", delete))
        return [
            Option("Lineup", lineup, "the usual starters"),
            Option("Rename", partial(rename, "The team's name", "name"), team.name),
            Option("Short name", partial(rename, "Its name on the scoreboard", "short"), team.nickname),
            Option("Rotation", console.opens(Rotation, binder), "the starting pitchers"),
            Option("Make a copy", self._copy),
            Option("Delete", confirm),
        ]

    def _add(self) -> None:
        console, binder = self.console, self.binder
        ruleset = binder.ruleset

        def named(positions: tuple[Position, ...], average: bool, name: str) -> None:
            player = Player(slug(checked_name(name)), name, positions=positions)
            added = binder.add(player, ruleset.stand_in(player, ruleset.charts) if average else Card())
            self.pitching = added.is_pitcher
            if has_rules(ruleset):
                show_card(console, binder, added.id)
            console.show(PlayerScreen(console, binder, added.id))

        def new(kind: str, positions: tuple[Position, ...], average: bool) -> Option:
            ask = console.opens(TextEntry, "His name", "", partial(named, positions, average))
            if average:
                return Option(f"{kind}, average card", ask, "a stand-in to start from")
            return (
                Option(f"{kind}, blank card", ask, "filled in as you play")
                if has_rules(ruleset)
                else Option(kind, ask)
            )

        kinds = {"Batter": (), "Pitcher": (Position.PITCHER,)}
        options = [
            *(new(kind, positions, False) for kind, positions in kinds.items()),
            *(new(kind, positions, True) for kind, positions in kinds.items() if has_rules(ruleset)),
            Option("From another team", console.opens(TeamPicker, ruleset, "From which team?", self._sign)),
            None if binder.loose else Option("A loose card", lambda: self._sign(binder.shelf.loose_cards())),
        ]
        console.pick("Who is joining?", options)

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
    adapts = True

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
