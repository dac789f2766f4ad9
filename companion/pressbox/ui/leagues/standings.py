"""A league's own screen: the standings, and the way to everything else in it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from pressbox.season.league import listings, new_league, reports
from pressbox.season.league.carry_over import Carrier
from pressbox.season.league.league import League
from pressbox.season.league.listings import Listing
from pressbox.season.league.plan import Form
from pressbox.storage.leagues import Status
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.folder_picker import pick_folder
from pressbox.ui.dialogs.keyboard import TextEntry
from pressbox.ui.dialogs.progress import work
from pressbox.ui.kit import Box, Canvas, Option, by_room, draw_grid, theme
from pressbox.ui.kit.table import HEADINGS, Column, Row, draw_table
from pressbox.ui.leagues import quick
from pressbox.ui.leagues.figures import LeadersScreen, News, TeamFigures
from pressbox.ui.leagues.matchday import sit_down
from pressbox.ui.leagues.pickers import pick_rest, pick_team, rest_words
from pressbox.ui.leagues.schedule import GAME_COLUMNS, Schedule, game_row
from pressbox_rules.games import SCOREBOOK

LONGEST_DETAIL = 24
MOST_UNFINISHED = 100  # that are counted
RECORD = {
    "W": Column("W", 44, "right"),
    "L": Column("L", 44, "right"),
    "T": Column("T", 30, "right", spare=1),
    "Pct": Column("Pct", 66, "right"),
    "GB": Column("GB", 52, "right"),
    "Real": Column("Real", 70, "right", quiet=True),
    "RS": Column("Runs", 54, "right", spare=2),
    "RA": Column("Allowed", 64, "right", spare=2),
}
ROUNDS = (Column("Round", 130, "left", quiet=True), Column("Series", 300, "left"))


def _in_pages(tables: list[Listing], most: int) -> list[list[Listing]]:
    """A long table is cut, and a league's divisions share a page while they fit."""
    pages: list[list[Listing]] = []
    for table in tables:
        for first in range(0, len(table.rows), most):
            part = replace(table, rows=table.rows[first : first + most])
            alike = pages and pages[-1][0].title.split()[0] == part.title.split()[0]
            if alike and sum(len(one.rows) for one in (*pages[-1], part)) <= most:
                pages[-1].append(part)
            else:
                pages.append([part])
    return pages


