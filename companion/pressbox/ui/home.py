"""The first screen."""

from dataclasses import replace
from functools import partial
from pkgutil import resolve_name

from pressbox.storage import StorageError, Summary
from pressbox.ui.app import Screen
from pressbox.ui.kit import Box, Canvas, Option, draw_bar, theme
from pressbox.ui.kit.die import draw_die

# By name, so that the launch loads none of them.
SCREENS = {
    "New game": "pressbox.ui.new_game.new_game:NewGame",
    "Past games": "pressbox.ui.history.past_games:PastGames",
    "Leagues": "pressbox.ui.leagues.league_list:Leagues",
    "Teams and cards": "pressbox.ui.cards.teams:TeamsAndCards",
    "Dice": "pressbox.ui.settings.dice_page:DicePage",
    "Settings": "pressbox.ui.settings.settings:SettingsScreen",
}


class Home(Screen):
    def draw(self, canvas: Canvas, room: Box) -> None:
        title, main, bar = room.rows(130, 0, 80, gap=12)
        name, *dice = title.inset(16, 24).columns(0, 64, 64, 64, 64)
        big, small = name.rows(0, 22, gap=0)
        canvas.label(big, "Pressbox", 54, bold=True)
        canvas.label(small, "Your dice, your cards. We keep score.", 19, theme.QUIET)
        faces = (("binary", 1, "white"), ("d6", 5, "green"), ("d6", 6, "blue"), ("d6", 3, "blue"))
        for (kind, face, colour), box in zip(faces, dice, strict=True):
            draw_die(canvas, box.square(), kind, face, theme.NAMED[colour])
        new_game, *others = (Option(name, partial(self._open, name)) for name in SCREENS)
        options = [replace(new_game, fill=theme.GOLD)]
        if unfinished := self._unfinished():
            resume = Option("Resume", partial(self._resume, unfinished.id), str(unfinished), fill=theme.GOLD)
            options = [resume, new_game]
        for option, box in zip(options, main.grid(1, len(options), gap=12), strict=True):
            option.draw(canvas, box, 36)
        draw_bar(canvas, bar, *others, least=3, gap=12)

    def _open(self, name: str) -> None:
        self.console.show(resolve_name(SCREENS[name])(self.console))

    def _unfinished(self) -> Summary | None:
        try:
            return next(iter(self.console.store.summaries(1, unfinished=True)), None)
        except StorageError:
            return None  # said at launch, and again by whatever needs the saves

    def _resume(self, game_id: str) -> None:
        from pressbox.game.session import Session

        store = self.console.store
        self.console.play(Session(store, store.load(game_id)))

    def key(self, name: str) -> None:
        if name != "enter":
            return
        if unfinished := self._unfinished():
            self._resume(unfinished.id)
        else:
            self._open("New game")
