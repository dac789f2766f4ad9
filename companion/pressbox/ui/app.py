"""The console, which holds the stack of screens, and what every screen has."""

import dataclasses
import logging
from collections.abc import Callable, Iterable, Sequence
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec

from kivy.base import stopTouchApp

from pressbox.devices.events import DeviceEvent, Laid, Pressed, Shown, Status, Thrown, Wanted
from pressbox.devices.finder import Found
from pressbox.devices.hub import Devices
from pressbox.errors import PressboxError
from pressbox.storage import DamagedError
from pressbox.ui.equipment import Equipment
from pressbox.ui.kit import Box, Callback, Canvas, Option, by_room, offered, theme
from pressbox.ui.kit.pages import Pages
from pressbox.ui.notice import FILE_CAME, OVERTAKEN, PLUGGED_IN, Notice
from pressbox_hardware import HardwareError
from pressbox_rules.errors import RulesError

if TYPE_CHECKING:
    from pressbox.game.session import Session
    from pressbox.play import actions

Arguments = ParamSpec("Arguments")
LONGEST_NOTICE = 130
MOST_EVENTS_A_TICK = 20
FULL_BRIGHTNESS = 100
MOST_TWO_ACROSS = 10  # a picker with more options than this has three columns
PLAY_SCREEN = "pressbox.ui.play.screen:PlayScreen"  # by name, as it leads to the screens that lead to it
DEMO_SCREEN = "pressbox.ui.demo:DemoScreen"


