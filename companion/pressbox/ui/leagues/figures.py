"""A league's leaders, each team's players, one player's totals and splits, and the news."""

from functools import partial

from pressbox.season.league import carry_over, players
from pressbox.season.league.league import League
from pressbox.season.league.players import Category, Season
from pressbox.season.league.tables import Listing, Row
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.picker import Picker
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option, draw_grid
from pressbox.ui.leagues.grid import draw_table

# A player's page has two tables of totals and one of splits.
COLUMNS = {
    "batting": (
        ("G", "AB", "R", "H", "2B", "3B", "HR", "RBI", "AVG"),
        ("PA", "BB", "SO", "SB", "CS", "HBP", "GIDP", "OBP", "SLG"),
    ),
    "pitching": (
        ("G", "GS", "W", "L", "SV", "CG", "SHO", "IP", "ERA"),
        ("BF", "H", "R", "ER", "HR", "BB", "SO", "WP", "WHIP"),
    ),
}
SPLITS = ("PA", "AB", "H", "HR", "BB", "SO", "AVG", "OBP", "SLG")
BRIEF = {"batting": "{AVG}, {HR} HR, {RBI} RBI, {AB} AB", "pitching": "{W}-{L}, {ERA} ERA, {IP} IP, {SO} SO"}
LATEST_NEWS = 500


class _Staged(Screen):
    """With a switch between the season's figures and the playoffs', once there are any."""

    def __init__(self, console: Console, league: League) -> None:
        super().__init__(console)
        self.league, self.postseason = league, False
        self._both = any(one.games for one in league.standings(postseason=True))

    def titled(self, title: str) -> str:
        return f"{title}, playoffs" if self.postseason else title

    def switch(self) -> list[Option]:
        turn = partial(setattr, self, "postseason", not self.postseason)
        return [Option("Season" if self.postseason else "Playoffs", turn)] * self._both


class LeadersScreen(_Staged):
    def __init__(self, console: Console, league: League) -> None:
        super().__init__(console, league)
        self._leaders: dict[bool, players.Leaders] = {}

    def draw(self, sheet: Sheet, room: Box) -> None:
        if self.postseason not in self._leaders:
            self._leaders[self.postseason] = players.Leaders(self.league, self.postseason)
        (category,), turners = self.paged(players.CATEGORIES, 1)
        table = self._leaders[self.postseason].table(category, 10)
        title = self.titled(f"Leaders: {category.name.lower()}")
        body = self.frame(
            sheet, room, title, *turners, Option("Category", partial(self._pick, category)), *self.switch()
        )
        sheet.panel(body)
        if table.rows:
            draw_table(sheet, body.inset(6, 4), table, (0, 240, 90, 90)[: len(table.headings)])
        else:
            sheet.label(body, "No one yet.", 22, theme.QUIET, align="center")

    def _pick(self, now: Category) -> None:
        options = [
            Option(one.name, partial(setattr, self, "page", page), chosen=one == now)
            for page, one in enumerate(players.CATEGORIES)
        ]
        self.console.show(Picker(self.console, "Leaders in what?", options))


def show_team(console: Console, league: League, team: int) -> None:
    console.show(TeamScreen(console, league, team))


class TeamScreen(_Staged):
    def __init__(self, console: Console, league: League, team: int) -> None:
        super().__init__(console, league)
        self.team, self.part = team, "batting"

    def _turn(self, part: str) -> None:
        self.part, self.page = part, 0

    def draw(self, sheet: Sheet, room: Box) -> None:
        console, part = self.console, self.part
        found = players.busiest(players.seasons(self.league, self.team, self.postseason), part)
        shown, turners = self.paged(found, 10)
        other = "pitching" if part == "batting" else "batting"
        title = self.titled(f"{self.league.plan.members[self.team].name}: {part}")
        body = self.frame(
            sheet,
            room,
            title,
            *turners,
            Option(other.capitalize(), partial(self._turn, other)),
            *self.switch(),
        )
        options = [
            Option(
                one.player.name,
                partial(console.show, PlayerScreen(console, one, part, self.postseason)),
                BRIEF[part].format_map(one.figures(part)),
            )
            for one in shown
        ]
        draw_grid(sheet, body, options, 2, 5)
        if not shown:
            sheet.label(body, "No one has played yet.", 22, theme.QUIET, align="center")


class PlayerScreen(Screen):
    def __init__(self, console: Console, season: Season, part: str, postseason: bool) -> None:
        super().__init__(console)
        self.season, self.part, self._here = season, part, "Playoffs" if postseason else "This league"

    def draw(self, sheet: Sheet, room: Box) -> None:
        season, part = self.season, self.part
        others = [
            Option(one.capitalize(), partial(setattr, self, "part", one))
            for one in COLUMNS
            if one != part and season.has(one)
        ]
        body = self.frame(sheet, room, f"{season.player.name}: {part}", *others)
        sheet.panel(body)
        totals: list[Row] = [{"": self._here, **season.figures(part)}]
        if real := season.real_figures(part):
            totals.append({"": "Real", "aside": 1, **real})
        facing = "pitchers" if part == "batting" else "batters"
        splits: list[Row] = [{"": f"v {hand} {facing}", **figures} for hand, figures in season.splits(part)]
        *places, foot = body.inset(6, 4).rows(90, 90, 0, 24, gap=10)
        for headings, rows, place in zip(
            (*COLUMNS[part], SPLITS), (totals, totals, splits), places, strict=True
        ):
            draw_table(sheet, place, Listing("", ("", *headings), rows), (170, *[0] * len(headings)))
        sheet.label(foot.inset(6, 0), players.NO_REAL_SPLITS if real else "", 16, theme.QUIET)


class News(Screen):
    def __init__(self, console: Console, league: League) -> None:
        super().__init__(console)
        self.league, self._news = league, carry_over.news(league, LATEST_NEWS)

    def draw(self, sheet: Sheet, room: Box) -> None:
        shown, turners = self.paged(self._news, 7)
        body = self.frame(sheet, room, "News, the latest first", *turners)
        sheet.panel(body)
        for (number, team, words), line in zip(shown, body.inset(12, 4).grid(1, 7, 2), strict=False):
            when, what = line.columns(190, 0)
            sheet.label(when, f"Game {number}, {self.league.short(team)}", 16, theme.QUIET)
            sheet.label(what, words, 19)
        if not shown:
            sheet.label(body, "No injuries or suspensions so far.", 22, theme.QUIET, align="center")
