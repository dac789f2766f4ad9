"""Choosing a team by touch: a recent one, one of the player's own, or a real one by season or by search."""

from collections.abc import Callable
from functools import partial

from pressbox.teams import find, majors
from pressbox.teams.majors import Entry
from pressbox.teams.majors.library import import_fault
from pressbox.teams.majors.search import search
from pressbox.teams.recent import ClubChoices
from pressbox.ui.app import Console, Message, Screen, closing
from pressbox.ui.dialogs import keyboard
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option, draw_grid
from pressbox.ui.new_game.import_seasons import pick_download
from pressbox_rules.baseball.teams import Side
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.table.cards import Club
from pressbox_rules.table.ruleset import Ruleset

Take = Callable[[Entry], None]
RECENT = 6
LONGEST_LABEL = 30


def pick_club(
    console: Console, ruleset: Ruleset, title: str, take: Callable[[Club], object], side: Side | None = None
) -> None:
    """Its screens close before `take` is called. With a `side`, a team with no names is offered too."""
    console.show(TeamPicker(console, ruleset, title, take, side))


def record_of(entry: Entry) -> str:
    return f"{entry.league}, {entry.wins}-{entry.losses}"


def _option(entry: Entry, take: Take, words: str = "") -> Option:
    name = entry.name if len(entry.name) <= LONGEST_LABEL else f"{entry.year} {entry.short}"
    return Option(words or name, partial(take, entry), record_of(entry))


class TeamPicker(Screen):
    def __init__(
        self,
        console: Console,
        ruleset: Ruleset,
        title: str,
        take: Callable[[Club], object],
        side: Side | None,
    ) -> None:
        super().__init__(console)
        self.title, self._take, self._side = title, take, side
        self._choices = ClubChoices(ruleset, console.notify)
        saved, faults = find.saved_clubs(ruleset)
        recent = filter(None, map(majors.find_entry, self._choices.recent()[:RECENT]))
        self._options = [_option(entry, self._real) for entry in recent]
        for group, kind in ((saved, "my team"), (sample_clubs(ruleset), "sample team")):
            self._options += [Option(club.team.name, partial(self._done, club), kind) for club in group]
        for fault in filter(None, [*faults, import_fault()]):
            show = partial(console.show, Message(console, "Not loaded", fault))
            self._options.append(closing(console, Option("A team file has faults", show, "tap to see")))

    def draw(self, sheet: Sheet, room: Box) -> None:
        console, green = self.console, theme.NAMED["green"]
        shown, turners = self.paged(self._options, 12)
        more = Option("More seasons", partial(pick_download, console), "from SABR")
        top, body = self.frame(sheet, room, self.title, *turners, more).rows(72, 0, gap=14)
        ways = [
            Option(
                "By season",
                lambda: console.show(Seasons(console, self._real)),
                "real teams since 1901",
                fill=green,
            ),
            Option(
                "Search", lambda: console.show(Search(console, self._real)), "such as 27 yankees", fill=green
            ),
        ]
        if self._side is not None:
            unnamed = partial(self._done, find.printed_club(self._side))
            ways.append(Option("My printed cards", unnamed, "any team, no names", fill=green))
        draw_grid(sheet, top, ways, len(ways), 1)
        draw_grid(sheet, body, shown, 3, 4)

    def _real(self, entry: Entry) -> None:
        club = self._choices.real(entry.id)
        self._choices.picked(entry.id)
        self._done(club)

    def _done(self, club: Club) -> None:
        while self in self.console.screens:
            self.console.back()
        self._take(club)


class Seasons(Screen):
    """The decades, and under them the years of the one that was tapped."""

    def __init__(self, console: Console, take: Take) -> None:
        super().__init__(console)
        self._take, self._years = take, majors.years()
        self._decade = self._years[-1] // 10

    def draw(self, sheet: Sheet, room: Box) -> None:
        decades = [
            Option(f"{decade}0s", partial(setattr, self, "_decade", decade), chosen=decade == self._decade)
            for decade in sorted({year // 10 for year in self._years})
        ]
        shown, turners = self.paged(decades, 14)
        body = self.frame(sheet, room, "Which decade, and which season?", *turners)
        top, middle, credit = body.rows(124, 0, 36, gap=14)
        draw_grid(sheet, top, shown, 7, 2)
        for year, cell in enumerate(middle.grid(5, 2), 10 * self._decade):
            action = partial(self._open, year) if year in self._years else None
            sheet.button(cell, str(year), action, theme.NAMED["green"], size=28)
        sheet.label(credit, majors.CREDIT, 15, theme.QUIET, align="center")

    def _open(self, year: int) -> None:
        self.console.show(Season(self.console, year, self._take))


class Season(Screen):
    def __init__(self, console: Console, year: int, take: Take) -> None:
        super().__init__(console)
        self._year, entries = year, majors.entries(year)
        # Thirty fit on a page by their nicknames, if those tell them apart.
        self._brief = len(entries) > 18 and len({entry.short for entry in entries}) == len(entries)
        if self._brief:
            entries.sort(key=lambda entry: entry.short)
        self._options = [_option(one, take, one.short if self._brief else one.club) for one in entries]

    def draw(self, sheet: Sheet, room: Box) -> None:
        across = 5 if self._brief else 3
        shown, turners = self.paged(self._options, across * 6)
        draw_grid(sheet, self.frame(sheet, room, f"{self._year}: which team?", *turners), shown, across, 6)


class Search(keyboard.Typing):
    """The latest seasons come first. The last place turns the page, when there are more."""

    PLACES = 9

    def __init__(self, console: Console, take: Take) -> None:
        super().__init__(console, longest=30, capitals=False)
        self._take = take

    def _found(self) -> list[Entry]:
        return sorted(search(self.text), key=lambda entry: -entry.year) if self.text.strip() else []

    def type(self, character: str) -> None:
        """A year needs no space after it."""
        if self.text[-1:].isdigit() and character.isalpha():
            super().type(" ")
        super().type(character)

    def draw(self, sheet: Sheet, room: Box) -> None:
        top, body, keys = room.rows(52, 0, keyboard.HEIGHT, gap=6)
        back, text = top.columns(130, 0)
        sheet.button(back, "Back", self.console.back)
        self.draw_text(sheet, text, "A year, a team or both")
        self.draw_keys(sheet, keys)
        found = self._found()
        size = self.PLACES - (len(found) > self.PLACES)
        options = [_option(entry, self._take) for entry in self.paged(found, size)[0]]
        if len(found) > self.PLACES:
            pages = -(-len(found) // size)
            turn = partial(setattr, self, "page", (self.page + 1) % pages)
            options.append(
                Option("More", turn, f"page {self.page + 1} of {pages}", fill=theme.NAMED["green"])
            )
        for option, cell in zip(options, body.grid(3, 3, gap=6), strict=False):
            option.draw(sheet, cell, 18)
        if not found:
            words = "No team matches." if self.text.strip() else "Try 1927 yankees, or just 27 yanks."
            sheet.label(body, words, 22, theme.QUIET, align="center")

    def key(self, name: str) -> None:
        if name == "enter" and len(found := self._found()) == 1:
            self._take(found[0])
        else:
            super().key(name)
