"""The list of saved games, what can be done with one, and those that have been deleted."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from pressbox.game.corrections import SavedGame
from pressbox.game.session import Session
from pressbox.storage import DamagedError, StorageError, Summary, trash
from pressbox.storage.leagues import league_of
from pressbox.ui.app import Console, Picker, Screen
from pressbox.ui.history.export_import import pick_import
from pressbox.ui.history.menu import record_options
from pressbox.ui.history.step_through import StepThrough
from pressbox.ui.kit import Box, Canvas, Option, icons, sets, theme
from pressbox.ui.kit.keys import Turner
from pressbox.ui.kit.pages import rows_a_page
from pressbox.ui.kit.table import Chip, Column, Row, draw_table
from pressbox.ui.kit.team_colours import team_colour
from pressbox_rules.games import find_ruleset, playable_ids

SCORE = (
    Column("Visitors", 118, "right", bold=True),
    Column("", 46),
    Column("", 46),
    Column("Home", 118, "left", bold=True),
)
COLUMNS = (
    Column("Date", 144, "left", quiet=True),
    *SCORE,
    Column("", 96, "left", quiet=True),
    Column("Game", 190, "left", spare=1, quiet=True),
)
SMALL_COLUMNS = tuple(
    replace(column, width=width) for column, width in zip(COLUMNS, (68, 94, 38, 38, 94, 78, 150), strict=True)
)


def score_cells(names: Sequence[str], runs: Sequence[int]) -> list[str | Chip]:
    """For the SCORE columns. Each team's runs are on its colour."""
    away, home = (Chip(str(its), team_colour(name)) for name, its in zip(names, runs, strict=True))
    return [names[0], away, home, names[1]]


def _day(stored: str, brief: bool = False) -> str:
    """As in `Jun 1, 2001`, or in brief `6/1/01`. An imported game's date may be anything."""
    try:
        day = date.fromisoformat(stored)
    except ValueError:
        return stored
    return f"{day.month}/{day.day}/{day:%y}" if brief else f"{day:%b} {day.day}, {day.year}"


class _Games(Screen):
    """One more game than a page holds tells whether there is another page, without counting them all."""

    adapts = True
    games: Sequence[Summary] = ()

    def listing(self, most: int, skipped: int) -> Sequence[Summary]:
        raise NotImplementedError

    def follow(self) -> None:
        super().follow()
        self.lines = lines = rows_a_page(self.console.canvas)
        self.games = self.listing(lines + 1, self.page * lines)
        while self.page and not self.games:  # the last game on the page has gone
            self.page -= 1
            self.games = self.listing(lines + 1, self.page * lines)

    def turners(self) -> list[Option]:
        newer = sets(self, page=self.page - 1) if self.page else None
        older = sets(self, page=self.page + 1) if len(self.games) > self.lines else None
        where = f"Page {self.page + 1}"
        turners: list[Option] = [
            Turner("Newer", newer, icon=icons.PREVIOUS, where=where),
            Turner("Older", older, icon=icons.NEXT),
        ]
        return turners if newer or older else []

    def draw_games(self, canvas: Canvas, body: Box, take: Callable[[str], object], empty: str) -> None:
        rows = []
        for game in self.games[: self.lines]:
            played = find_ruleset(game.ruleset).name if game.ruleset in playable_ids() else ""
            cells = [
                _day(game.date, canvas.is_small),
                *score_cells(game.teams, game.score),
                game.progress,
                played,
            ]
            score = ", ".join(f"{team} {runs}" for team, runs in zip(game.teams, game.score, strict=True))
            rows.append(Row(cells, partial(take, game.id), score))
        if rows:
            draw_table(canvas, body, SMALL_COLUMNS if canvas.is_small else COLUMNS, rows, self.lines)
        else:
            canvas.remark(body, empty)


class PastGames(_Games):
    def listing(self, most: int, skipped: int) -> Sequence[Summary]:
        """A league's quick-played games are left to its own schedule."""
        return self.console.store.summaries(most, skipped, quick=False)

    def draw(self, canvas: Canvas, room: Box) -> None:
        console = self.console
        bar = [*self.turners(), Option("Import", partial(pick_import, console), "Retrosheet files")]
        if trash.deleted_games(console.store, 1):
            bar.append(Option("Deleted", console.opens(DeletedGames), "bring one back"))
        body = self.frame(canvas, room, "Past games", *bar, aside="tap one to open it" if self.games else "")
        self.draw_games(canvas, body, partial(open_game, console), "No games yet.")


class DeletedGames(_Games):
    def listing(self, most: int, skipped: int) -> Sequence[Summary]:
        return trash.deleted_games(self.console.store, most, skipped)

    def draw(self, canvas: Canvas, room: Box) -> None:
        body = self.frame(canvas, room, "Deleted games: tap one to bring it back", *self.turners())
        self.draw_games(canvas, body, self._bring_back, "No deleted games.")

    def _bring_back(self, game_id: str) -> None:
        self.console.notify(trash.bring_back(self.console.store, game_id))


def open_game(console: Console, game_id: str, *more: Option) -> None:
    """`more` are offered after Resume."""
    delete = Option(
        "Delete", partial(_confirm_deletion, console, game_id, len(console.screens)), icon=icons.DELETE
    )
    try:
        book = SavedGame(console.store, console.store.load(game_id))
    except DamagedError:
        raise
    except StorageError as error:
        console.tell("That did not work", str(error), delete)
        return
    game = book.game
    step_through = Option(
        "Step through", console.opens(StepThrough, book), "and take over from any play", icon=icons.NEXT
    )
    options = [*more, step_through, *record_options(console, book)]
    if game.header.ruleset:

        def resume() -> None:
            console.play(Session(book.store, book.game))

        if game.state.over:
            options.append(Option("Reopen", resume, "to undo the last plays", icon=icons.UNDO))
        else:
            options.insert(0, Option("Resume", resume, fill=theme.GOLD))
    title = "{} at {}, {}".format(*(team.name for team in game.setup.teams), _day(game.setup.date))
    console.show(Picker(console, title, [*options, delete], stays=True))


def _confirm_deletion(console: Console, game_id: str, depth: int) -> None:
    def delete() -> None:
        trash.delete_game(console.store, game_id)
        while len(console.screens) > depth:
            console.back()
        console.notify("The game is deleted.")

    words = "It can be brought back from Deleted, in Past games."
    if league_of(console.store.database, game_id) is not None:
        words = (
            f"It comes out of its league's standings and totals, and goes back on the schedule.\n\n{words}"
        )
    console.tell("Delete this game?", words, Option("Delete it", delete, fill=theme.GOLD))
