"""Importing cards by touch: pick the files, see what they hold, then keep all of it or none."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pressbox.errors import PressboxError
from pressbox.teams.cards.import_plan import Import, Line, Status
from pressbox.teams.cards.reader import Reading
from pressbox.teams.cards.shelf import id_of, name_of
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.card import CardScreen, Holder
from pressbox.ui.dialogs.folder_picker import FolderScreen, pick_source
from pressbox.ui.kit import Box, Canvas, Option, by_room, theme
from pressbox.wording import counted
from pressbox_rules.formats.rosters import is_loose
from pressbox_rules.table.ruleset import Ruleset

CARD_FILE = re.compile(r"^(?!~\$).*\.(csv|tsv|tab|txt|xls[xm]?|ya?ml|json)$", re.IGNORECASE)
MOST_OBJECTIONS, LONGEST_OBJECTION = 3, 150
STATUS = {Status.NEW: "new", Status.SAME: "you have it", Status.DIFFERENT: "differs from yours"}


def pick_files(console: Console, ruleset: Ruleset) -> None:
    pick_source(console, "Import from where?", lambda folder: console.show(Files(console, ruleset, folder)))


class Remarks(Screen):
    """Faults or notes, in pages, with each file named without its folder."""

    adapts = True

    def __init__(
        self, console: Console, title: str, lines: Sequence[str], files: Sequence[Path] = ()
    ) -> None:
        super().__init__(console)
        self.title, self.lines = title, list(lines)
        for path in files:
            self.lines = [line.replace(str(path), path.name) for line in self.lines]

    def draw(self, canvas: Canvas, room: Box) -> None:
        down = by_room(room, 3, 4, 5)
        shown, turners = self.paged(self.lines, down)
        for words, box in zip(
            shown, self.frame(canvas, room, self.title, *turners).grid(1, down), strict=False
        ):
            canvas.panel(box)
            canvas.label(box.inset(12, 2), words, 19)


class Files(FolderScreen):
    """Several may be ticked, as a team's statistics come in three files."""

    def __init__(self, console: Console, ruleset: Ruleset, folder: Path) -> None:
        super().__init__(console, folder, CARD_FILE)
        self.ruleset, self.ticked = ruleset, list[Path]()

    def _tick(self, *paths: Path) -> None:
        if set(paths) <= set(self.ticked):
            self.ticked = [path for path in self.ticked if path not in paths]
        else:
            self.ticked = list(dict.fromkeys((*self.ticked, *paths)))

    def draw(self, canvas: Canvas, room: Box) -> None:
        files = [
            Option(path.name, partial(self._tick, path), "", path in self.ticked, theme.GREEN)
            for path in self.files
        ]
        every = Option("All of these", partial(self._tick, *self.files) if len(self.files) > 1 else None)
        count = counted(len(self.ticked), "file")
        go = Option("Preview", self._preview if self.ticked else None, count, fill=theme.GOLD)
        title = f"{Path(*self.folder.parts[-2:])}: tap the files"
        self.draw_list(canvas, room, title, self.ways + files, every, go, across=3)

    def _preview(self) -> None:
        console = self.console
        try:
            plan = Import(Reading(self.ruleset, self.ticked))
        except PressboxError as error:
            console.show(Remarks(console, "Nothing was imported", str(error).split("\n"), self.ticked))
        else:
            console.show(Preview(console, self, plan))


class Preview(Screen):
    """Cards that differ from those kept come first."""

    adapts = True

    def __init__(self, console: Console, files: Files, plan: Import) -> None:
        super().__init__(console)
        self._files, self.plan = files, plan
        self._lines = sorted(plan.lines, key=lambda line: line.status is not Status.DIFFERENT)

    def draw(self, canvas: Canvas, room: Box) -> None:
        plan = self.plan
        remarks = [*self._objections(), *plan.notes]
        show_notes = self.console.opens(Remarks, "Notes", remarks, self._files.ticked)
        notes = Option("Notes", show_notes, str(len(remarks))) if remarks else None
        words, action = ("Replace", self._ask) if plan.objections else ("Import", self._carry_out)
        go = Option(words, action, fill=theme.GOLD)
        options = [self._option(line) for line in self._lines]
        self.draw_list(canvas, room, str(plan), options, notes, go, across=3)

    def _objections(self) -> list[str]:
        """Each begins with the id of a card or a team, for which its name is put."""
        names = {id_of(one.club): name_of(one.club) for one in self.plan.arrivals}
        names |= {line.id: line.player.name for line in self.plan.lines}
        parts = (objection.partition(" ") for objection in self.plan.objections)
        return [f"{names.get(first, first)} {rest}" for first, _, rest in parts]

    def _option(self, line: Line) -> Option:
        holder = Holder(lambda: line.player, lambda: line.card)
        show = self.console.opens(CardScreen, self._files.ruleset, holder)
        team = "" if is_loose(line.club) else f"{line.club.team.nickname[:16]}, "
        fill = theme.RED if line.status is Status.DIFFERENT else theme.KEY
        return Option(line.player.name, show, team + STATUS[line.status], fill=fill)

    def _ask(self) -> None:
        lines = [one[:LONGEST_OBJECTION] for one in self._objections()[:MOST_OBJECTIONS]]
        if more := len(self.plan.objections) - len(lines):
            lines.append(f"And {more} more, under Notes.")
        words = "\n".join([*lines, "The old ones can be restored from Deleted."])
        self.console.tell("Replace what you have?", words, Option("Replace them", self._carry_out))

    def _carry_out(self) -> None:
        self.plan.carry_out(replacing=bool(self.plan.objections))
        self.console.leave(self._files)
        self.console.notify(f"Imported {self.plan}.")
