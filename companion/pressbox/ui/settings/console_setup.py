"""Setting up the console itself: the picture's turn and brightness, the GPIO pins, and the doctor."""

import dataclasses
import threading
import time
from functools import partial

from pressbox.devices.doctor import Check, run_checks
from pressbox.ui.app import Console, Screen
from pressbox.ui.kit import Box, Canvas, Option, choices, theme
from pressbox_hardware.pins import HEADER_GPIOS, STANDARD_PINS, Pins

TOUCH_TEST_SECONDS = 20
TARGETS = 3
DOCTOR_WAIT_SECONDS = 5
ROTATIONS = {degrees: f"{degrees} degrees" for degrees in (0, 90, 180, 270)}
BRIGHTNESSES = {percent: f"{percent}%" for percent in (100, 75, 50, 30, 15, 5)}


def pick_rotation(console: Console) -> None:
    def try_out(degrees: int) -> None:
        console.show(TouchTest(console, degrees))
        console.window.rotation = degrees

    console.pick("Turn the picture", choices(ROTATIONS, console.settings.rotation, try_out))


class TouchTest(Screen):
    """A turn is kept only once taps land where they should, so a wrong one cannot lock the player out."""

    def __init__(self, console: Console, degrees: int) -> None:
        super().__init__(console)
        self.degrees, self.hits, self.ends = degrees, 0, time.monotonic() + TOUCH_TEST_SECONDS
        self._shown = TOUCH_TEST_SECONDS

    def draw(self, canvas: Canvas, room: Box) -> None:
        words = f"Tap the three targets to keep this.\nOtherwise it turns back in {self._shown} seconds."
        canvas.label(room.inset(130), words, 26, align="center")
        x, y = ((room.x, room.y), (room.right - 110, room.y), (room.x, room.bottom - 110))[self.hits]
        Option(f"Target {self.hits + 1}", self._hit, fill=theme.GOLD).draw(canvas, Box(x, y, 110, 110))

    def _hit(self) -> None:
        self.hits += 1
        if self.hits == TARGETS:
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

    console.pick("Brightness", choices(BRIGHTNESSES, console.settings.brightness, dim))


class PinsScreen(Screen):
    def draw(self, canvas: Canvas, room: Box) -> None:
        pins, change = self.console.settings.pins, self.console.change_settings
        presets = {STANDARD_PINS: "As in the guide", Pins(): "All off"}
        bar = choices(presets, pins, lambda preset: change(pins=preset))
        status = self.console.devices.statuses.get("GPIO")
        title = status.text if status else "Buttons and lamps: tap a part to set its pin"
        options = []
        for part, pin in dataclasses.asdict(pins).items():
            detail = "not fitted" if pin is None else f"GPIO {pin}"
            options.append(Option(part.replace("_", " ").capitalize(), partial(self._pick, part), detail))
        self.draw_list(canvas, room, title, options, *bar)

    def _pick(self, part: str) -> None:
        """The guide's pin for that part comes first."""
        console, pins = self.console, self.console.settings.pins

        def use(pin: int | None) -> None:
            console.change_settings(pins=dataclasses.replace(pins, **{part: pin}))

        taken = {pin for other, pin in pins.fitted().items() if other != part}
        free = [pin for pin in HEADER_GPIOS if pin not in taken]
        free.sort(key=lambda pin: pin != getattr(STANDARD_PINS, part))
        names = {None: "Not fitted"} | {pin: f"GPIO {pin}" for pin in free}
        console.pick(f"Which pin has the {part.replace('_', ' ')}?", choices(names, getattr(pins, part), use))


class Doctor(Screen):
    """The checks open the devices themselves, so the app lets go of them until the checks are done."""

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.checks: list[Check] = []
        self._left = False
        console.devices.stop()
        self._thread = threading.Thread(target=self._examine, name="doctor", daemon=True)
        self._thread.start()
        self._busy, self._shown = True, list[Check]()

    def _examine(self) -> None:
        settings = self.console.settings
        for check in run_checks(settings.camera, settings.tower, settings.pins, speaking=settings.speak):
            self.checks.append(check)
            if self._left:
                return

    def follow(self) -> None:
        super().follow()
        self._busy, self._shown = self._thread.is_alive(), list(self.checks)

    def tick(self) -> bool:
        return self._busy != self._thread.is_alive() or self._shown != self.checks

    def draw(self, canvas: Canvas, room: Box) -> None:
        faults = sum(not check.ok for check in self._shown)
        verdict = f"{faults} to fix" if faults else "all is well"
        body = self.frame(canvas, room, f"Doctor: {'checking' if self._busy else verdict}")
        rows = 7 if self.console.settings.speak else 6  # the announcer is checked only when he is on
        for check, row in zip(self._shown, body.grid(1, rows, gap=4), strict=False):
            canvas.panel(row)
            name, mark, words = row.inset(10, 1).columns(90, 50, 0)
            canvas.label(name, check.name, 20, bold=True)
            result, ink = ("OK", theme.GOOD) if check.ok else ("FIX", theme.BAD)
            canvas.label(mark, result, 20, ink, bold=True)
            canvas.label(words, f"{check.found} {check.fix}", 17)

    def close(self) -> None:
        self._left = True
        self._thread.join(DOCTOR_WAIT_SECONDS)
        self.console.devices.start(self.console.settings)
