"""Importing cards by touch: pick the files, see what they hold, then keep all of it or none."""

import os
import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pressbox.errors import PressboxError
from pressbox.files import usb
from pressbox.teams.cards.import_plan import Import, Line, Status
from pressbox.ui.app import Console, Message, Screen
from pressbox.ui.cards.card import CardScreen, Holder
from pressbox.ui.dialogs.folder_picker import sticks
from pressbox.ui.dialogs.picker import Picker
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option, draw_grid
from pressbox_rules.formats.rosters import is_loose
from pressbox_rules.table.ruleset import Ruleset

CARD_FILE = re.compile(r"^(?!~\$).*\.(csv|tsv|tab|txt|xls[xm]?|ya?ml|json)$", re.IGNORECASE)
STATUS = {Status.NEW: "new", Status.SAME: "already kept", Status.DIFFERENT: "differs from yours"}


def pick_files(console: Console, ruleset: Ruleset) -> None:
    def browse(folder: Path) -> None:
        console.show(Files(console, ruleset, folder))

    options = [*sticks(browse, ""), Option("Home folder", partial(browse, Path.home()))]
    console.show(Picker(console, "Import from where?", options))


class Remarks(Screen):
    """Faults or notes, in pages, with each file named without its folder."""

    def __init__(
        self, console: Console, title: str, lines: Sequence[str], files: Sequence[Path] = ()
    ) -> None:
        super().__init__(console)
        self.title, self.lines = title, list(lines)
        for path in files:
            self.lines = [line.replace(str(path), path.name) for line in self.lines]

    def draw(self, sheet: Sheet, room: Box) -> None:
        shown, turners = self.paged(self.lines, 4)
        for words, box in zip(shown, self.frame(sheet, room, self.title, *turners).grid(1, 4), strict=False):
            sheet.panel(box)
            sheet.label(box.inset(12, 2), words, 19)


class Files(Screen):
    """Several may be ticked, as a team's statistics come in three files."""

    def __init__(self, console: Console, ruleset: Ruleset, folder: Path) -> None:
        super().__init__(console)
        self.ruleset, self.ticked = ruleset, list[Path]()
        self._go(folder)

    def _go(self, folder: Path) -> None:
        listing = usb.listing(folder)
        self._folders = [path for path in listing if os.path.isdir(path)]  # noqa: PTH112 (never raises)
        self._files = [path for path in listing[len(self._folders) :] if CARD_FILE.search(path.name)]
        self.folder, self.page = folder, 0

    def _tick(self, *paths: Path) -> None:
        if set(paths) <= set(self.ticked):
            self.ticked = [path for path in self.ticked if path not in paths]
        else:
            self.ticked = list(dict.fromkeys((*self.ticked, *paths)))

    def draw(self, sheet: Sheet, room: Box) -> None:
        folder, green = self.folder, theme.NAMED["green"]
        options = [Option("Up a folder", partial(self._go, folder.parent))] * (folder != folder.parent)
        options += [Option(path.name, partial(self._go, path), "folder") for path in self._folders]
        options += [
            Option(path.name, partial(self._tick, path), "", path in self.ticked, green)
            for path in self._files
        ]
        shown, turners = self.paged(options, 15)
        every = Option("All of these", partial(self._tick, *self._files) if len(self._files) > 1 else None)
        count = f"{len(self.ticked)} file{'s' * (len(self.ticked) != 1)}"
        go = Option("Preview", self._preview if self.ticked else None, count, fill=theme.GOLD)
        title = f"{Path(*folder.parts[-2:])}: tap the files"
        draw_grid(sheet, self.frame(sheet, room, title, *turners, every, go), shown, 3, 5)

    def _preview(self) -> None:
        console = self.console
        try:
            plan = Import(self.ticked, self.ruleset)
        except PressboxError as error:
            console.show(Remarks(console, "Nothing was imported", str(error).split("\n"), self.ticked))
        else:
            console.show(Preview(console, self.ruleset, plan, self.ticked, self._finish))

    def _finish(self) -> None:
        while self in self.console.screens:
            self.console.back()


class Preview(Screen):
    """Cards that differ from those kept come first."""

    def __init__(
        self,
        console: Console,
        ruleset: Ruleset,
        plan: Import,
        files: Sequence[Path],
        done: Callable[[], None],
    ) -> None:
        super().__init__(console)
        self.ruleset, self.plan, self._files, self._done = ruleset, plan, files, done
        self._lines = sorted(plan.lines, key=lambda line: line.status is not Status.DIFFERENT)

    def draw(self, sheet: Sheet, room: Box) -> None:
        console, plan = self.console, self.plan
        shown, turners = self.paged(self._lines, 15)
        remarks = [*plan.objections, *plan.notes]
        notes = Option(
            "Notes", partial(console.show, Remarks(console, "Notes", remarks, self._files)), str(len(remarks))
        )
        go = Option(
            "Replace" if plan.objections else "Import",
            self._ask if plan.objections else self._carry_out,
            fill=theme.GOLD,
        )
        body = self.frame(sheet, room, str(plan), *turners, *[notes] * bool(remarks), go)
        draw_grid(sheet, body, [self._option(line) for line in shown], 3, 5)

    def _option(self, line: Line) -> Option:
        card = CardScreen(self.console, self.ruleset, Holder(lambda: line.player, lambda: line.card))
        team = "" if is_loose(line.club) else f"{line.club.team.nickname[:16]}, "
        fill = theme.NAMED["red"] if line.status is Status.DIFFERENT else theme.KEY
        return Option(
            line.player.name, partial(self.console.show, card), team + STATUS[line.status], fill=fill
        )

    def _ask(self) -> None:
        objections = self.plan.objections
        more = [f"And {len(objections) - 3} more, under Notes."] * (len(objections) > 3)
        words = "\n".join(
            [*(one[:150] for one in objections[:3]), *more, "The old ones can be restored from Deleted."]
        )
        self.console.show(
            Message(self.console, "Replace what you have?", words, Option("Replace them", self._carry_out))
        )

    def _carry_out(self) -> None:
        self.plan.carry_out(replacing=bool(self.plan.objections))
        self._done()
        self.console.notify(f"Imported {self.plan}.")
