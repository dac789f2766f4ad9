"""A league's leaders, each team's players, one player's totals and splits, and the news."""

from collections.abc import Sequence
from functools import cache, partial

from pressbox.season.figures import Row
from pressbox.season.league import carry_over, players
from pressbox.season.league.league import League
from pressbox.season.league.listings import Listing
from pressbox.season.league.players import Season
from pressbox.ui.app import Console, Screen
from pressbox.ui.kit import Box, Canvas, Ink, Option, field_choices, sets, theme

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
LEADERS = 10
TALLEST_LINE = 36


def draw_listing(
    canvas: Canvas, box: Box, listing: Listing, widths: Sequence[float], marked: Sequence[Row] = ()
) -> None:
    """`widths` are as `Box.columns` takes them. An `aside` row is quiet, and a `marked` one stands out."""
    height = min(box.height / (len(listing.rows) + 1), TALLEST_LINE)
    size = min(height * 0.8, 20)

    def draw_line(number: int, cells: Sequence[str], size: float, ink: Ink) -> None:
        line = Box(box.x, box.y + number * height, box.width, height)
        if number % 2:
            canvas.panel(line, theme.BACKGROUND, 0)
        for at, (words, cell) in enumerate(zip(cells, line.inset(6, 0).columns(*widths, gap=2), strict=True)):
            align = "left" if at < listing.words else "right"
            canvas.label(cell, words, size, ink, bold=ink is theme.GOLD, align=align)

    draw_line(0, listing.headings, min(size, 16), theme.QUIET)
    for number, row in enumerate(listing.rows, 1):
        ink = theme.QUIET if "aside" in row else theme.TEXT
        draw_line(number, listing.cells(row), size, theme.GOLD if row in marked else ink)


class _Staged(Screen):
    """With a switch between the season's figures and the playoffs', once there are any."""

    def __init__(self, console: Console, league: League) -> None:
        super().__init__(console)
        self.league, self.postseason = league, False
        self._both = any(one.games for one in league.standings(postseason=True))

    def titled(self, title: str) -> str:
        return f"{title}, playoffs" if self.postseason else title

    def switch(self) -> Option | None:
        words = "Season" if self.postseason else "Playoffs"
        return Option(words, sets(self, postseason=not self.postseason)) if self._both else None


class LeadersScreen(_Staged):
    def __init__(self, console: Console, league: League) -> None:
        super().__init__(console, league)
        self._leaders = cache(partial(players.Leaders, league))

    def draw(self, canvas: Canvas, room: Box) -> None:
        (category,), turners = self.paged(players.CATEGORIES, 1)
        listing = self._leaders(self.postseason).table(category, LEADERS)
        pages = field_choices(self, "page", {page: one.name for page, one in enumerate(players.CATEGORIES)})
        pick = Option("Category", partial(self.console.pick, "Leaders in what?", pages))
        title = self.titled(f"Leaders: {category.name.lower()}")
        body = self.frame(canvas, room, title, *turners, pick, self.switch())
        canvas.panel(body)
        if listing.rows:
            draw_listing(canvas, body.inset(6, 4), listing, (0, 240, 90, 90)[: len(listing.headings)])
        else:
            canvas.remark(body, "No one yet.")


class TeamFigures(_Staged):
    def __init__(self, console: Console, league: League, team: int) -> None:
        super().__init__(console, league)
        self.team, self.part = team, "batting"

    def draw(self, canvas: Canvas, room: Box) -> None:
        part = self.part
        options = [
            Option(
                one.player.name,
                self.console.opens(PlayerFigures, one, part, self.postseason),
                BRIEF[part].format_map(one.figures(part)),
            )
            for one in players.busiest(players.seasons(self.league, self.team, self.postseason), part)
        ]
        other = "pitching" if part == "batting" else "batting"
        turn = Option(other.capitalize(), sets(self, part=other, page=0))
        title = self.titled(f"{self.league.plan.members[self.team].name}: {part}")
        self.draw_list(canvas, room, title, options, turn, self.switch(), empty="No one has played yet.")


class PlayerFigures(Screen):
    def __init__(self, console: Console, season: Season, part: str, postseason: bool) -> None:
        super().__init__(console)
        self.season, self.part, self._here = season, part, "Playoffs" if postseason else "This league"

    def draw(self, canvas: Canvas, room: Box) -> None:
        season, part = self.season, self.part
        others = [
            Option(one.capitalize(), sets(self, part=one))
            for one in COLUMNS
            if one != part and season.has(one)
        ]
        body = self.frame(canvas, room, f"{season.player.name}: {part}", *others)
        canvas.panel(body)
        totals: list[Row] = [{"": self._here, **season.figures(part)}]
        if real := season.real_figures(part):
            totals.append({"": "Real", "aside": 1, **real})
        facing = "pitchers" if part == "batting" else "batters"
        splits: list[Row] = [{"": f"v {hand} {facing}", **figures} for hand, figures in season.splits(part)]
        *places, foot = body.inset(6, 4).rows(90, 90, 0, 24, gap=10)
        listings = zip((*COLUMNS[part], SPLITS), (totals, totals, splits), places, strict=True)
        for headings, rows, place in listings:
            draw_listing(canvas, place, Listing("", ("", *headings), rows), (170, *[0] * len(headings)))
        canvas.label(foot.inset(6, 0), players.NO_REAL_SPLITS if real else "", 16, theme.QUIET)


class News(Screen):
    def __init__(self, console: Console, league: League) -> None:
        super().__init__(console)
        self.league, self._news = league, carry_over.news(league, LATEST_NEWS)

    def draw(self, canvas: Canvas, room: Box) -> None:
        shown, turners = self.paged(self._news, 7)
        body = self.frame(canvas, room, "News, the latest first", *turners)
        canvas.panel(body)
        for (number, team, words), line in zip(shown, body.inset(12, 4).grid(1, 7, 2), strict=False):
            when, what = line.columns(190, 0)
            canvas.label(when, f"Game {number}, {self.league.short(team)}", 16, theme.QUIET)
            canvas.label(what, words, 19)
        if not shown:
            canvas.remark(body, "No injuries or suspensions so far.")
