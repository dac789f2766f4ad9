"""A league's leaders, each team's players, one player's totals and splits, and the news."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

from pressbox.season.figures import Row as Figures
from pressbox.season.league import carry_over, players
from pressbox.season.league.league import League
from pressbox.season.league.players import Season
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.roster import NAME
from pressbox.ui.kit import Box, Canvas, Option, by_room, field_choices, sets, theme
from pressbox.ui.kit.pages import rows_a_page
from pressbox.ui.kit.table import Column, Row, draw_table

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
# A team's table. The later a heading comes in SPARE, the sooner it is left out.
TEAM_COLUMNS = {
    "batting": ("G", "AB", "R", "H", "2B", "3B", "HR", "RBI", "BB", "SO", "SB", "AVG", "OBP", "SLG"),
    "pitching": ("G", "GS", "W", "L", "SV", "CG", "IP", "H", "BB", "SO", "ERA", "WHIP"),
}
SPARE = ("OBP", "R", "SB", "SLG", "G", "WHIP", "BB", "GS", "2B", "CG", "3B")
RATES = ("AVG", "OBP", "SLG", "ERA", "WHIP", "IP")
LATEST_NEWS = 500


def _figure_column(heading: str, may_go: bool = False) -> Column:
    spare = SPARE.index(heading) + 1 if may_go and heading in SPARE else 0
    return Column(heading, 60 if heading in RATES else 44, "right", spare)


def _cells(figures: Figures, headings: Sequence[str]) -> list[str]:
    return [str(figures.get(heading, "")) for heading in headings]


class _Staged(Screen):
    """With a switch between the season's figures and the playoffs', once there are any."""

    adapts = True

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
        leaders = self._leaders(self.postseason).table(category, rows_a_page(canvas, low=True))
        pages = field_choices(self, "page", {page: one.name for page, one in enumerate(players.CATEGORIES)})
        pick = Option("Category", partial(self.console.pick, "Leaders in what?", pages))
        title = self.titled(f"Leaders: {category.name.lower()}")
        body = self.frame(canvas, room, title, *turners, pick, self.switch())
        columns = [Column("", 30, quiet=True), NAME, Column("Team", 110, "left", quiet=True)]
        columns += [
            Column(category.heading, 60, "right", bold=True),
            Column("Real life", 80, "right", quiet=True),
        ]
        rows = [Row([str(rank), *leaders.cells(row)]) for rank, row in enumerate(leaders.rows, 1)]
        if rows:
            draw_table(canvas, body, columns, rows, rows_a_page(canvas, low=True))
        else:
            canvas.remark(body, "No one yet.")


class TeamFigures(_Staged):
    def __init__(self, console: Console, league: League, team: int) -> None:
        super().__init__(console, league)
        self.team, self.part = team, "batting"

    def draw(self, canvas: Canvas, room: Box) -> None:
        part, name = self.part, self.league.plan.members[self.team].name
        headings = TEAM_COLUMNS[part]
        rows = [
            Row(
                [
                    one.player.name,
                    one.player.bats if part == "batting" else one.player.throws,
                    *_cells(one.figures(part), headings),
                ],
                self.console.opens(PlayerFigures, one, part, self.postseason),
                one.player.name,
            )
            for one in players.busiest(players.seasons(self.league, self.team, self.postseason), part)
        ]
        hand = Column("Bats" if part == "batting" else "Arm", 36, quiet=True)
        columns = [NAME, hand, *(_figure_column(heading, may_go=True) for heading in headings)]
        other = "pitching" if part == "batting" else "batting"
        turn = Option(other.capitalize(), sets(self, part=other, page=0, selected=0))
        title, empty = self.titled(name), "No one has played yet."
        self.draw_rows(
            canvas, room, title, columns, rows, turn, self.switch(), verb="His season", team=name, empty=empty
        )


class PlayerFigures(Screen):
    adapts = True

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
        totals = {self._here: season.figures(part)}
        if real := season.real_figures(part):
            totals["Real life"] = real
        facing = "pitchers" if part == "batting" else "batters"
        splits = {f"vs. {hand} {facing}": figures for hand, figures in season.splits(part)}
        tables = list(zip((*COLUMNS[part], SPLITS), (totals, totals, splits), strict=True))
        a_page = by_room(room, 2, 3, 3)
        shown, turners = self.paged(tables, a_page)
        body = self.frame(canvas, room, f"{season.player.name}: {part}", *turners, *others)
        for (headings, lines), place in zip(shown, body.grid(1, a_page), strict=False):
            rows = [Row([name, *_cells(figures, headings)]) for name, figures in lines.items()]
            columns = [replace(NAME, width=140), *map(_figure_column, headings)]
            draw_table(canvas, place, columns, rows, max(len(rows), 2))


class News(Screen):
    adapts = True

    def __init__(self, console: Console, league: League) -> None:
        super().__init__(console)
        self.league, self._news = league, carry_over.news(league, LATEST_NEWS)

    def draw(self, canvas: Canvas, room: Box) -> None:
        down = by_room(room, 5, 7, 9)
        shown, turners = self.paged(self._news, down)
        body = self.frame(canvas, room, "News, the latest first", *turners)
        canvas.panel(body)
        for (number, team, words), line in zip(shown, body.inset(12, 4).grid(1, down, 2), strict=False):
            when, what = line.columns(160, 0)
            canvas.label(when, f"Game {number}, {self.league.short(team)}", 16, theme.QUIET)
            canvas.label(what, words, 19)
        if not shown:
            canvas.remark(body, "No injuries or suspensions so far.")
