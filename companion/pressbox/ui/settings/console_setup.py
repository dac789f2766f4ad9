"""Setting up the console itself: the picture's turn and brightness, the GPIO pins, and the doctor."""

import dataclasses
import threading
import time
from functools import partial

from pressbox.devices.doctor import Check, run_checks
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.picker import Picker
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option, draw_grid
from pressbox_hardware.pins import HEADER_GPIOS, STANDARD_PINS, Pins

TOUCH_TEST_SECONDS = 20


def pick_rotation(console: Console) -> None:
    options = [
        Option(
            f"{degrees} degrees",
            partial(_try_rotation, console, degrees),
            chosen=degrees == console.settings.rotation,
        )
        for degrees in (0, 90, 180, 270)
    ]
    console.show(Picker(console, "Turn the picture", options))


def _try_rotation(console: Console, degrees: int) -> None:
    console.show(TouchTest(console, degrees))
    console.window.rotation = degrees


class TouchTest(Screen):
    """A turn is kept only once taps land where they should, so a wrong one cannot lock the player out."""

    def __init__(self, console: Console, degrees: int) -> None:
        super().__init__(console)
        self.degrees, self.hits, self.ends = degrees, 0, time.monotonic() + TOUCH_TEST_SECONDS
        self._shown = TOUCH_TEST_SECONDS

    def draw(self, sheet: Sheet, room: Box) -> None:
        words = f"Tap the three targets to keep this.\nOtherwise it turns back in {self._shown} seconds."
        sheet.label(room.inset(130), words, 26, align="center")
        x, y = ((room.x, room.y), (room.right - 110, room.y), (room.x, room.bottom - 110))[self.hits]
        sheet.button(Box(x, y, 110, 110), f"Target {self.hits + 1}", self._hit, theme.GOLD)

    def _hit(self) -> None:
        self.hits += 1
        if self.hits == 3:
            try:
                self.console.change_settings(rotation=self.degrees)
            finally:
                self.console.back()

    def tick(self) -> bool:
        was, self._shown = self._shown, round(self.ends - time.monotonic())
        if self._shown <= 0:
            self.console.back()
        return was != self._shown

    def close(self) -> None:
        self.console.window.rotation = self.console.settings.rotation


def pick_brightness(console: Console) -> None:
    def dim(percent: int) -> None:
        console.dim(percent)
        console.change_settings(brightness=percent)

    options = [
        Option(f"{n}%", partial(dim, n), chosen=n == console.settings.brightness)
        for n in (100, 75, 50, 30, 15, 5)
    ]
    console.show(Picker(console, "Brightness", options))


class PinsScreen(Screen):
    def draw(self, sheet: Sheet, room: Box) -> None:
        pins, change = self.console.settings.pins, self.console.change_settings
        standard = Option(
            "As in the guide", partial(change, pins=STANDARD_PINS), chosen=pins == STANDARD_PINS
        )
        none = Option("All off", partial(change, pins=Pins()), chosen=not pins.fitted())
        status = self.console.devices.statuses.get("GPIO")
        body = self.frame(
            sheet,
            room,
            status.text if status else "Buttons and lamps: tap a part to set its pin",
            standard,
            none,
        )
        options = [
            Option(
                part.replace("_", " ").capitalize(),
                partial(self._pick, part),
                "not fitted" if pin is None else f"GPIO {pin}",
            )
            for part, pin in dataclasses.asdict(pins).items()
        ]
        draw_grid(sheet, body, options, 2, 5)

    def _pick(self, part: str) -> None:
        console, pins = self.console, self.console.settings.pins
        taken = {pin for other, pin in pins.fitted().items() if other != part}
        free = [
            None,
            *sorted(
                (pin for pin in HEADER_GPIOS if pin not in taken),
                key=lambda pin: pin != getattr(STANDARD_PINS, part),
            ),
        ]
        options = [
            Option(
                "Not fitted" if pin is None else f"GPIO {pin}",
                partial(console.change_settings, pins=dataclasses.replace(pins, **{part: pin})),
                chosen=pin == getattr(pins, part),
            )
            for pin in free
        ]
        console.show(Picker(console, f"Which pin has the {part.replace('_', ' ')}?", options))


class Doctor(Screen):
    """The checks open the devices themselves, so the app lets go of them until the checks are done."""

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.checks: list[Check] = []
        self._drawn, self._left = (0, True), False
        console.devices.stop()
        self._thread = threading.Thread(target=self._examine, name="doctor", daemon=True)
        self._thread.start()

    def _examine(self) -> None:
        settings = self.console.settings
        for check in run_checks(settings.camera, settings.tower, settings.pins, speaking=settings.speak):
            self.checks.append(check)
            if self._left:
                return

    def tick(self) -> bool:
        return self._drawn != (len(self.checks), self._thread.is_alive())

    def draw(self, sheet: Sheet, room: Box) -> None:
        busy, checks = self._thread.is_alive(), list(self.checks)
        self._drawn = (len(checks), busy)
        faults = sum(not check.ok for check in checks)
        verdict = "checking" if busy else f"{faults} to fix" if faults else "all is well"
        body = self.frame(sheet, room, f"Doctor: {verdict}")
        for check, row in zip(checks, body.grid(1, 6 + self.console.settings.speak, gap=4), strict=False):
            sheet.panel(row)
            name, mark, words = row.inset(10, 1).columns(90, 50, 0)
            sheet.label(name, check.name, 20, bold=True)
            sheet.label(
                mark, "OK" if check.ok else "FIX", 20, theme.GOOD if check.ok else theme.BAD, bold=True
            )
            sheet.label(words, f"{check.found} {check.fix}", 17)

    def close(self) -> None:
        self._left = True
        self._thread.join(5)
        self.console.devices.start(self.console.settings)
