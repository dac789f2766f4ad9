"""Printing cards, charts and stickers to a USB stick or a folder, by touch."""

import math
from functools import partial
from pathlib import Path

from pressbox.files.atomic import name_part, save_new, writing_to
from pressbox.game.chart_overrides import owners_charts
from pressbox.teams import find
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.folder_picker import pick_folder
from pressbox.ui.kit import Box, Canvas, Option, draw_grid, offered
from pressbox.wording import counted
from pressbox_rules.baseball.teams import Side
from pressbox_rules.formats.rosters import carded
from pressbox_rules.table.cards import Club
from pressbox_rules.table.ruleset import Ruleset

PAPERS = {"letter": "Letter", "a4": "A4"}
DOWN = 3


class PrintMenu(Screen):
    adapts = True

    def __init__(self, console: Console, ruleset: Ruleset, club: Club) -> None:
        super().__init__(console)
        self.ruleset, self.club = ruleset, club
        known = console.store.with_learned_cells(ruleset.id, club)
        faces = (face for player, card in carded(known) for face in ruleset.card_faces(player, card))
        self._has_advanced_side = any(face.banner for face in faces)

    def draw(self, canvas: Canvas, room: Box) -> None:
        use, now = self.console.change_settings, self.console.settings.paper
        papers = [
            Option(words, partial(use, paper=one), "paper", one == now) for one, words in PAPERS.items()
        ]
        body = self.frame(canvas, room, f"Print: {self.club.team.name}, {self.ruleset.name}", *papers)
        keys, hint = body.rows(0, 56)
        options = self._options()
        draw_grid(canvas, keys, options, math.ceil(len(options) / DOWN), DOWN)
        words = "Each is a PDF. Print it at actual size, and the camera will know every card."
        canvas.remark(hint, words, 19)

    def _options(self) -> list[Option]:
        team, box, extras = [self.club], self.ruleset.paper, self.ruleset.extras
        everything = ["cards", "advanced", "pieces", "charts", *(extra.id for extra in extras)]
        unnamed = [find.printed_club(side) for side in Side]
        pieces = self._job(box.pieces_name, "to turn up under the camera", [], "pieces")
        stickers = self._job("Stickers", "markers for cards that you own", team, "stickers")
        advanced = self._job("Advanced side", "for lefties and righties", team, "advanced")
        jobs = [
            self._job("Cards", "with cut marks", team, "cards"),
            advanced if self._has_advanced_side else None,
            self._job("Guide and charts", "to play away from the screen", [], "charts"),
            pieces if box.pieces else None,
            *(self._job(extra.name, extra.detail, [], extra.id) for extra in extras),
            self._job("Everything", "to play with no box", team, *everything),
            stickers if self.club.named else None,
            self._job("Unnamed stickers", "for My printed cards", unnamed, "stickers"),
        ]
        return offered(jobs)

    def _job(self, name: str, detail: str, teams: list[Club], *parts: str) -> Option:
        save = partial(self._save, name, teams, list(parts))
        return Option(name, partial(pick_folder, self.console, "Save the PDF where?", save), detail)

    def _save(self, name: str, teams: list[Club], parts: list[str], folder: Path) -> None:
        from pressbox.output.print.documents import printout  # loaded late, as it is slow to load

        ruleset, store = self.ruleset, self.console.store
        charts = {} if parts in (["cards"], ["advanced"], ["stickers"]) else owners_charts(ruleset, store)
        known = [store.with_learned_cells(ruleset.id, club) for club in teams]
        made = printout(parts, ruleset, known, charts, self.console.settings.paper)
        names = [self.club.team.name if len(teams) == 1 else "", ruleset.id, name.lower()]
        with writing_to(folder):
            (path,) = save_new(folder, "-".join(filter(None, map(name_part, names))), {".pdf": made.pdf})
        words = f"{path.name}, {counted(made.pages, 'page')}\nin {folder}\n"
        self.console.tell("Ready to print", " ".join([words, *made.warnings]))
