"""Choosing a team by touch: a recent one, one of the player's own, or a real one by season or by search."""

import math
from collections.abc import Callable
from functools import partial

from pressbox.teams import find, majors
from pressbox.teams.majors import Entry
from pressbox.teams.majors.library import import_fault
from pressbox.teams.majors.search import search
from pressbox.teams.recent import ClubChoices
from pressbox.ui.app import Console, Picker, Screen
from pressbox.ui.dialogs import keyboard
from pressbox.ui.kit import (
    Box,
    Canvas,
    Option,
    TeamKey,
    by_room,
    draw_grid,
    draw_row,
    field_choices,
    sets,
    theme,
)
from pressbox.ui.new_game.import_seasons import MoreSeasons
from pressbox_rules.baseball.teams import Side
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import has_rules
from pressbox_rules.table.cards import Club
from pressbox_rules.table.ruleset import Ruleset

Take = Callable[[Entry], None]
RECENT = 6
LONGEST_LABEL = 30
MOST_BY_FULL_NAME = 18


def record_of(entry: Entry) -> str:
    return f"{entry.league}, {entry.wins}-{entry.losses}"


def _option(entry: Entry, take: Take, words: str = "") -> Option:
    name = entry.name if len(entry.name) <= LONGEST_LABEL else f"{entry.year} {entry.short}"
    return TeamKey(words or name, partial(take, entry), record_of(entry), team=entry.name)


class TeamPicker(Screen):
    """It closes before `take` is called. With a `side`, a team with no names is offered too."""

    adapts = True

    def __init__(
        self,
        console: Console,
        ruleset: Ruleset,
        title: str,
        take: Callable[[Club], object],
        side: Side | None = None,
    ) -> None:
        super().__init__(console)
        self.title, self._take, self._side = title, take, side
        self._nameless = "My printed cards" if has_rules(ruleset) else "No names"
        self._choices = ClubChoices(ruleset, console.notify)
        saved, faults = find.saved_clubs(ruleset)
        recent = list(filter(None, map(majors.find_entry, self._choices.recent()[:RECENT])))
        self._recent_year = recent[0].year if recent else None
        self._options = [_option(entry, self._real) for entry in recent]
        for group, kind in ((saved, "my team"), (sample_clubs(ruleset), "sample team")):
            self._options += [
                TeamKey(club.team.name, partial(self._done, club), kind, team=club.team.name)
                for club in group
            ]
        for fault in filter(None, [*faults, import_fault()]):
            show = partial(console.tell, "Not loaded", fault)
            self._options.append(console.closing(Option("A team file has errors", show, "tap to see")))

    def draw(self, canvas: Canvas, room: Box) -> None:
        console = self.console
        across, down = by_room(room, (2, 3), (3, 4), (4, 5))
        shown, turners = self.paged(self._options, across * down)
        more = Option("More seasons", console.opens(MoreSeasons), "from SABR")
        top, body = self.frame(canvas, room, self.title, *turners, more).rows(72, 0, gap=14)
        by_season = console.opens(Seasons, self._open_year, self._recent_year)
        by_name = console.opens(Search, self._real)
        ways = [
            Option("By season", by_season, "real teams since 1901", fill=theme.GREEN),
            Option("Search", by_name, "such as 27 yankees", fill=theme.GREEN),
        ]
        if self._side is not None:
            unnamed = partial(self._done, find.printed_club(self._side))
            ways.append(Option(self._nameless, unnamed, "Batter 1, Batter 2…", fill=theme.GREEN))
        draw_row(canvas, top, ways)
        draw_grid(canvas, body, shown, across, down)

    def _open_year(self, year: int) -> None:
        """Thirty fit on a page by their nicknames, if those tell them apart."""
        entries = majors.entries(year)
        brief = len(entries) > MOST_BY_FULL_NAME and len({entry.short for entry in entries}) == len(entries)
        if brief:
            entries.sort(key=lambda entry: entry.short)
        options = [_option(one, self._real, one.short if brief else one.club) for one in entries]
        title, across = f"{year}: which team?", 5 if brief else 3
        self.console.show(Picker(self.console, title, options, stays=True, across=across, down=6))

    def _real(self, entry: Entry) -> None:
        club = self._choices.real(entry.id)
        self._choices.picked(entry.id)
        self._done(club)

    def _done(self, club: Club) -> None:
        self.console.leave(self)
        self._take(club)


class Seasons(Screen):
    """The decades, and under them the years of the one that was tapped: at first, `recent_year`'s."""

    adapts = True

    def __init__(self, console: Console, take: Callable[[int], None], recent_year: int | None = None) -> None:
        super().__init__(console)
        self._take, self._years = take, majors.years()
        self._decade = (recent_year or self._years[-1]) // 10

    def draw(self, canvas: Canvas, room: Box) -> None:
        decades = {year // 10: f"{year // 10}0s" for year in sorted(self._years)}
        shown, turners = self.paged(field_choices(self, "_decade", decades), 14)
        body = self.frame(canvas, room, "Which decade, and which season?", *turners)
        top, middle, credit = body.rows(by_room(room, 106, 124, 140), 0, 32, gap=12)
        draw_grid(canvas, top, shown, 7, 2)
        for year, cell in enumerate(middle.grid(5, 2), 10 * self._decade):
            action = partial(self._take, year) if year in self._years else None
            Option(str(year), action, fill=theme.GREEN).draw(canvas, cell, 28)
        canvas.remark(credit, majors.CREDIT, 15)


class Search(keyboard.Typing):
    """The latest seasons come first. The last place turns the page, when there are more."""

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

    def draw(self, canvas: Canvas, room: Box) -> None:
        top, body, keys = room.rows(50, 0, by_room(room, keyboard.LEAST_HEIGHT, 226, 226), gap=6)
        back, text = top.columns(100, 0)
        self.back_option().draw(canvas, back)
        self.draw_text(canvas, text, "A year, a team or both")
        self.draw_keys(canvas, keys)
        found, down = self._found(), by_room(room, 2, 3, 4)
        places = 3 * down
        overflows = len(found) > places
        size = places - 1 if overflows else places
        shown, _ = self.paged(found, size)
        options = [_option(entry, self._take) for entry in shown]
        if overflows:
            pages = math.ceil(len(found) / size)
            turn = sets(self, page=(self.page + 1) % pages)
            options.append(Option("More", turn, f"this is page {self.page + 1} of {pages}", fill=theme.GREEN))
        for option, cell in zip(options, body.grid(3, down, gap=6), strict=False):
            option.draw(canvas, cell, 18)
        if not found:
            words = "No team matches." if self.text.strip() else "Try 1927 yankees, or just 27 yanks."
            canvas.remark(body, words)

    def key(self, name: str) -> None:
        if name == "enter" and len(found := self._found()) == 1:
            self._take(found[0])
        else:
            super().key(name)
