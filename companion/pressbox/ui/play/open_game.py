"""Sitting down to a saved game, which leads back to its league if it has one."""

from pressbox.game.session import Session
from pressbox.play.roller import Roller
from pressbox.storage.leagues import league_of
from pressbox.ui.app import Console
from pressbox.ui.kit import theme
from pressbox.ui.kit.screen import Option
from pressbox.ui.play.screen import PlayScreen


def play(console: Console, session: Session) -> None:
    league, table = league_of(console.store.database, session.game.id), console.sit_down(session)
    console.show(PlayScreen(console, table) if league is None else LeagueGame(console, table, league))


class LeagueGame(PlayScreen):
    def __init__(self, console: Console, table: Roller, league: int) -> None:
        super().__init__(console, table)
        self._league = league

    def _options(self) -> list[Option]:
        options = super()._options()
        if self.session.question is None:
            options = [option for option in options if option.words != "Home"]
            options.append(Option("League", self._back_to_league, fill=theme.GOLD))
        return options

    def _back_to_league(self) -> None:
        from pressbox.ui.leagues.league_list import Leagues, open_league

        self.console.go_home()
        self.console.show(Leagues(self.console))
        open_league(self.console, self._league)
