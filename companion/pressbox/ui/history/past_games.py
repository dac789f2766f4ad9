"""The list of saved games, what can be done with one, and those that have been deleted."""

from collections.abc import Callable, Sequence
from functools import partial

from pressbox.game.corrections import Scorebook
from pressbox.game.session import Session
from pressbox.storage import DamagedError, StorageError, Summary, trash
from pressbox.storage.leagues import league_of
from pressbox.ui.app import Console, Message, Screen
from pressbox.ui.dialogs.picker import Picker
from pressbox.ui.history.export_import import pick_import
from pressbox.ui.history.menu import record_options
from pressbox.ui.history.step_through import Replay
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option, draw_grid

A_PAGE = 10


class _Games(Screen):
    def draw_games(
        self,
        sheet: Sheet,
        room: Box,
        title: str,
        listing: Callable[[int, int], Sequence[Summary]],
        take: Callable[[str], object],
        *more: Option,
    ) -> Box | None:
        """Gives the room for a message if there are none."""
        # One more than a page tells whether there is another, without counting every game.
        while not (games := listing(A_PAGE + 1, self.page * A_PAGE)) and self.page:
            self.page -= 1
        body = self.frame(
            sheet,
            room,
            title,
            Option("Newer", partial(setattr, self, "page", self.page - 1) if self.page else None),
            Option("Older", partial(setattr, self, "page", self.page + 1) if len(games) > A_PAGE else None),
            *more,
        )
        options = [
            Option(
                f"{game.teams[0]} {game.score[0]}, {game.teams[1]} {game.score[1]}",
                partial(take, game.id),
                f"{game.date}, {game.progress}",
            )
            for game in games
        ]
        draw_grid(sheet, body, options, 2, A_PAGE // 2)
        return None if games else body


class PastGames(_Games):
    """A league's quick-played games are in its own schedule."""

    def draw(self, sheet: Sheet, room: Box) -> None:
        console = self.console
        more = [Option("Import", partial(pick_import, console), "Retrosheet files")]
        if trash.deleted_games(console.store, 1):
            more.append(Option("Deleted", lambda: console.show(DeletedGames(console)), "bring one back"))
        listing = partial(console.store.summaries, quick=False)
        if body := self.draw_games(sheet, room, "Past games", listing, partial(open_game, console), *more):
            sheet.label(body, "No games yet.", 22, theme.QUIET, align="center")


class DeletedGames(_Games):
    def draw(self, sheet: Sheet, room: Box) -> None:
        listing = partial(trash.deleted_games, self.console.store)
        if body := self.draw_games(
            sheet, room, "Deleted games: tap one to bring it back", listing, self._take
        ):
            sheet.label(body, "No deleted games.", 22, theme.QUIET, align="center")

    def _take(self, game_id: str) -> None:
        self.console.notify(trash.bring_back(self.console.store, game_id))


def open_game(console: Console, game_id: str, *more: Option) -> None:
    """`more` are offered after Resume."""
    delete = Option("Delete", partial(_confirm_deletion, console, game_id, len(console.screens)))
    try:
        book = Scorebook(console.store, console.store.load(game_id))
    except DamagedError:
        raise
    except StorageError as error:
        return console.show(Message(console, "That did not work", str(error), delete))
    game = book.game
    options = [
        *more,
        Option(
            "Step through", lambda: console.show(Replay(console, book.game)), "and take over from any play"
        ),
        *record_options(console, book),
    ]
    if game.header.ruleset:

        def resume() -> None:
            console.play(Session(book.store, book.game))

        if game.state.over:
            options.append(Option("Reopen", resume, "to undo the last plays"))
        else:
            options.insert(0, Option("Resume", resume, fill=theme.GOLD))
    title = "{} at {}, {}".format(*(team.name for team in game.setup.teams), game.setup.date)
    return console.show(Picker(console, title, [*options, delete], stays=True))


def _confirm_deletion(console: Console, game_id: str, depth: int) -> None:
    def delete() -> None:
        trash.delete_game(console.store, game_id)
        while len(console.screens) > depth:
            console.back()
        console.notify("The game is deleted.")

    words = "It can be brought back from Deleted, in Past games."
    if league_of(console.store.database, game_id) is not None:
        words = (
            f"It comes out of its league's standings and totals, and is then to be played again.\n\n{words}"
        )
    console.show(Message(console, "Delete this game?", words, Option("Delete it", delete, fill=theme.GOLD)))
