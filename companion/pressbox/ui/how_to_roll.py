"""How will you roll? The cameras and towers that are plugged in, each one tap from being used."""

import time
from collections.abc import Sequence
from functools import partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from msgspec.structs import replace

from pressbox.devices.events import Pressed, Thrown, Wanted
from pressbox.devices.finder import Found
from pressbox.storage.settings import WHOLE_PICTURE
from pressbox.ui.app import Console, Screen
from pressbox.ui.kit import BAR, Box, Callback, Canvas, Ink, Option, by_room, icons, offered, sets, theme

if TYPE_CHECKING:
    from pressbox.devices.camera import Preview

TICKET = -3  # clear of the game's, so that no throw made here reaches it
DEAF_SECONDS = 0.6  # for a tap that was already on its way to the screen before
CAMERA_SETUP = "pressbox.ui.settings.camera_setup:CameraSetup"
ICON = 96
TITLES = {"camera": "Camera", "tower": "Dice tower"}


class HowToRoll(Screen):
    """A camera on offer is switched on, to show its picture. A tower is not touched until it is chosen.

    `offer_later` is given when the screen comes up unasked, and is called if the player puts off his answer.
    """

    adapts = True

    def __init__(self, console: Console, offer_later: Callback | None = None) -> None:
        super().__init__(console)
        self._offer_later, self._opened = offer_later, time.monotonic()
        self._unasked = self._deaf = offer_later is not None
        self._preview: Preview | None = None
        self._unused: Sequence[Found] = ()
        self._camera_turn = 0

    def _on_offer(self, kind: str) -> list[Found]:
        return [device for device in self._unused if device.kind == kind]

    @property
    def _camera(self) -> Found | None:
        cameras = self._on_offer("camera")
        return cameras[self._camera_turn % len(cameras)] if cameras else None

    def follow(self) -> None:
        console, settings = self.console, self.console.settings
        # These stay on offer, although trying one makes it look as if the player's own were working again.
        trying = [device for device in self._on_offer("camera") if device in console.finder.found]
        self._unused = list(dict.fromkeys([*trying, *self._worth_offering()]))
        if self._camera:
            settings = replace(settings, camera=self._camera.source, tray=WHOLE_PICTURE)
        console.devices.start(settings)
        self._preview = console.devices.camera.preview if console.devices.camera else None
        super().follow()

    def _worth_offering(self) -> list[Found]:
        return self.console.offers if self._unasked else self.console.unused_devices

    def wants(self, for_the_game: Wanted) -> Wanted:
        return Wanted(TICKET, fresh=self._preview is None, previews=True)

    def hear(self, event: Thrown | Pressed) -> None:
        """Dice thrown here are only to be looked at."""

    def tick(self) -> bool:
        if self._deaf and time.monotonic() > self._opened + DEAF_SECONDS:
            self._deaf = False
            return True
        camera = self.console.devices.camera
        return bool(camera and camera.preview is not self._preview)

    def close(self) -> None:
        self.console.devices.start(self.console.settings)

    def key(self, name: str) -> None:
        if name == "enter" and not self._deaf and (action := self._way_forward().action):
            action()

    def draw(self, canvas: Canvas, room: Box) -> None:
        title, hint, body, bar = room.rows(by_room(room, 36, 44, 50), 24, 0, BAR, gap=4)
        canvas.label(title.inset(8, 0), "How will you roll?", 32, bold=True)
        canvas.label(hint.inset(8, 0), "You can mix these, and change at any time.", 18, theme.QUIET)
        narrow = by_room(room, 150, 210, 240) if self._preview else 0
        camera, tower, by_tap = body.inset(0, 4).columns(0, narrow, narrow)
        self._draw_device(canvas, camera, "camera", self._camera)
        self._draw_device(canvas, tower, "tower", next(iter(self._on_offer("tower")), None))
        top = self._draw_card(canvas, by_tap, "By tap", "Always works", theme.QUIET, self._decline)
        canvas.icon(Box.around(*top.centre, ICON), icons.HAND, theme.QUIET)
        watch = Option("Watch a demonstration", self._watch)
        keys = offered([self._way_back(), watch, self._other_camera(), self._way_forward()])
        for key, cell in zip(keys, bar.grid(len(keys), 1), strict=True):
            Option(key.words, None if self._deaf else key.action, fill=key.fill).draw(canvas, cell)

    def _draw_device(self, canvas: Canvas, box: Box, kind: str, offer: Found | None) -> None:
        console, status = self.console, self.console.devices.statuses.get(kind)
        action: Callback | None = None
        words, ink = "Plug one in", theme.QUIET
        if offer:
            words, ink, action = f"Found: {offer.label}", theme.GOOD, partial(self._use, offer)
        elif status:
            words, ink = ("In use", theme.GOOD) if status.ok else ("On, but not working", theme.BAD)
            action = self._set_up_camera if kind == "camera" else None
        elif any(device.kind == kind for device in console.finder.found):
            words = "Not in use"
        if offer and kind == "camera" and status and not status.ok:
            words, ink = f"{offer.label} is not working", theme.BAD
        top = self._draw_card(canvas, box, TITLES[kind], words, ink, action)
        if offer:
            canvas.outline(box.inset(1), ink, 1.5)
        if kind == "tower":
            canvas.icon(Box.around(*top.centre, ICON), icons.TOWER, theme.QUIET)
        elif self._preview:
            _draw_sightings(canvas, top, self._preview)
        else:
            _draw_camera(canvas, Box.around(*top.centre, 84, 58))

    def _draw_card(
        self, canvas: Canvas, box: Box, title: str, words: str, ink: Ink, action: Callback | None
    ) -> Box:
        """Gives the room above its words."""
        canvas.panel(box)
        top, name, under = box.inset(8).rows(0, 34, 44, gap=0)
        canvas.label(name, title, 26, bold=True, align="center")
        canvas.label(under, words, 18, ink, align="center")
        if action and not self._deaf:
            canvas.target(box, title, action)
        return top

    def _way_back(self) -> Option | None:
        if not self._unasked:
            return self.back_option()
        return Option("No, thanks", self._decline) if self._unused else None

    def _other_camera(self) -> Option | None:
        several = len(self._on_offer("camera")) > 1
        return Option("Other camera", sets(self, _camera_turn=self._camera_turn + 1)) if several else None

    def _way_forward(self) -> Option:
        if device := self._camera or next(iter(self._unused), None):
            return Option(f"Use the {device.kind}", partial(self._use, device), fill=theme.GOLD)
        return Option("Done", self.console.back, fill=theme.GOLD)

    def _use(self, device: Found) -> None:
        console, towers = self.console, self._on_offer("tower")
        console.canvas.ignore_a_double_tap()  # the same key may next be for the tower
        if device.kind == "camera":
            self._unused = towers
            console.change_settings(camera=device.source, tray=WHOLE_PICTURE)
            if not towers:
                self._finish("The camera is on. In a game, just throw your dice where it can see them.")
        elif len(towers) == 1:
            self._use_tower(device)
        else:
            options = (Option(tower.source, partial(self._use_tower, tower)) for tower in towers)
            console.pick("Which one is the tower?", options)

    def _use_tower(self, tower: Found) -> None:
        self.console.change_settings(tower=tower.source)
        if not self._camera:
            self._finish("The tower is on. In a game, just drop your dice into it.")

    def _finish(self, words: str) -> None:
        self.console.leave(self)
        self.console.notify(words)

    def _decline(self) -> None:
        self.console.leave(self)
        if self._unused:
            declined = self.console.settings.declined | {device.identity for device in self._unused}
            self.console.change_settings(declined=declined)
            self.console.notify("If you change your mind, tap Dice on the first screen.")

    def _watch(self) -> None:
        if self._offer_later:
            self._offer_later()
        self.console.demonstrate()

    def _set_up_camera(self) -> None:
        self.console.show(resolve_name(CAMERA_SETUP)(self.console))


def _draw_camera(canvas: Canvas, body: Box) -> None:
    """The font has nothing that looks like one at this size."""
    canvas.panel(Box.around(body.middle, body.y, 36, 20), theme.QUIET, 6)
    canvas.panel(body, theme.QUIET, 8)
    canvas.disc(Box.around(*body.centre, 42), theme.PANEL)
    canvas.disc(Box.around(*body.centre, 28), theme.QUIET)


def _draw_sightings(canvas: Canvas, box: Box, preview: "Preview") -> None:
    where = canvas.picture(box, preview.picture)
    for die in preview.dice:
        x, y, width, height = preview.box_of(die, where.width)
        found = Box(where.x + x, where.y + y, width, height)
        canvas.outline(found.inset(-3), theme.GOOD if die.sure else theme.GOLD, 1.2, 4)
