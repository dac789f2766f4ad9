"""A league's own screen: the standings, and the way to everything else in it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from pressbox.season.figures import Row
from pressbox.season.league import listings, new_league, reports
from pressbox.season.league.carry_over import Carrier
from pressbox.season.league.league import League
from pressbox.season.league.listings import Listing
from pressbox.season.league.plan import Form
from pressbox.storage.leagues import Match, Status
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.folder_picker import pick_folder
from pressbox.ui.dialogs.keyboard import TextEntry
from pressbox.ui.dialogs.progress import work
from pressbox.ui.kit import BAR, Box, Canvas, Option, draw_bar, draw_grid, sets, theme
from pressbox.ui.leagues import quick
from pressbox.ui.leagues.figures import LeadersScreen, News, TeamFigures, draw_listing
from pressbox.ui.leagues.matchday import sit_down
from pressbox.ui.leagues.pickers import pick_team
from pressbox.ui.leagues.schedule import Schedule

ROWS = 16
LONGEST_DETAIL = 24
LATEST_GAMES = 7  # of a series, listed under its standings
MOST_UNFINISHED = 100  # that are counted


class LeagueScreen(Screen):
    def __init__(self, console: Console, league: League) -> None:
        super().__init__(console)
        self.league = league
        self._turned = False

    def follow(self) -> None:
        super().follow()
        league = self.league
        league.settle()
        whole = listings.standings(league)
        if league.plan.form is not Form.SERIES and (playoffs := listings.playoffs(league)).rows:
            whole.append(playoffs)
        self._pages = [
            replace(listing, rows=listing.rows[first : first + ROWS])
            for listing in whole
            for first in range(0, len(listing.rows), ROWS)
        ]
        if not self._turned:  # it opens at the playoffs, or else at the player's own team
            self.page = max((at for at, page in enumerate(self._pages) if self._matters(page)), default=0)
        self.page %= len(self._pages)

    def draw(self, canvas: Canvas, room: Box) -> None:
        league, pages = self.league, self._pages
        top, middle, bar = room.rows(34, 0, BAR, gap=6)
        name, headline = top.inset(6, 0).columns(0, 0)
        canvas.label(name, league.name, 25, bold=True)
        canvas.label(headline, listings.headline(league), 19, theme.QUIET, align="right")
        body, side = middle.columns(0, 150)
        canvas.panel(body)
        self._draw_page(canvas, body.inset(6, 4), pages[self.page])
        draw_grid(canvas, side, self._side_options(), 1, 5)
        following = (self.page + 1) % len(pages)
        turn = sets(self, page=following, _turned=True)
        turner = Option(pages[following].title, turn, f"page {following + 1} of {len(pages)}")
        menu = partial(quick.pick_run, self.console, league) if league.next_match() else None
        plays = Option("Quick-play", menu), self._play_option()
        draw_bar(canvas, bar, self.back_option(), turner if len(pages) > 1 else None, *plays)

    def _matters(self, page: Listing) -> bool:
        return "Round" in page.headings or any(row["team"] == self.league.plan.mine for row in page.rows)

    def _draw_page(self, canvas: Canvas, box: Box, page: Listing) -> None:
        league = self.league
        if doubts := league.doubts():
            box, foot = box.rows(0, 36, gap=0)
            canvas.label(foot, doubts[0], 16, theme.BAD)
        if "Round" in page.headings:
            draw_listing(canvas, box, page, (150, 0))
            return
        if league.plan.form is Form.SERIES:
            box, rest = box.rows(110, 0)
            played = [match for match in league.rows.matches() if match.game][-LATEST_GAMES:]
            games: list[Row] = [
                {"Game": one.number, "Score": listings.meeting(league, one), "": listings.progress(one)}
                for one in played
            ]
            if games:
                draw_listing(canvas, rest, Listing("", ("Game", "Score", ""), games, 2), (60, 0, 110))
        first = "Team" if page.title == "Standings" else page.title
        rows: list[Row] = [{**row, first: self._name(int(row["team"]))} for row in page.rows]
        mine = [row for row in rows if row["team"] == league.plan.mine]
        listing = Listing("", (first, *page.headings[1:]), rows)
        draw_listing(canvas, box, listing, (0, 44, 44, 30, 70, 52, 56, 56), mine)

    def _name(self, team: int) -> str:
        member = self.league.plan.members[team]
        name = member.name.removeprefix(f"{self.league.plan.year} ")
        return name if len(name) <= LONGEST_DETAIL else member.short

    def _side_options(self) -> list[Option]:
        console, league = self.console, self.league
        left = len(league.rows.with_status(Status.BEGUN, MOST_UNFINISHED))
        whose = partial(pick_team, console, league, "Whose players?", self._show_team)
        return [
            Option("Schedule", console.opens(Schedule, league), f"{left} unfinished" if left else ""),
            Option("Leaders", console.opens(LeadersScreen, league)),
            Option("Players", whose, "totals and splits"),
            Option("News", self._news, "injuries and more"),
            Option("More", self._more, "my team, reports"),
        ]

    def _show_team(self, team: int) -> None:
        self.console.show(TeamFigures(self.console, self.league, team))

    def _up_next(self) -> Match | None:
        """The player's team's, while it has one."""
        return self.league.up_next(self.league.plan.mine) or self.league.up_next()

    def _play_option(self) -> Option:
        if (match := self._up_next()) is None:
            return Option("Play next", None, fill=theme.GOLD)
        detail = listings.meeting(self.league, match)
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
        work(self.console, "Gathering the news", self._caught_up(), self.console.opens(News, self.league))

    def _more(self) -> None:
        console, league, mine = self.console, self.league, self.league.plan.mine
        rename = partial(new_league.rename, console.store, league.id)
        no_one = Option("No one", partial(league.follow, None), chosen=mine is None)
        follow = partial(pick_team, console, league, "Which team is yours?", league.follow, no_one)
        save = partial(pick_folder, console, "Save it where?")
        options = [
            Option("My team", follow, "none" if mine is None else league.short(mine)),
            Option("Rename", console.opens(TextEntry, "Name", league.name, rename, new_league.LONGEST_NAME)),
            Option("Report", partial(save, partial(self._report, "html")), "one HTML page"),
            Option("Spreadsheets", partial(save, partial(self._report, "csv")), "CSV"),
            Option("Recount", self._recount, "every total, afresh from the games"),
            Option("Delete the league", self._confirm_deletion),
        ]
        console.pick(f"{league.name}: {league.game_name}", options)

    def _report(self, form: str, folder: Path) -> None:
        def write() -> None:
            first, *others = reports.write_report(self.league, form, folder)
            more = f" and {len(others)} more" if others else ""
            self.console.tell("Saved", f"{first.name}{more}\nin {folder}")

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
        console.tell("Delete this league?", words, Option("Delete it", delete, fill=theme.GOLD))
