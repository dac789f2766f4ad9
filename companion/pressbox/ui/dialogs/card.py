"""A card as it would be printed. A tap on an entry changes it."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from pressbox.teams.cards.cell_words import cell_name
from pressbox.teams.cards.editor import with_cell
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.cell_entry import enter_cell
from pressbox.ui.kit import BAR, Box, Canvas, Ink, Option, by_room, theme
from pressbox.ui.kit.pages import page_words
from pressbox_rules.baseball.teams import Player
from pressbox_rules.errors import RulesError
from pressbox_rules.table.cards import Card, Origin
from pressbox_rules.table.parts.layout import CardFace, Column, Entry
from pressbox_rules.table.ruleset import Ruleset

MOST_FLAWS = 4
LARGE_GRID = 30  # cells
# How many columns of a card go across the screen, by the most letters in an entry.
ACROSS = {44: 6, 60: 4, math.inf: 2}
ACROSS_A_SMALL_SCREEN = {18: 4, 44: 3, math.inf: 2}
ACROSS_A_LARGE_SCREEN = {60: 6, math.inf: 3}
WHOSE = {Origin.RULEBOOK: "the rulebook's card", Origin.HOUSE: "Pressbox's card", Origin.OWNER: "your card"}
PAPER, INK, FADED = theme.TEXT, theme.BACKGROUND, theme.FAINT
PLAIN: Ink = (0.88, 0.86, 0.81, 1.0)


@dataclass(frozen=True)
class Holder:
    """Where a card is kept. With no `save` it is only looked at."""

    player: Callable[[], Player]
    card: Callable[[], Card]
    save: Callable[[Card], object] | None = None
    can_change: Callable[[str], bool] = lambda key: True
    may_blank: bool = True
    options: Sequence[Option] = ()


def about(player: Player) -> str:
    hands = (f"{verb} {hand}" for verb, hand in (("bats", player.bats), ("throws", player.throws)) if hand)
    return ", ".join(filter(None, (" ".join(position.short for position in player.positions[:4]), *hands)))


def _tint(tone: str) -> Ink:
    if tone not in theme.NAMED:
        return PLAIN
    red, green, blue = (0.25 * part + 0.75 for part in theme.NAMED[tone][:3])
    return red, green, blue, 1.0


def _strips(face: CardFace, down: int) -> Iterator[Column]:
    """A finger needs more room than print does, so a long column goes on beside itself."""
    for column in face.columns:
        strips = math.ceil(len(column.entries) / down)
        length = math.ceil(len(column.entries) / max(strips, 1))
        for start in range(0, len(column.entries), max(length, 1)):
            yield Column(column.title, column.entries[start : start + length])


class CardScreen(Screen):
    """A change is saved at once, unless it leaves a gap or an overlap: then it waits for the rest."""

    adapts = True

    def __init__(self, console: Console, ruleset: Ruleset, holder: Holder) -> None:
        super().__init__(console)
        self.ruleset, self.holder, self._form = ruleset, holder, ruleset.sheets
        self._layout = ruleset.card_faces
        self._draft: Card | None = None

    @property
    def card(self) -> Card:
        return self._draft or self.holder.card()

    def _pages(self, fitting: dict[float, int], down: int) -> Iterator[tuple[CardFace, list[Column]]]:
        for face in self._layout(self.holder.player(), self.card):
            strips = list(_strips(face, down))
            longest = max((len(entry.text) for strip in strips for entry in strip.entries), default=0)
            across = next(across for letters, across in fitting.items() if longest <= letters)
            for start in range(0, max(len(strips), 1), across):
                yield face, strips[start : start + across]

    def draw(self, canvas: Canvas, room: Box) -> None:
        player, flaws = self.holder.player(), list(self._form.flaws(self.card.cells))
        pages = self._pages(
            *by_room(room, (ACROSS_A_SMALL_SCREEN, 4), (ACROSS, 6), (ACROSS_A_LARGE_SCREEN, 6))
        )
        ((face, strips),), turners = self.paged(list(pages), 1)
        paper, bar = room.rows(0, BAR - 6, gap=4)
        more = Option("Add an entry", self._another) if self.holder.save else None
        own = () if self._draft else self.holder.options
        self.draw_toolbar(canvas, bar, *turners, more, *own)
        canvas.panel(paper, PAPER)
        head, ratings, titles, results = paper.inset(5, 4).rows(32, 48, 18, 0, gap=1)
        if flaws:
            canvas.panel(head, theme.RED, 6)
            canvas.label(head.inset(8, 0), f"Not saved yet: {flaws[0].cause}", 19, bold=True)
        else:
            name, facts = head.inset(6, 0).columns(0, head.width * 0.58)
            canvas.label(name, player.name, 26, INK, bold=True)
            who = "" if canvas.is_small else about(player)
            words = "  ·  ".join(filter(None, (face.name, who, WHOSE[self.card.origin], page_words(turners))))
            canvas.label(facts, words, 17, INK, align="right")
        faulty = {flaw.key for flaw in flaws}
        self._draw_ratings(canvas, ratings, face.ratings)
        across, down = max(len(strips), 2), max((4, *(len(strip.entries) for strip in strips)))
        for title, group in groupby(range(len(strips)), lambda at: strips[at].title):
            boxes = [titles.grid(across, 1)[at] for at in group]
            over = Box(boxes[0].x, titles.y, boxes[-1].right - boxes[0].x, titles.height)
            canvas.panel(over, INK, 3)
            canvas.label(over, f"{title} {face.banner}".strip(), 15, PAPER, bold=True, align="center")
        for strip, box in zip(strips, results.grid(across, 1, gap=3), strict=False):
            for entry, cell in zip(strip.entries, box.grid(1, down, gap=2), strict=False):
                self._draw_entry(canvas, cell, entry, entry.key in faulty)

    def _draw_ratings(self, canvas: Canvas, box: Box, ratings: Sequence[Entry]) -> None:
        most = by_room(box, 6, 8, 10)
        shown = ratings if len(ratings) <= most else ratings[: most - 1]
        cells = box.grid(max(min(len(ratings), most), 4), 1, gap=3)
        for entry, cell in zip(shown, cells, strict=False):
            self._draw_back(canvas, cell, entry)
            label, text = cell.inset(2, 1).rows(20, 0, gap=0)
            canvas.label(label, entry.label, 14, INK, align="center")
            canvas.label(text, entry.text or "?", 19, INK if entry.text else FADED, bold=True, align="center")
        if len(shown) < len(ratings):
            every = partial(self._list, "Ratings", ratings)
            Option(f"{len(ratings) - len(shown)} more", every, name="More ratings").draw(
                canvas, cells[-1], 17
            )

    def _draw_entry(self, canvas: Canvas, cell: Box, entry: Entry, faulty: bool) -> None:
        self._draw_back(canvas, cell, entry, faulty)
        label_width = min(max(24, 12 * len(entry.label)), cell.width * 0.42)
        label, text = cell.inset(3, 1).columns(label_width, 0, gap=3)
        canvas.label(label, entry.label, 17, INK, bold=True, align="center")
        small_print = 17 if cell.width > 150 else 14
        size = 19 if len(entry.text) < 10 else small_print
        canvas.label(text, entry.text or "?", size, INK if entry.text else FADED)

    def _draw_back(self, canvas: Canvas, cell: Box, entry: Entry, faulty: bool = False) -> None:
        """A dot marks a cell that the owner entered on a card that is otherwise not his."""
        canvas.panel(cell, _tint(entry.tone), 4)
        if faulty:
            canvas.outline(cell.inset(1), theme.RED, 2, 4)
        if entry.key in self.card.owned and self.card.origin is not Origin.OWNER:
            canvas.disc(Box(cell.right - 10, cell.y + 3, 7, 7), theme.BLUE)
        if entry.key in self.ruleset.cell_forms and self.holder.save:
            canvas.target(cell, entry.key, partial(self.edit, entry.key))

    def _list(self, title: str, entries: Sequence[Entry]) -> None:
        if self.holder.save:
            options = [Option(one.label, partial(self.edit, one.key), one.text or "?") for one in entries]
        else:
            options = [Option(one.label, None, one.text or "?", fill=theme.PANEL) for one in entries]
        self.console.pick(title, options, "Everything is on the card already.")

    def _another(self) -> None:
        shown = {
            entry.key for face in self._layout(self.holder.player(), self.card) for entry in face.entries
        }
        # One cell of a large grid brings up all of it.
        wholes = (whole for whole in self._form.wholes if len(whole) > LARGE_GRID and shown.isdisjoint(whole))
        passed = shown.union(*(whole[1:] for whole in wholes))
        keys = [key for key in self._form.columns(self.ruleset.cell_forms) if key not in passed]
        self._list("Add which entry?", [Entry(key.capitalize(), "", key) for key in keys])

    def edit(self, key: str) -> None:
        holder = self.holder
        if not holder.can_change(key):
            raise RulesError("This team is not one of yours. Make a copy of it to change its cards.")
        player, now = holder.player(), self.card.cells.get(key, "")
        title = f"{player.surname}: {cell_name(self.ruleset, player, self.card, key)}"
        enter_cell(self.console, self.ruleset, title, key, now, partial(self._change, key), holder.may_blank)

    def _change(self, key: str, text: str | None) -> None:
        if text == self.card.cells.get(key):
            return
        self._draft = with_cell(self.card, key, text)
        if self.holder.save and not any(self._form.flaws(self._draft.cells)):
            self.holder.save(self._draft)
            self._draft = None
        elif self not in self.console.screens:  # the cell was reached without it
            self.console.show(self)

    def back_option(self) -> Option:
        return Option("Back", self._leave)

    def _leave(self) -> None:
        if self._draft is None:
            self.console.back()
            return
        flaws = [f"There is {flaw.cause}" for flaw in self._form.flaws(self._draft.cells)][:MOST_FLAWS]
        words = "\n".join([*flaws, "Go back and fix it, or leave the card as it was."])
        drop = Option("Leave as it was", self.console.back)
        self.console.tell("The card is not saved", words, drop)

    def close(self) -> None:
        if self._draft:
            self.console.notify("The card was left as it was.")
