"""The first screen."""

from dataclasses import replace
from functools import partial
from pkgutil import resolve_name

from pressbox.devices.finder import Found
from pressbox.storage import StorageError, Summary
from pressbox.ui.app import Console, Screen
from pressbox.ui.how_to_roll import HowToRoll
from pressbox.ui.kit import Box, Canvas, Option, by_room, icons, theme
from pressbox.ui.kit.die import draw_die

# By name, so that the launch loads none of them.
NEW_GAME = "pressbox.ui.new_game.new_game:NewGame"
OTHER_SCREENS = (
    ("Past games", icons.PAST, "pressbox.ui.history.past_games:PastGames"),
    ("Leagues", icons.LEAGUE, "pressbox.ui.leagues.league_list:Leagues"),
    ("Teams and cards", icons.CARD, "pressbox.ui.cards.teams:TeamsAndCards"),
    ("Dice", icons.DICE, "pressbox.ui.settings.dice_page:DicePage"),
    ("Settings", icons.SETTINGS, "pressbox.ui.settings.settings:SettingsScreen"),
)
DICE = (("binary", 1, "white"), ("d6", 5, "green"), ("d6", 6, "blue"), ("d6", 3, "blue"))


class Home(Screen):
    adapts = True

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self._offered: set[Found] = set()

    def tick(self) -> bool:
        """A device is offered once each time that it is plugged in, until it is used or declined."""
        self._offered.intersection_update(self.console.finder.found)
        new = set(self.console.offers) - self._offered
        if new:
            self._offered.update(new)
            self.console.show(HowToRoll(self.console, offer_later=self._offered.clear))
        return bool(new)

    def draw(self, canvas: Canvas, room: Box) -> None:
        gap = by_room(room, 6, 12, 12)
        title, main, bar = room.rows(by_room(room, 84, 116, 140), 0, by_room(room, 96, 96, 110), gap=gap)
        self._draw_title(canvas, title.inset(10, by_room(room, 2, 16, 24)), by_room(room, 52, 64, 76))
        games, watch = main.columns(0, by_room(room, 190, 305, 369), gap=gap)
        options = [Option("New game", partial(self._open, NEW_GAME), fill=theme.GOLD)]
        if unfinished := self._unfinished():
            resume = Option("Resume", partial(self._resume, unfinished.id), str(unfinished), fill=theme.GOLD)
            options = [resume, replace(options[0], fill=theme.KEY)]
        for option, box in zip(options, games.grid(1, len(options), gap=gap), strict=True):
            option.draw(canvas, box, 36)
        demo = Option("Watch a demonstration", self.console.demonstrate, "No dice needed", icon=icons.NEXT)
        _draw_tile(canvas, watch, demo, 24)
        for (name, icon, screen), box in zip(
            OTHER_SCREENS, bar.grid(len(OTHER_SCREENS), 1, gap), strict=True
        ):
            _draw_tile(canvas, box, Option(name, partial(self._open, screen), icon=icon), 19)

    def _draw_title(self, canvas: Canvas, title: Box, die_size: float) -> None:
        name, *dice = title.columns(0, *[die_size] * len(DICE))
        big, small = name.rows(0, 24, gap=0)
        canvas.label(big, "Pressbox", 54, bold=True)
        if sharing := self.console.sharing:
            canvas.label(small, f"Shared: {sharing.who}", 19, theme.GOOD)
        else:
            canvas.label(small, "Your dice, your cards. We keep score.", 19, theme.QUIET)
        for (kind, face, colour), box in zip(DICE, dice, strict=True):
            draw_die(canvas, box.square(), kind, face, theme.NAMED[colour])

    def _open(self, screen: str) -> None:
        self.console.show(resolve_name(screen)(self.console))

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
            self._open(NEW_GAME)


def _draw_tile(canvas: Canvas, box: Box, option: Option, size: float) -> None:
    """A key with a large icon above its words, which may take two lines."""
    Option("", option.action, name=option.words).draw(canvas, box)
    inside = Box.around(*box.centre, box.width - 10, min(box.height - 6, 7 * size))
    _, inside = inside.rows(6, 0, gap=0)
    if option.detail:
        inside, under = inside.rows(0, 24, gap=0)
        canvas.remark(under, option.detail, 17)
    sign, words = inside.rows(0, 2.45 * size, gap=0)
    canvas.icon(Box.around(*sign.centre, min(sign.height, 56)), option.icon)
    canvas.label(words, option.words, size, bold=True, align="center")