class LeagueScreen(Screen):
    """It opens at the playoffs, or else at the player's own team, and turns there when they begin."""

    adapts = True

    def __init__(self, console: Console, league: League) -> None:
        super().__init__(console)
        self.league = league
        self._opened_at = 0

    def follow(self) -> None:
        super().follow()
        league = self.league
        league.settle()
        whole = listings.standings(league)
        if league.plan.form is not Form.SERIES and (playoffs := listings.playoffs(league)).rows:
            whole.append(playoffs)
        few = 10 if len(whole[0].rows) > 8 else 8  # a league of ten is worth smaller print to see it whole
        self._pages = _in_pages(whole, few if self.console.canvas.is_small else 16)
        opens_at = max(
            (at for at, page in enumerate(self._pages) if any(map(self._matters, page))), default=0
        )
        if opens_at != self._opened_at:
            self.page = self._opened_at = opens_at

    def draw(self, canvas: Canvas, room: Box) -> None:
        league = self.league
        (tables,), turners = self.paged(self._pages, 1)
        page = tables[0]
        run = partial(quick.pick_run, self.console, league) if league.next_match() else None
        quick_play = Option("Quick-play", run, "with no dice") if league.plan.ruleset != SCOREBOOK else None
        middle = self.frame(canvas, room, league.name, *turners, quick_play, self._play_option())
        body, side = middle.columns(0, by_room(room, 112, 150, 170))
        draw_grid(canvas, side, self._side_options(canvas.is_small), 1, 5)
        headline, body = body.rows(24, 0, gap=2)
        canvas.label(headline.inset(6, 0), listings.headline(league), 19, theme.GOLD, bold=True)
        if doubts := league.doubts():
            body, foot = body.rows(0, 36, gap=0)
            canvas.label(foot, doubts[0], 16, theme.BAD)
        if "Round" in page.headings:
            draw_table(
                canvas, body, ROUNDS, [Row(page.cells(row)) for row in page.rows], max(len(page.rows), 8)
            )
        elif league.plan.form is Form.SERIES:
            top, rest = body.rows(body.height * 0.28, 0, gap=4)
            self._draw_standings(canvas, top, page, 2)
            self._draw_games(canvas, rest)
        elif tables[1:]:
            line = (body.height - len(tables) * (HEADINGS + 2) + 2) / sum(len(one.rows) for one in tables)
            boxes = body.rows(*(HEADINGS + line * len(one.rows) for one in tables), gap=2)
            for table, box in zip(tables, boxes, strict=True):
                self._draw_standings(canvas, box, table, len(table.rows))
        else:
            self._draw_standings(canvas, body, page, max(len(page.rows), 8))

    def _matters(self, page: Listing) -> bool:
        return "Round" in page.headings or any(row["team"] == self.league.plan.mine for row in page.rows)

    def _draw_standings(self, canvas: Canvas, box: Box, page: Listing, lines: int) -> None:
        plan, rows = self.league.plan, []
        for row in page.rows:
            figures = {heading: str(row[heading]) for heading in RECORD} | {"T": str(row["T"] or "")}
            team, ink = int(row["team"]), theme.GOLD if row["team"] == plan.mine else theme.TEXT
            rows.append(Row([self._name(team), *figures.values()], ink=ink, team=plan.members[team].name))
        names = Column(
            "" if page.title == "Standings" else page.title, 176 if plan.real_results else 220, "left"
        )
        draw_table(canvas, box, [names, *RECORD.values()], rows, lines)

    def _draw_games(self, canvas: Canvas, box: Box) -> None:
        latest = 5 if canvas.is_small else 7
        played = [match for match in self.league.rows.matches() if match.game][-latest:]
        if played:
            draw_table(canvas, box, GAME_COLUMNS, [game_row(self.league, one) for one in played], latest)

    def _name(self, team: int) -> str:
        member = self.league.plan.members[team]
        name = member.name.removeprefix(f"{self.league.plan.year} ")
        return name if len(name) <= LONGEST_DETAIL else member.short

    def _side_options(self, brief: bool) -> list[Option]:
        console, league = self.console, self.league
        left = len(league.rows.with_status(Status.BEGUN, MOST_UNFINISHED))
        whose = partial(pick_team, console, league, "Whose players?", self._show_team)
        options = [
            Option("Schedule", console.opens(Schedule, league), f"{left} unfinished" if left else ""),
            Option("Leaders", console.opens(LeadersScreen, league)),
            Option("Players", whose, "totals and splits"),
            Option("News", self._news, "injuries and more"),
            Option("More", self._more, "my team, reports"),
        ]
        return [replace(option, detail="") for option in options] if brief else options

    def _show_team(self, team: int) -> None:
        self.console.show(TeamFigures(self.console, self.league, team))

    def _play_option(self) -> Option:
        if (match := self.league.my_next()) is None:
            return Option("Play next", None, fill=theme.GOLD)
        detail = listings.meeting(self.league, match)
        return Option(
            "Resume" if match.game else "Play next",
            partial(sit_down, self.console, self.league, match),
            detail if len(detail) <= LONGEST_DETAIL else f"game {match.number}",
            fill=theme.GOLD,
        )

    def key(self, name: str) -> None:
        if name == "enter" and (match := self.league.my_next()):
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
        plan = league.plan
        rest = partial(pick_rest, console, plan.book_rest, league.use_book_rest)
        save = partial(pick_folder, console, "Save it where?")
        options = [
            Option("My team", follow, "none" if mine is None else league.short(mine)),
            Option("Rest and injuries", rest, rest_words(plan.book_rest).lower())
            if plan.real_results
            else None,
            Option("Rename", console.opens(TextEntry, "Name", league.name, rename, new_league.LONGEST_NAME)),
            Option("Report", partial(save, partial(self._report, "html")), "a web page"),
            Option("Spreadsheets", partial(save, partial(self._report, "csv")), "CSV"),
            Option("Recount", self._recount, "add up every game again"),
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
