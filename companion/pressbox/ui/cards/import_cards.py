"""Importing cards by touch: pick the files, see what they hold, then keep all of it or none."""

import re
import textwrap
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pressbox.errors import PressboxError
from pressbox.files.picture_file import is_picture
from pressbox.output.story.prose import capitalized
from pressbox.teams.cards.import_plan import Import, Line, Status
from pressbox.teams.cards.joining import Standing
from pressbox.teams.cards.pile import Pile
from pressbox.teams.cards.shelf import id_of, name_of
from pressbox.teams.majors.stand_ins import is_stand_in
from pressbox.ui.app import Console, Screen
from pressbox.ui.cards.doubts import settle_doubts
from pressbox.ui.cards.join_cards import HOW_TO_PLAY, JoinCards, standing_words
from pressbox.ui.cards.picture_files import read_pictures
from pressbox.ui.dialogs.card import CardScreen, Holder
from pressbox.ui.dialogs.folder_picker import FolderScreen, pick_source
from pressbox.ui.dialogs.progress import work
from pressbox.ui.kit import Box, Canvas, Option, by_room, draw_grid, theme
from pressbox.wording import counted
from pressbox_rules.formats.rosters import is_loose
from pressbox_rules.table.ruleset import Ruleset

PICTURES = "jpe?g|png|tiff?|bmp|webp|heic|pdf"
CARD_FILE = re.compile(rf"^(?!~\$).*\.(csv|tsv|tab|txt|xls[xm]?|html?|ya?ml|json|{PICTURES})$", re.IGNORECASE)
MOST_OBJECTIONS, LONGEST_OBJECTION = 3, 150
LONGEST_NOTE = 140  # beside the cards. Notes has all of it
GAP_IN_LETTERS = 45  # each note is given room by its length, and this much more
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
        if self.from_a_phone and len(self.files) == 1:
            self._tick(*self.files)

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
        title = f"{self.place(2)}: tap the files"
        self.draw_list(canvas, room, title, self.ways + files, every, go, across=3)

    def _preview(self) -> None:
        console, pile = self.console, Pile(self.ruleset)
        review = partial(review_pile, console, self, pile, self.ticked)
        if pictures := [path for path in self.ticked if is_picture(path)]:
            work(console, "Reading cards", read_pictures(console.devices.card_reader, pictures, pile), review)
        else:
            review()


def review_pile(console: Console, origin: Screen, pile: Pile, files: Sequence[Path] = ()) -> None:
    """Asks about the pile's doubts, then previews it with the cards of any `files` that are not pictures."""

    def preview() -> None:
        others = [path for path in files if not is_picture(path)]
        if not (pile.cards or others):
            console.show(Remarks(console, "No card could be read", pile.left_out))
            return
        try:
            plan = pile.plan(others)
        except PressboxError as error:
            console.show(Remarks(console, "Nothing was imported", str(error).split("\n"), files))
        else:
            console.show(Preview(console, origin, plan, pile, files))

    settle_doubts(console, pile, preview)


