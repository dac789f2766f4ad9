"""Teams and cards: everything of the player's own for one game."""

from functools import partial

from pressbox.teams import find
from pressbox.teams.cards.editor import restore
from pressbox.teams.cards.store import FILES, Kept, Shelf, name_of
from pressbox.ui.app import Console, Screen
from pressbox.ui.cards.export_cards import pick_template
from pressbox.ui.cards.import_cards import Remarks, pick_files
from pressbox.ui.cards.team import ACTION, draw_actions, name_copy, open_team
from pressbox.ui.dialogs.picker import Picker
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option
from pressbox.ui.new_game.pick_team import pick_club
from pressbox_rules.formats.rosters import LOOSE, is_loose
from pressbox_rules.formats.team_file import unnamed_club
from pressbox_rules.games import find_ruleset, ruleset_ids


class TeamsAndCards(Screen):
    """It opens on the game that was played last."""

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        played = [one.ruleset for one in console.store.summaries(5) if one.ruleset in ruleset_ids()]
        self._choose((played or ruleset_ids())[0])

    def _choose(self, ruleset_id: str) -> None:
        self.ruleset, self.page = find_ruleset(ruleset_id), 0

    def draw(self, sheet: Sheet, room: Box) -> None:
        console, ruleset = self.console, self.ruleset
        shown, turners = self.paged(self._listed(), 12)
        opened = partial(open_team, console, ruleset)
        actions = [
            Option("New team", self._new, fill=ACTION),
            Option(
                "Any team",
                partial(pick_club, console, ruleset, "See which team?", opened),
                "see or print",
                fill=ACTION,
            ),
            Option("Import", partial(pick_files, console, ruleset), "cards or statistics", fill=ACTION),
            Option("Template", partial(pick_template, console, ruleset), "a file to fill in", fill=ACTION),
            Option("Deleted", self._deleted, "restore", fill=ACTION),
        ]
        game = Option(ruleset.name, self._pick_game, "change game")
        body = self.frame(sheet, room, "Teams and cards", game, *turners)
        draw_actions(sheet, body, actions, list(shown), "")

    def _listed(self) -> list[Option]:
        console, ruleset, shelf = self.console, self.ruleset, Shelf(self.ruleset)
        loose = sum(1 for _ in shelf.cards_folder.glob(FILES))
        options = [Option(LOOSE, self._open_loose, f"{loose} on no team")]
        for club in sorted(
            (one.club for one in shelf.kept(loose=False)), key=lambda club: club.team.name.casefold()
        ):
            options.append(
                Option(
                    club.team.name,
                    partial(open_team, console, ruleset, club),
                    f"{len(club.team.players)} players",
                )
            )
        for team_id in console.store.learned_teams(ruleset.id):
            if team_id.endswith(find.WITH_PRINTED) and (season := find.season_of(team_id)):
                options.append(
                    Option(season.team.name, partial(self._open_printed, team_id), "learned in play")
                )
        for path, fault in shelf.faults.items():
            faults = Remarks(console, "Not loaded", fault.split("\n"), [path])
            options.append(Option(path.name, partial(console.show, faults), "has faults: tap to see"))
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

    def _pick_game(self) -> None:
        options = [
            Option(find_ruleset(one).name, partial(self._choose, one), chosen=one == self.ruleset.id)
            for one in ruleset_ids()
        ]
        self.console.show(Picker(self.console, "Which game?", options))

    def _new(self) -> None:
        console, ruleset = self.console, self.ruleset
        copy = partial(
            pick_club,
            console,
            ruleset,
            "Copy which team?",
            lambda club: name_copy(console, ruleset, club, f"My {club.team.name}"[:60]),
        )
        blank = partial(name_copy, console, ruleset, unnamed_club(""), "")
        options = [
            Option("Blank cards", blank, "learned as you play"),
            Option("Copy a team", copy, "a real one too"),
        ]
        console.show(Picker(console, "Start from what?", options))

    def _deleted(self) -> None:
        console, shelf = self.console, Shelf(self.ruleset)

        def bring_back(kept: Kept) -> None:
            console.notify(f"{restore(shelf, kept)} is restored.")

        options = [
            Option(name_of(one.club), partial(bring_back, one), "card" if is_loose(one.club) else "team")
            for one in shelf.deleted()
        ]
        console.show(
            Picker(console, "Deleted or replaced, latest first: tap to restore", options, "Nothing is here.")
        )