class Console(Equipment):
    """The equipment with a window. Any further arguments are the equipment's."""

    def __init__(self, window: Any, devices: Devices, *arguments: Any, **parts: Any) -> None:
        super().__init__(devices, *arguments, **parts)
        self.window = window
        self._found: Sequence[Found] = ()
        self._notice = Notice()
        self.screens: list[Screen] = []
        self.canvas = Canvas(self.perform)
        self.canvas.bind(size=lambda *_: self.refresh())
        self._overtaken = False  # a page has moved the game on since the play screen was last on top
        window.bind(on_flip=self._flip_first)

    def start(self, first: "Screen") -> None:
        self.screens = [first]
        self.perform(self._load_settings)
        self.window.rotation = self.settings.rotation
        if self.settings.brightness < FULL_BRIGHTNESS:
            self.perform(lambda: self.dim(self.settings.brightness))
        self.perform(lambda: self.store.summaries(1, unfinished=True))  # says now if the saves are damaged

    def plug_in(self) -> None:
        """Start the devices. `start` does not, so that the first screen never waits for a camera."""
        self.finder.start()
        if not self._attempt(lambda: self.devices.start(self.settings)) or self.devices.statuses:
            self.refresh()

    def stop(self) -> None:
        self.go_home()
        self.release()

    def quit(self) -> None:
        stopTouchApp()

    def play(self, session: "Session") -> None:
        """Open a game on the play screen."""
        self.go_home()
        self.show(resolve_name(PLAY_SCREEN)(self, session))

    def demonstrate(self, ruleset_id: str | None = None, seed: int | None = None) -> None:
        self.go_home()
        self.show(resolve_name(DEMO_SCREEN)(self, ruleset_id, seed))

    def act(self, action: "actions.Action", ticket: int | None = None) -> None:
        """Give an action to the open game and, unless it is refused, go back to the play screen."""
        assert self.controller
        self.notify(OVERTAKEN if self._overtaken else self.controller.act(action, ticket).notice)
        self.back_to_game()

    def show(self, screen: "Screen") -> None:
        self.screens.append(screen)

    def opens(
        self,
        screen: Callable[Concatenate["Console", Arguments], "Screen"],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> Callback:
        """An action that makes that screen and shows it."""
        return lambda: self.show(screen(self, *arguments, **named))

    def tell(self, title: str, words: str, *options: Option) -> None:
        """Show a message. With an option it asks before doing something, and Back is the way to say no."""
        self.show(Message(self, title, self.sharing.box.plainly(words) if self.sharing else words, *options))

    def pick(self, title: str, options: Iterable[Option | None], empty: str = "") -> None:
        self.show(Picker(self, title, offered(options), empty))

    def closing(self, option: Option) -> Option:
        """The same option, but it closes the top screen before it acts."""
        action = option.action
        if action is None:
            return option

        def close_and_act() -> None:
            self.back()
            action()

        return dataclasses.replace(option, action=close_and_act)

    def leave(self, screen: "Screen") -> None:
        """Close that screen, and any that are on top of it."""
        while screen in self.screens[1:]:
            self.back()

    def back(self) -> None:
        if len(self.screens) > 1:
            self.screens.pop().close()

    def go_home(self) -> None:
        while len(self.screens) > 1:
            self.back()

    def back_to_game(self) -> None:
        while len(self.screens) > 2:
            self.back()

    def notify(self, words: str) -> None:
        self._notice.say(words)

    def perform(self, action: Callback) -> None:
        """Do what the player asked, say why if it cannot be done, and draw the result."""
        self.notify("")
        top = self.screens[-1]
        self._attempt(action)
        self.refresh()
        if self.screens[-1] is not top:  # Back, for one, lies where the play screen has Undo
            self.canvas.ignore_a_double_tap()

    def _attempt(self, action: Callback) -> bool:
        try:
            action()
        except RulesError as error:
            if len(str(error)) > LONGEST_NOTICE:
                self.tell("That did not work", str(error))
            else:
                self.notify(str(error))
        except DamagedError as error:
            afresh = Option("Start a new file", self._start_afresh, "the old one is kept")
            self.tell("The saves are damaged", str(error), afresh)
        except (PressboxError, HardwareError) as error:
            self.tell("That did not work", str(error))
        except Exception as error:  # a console with no keyboard must not vanish in the middle of a game
            logging.getLogger(__name__).exception("Unexpected failure")
            self.tell("Pressbox has a fault", f"{error!r}. Every play you have seen is saved.")
        else:
            return True
        return False

    def _start_afresh(self) -> None:
        self.go_home()
        self.notify(f"The damaged file is kept as {self.set_saves_aside().name}.")

    def refresh(self) -> None:
        """Let the top screen catch up, and draw it. One that fails gives way to a message."""
        if not self.screens:
            return
        screen, self._unshown = self.screens[-1], True
        self._overtaken &= len(self.screens) > 2
        if not (self._attempt(screen.follow) and self._attempt(self.draw)):
            if screen is not self.screens[0]:
                self.screens.remove(screen)
                screen.close()
            self.screens[-1].follow()
            self.draw()

    def draw(self) -> None:
        """This changes nothing but the picture."""
        screen = self.screens[-1]
        room = self.canvas.wipe(screen.adapts)
        screen.draw(self.canvas, room)
        if self.sharing:
            self.canvas.panel(Box(room.x, 0, room.width, 4), theme.GOOD, 0)
        if self._notice.words:
            self._notice.draw(self.canvas, screen.notice_box(room))

    def key(self, name: str) -> None:
        self.perform(self.back if name == "escape" else lambda: self.screens[-1].key(name))

    def tick(self) -> None:
        """Drain the devices. They never touch the screen themselves."""
        if not self._attempt(self._serve_pages):
            self.refresh()
        for _ in range(MOST_EVENTS_A_TICK):
            if (event := self.devices.next_event()) is None:
                break
            self._hear(event)
        if trouble := self.speaker.news():
            self.notify(f"No announcer: {trouble}")
            self.refresh()
        if self._notice.is_stale:
            self.notify("")
            self.refresh()
        if self._found != self.finder.found:
            self._mention_new_devices()
        if not self._attempt(self._tick_screen):
            self.refresh()

    def _flip_first(self, window: Any) -> bool:
        """A change goes on the screen, and only then to the pages. True keeps Kivy from flipping again."""
        if not (self.sharing and self._unshown):
            return False
        window.flip()
        self._attempt(self._show_to_pages)
        return True

    def _serve_pages(self) -> None:
        self._show_to_pages()
        if not self.sharing or not any(news := self.sharing.serve(self.own_game)):
            return
        if news.moved and any(screen.goes_stale for screen in self.screens):
            self.back_to_game()
        self._overtaken |= news.moved
        if news.files and not self.screens[-1].takes_files:
            self.notify(FILE_CAME)
        self.refresh()

    def _mention_new_devices(self) -> None:
        """A game is not interrupted. The first screen makes the offer, when it is next up."""
        before, self._found = self._found, self.finder.found
        new = [device for device in self.offers if device not in before]
        if new and self.own_game:
            self.notify(PLUGGED_IN[new[0].kind])
        self.refresh()

    def _tick_screen(self) -> None:
        if self.screens[-1].tick():
            self.refresh()

    def _hear(self, event: DeviceEvent) -> None:
        if isinstance(event, Status):
            self._notice.follow(event)
            self.refresh()
        elif isinstance(event, Shown):
            self.perform(lambda: self.screens[-1].see(event))
        elif isinstance(event, Laid):
            self._attempt(lambda: self.screens[-1].lay(event))  # not `perform`, which clears the notice
            self.refresh()
        elif event == Pressed("shutdown"):
            self.perform(self.power_off)
        else:
            self.perform(lambda: self.screens[-1].hear(event))


class Screen(Pages):
    """After every tap, key and device event, the console has the top screen `follow` and then `draw`."""

    adapts = False  # whether it has layouts for the less room of a small display and the more of a large one
    goes_stale = False  # whether it must close when a phone moves the game on
    takes_files = False  # whether it shows those that phones send

    def __init__(self, console: Console) -> None:
        self.console = console

    def follow(self) -> None:
        """Do whatever a change calls for besides drawing. By default that is to tell the devices."""
        devices, game = self.console.devices, self.console.controller
        devices.want(self.wants(game.wanted if game else Wanted()))
        devices.light_lamps(game.session.state if game else None)

    def draw(self, canvas: Canvas, room: Box) -> None:
        raise NotImplementedError

    def notice_box(self, room: Box) -> Box:
        """Where a notice may lie. By default that is over the title."""
        return Box(room.x, room.y - 2, room.width, 44)

    def key(self, name: str) -> None:
        """A digit, a letter, `enter`, `backspace`, `left` or `right`."""

    def wants(self, for_the_game: Wanted) -> Wanted:
        """What devices are to look for while this screen is up."""
        return Wanted(kinds=for_the_game.kinds)

    def hear(self, event: Thrown | Pressed) -> None:
        if isinstance(event, Thrown) and self.console.controller and event.dice:
            self.console.notify("That throw was not counted. Go back to the game first.")

    def see(self, shown: Shown) -> None:
        """Marked cards have been shown to the camera."""
        if self.console.controller:
            self.console.notify("That card was not counted. Go back to the game first.")

    def lay(self, laid: Laid) -> None:
        """A printed card, marked or not, has been laid in the tray."""

    def tick(self) -> bool:
        """Called many times a second. True asks to be drawn again."""
        return False

    def close(self) -> None:
        """It has been left for good."""

    def back_option(self) -> Option:
        return Option("Back", self.console.back)


class Message(Screen):
    adapts = True

    def __init__(self, console: Console, title: str, words: str, *options: Option) -> None:
        super().__init__(console)
        self.title, self.words, self.options = title, words, options

    def draw(self, canvas: Canvas, room: Box) -> None:
        body = self.frame(canvas, room, self.title, *map(self.console.closing, self.options))
        canvas.panel(body)
        canvas.label(body.inset(by_room(room, 12, 20, 20)), self.words, 23)


class Picker(Screen):
    """Unless it `stays`, it closes when an option is picked, and then carries that out."""

    adapts = True

    def __init__(
        self,
        console: Console,
        title: str,
        options: Sequence[Option],
        empty: str = "",
        stays: bool = False,
        across: int | None = None,
        down: int = 5,
    ) -> None:
        super().__init__(console)
        self.title, self.empty, self.across, self.down = title, empty, across, down
        self.options = options if stays else [console.closing(option) for option in options]

    def draw(self, canvas: Canvas, room: Box) -> None:
        across = self.across or (2 if len(self.options) <= MOST_TWO_ACROSS else 3)
        self.draw_list(
            canvas, room, self.title, self.options, across=across, down=self.down, empty=self.empty
        )
