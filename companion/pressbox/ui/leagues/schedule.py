"""A league's games: any can be looked at, played or quick-played."""

import math
from functools import partial

from pressbox.season.league import fixtures, listings
from pressbox.season.league.league import League
from pressbox.storage.leagues import Match, Status
from pressbox.ui.app import Console, Screen
from pressbox.ui.history.past_games import SCORE, open_game, score_cells
from pressbox.ui.kit import Box, Callback, Canvas, Option, sets, theme
from pressbox.ui.kit.pages import rows_a_page
from pressbox.ui.kit.table import Chip, Column, Row, draw_table
from pressbox.ui.leagues.matchday import sit_down
from pressbox.ui.leagues.pickers import pick_team
from pressbox_rules.games import SCOREBOOK

JUMPS = 12
FILLS = {Status.DUE: theme.GREEN, Status.BEGUN: theme.NAMED["orange"]}
GAME_COLUMNS = (
    Column("Game", 50, quiet=True),
    Column("Day", 44, spare=1, quiet=True),
    *SCORE,
    Column("", 96),
    Column("", 120, "left", spare=2, quiet=True),
)
AS_PLAYED = (
    Column("Game", 50, spare=1, quiet=True),
    Column("Date", 70, quiet=True),
    *SCORE,
    Column("", 90),
    Column("Real", 64, quiet=True),
    Column("", 120, "left", spare=2, quiet=True),
)


def game_row(league: League, match: Match, action: Callback | None = None) -> Row:
    away, home = map(league.short, match.teams)
    teams = (
        score_cells((away, home), (match.away_runs, match.home_runs))
        if match.game
        else [away, "at", "", home]
    )
    words, fill = listings.progress(match), FILLS.get(Status(match.status))
    stage = league.plan.round_name(match.round) if league.plan.is_postseason(match.round) else ""
    day, real = str(match.day), []
    if league.plan.real_results:
        day, real = listings.day(league, match), [listings.real_score(league, match)]
    cells = [str(match.number), day, *teams, Chip(words, fill) if fill else words, *real, stage]
    return Row(cells, action, listings.meeting(league, match))


class Schedule(Screen):
    """It opens at the next game."""

    adapts = True

    def __init__(self, console: Console, league: League) -> None:
        super().__init__(console)
        self.league = league
        self._narrow(None)

    def _narrow(self, team: int | None, unfinished: bool = False) -> None:
        self._team, self._unfinished = team, unfinished
        self._load()
        due = (at for at, match in enumerate(self._matches) if match.status == Status.DUE)
        self.page = 0 if unfinished else next(due, len(self._matches)) // rows_a_page(self.console.canvas)

    def _load(self) -> None:
        rows = self.league.rows
        self.league.settle()
        if self._unfinished:
            self._matches = rows.with_status(Status.BEGUN)
        elif self._team is None:
            self._matches = list(listings.wanted(self.league, rows.matches()))
        else:
            self._matches = rows.of_team(self._team)

    def follow(self) -> None:
        super().follow()
        self._load()

    def draw(self, canvas: Canvas, room: Box) -> None:
        league = self.league
        whose = "" if self._team is None else league.plan.members[self._team].name
        title = "Unfinished games" if self._unfinished else whose or "Schedule"
        long = league.rows.last_number > rows_a_page(canvas)
        find = Option("Find", self._find, "a team or a day") if long else None
        shown, turners = self.paged(self._matches, rows_a_page(canvas))
        rows = [
            game_row(league, one, None if one.status == Status.SPARE else partial(self._open, one))
            for one in shown
        ]
        body = self.frame(canvas, room, title, *turners, find, aside="tap a game", team=whose)
        draw_table(
            canvas, body, AS_PLAYED if league.plan.real_results else GAME_COLUMNS, rows, rows_a_page(canvas)
        )

    def _find(self) -> None:
        console, league, matches = self.console, self.league, self._matches
        a_page = rows_a_page(console.canvas)
        pages = math.ceil(len(matches) / a_page)
        left = league.rows.with_status(Status.BEGUN, 1)
        options = [
            Option("All games", partial(self._narrow, None)),
            Option("One team's", partial(pick_team, console, league, "Whose games?", self._narrow)),
            Option("Unfinished", partial(self._narrow, None, True) if left else None),
            *(
                Option(listings.day(league, matches[page * a_page]).capitalize(), sets(self, page=page))
                for page in range(0, pages, max(math.ceil(pages / JUMPS), 1))
            ),
        ]
        console.pick("Find", options)

    def _open(self, match: Match) -> None:
        if match.game is None:
            sit_down(self.console, self.league, match)
        elif match.status == Status.BEGUN and self.league.plan.ruleset != SCOREBOOK:
            open_game(self.console, match.game, Option("Quick-play the rest", partial(self._finish, match)))
        else:
            open_game(self.console, match.game)

    def _finish(self, match: Match) -> None:
        caveat = fixtures.finish(self.league, match)
        self.console.back()
        self.console.notify(caveat)
