"""The list of leagues."""

from functools import partial

from pressbox.season.league import listings, new_league
from pressbox.season.league.league import AT_ONCE, League
from pressbox.storage.leagues import DamagedLeagueError, LeagueRows, list_leagues
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.progress import work
from pressbox.ui.kit import Box, Canvas, Option, draw_grid, icons, theme
from pressbox.ui.leagues.standings import LeagueScreen

EMPTY = "Play a series, a round robin or a real season.\nPressbox keeps the standings and statistics."


def open_league(console: Console, league_id: int) -> None:
    def recount() -> None:
        LeagueRows(console.store.database, league_id).forget_sums()
        open_league(console, league_id)

    try:
        league = League(console.store, league_id)
        league.standings()
        work(console, "Counting the games", league.settling(), console.opens(LeagueScreen, league))
    except DamagedLeagueError as error:
        delete = Option("Delete it", partial(new_league.delete, console.store, league_id))
        console.tell("This league is damaged", str(error), Option("Recount", recount), delete)


class Leagues(Screen):
    adapts = True

    def follow(self) -> None:
        """A league's status is known only once its latest games have been counted."""
        super().follow()
        console = self.console
        self._down = 4 if console.canvas.is_small else 6
        shown, self._turners = self.paged(list_leagues(console.store.database), self._down)
        self._leagues = [
            Option(name, partial(open_league, console, one), self._status(one), icon=icons.LEAGUE)
            for one, name in shown
        ]

    def draw(self, canvas: Canvas, room: Box) -> None:
        deleted = list_leagues(self.console.store.database, deleted=True)
        options = [Option(name, partial(self._bring_back, league)) for league, name in deleted]
        pick = partial(self.console.pick, "Deleted leagues: tap one to bring it back", options)
        bring_back = Option("Deleted", pick, "bring one back") if deleted else None
        new = Option("New league", self._new, fill=theme.GOLD)
        body = self.frame(canvas, room, "Leagues", *self._turners, bring_back, new)
        draw_grid(canvas, body, self._leagues, 1, self._down, EMPTY)

    def _status(self, league_id: int) -> str:
        try:
            league = League(self.console.store, league_id)
            if len(league.rows.stale(AT_ONCE)) == AT_ONCE:
                return "to be counted"
            league.settle()
            return listings.headline(league)
        except DamagedLeagueError:
            return "damaged"

    def _bring_back(self, league_id: int) -> None:
        self.console.notify(f"{new_league.bring_back(self.console.store, league_id)} is back.")

    def _new(self) -> None:
        from pressbox.ui.leagues.new import NewLeague  # loaded late, so that the list opens quickly

        self.console.show(NewLeague(self.console, partial(open_league, self.console)))
