"""Teams and cards: everything of the player's own for one game."""

from dataclasses import replace
from functools import partial

from pressbox.files.hand_made import yaml_files
from pressbox.teams import find
from pressbox.teams.cards.editor import restore
from pressbox.teams.cards.shelf import Kept, Shelf, name_of
from pressbox.ui.app import Console, Screen
from pressbox.ui.cards.export_cards import pick_template
from pressbox.ui.cards.import_cards import Remarks, pick_files
from pressbox.ui.cards.scan_cards import scan_cards
from pressbox.ui.cards.team import name_copy, open_team
from pressbox.ui.dialogs.games import GamePicker, first_playable
from pressbox.ui.kit import Box, Canvas, Option, TeamKey, by_room, draw_grid, draw_row, theme
from pressbox.ui.new_game.pick_team import TeamPicker
from pressbox_rules.formats.rosters import LOOSE, is_loose
from pressbox_rules.formats.team_file import unnamed_club
from pressbox_rules.games import has_rules
from pressbox_rules.table.ruleset import Ruleset

LATEST_GAMES = 5  # that are looked through for one whose game is installed


class TeamsAndCards(Screen):
    """It opens on the game that was played last."""

    adapts = True

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.ruleset = first_playable(one.ruleset for one in console.store.summaries(LATEST_GAMES))

    def _set_ruleset(self, ruleset: Ruleset) -> None:
        self.ruleset, self.page = ruleset, 0

    def draw(self, canvas: Canvas, room: Box) -> None:
        console, ruleset = self.console, self.ruleset
        across, down = by_room(room, (2, 3), (3, 4), (4, 5))
        shown, turners = self.paged(self._listed(), across * down)
        any_team = console.opens(TeamPicker, ruleset, "See which team?", partial(open_team, console, ruleset))
        actions = [
            Option("New team", self._new),
            Option("Any team", any_team, "see or print" if has_rules(ruleset) else "see its roster"),
            Option("Scan", partial(scan_cards, console, ruleset), "my cards") if has_rules(ruleset) else None,
            Option("Import", partial(pick_files, console, ruleset), "from a file"),
            Option("Template", partial(pick_template, console, ruleset), "to fill in"),
            Option("Deleted", self._deleted, "restore"),
        ]
        game = Option(ruleset.name, console.opens(GamePicker, ruleset, self._set_ruleset), "change game")
        top, body = self.frame(canvas, room, "Teams and cards", *turners, game).rows(62, 0, gap=12)
        draw_row(canvas, top, [replace(action, fill=theme.GREEN) for action in actions if action])
        draw_grid(canvas, body, shown, across, down, "No teams of your own yet.")

    def _listed(self) -> list[Option]:
        console, ruleset, shelf = self.console, self.ruleset, Shelf(self.ruleset)
        loose = len(yaml_files(shelf.cards_folder))
        options = (
            [Option(LOOSE, self._open_loose, f"{loose} on no team")] if has_rules(ruleset) or loose else []
        )
        for kept in sorted(shelf.kept(loose=False), key=lambda one: one.club.team.name.casefold()):
            team, show = kept.club.team, partial(open_team, console, ruleset, kept.club)
            options.append(TeamKey(team.name, show, f"{len(team.players)} players", team=team.name))
        for team_id in console.store.learned_teams(ruleset.id):
            if team_id.endswith(find.WITH_PRINTED) and (season := find.season_of(team_id)):
                show = partial(self._open_printed, team_id)
                options.append(TeamKey(season.team.name, show, "my printed cards", team=season.team.name))
        for path, fault in shelf.faults.items():
            faults = console.opens(Remarks, "Not loaded", fault.split("\n"), [path])
            options.append(Option(path.name, faults, "has errors: tap to see"))
        return options

    def _open_loose(self) -> None:
        shelf = Shelf(self.ruleset)
        open_team(self.console, self.ruleset, shelf.loose_cards())
        if shelf.faults:
            lines = "\n".join(shelf.faults.values()).split("\n")
            self.console.show(Remarks(self.console, "Some are not loaded", lines, list(shelf.faults)))

    def _open_printed(self, team_id: str) -> None:
        club = find.real_club(self.ruleset, team_id.removesuffix(find.WITH_PRINTED), printed=True)
        open_team(self.console, self.ruleset, club)

    def _new(self) -> None:
        copy = partial(name_copy, self.console, self.ruleset)
        pick = self.console.opens(TeamPicker, self.ruleset, "Copy which team?", copy)
        nameless = partial(copy, unnamed_club(""))
        blank = (
            Option("Blank cards", nameless, "learned as you play")
            if has_rules(self.ruleset)
            else Option("A blank roster", nameless)
        )
        self.console.pick("Start from what?", [blank, Option("Copy a team", pick, "a real one too")])

    def _deleted(self) -> None:
        console, shelf = self.console, Shelf(self.ruleset)

        def bring_back(kept: Kept) -> None:
            console.notify(f"{restore(shelf, kept)} is restored.")

        options = [
            Option(name_of(one.club), partial(bring_back, one), "card" if is_loose(one.club) else "team")
            for one in shelf.deleted()
        ]
        console.pick("Deleted or replaced, latest first: tap to restore", options, "Nothing is here.")
