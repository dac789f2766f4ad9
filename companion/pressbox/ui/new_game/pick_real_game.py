"""Choosing a real game to play: its year, its day, and then the game."""

import datetime
from collections.abc import Callable, Sequence
from functools import partial

from pressbox.files.json_file import DamagedFileError
from pressbox.retrosheet.game_log import GameLog, LoggedGame
from pressbox.teams.game_logs import RealGame, RealSeason, shelf
from pressbox.ui.app import Console, Picker, Screen
from pressbox.ui.kit import Box, Canvas, Option, TeamKey, draw_grid, draw_row, field_choices, theme
from pressbox.ui.new_game.get_log import GetLog
from pressbox.ui.new_game.pick_team import Seasons
from pressbox.wording import in_full

Take = Callable[[RealGame], None]
DAYS_ACROSS, DAYS_DOWN = 8, 4


def pick_real_game(console: Console, take: Take, recent_year: int | None = None) -> None:
    """Its screens close before `take` is called."""

    def done(game: RealGame) -> None:
        console.leave(seasons)
        take(game)

    seasons = Seasons(console, lambda year: console.show(RealDays(console, year, done)), recent_year)
    console.show(seasons)


class RealDays(Screen):
    """A month's days, or until the season's log has been got, the way to get it."""

    adapts = True

    def __init__(self, console: Console, year: int, take: Take) -> None:
        super().__init__(console)
        self.year, self._take = year, take
        self._load()

    def _load(self) -> None:
        try:
            log = shelf.kept_log(self.year)
        except DamagedFileError as error:  # it can be got again from here
            self.console.notify(str(error))
            log = GameLog()
        self.season = RealSeason(self.year, log)
        self.month = self.season.regular[0].date.month if self.season.regular else 0

    def draw(self, canvas: Canvas, room: Box) -> None:
        games, series = self.season.regular, Option("World Series", self._postseason, fill=theme.GREEN)
        get = self.console.opens(GetLog, self.year, self._load)
        if not games:
            season = Option("The season", get, "any day's games", fill=theme.GREEN)
            draw_grid(canvas, self.frame(canvas, room, f"{self.year}: which games?"), [season, series], 1, 3)
            return
        more = Option("Get the rest", get, "of the season") if self.season.shortfall else None
        tabs, body = self.frame(canvas, room, f"{self.year}: which day?", series, more).rows(50, 0, gap=10)
        draw_row(
            canvas, tabs, field_choices(self, "month", {one.date.month: f"{one.date:%b}" for one in games})
        )
        dates = {game.date.day: game.date for game in games if game.date.month == self.month}
        days = [
            Option(str(day), partial(self._open, dates[day]), f"{dates[day]:%a}")
            if day in dates
            else Option(str(day), None)
            for day in range(1, max(dates) + 1)
        ]
        draw_grid(canvas, body, days, DAYS_ACROSS, DAYS_DOWN)

    def _open(self, date: datetime.date) -> None:
        games = [game for game in self.season.regular if game.date == date]
        games.sort(key=lambda game: self.season.entries[game.teams[0].code].short)
        self._list(
            in_full(date.isoformat()), games, [f"game {game.number}" if game.number else "" for game in games]
        )

    def _postseason(self) -> None:
        """The World Series first, and then any earlier rounds that have been imported."""

        def got() -> None:
            self._load()
            self._list_postseason()

        if any(map(self._is_series, self.season.logged)):
            self._list_postseason()
        else:
            self.console.show(GetLog(self.console, None, got))

    def _is_series(self, game: LoggedGame) -> bool:
        away, home = (self.season.entries[team.code].league for team in game.teams)
        return game.postseason and away != home

    def _list_postseason(self) -> None:
        games = [game for game in self.season.logged if game.postseason]
        games.sort(key=lambda game: not self._is_series(game))
        pairs = [{team.code for team in game.teams} for game in games]
        details = [
            f"game {pairs[: at + 1].count(pairs[at])}, {game.date:%b} {game.date.day}"
            for at, game in enumerate(games)
        ]
        self._list(f"{self.year} postseason", games, details)

    def _list(self, title: str, games: Sequence[LoggedGame], details: Sequence[str]) -> None:
        options = []
        for game, detail in zip(games, details, strict=True):
            away, home = (self.season.entries[team.code] for team in game.teams)
            words, pick = f"{away.short} at {home.short}", partial(self._pick, game)
            options.append(TeamKey(words, pick, detail, name=f"{words} {detail}".strip(), team=home.name))
        empty = f"The log has no World Series of {self.year}."
        self.console.show(Picker(self.console, f"{title}: which game?", options, empty, stays=True))

    def _pick(self, game: LoggedGame) -> None:
        self._take(self.season.game(game))
