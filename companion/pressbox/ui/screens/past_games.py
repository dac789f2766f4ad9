"""The list of saved games, and what can be done with one."""

from functools import partial

from pressbox.scorebook import Scorebook
from pressbox.session import Session
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.screen import Option, Picker, Screen, draw_grid
from pressbox.ui.kit.sheet import Sheet
from pressbox.ui.play.screen import play
from pressbox.ui.screens.files import pick_import
from pressbox.ui.screens.records import record_options
from pressbox.ui.screens.replay import Replay

A_PAGE = 10


class PastGames(Screen):
    def draw(self, sheet: Sheet, room: Box) -> None:
        # One more than a page tells whether there is another, without counting every game.
        games = self.console.store.summaries(A_PAGE + 1, self.page * A_PAGE)
        body = self.frame(
            sheet,
            room,
            "Past games",
            Option("Newer", partial(setattr, self, "page", self.page - 1) if self.page else None),
            Option("Older", partial(setattr, self, "page", self.page + 1) if len(games) > A_PAGE else None),
            Option("Import", partial(pick_import, self.console), "Retrosheet files"),
        )
        options = [
            Option(
                f"{game.teams[0]} {game.score[0]}, {game.teams[1]} {game.score[1]}",
                partial(self._open, game.id),
                f"{game.date}, {game.progress}",
            )
            for game in games
        ]
        draw_grid(sheet, body, options, 2, A_PAGE // 2)
        if not games:
            sheet.label(body, "No games yet.", 22, theme.QUIET, align="center")

    def _open(self, game_id: str) -> None:
        console = self.console
        book = Scorebook(console.store, console.store.load(game_id))
        game = book.game
        options = [
            Option(
                "Step through",
                lambda: console.show(Replay(console, book.game)),
                "and take over from any play",
            )
        ]
        if game.header.ruleset and not game.state.over:
            options.insert(
                0, Option("Resume", lambda: play(console, Session(book.store, book.game)), fill=theme.GOLD)
            )
        title = "{} at {}, {}".format(*(team.name for team in game.setup.teams), game.setup.date)
        console.show(Picker(console, title, options + record_options(console, book), stays=True))
