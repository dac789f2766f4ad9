"""A league's games: any can be looked at, played or quick-played."""

import math
from functools import partial

from pressbox.season.league import fixtures, listings
from pressbox.season.league.league import League
from pressbox.storage.leagues import Match, Status
from pressbox.ui.app import Console, Screen
from pressbox.ui.history.past_games import open_game
from pressbox.ui.kit import Box, Canvas, Option, draw_grid, sets, theme
from pressbox.ui.leagues.matchday import sit_down
from pressbox.ui.leagues.pickers import pick_team

A_PAGE = 10
JUMPS = 12
FILLS = {Status.DUE: theme.GREEN, Status.BEGUN: theme.NAMED["orange"], Status.SPARE: theme.PANEL}


class Schedule(Screen):
    """It opens at the next game."""

    def __init__(self, console: Console, league: League) -> None:
        super().__init__(console)
        self.league = league
        self._narrow(None)

    def _narrow(self, team: int | None, unfinished: bool = False) -> None:
        self._team, self._unfinished = team, unfinished
        self._load()
        due = (at for at, match in enumerate(self._matches) if match.status == Status.DUE)
        self.page = 0 if unfinished else next(due, len(self._matches)) // A_PAGE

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
        shown, turners = self.paged(self._matches, A_PAGE)
        whose = "" if self._team is None else f": {league.plan.members[self._team].name}"
        title = "Unfinished games" if self._unfinished else f"Schedule{whose}"
        find = Option("Find", self._find, "a team or a day") if league.rows.last_number > A_PAGE else None
        options = [
            Option(
                listings.meeting(league, match),
                None if match.status == Status.SPARE else partial(self._open, match),
                f"{listings.when(league, match)}: {listings.progress(match)}",
                fill=FILLS.get(Status(match.status), theme.KEY),
            )
            for match in shown
        ]
        draw_grid(canvas, self.frame(canvas, room, title, *turners, find), options, 2, A_PAGE // 2)

    def _find(self) -> None:
        console, league, matches = self.console, self.league, self._matches
        pages = math.ceil(len(matches) / A_PAGE)
        left = league.rows.with_status(Status.BEGUN, 1)
        options = [
            Option("All games", partial(self._narrow, None)),
            Option("One team's", partial(pick_team, console, league, "Whose games?", self._narrow)),
            Option("Unfinished", partial(self._narrow, None, True) if left else None),
            *(
                Option(f"Day {matches[page * A_PAGE].day}", sets(self, page=page))
                for page in range(0, pages, max(math.ceil(pages / JUMPS), 1))
            ),
        ]
        console.pick("Find", options)

    def _open(self, match: Match) -> None:
        if match.game is None:
            sit_down(self.console, self.league, match)
        elif match.status == Status.BEGUN:
            open_game(self.console, match.game, Option("Quick-play the rest", partial(self._finish, match)))
        else:
            open_game(self.console, match.game)

    def _finish(self, match: Match) -> None:
        caveat = fixtures.finish(self.league, match)
        self.console.back()
        self.console.notify(caveat)
