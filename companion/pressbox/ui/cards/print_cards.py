"""Printing cards, charts and stickers to a USB stick or a folder, by touch."""

import os
from functools import partial
from pathlib import Path

from pressbox.game.chart_overrides import owners_charts
from pressbox.teams import find
from pressbox.ui.app import Console, Message, Screen
from pressbox.ui.dialogs.folder_picker import pick_folder
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option, draw_grid
from pressbox_rules.baseball.teams import Side
from pressbox_rules.table.cards import Club
from pressbox_rules.table.ruleset import Ruleset


def print_menu(console: Console, ruleset: Ruleset, club: Club) -> None:
    """Shows the menu."""
    console.show(PrintMenu(console, ruleset, club))


class PrintMenu(Screen):
    def __init__(self, console: Console, ruleset: Ruleset, club: Club) -> None:
        super().__init__(console)
        self.ruleset, self.club = ruleset, club

    def draw(self, sheet: Sheet, room: Box) -> None:
        console = self.console
        papers = [
            Option(
                words, partial(console.change_settings, paper=paper), "paper", paper == console.settings.paper
            )
            for paper, words in (("letter", "Letter"), ("a4", "A4"))
        ]
        body = self.frame(sheet, room, f"Print: {self.club.team.name}, {self.ruleset.name}", *papers)
        keys, hint = body.rows(0, 56)
        draw_grid(sheet, keys, self._options(), 2, 3)
        words = "Each is a PDF. Print it at actual size, and the camera will know every card."
        sheet.label(hint, words, 19, theme.QUIET, align="center")

    def _options(self) -> list[Option]:
        team, box = [self.club], self.ruleset.paper
        unnamed = [find.printed_club(side) for side in Side]
        jobs = [
            ("Cards", "with cut marks", team, ["cards"]),
            ("Guide and charts", "with each cell's origin", [], ["charts"]),
            *[(box.pieces_name, "to turn up under the camera", [], ["pieces"])] * bool(box.pieces),
            ("Everything", "to play with no box", team, ["cards", "pieces", "charts"]),
            *[("Stickers", "markers for cards that you own", team, ["stickers"])] * self.club.named,
            ("Unnamed stickers", "for My printed cards", unnamed, ["stickers"]),
        ]
        return [
            Option(words, partial(self._pick_folder, words, teams, parts), detail)
            for words, detail, teams, parts in jobs
        ]

    def _pick_folder(self, name: str, teams: list[Club], parts: list[str]) -> None:
        pick_folder(self.console, "Save the PDF where?", partial(self._save, name, teams, parts))

    def _save(self, name: str, teams: list[Club], parts: list[str], folder: Path) -> None:
        from pressbox.files.atomic import name_part, save_new, writing_to
        from pressbox.output.print.documents import printout

        ruleset, store = self.ruleset, self.console.store
        charts = owners_charts(ruleset, store) if "charts" in parts else {}
        known = [store.with_learned_cells(ruleset.id, club) for club in teams]
        made = printout(parts, ruleset, known, charts, self.console.settings.paper)
        names = [*[self.club.team.name] * (len(teams) == 1), ruleset.id, name.lower()]
        with writing_to(folder):
            (path,) = save_new(folder, "-".join(filter(None, map(name_part, names))), {".pdf": made.pdf})
        os.sync()  # a stick is pulled out as soon as the screen says so
        words = f"{path.name}, {made.pages} page{'s' * (made.pages > 1)}\nin {folder}\n"
        self.console.show(Message(self.console, "Ready to print", " ".join([words, *made.warnings])))
