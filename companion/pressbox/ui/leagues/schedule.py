"""A league's games: any can be looked at, played or quick-played."""

from functools import partial

from pressbox.season.league import fixtures, tables
from pressbox.season.league.league import League
from pressbox.storage.leagues import Match, Status
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.picker import Picker
from pressbox.ui.history.past_games import open_game
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option, draw_grid
from pressbox.ui.leagues.matchday import sit_down
from pressbox.ui.leagues.pickers import pick_team

A_PAGE = 10
JUMPS = 12
FILLS = {Status.DUE: theme.NAMED["green"], Status.BEGUN: theme.NAMED["orange"], Status.SPARE: theme.PANEL}


class Schedule(Screen):
    """It opens at the next game."""

    def __init__(self, console: Console, league: League) -> None:
        super().__init__(console)
        self.league = league
        self._narrow(None)

    def _narrow(self, team: int | None, unfinished: bool = False) -> None:
        self._team, self._unfinished = team, unfinished
        matches = self._matches()
        due = (at for at, match in enumerate(matches) if match.status == Status.DUE)
        self.page = 0 if unfinished else next(due, len(matches)) // A_PAGE

    def _matches(self) -> list[Match]:
        rows = self.league.rows
        self.league.settle()
        if self._unfinished:
            return rows.with_status(Status.BEGUN)
        return (
            list(tables.wanted(self.league, rows.matches()))
            if self._team is None
            else rows.of_team(self._team)
        )

    def draw(self, sheet: Sheet, room: Box) -> None:
        league, matches = self.league, self._matches()
        shown, turners = self.paged(matches, A_PAGE)
        whose = "" if self._team is None else f": {league.plan.members[self._team].name}"
        title = "Unfinished games" if self._unfinished else f"Schedule{whose}"
        find = [Option("Find", partial(self._find, matches), "a team or a day")] * (
            league.rows.last_number > A_PAGE
        )
        options = [
            Option(
                tables.meeting(league, match),
                None if match.status == Status.SPARE else partial(self._open, match),
                f"{tables.when(league, match)}: {tables.progress(match)}",
                fill=FILLS.get(Status(match.status), theme.KEY),
            )
            for match in shown
        ]
        draw_grid(sheet, self.frame(sheet, room, title, *turners, *find), options, 2, A_PAGE // 2)

    def _find(self, matches: list[Match]) -> None:
        console, league, pages = self.console, self.league, -(-len(matches) // A_PAGE)
        left = league.rows.with_status(Status.BEGUN, 1)
        options = [
            Option("All games", partial(self._narrow, None)),
            Option("One team's", partial(pick_team, console, league, "Whose games?", self._narrow)),
            Option("Unfinished", partial(self._narrow, None, True) if left else None),
            *(
                Option(f"Day {matches[page * A_PAGE].day}", partial(setattr, self, "page", page))
                for page in range(0, pages, max(-(-pages // JUMPS), 1))
            ),
        ]
        console.show(Picker(console, "Find", options))

    def _open(self, match: Match) -> None:
        if match.game is None:
            return sit_down(self.console, self.league, match)
        finish = Option("Quick-play the rest", partial(self._finish, match))
        return open_game(self.console, match.game, *[finish] * (match.status == Status.BEGUN))

    def _finish(self, match: Match) -> None:
        caveat = fixtures.finish(self.league, match)
        self.console.back()
        self.console.notify(caveat)