class Preview(Screen):
    """Cards that differ from those kept come first. Beside them is what was not used, or was filled in.

    The screen that was its `origin` closes with it, once the cards are kept.
    """

    adapts = True

    def __init__(
        self, console: Console, origin: Screen, plan: Import, pile: Pile, files: Sequence[Path]
    ) -> None:
        super().__init__(console)
        self._origin, self.plan, self._pile, self._files = origin, plan, pile, files
        self._summary = pile.summary(plan)
        self._lines = sorted(
            plan.lines, key=lambda line: (line.status is not Status.DIFFERENT, is_stand_in(line.player))
        )
        self._joins = {join.id: join for join in plan.joining.joins if join.fitting}

    def draw(self, canvas: Canvas, room: Box) -> None:
        plan = self.plan
        remarks = [*self._objections(), *self._summary, *plan.notes]
        show_notes = self.console.opens(Remarks, "Notes", remarks, self._files)
        notes = Option("Notes", show_notes, str(len(remarks))) if remarks else None
        words, action = ("Replace", self._ask) if plan.objections else ("Import", self._carry_out)
        go = Option(words, action, fill=theme.GOLD)
        options = [self._option(line) for line in self._lines]
        if not (plan.notes or self._summary):
            self.draw_list(canvas, room, str(plan), options, notes, go, across=3)
            return
        across, down = by_room(room, (1, 4), (2, 5), (2, 6))
        shown, turners = self.paged(options, across * down)
        body = self.frame(canvas, room, str(plan), *turners, notes, go)
        cards, beside = body.columns(0, body.width * by_room(room, 0.6, 0.46, 0.46))
        draw_grid(canvas, cards, shown, across, down)
        _draw_notes(canvas, beside, self._summary, plan.notes, by_room(room, 4, 6, 7))

    def _objections(self) -> list[str]:
        """Each begins with the id of a card or a team, for which its name is put."""
        names = {id_of(one.club): name_of(one.club) for one in self.plan.arrivals}
        names |= {line.id: line.player.name for line in self.plan.lines}
        parts = (objection.partition(" ") for objection in self.plan.objections)
        return [f"{names.get(first, first)} {rest}" for first, _, rest in parts]

    def _option(self, line: Line) -> Option:
        holder = Holder(lambda: line.player, lambda: line.card)
        show = self.console.opens(CardScreen, self._pile.ruleset, holder)
        team = "" if is_loose(line.club) else f"{line.club.team.nickname[:16]}, "
        fill = theme.RED if line.status is Status.DIFFERENT else theme.KEY
        detail = team + STATUS[line.status]
        if line.status is Status.NEW and (join := self._joins.get(line.id)):
            detail = standing_words(self.plan.joining, join) if join.real else "new; asks who he is"
        return Option(line.player.name, show, detail, fill=fill)

    def _ask(self) -> None:
        lines = [one[:LONGEST_OBJECTION] for one in self._objections()[:MOST_OBJECTIONS]]
        if more := len(self.plan.objections) - len(lines):
            lines.append(f"And {more} more, under Notes.")
        words = "\n".join([*lines, "The old ones can be restored from Deleted."])
        self.console.tell("Replace what you have?", words, Option("Replace them", self._carry_out))

    def _carry_out(self) -> None:
        console, plan, joining = self.console, self.plan, self.plan.joining
        joined = len(plan.joins())
        plan.carry_out(replacing=bool(plan.objections))
        console.leave(self._origin)
        self._pile.keep_doubts()
        if waiting := joining.having(Standing.OPEN, Standing.DIFFERENT):
            console.show(JoinCards(console, "Imported. Who are these?", joining, waiting))
        elif joined:
            console.notify(f"Imported, and {counted(joined, 'card')} joined. {HOW_TO_PLAY}")
        else:
            console.notify(f"Imported {plan}.")


def _draw_notes(canvas: Canvas, box: Box, summary: Sequence[str], notes: Sequence[str], most: int) -> None:
    """The notes go without the file or team that each is about."""
    causes = dict.fromkeys(note.partition(": ")[2] for note in notes)
    lines = [*summary, *map(capitalized, causes)]
    lines = [textwrap.shorten(one, LONGEST_NOTE, placeholder="...") for one in lines]
    if len(lines) > most:
        lines[most - 1 :] = [f"And {len(lines) - most + 1} more, under Notes."]
    canvas.panel(box)
    inside = box.inset(10, 4)
    shares = [len(words) + GAP_IN_LETTERS for words in lines]
    room = max(sum(shares), most * 2 * GAP_IN_LETTERS)
    rows = inside.rows(*(inside.height * share / room for share in shares), gap=0)
    for words, row in zip(lines, rows, strict=True):
        canvas.label(row, words, 19 if words in summary else 16, may_cut=True)
