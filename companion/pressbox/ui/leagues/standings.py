"""A league's own screen: the standings, and the way to everything else in it."""

import os
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from pressbox.season.league import new_league, reports, tables
from pressbox.season.league.carry_over import Carrier
from pressbox.season.league.league import League
from pressbox.season.league.plan import Form
from pressbox.season.league.tables import Listing
from pressbox.storage.leagues import Match, Status
from pressbox.ui.app import BAR, Console, Message, Screen
from pressbox.ui.dialogs.folder_picker import pick_folder
from pressbox.ui.dialogs.keyboard import TextEntry
from pressbox.ui.dialogs.picker import Picker
from pressbox.ui.dialogs.progress import work
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option, draw_bar, draw_grid
from pressbox.ui.leagues import quick
from pressbox.ui.leagues.figures import LeadersScreen, News, show_team
from pressbox.ui.leagues.grid import draw_table
from pressbox.ui.leagues.matchday import sit_down
from pressbox.ui.leagues.pickers import pick_team
from pressbox.ui.leagues.schedule import Schedule

ROWS = 16
LONGEST_DETAIL = 24


class LeagueScreen(Screen):
    def __init__(self, console: Console, league: League) -> None:
        super().__init__(console)
        self.league = league
        self._turned = False

    def _pages(self) -> list[Listing]:
        league = self.league
        whole = tables.standings(league)
        if league.plan.form is not Form.SERIES and (playoffs := tables.playoffs(league)).rows:
            whole.append(playoffs)
        return [
            replace(table, rows=table.rows[first : first + ROWS])
            for table in whole
            for first in range(0, len(table.rows), ROWS)
        ]

    def draw(self, sheet: Sheet, room: Box) -> None:
        league = self.league
        league.settle()
        pages, doubts = self._pages(), league.doubts()
        if not self._turned:  # the playoffs, or else the player's own team
            self.page = max((at for at, page in enumerate(pages) if self._matters(page)), default=0)
        self.page %= len(pages)
        top, middle, bar = room.rows(34, 0, BAR, gap=6)
        name, headline = top.inset(6, 0).columns(0, 0)
        sheet.label(name, league.name, 25, bold=True)
        sheet.label(headline, tables.headline(league), 19, theme.QUIET, align="right")
        body, side = middle.columns(0, 150)
        sheet.panel(body)
        self._draw_page(sheet, body.inset(6, 4), pages[self.page], doubts)
        draw_grid(sheet, side, self._side_options(), 1, 5)
        options = [Option("Back", self.console.back)]
        if len(pages) > 1:
            following = pages[(self.page + 1) % len(pages)].title
            options.append(
                Option(following, self._turn, f"page {(self.page + 1) % len(pages) + 1} of {len(pages)}")
            )
        menu = partial(quick.pick_run, self.console, league) if league.next_match() else None
        draw_bar(sheet, bar, *options, Option("Quick-play", menu), self._play_option())

    def _matters(self, page: Listing) -> bool:
        return "Round" in page.headings or any(row["team"] == self.league.plan.mine for row in page.rows)

    def _turn(self) -> None:
        self.page, self._turned = self.page + 1, True

    def _draw_page(self, sheet: Sheet, box: Box, page: Listing, doubts: list[str]) -> None:
        league = self.league
        if doubts:
            box, foot = box.rows(0, 36, gap=0)
            sheet.label(foot, doubts[0], 16, theme.BAD)
        if "Round" in page.headings:
            return draw_table(sheet, box, page, (150, 0))
        if league.plan.form is Form.SERIES:
            box, rest = box.rows(110, 0)
            played = [match for match in league.rows.matches() if match.game][-7:]
            games: list[tables.Row] = [
                {"Game": one.number, "Score": tables.meeting(league, one), "": tables.progress(one)}
                for one in played
            ]
            if games:
                draw_table(sheet, rest, Listing("", ("Game", "Score", ""), games, 2), (60, 0, 110))
        first = "Team" if page.title == "Standings" else page.title
        rows: list[tables.Row] = [{**row, first: self._name(int(row["team"]))} for row in page.rows]
        mine = [row for row in rows if row["team"] == league.plan.mine]
        table = Listing("", (first, *page.headings[1:]), rows)
        return draw_table(sheet, box, table, (0, 44, 44, 30, 70, 52, 56, 56), mine)

    def _name(self, team: int) -> str:
        member = self.league.plan.members[team]
        name = member.name.removeprefix(f"{self.league.plan.year} ")
        return name if len(name) <= LONGEST_DETAIL else member.short

    def _side_options(self) -> list[Option]:
        console, league = self.console, self.league
        left = len(league.rows.with_status(Status.BEGUN, 100))
        team = partial(pick_team, console, league, "Whose players?", partial(show_team, console, league))
        return [
            Option(
                "Schedule", lambda: console.show(Schedule(console, league)), f"{left} unfinished" * bool(left)
            ),
            Option("Leaders", lambda: console.show(LeadersScreen(console, league))),
            Option("Players", team, "totals and splits"),
            Option("News", self._news, "injuries and more"),
            Option("More", self._more, "my team, reports"),
        ]

    def _up_next(self) -> Match | None:
        """The player's team's, while it has one."""
        return self.league.up_next(self.league.plan.mine) or self.league.up_next()

    def _play_option(self) -> Option:
        if (match := self._up_next()) is None:
            return Option("Play next", None, fill=theme.GOLD)
        detail = tables.meeting(self.league, match)
        return Option(
            "Resume" if match.game else "Play next",
            partial(sit_down, self.console, self.league, match),
            detail if len(detail) <= LONGEST_DETAIL else f"game {match.number}",
            fill=theme.GOLD,
        )

    def key(self, name: str) -> None:
        if name == "enter" and (match := self._up_next()):
            sit_down(self.console, self.league, match)

    def _caught_up(self) -> Iterator[None]:
        return Carrier(self.league).catching_up()

    def _news(self) -> None:
        console = self.console
        work(
            console, "Gathering the news", self._caught_up(), lambda: console.show(News(console, self.league))
        )

    def _more(self) -> None:
        console, league, mine = self.console, self.league, self.league.plan.mine
        rename = partial(new_league.rename, console.store, league.id)
        no_one = Option("No one", partial(league.follow, None), chosen=mine is None)
        options = [
            Option(
                "My team",
                partial(pick_team, console, league, "Which team is yours?", league.follow, no_one),
                "none" if mine is None else league.short(mine),
            ),
            Option(
                "Rename",
                lambda: console.show(
                    TextEntry(console, "Name", league.name, rename, new_league.LONGEST_NAME)
                ),
            ),
            *(
                Option(
                    words,
                    partial(pick_folder, console, "Save it where?", partial(self._report, form)),
                    detail,
                )
                for form, words, detail in (
                    ("html", "Report", "one HTML page"),
                    ("csv", "Spreadsheets", "CSV"),
                )
            ),
            Option("Recount", self._recount, "every total, afresh from the games"),
            Option("Delete the league", self._confirm_deletion),
        ]
        console.show(Picker(console, f"{league.name}: {league.ruleset.name}", options))

    def _report(self, form: str, folder: Path) -> None:
        def write() -> None:
            paths = reports.write_report(self.league, form, folder)
            os.sync()  # a stick is pulled out as soon as the screen says so
            more = f" and {len(paths) - 1} more" * (len(paths) > 1)
            self.console.show(Message(self.console, "Saved", f"{paths[0].name}{more}\nin {folder}"))

        work(self.console, "Writing the report", self._caught_up(), write)

    def _recount(self) -> None:
        """The standings are left meanwhile, so stopping does not land on sums that are half done."""
        console = self.console
        self.league.rows.forget_sums()
        console.back()
        work(console, "Counting the games", self.league.settling(), partial(console.show, self))

    def _confirm_deletion(self) -> None:
        console = self.console

        def delete() -> None:
            new_league.delete(console.store, self.league.id)
            console.back()

        words = "It can be brought back from Deleted, in Leagues. Games played with dice stay in Past games."
        console.show(
            Message(console, "Delete this league?", words, Option("Delete it", delete, fill=theme.GOLD))
        )
