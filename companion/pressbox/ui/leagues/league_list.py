"""The list of leagues."""

from functools import partial

from pressbox.season.league import new_league, tables
from pressbox.season.league.league import AT_ONCE, League
from pressbox.storage.leagues import DamagedLeagueError, LeagueRows, list_leagues
from pressbox.ui.app import Console, Message, Screen
from pressbox.ui.dialogs.picker import Picker
from pressbox.ui.dialogs.progress import work
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option, draw_grid
from pressbox.ui.leagues.standings import LeagueScreen

EMPTY = "Play a series, a round robin or a real season.\nPressbox keeps the standings, totals and rest."


def open_league(console: Console, league_id: int) -> None:
    def recount() -> None:
        LeagueRows(console.store.database, league_id).forget_sums()
        open_league(console, league_id)

    try:
        league = League(console.store, league_id)
        league.standings()
        show = partial(console.show, LeagueScreen(console, league))
        work(console, "Counting the games", league.settling(), show)
    except DamagedLeagueError as error:
        delete = Option("Delete it", partial(new_league.delete, console.store, league_id))
        console.show(
            Message(console, "This league is damaged", str(error), Option("Recount", recount), delete)
        )


class Leagues(Screen):
    def draw(self, sheet: Sheet, room: Box) -> None:
        console = self.console
        shown, turners = self.paged(list_leagues(console.store.database), 5)
        more = [Option("New league", self._new, fill=theme.GOLD)]
        if deleted := list_leagues(console.store.database, deleted=True):
            options = [Option(name, partial(self._bring_back, league)) for league, name in deleted]
            picker = Picker(console, "Deleted leagues: tap one to bring it back", options)
            more.insert(0, Option("Deleted", partial(console.show, picker), "bring one back"))
        body = self.frame(sheet, room, "Leagues", *turners, *more)
        options = [Option(name, partial(open_league, console, one), self._status(one)) for one, name in shown]
        draw_grid(sheet, body, options, 1, 5)
        if not shown:
            sheet.label(body, EMPTY, 22, theme.QUIET, align="center")

    def _status(self, league_id: int) -> str:
        try:
            league = League(self.console.store, league_id)
            if len(league.rows.stale(AT_ONCE)) == AT_ONCE:
                return "to be counted"
            league.settle()
            return tables.headline(league)
        except DamagedLeagueError:
            return "damaged"

    def _bring_back(self, league_id: int) -> None:
        self.console.notify(f"{new_league.bring_back(self.console.store, league_id)} is back.")

    def _new(self) -> None:
        from pressbox.ui.leagues.new import NewLeague

        self.console.show(NewLeague(self.console, partial(open_league, self.console)))
