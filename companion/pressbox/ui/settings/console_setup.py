"""Setting up the console itself: the picture's turn and brightness, the GPIO pins, and the doctor."""

import dataclasses
import logging
import threading
import time
from functools import partial
from pathlib import Path

from pressbox.devices.doctor import Check, run_checks
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.folder_picker import pick_folder
from pressbox.ui.kit import Box, Canvas, Option, by_room, choices, draw_grid, icons, theme
from pressbox_hardware.pins import HEADER_GPIOS, SPI_SCREEN_PINS, STANDARD_PINS, Pins

TOUCH_TEST_SECONDS = 20
TARGETS = 3
DOCTOR_WAIT_SECONDS = 5
ROTATIONS = {degrees: f"{degrees} degrees" for degrees in (0, 90, 180, 270)}
PARTS = {
    "undo": "Undo button",
    "confirm": "Confirm button",
    "shutdown": "Power button",
    "one_out": "One-out lamp",
    "two_out": "Two-out lamp",
    "first_base": "1st base lamp",
    "second_base": "2nd base lamp",
    "third_base": "3rd base lamp",
    "buzzer": "Buzzer",
    "tray_light": "Tray light",
}
CHECK_NAMES = {"Display": "Screen", "GPIO": "Buttons", "Disk": "Storage", "Speech": "Voice"}
BRIGHTNESSES = {percent: f"{percent}%" for percent in (100, 75, 50, 30, 15, 5)}


def pick_rotation(console: Console) -> None:
    def try_out(degrees: int) -> None:
        console.show(TouchTest(console, degrees))
        console.window.rotation = degrees

    console.pick("Turn the picture", choices(ROTATIONS, console.settings.rotation, try_out))


class TouchTest(Screen):
    """A turn is kept only once taps land where they should, so a wrong one cannot lock the player out."""

    adapts = True

    def __init__(self, console: Console, degrees: int) -> None:
        super().__init__(console)
        self.degrees, self.hits, self.ends = degrees, 0, time.monotonic() + TOUCH_TEST_SECONDS
        self._shown = TOUCH_TEST_SECONDS

    def draw(self, canvas: Canvas, room: Box) -> None:
        words = f"Tap the three targets to keep this.\nOtherwise it turns back in {self._shown} seconds."
        canvas.label(room.inset(20, 116), words, 26, align="center")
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
    adapts = True

    def draw(self, canvas: Canvas, room: Box) -> None:
        pins, change = self.console.settings.pins, self.console.change_settings
        presets = {
            STANDARD_PINS: "As in the guide",
            SPI_SCREEN_PINS: "For a 3.5-inch screen",
            Pins(): "All off",
        }
        bar = choices(presets, pins, lambda preset: change(pins=preset))
        body = self.frame(canvas, room, "Buttons and lamps", *bar)
        keys = []
        for part, pin in dataclasses.asdict(pins).items():
            detail = "not connected" if pin is None else f"GPIO {pin}"
            keys.append(Option(PARTS[part], partial(self._pick, part), detail))
        note, grid = body.rows(50, 0, gap=0)
        status = self.console.devices.statuses.get("GPIO")
        words = status.text if status else "Pick your wiring below, or tap a part to say which pin it is on."
        canvas.label(note.inset(6, 0), words, 19, theme.GOLD if status else theme.QUIET)
        draw_grid(canvas, grid, keys, 4, 3)

    def _pick(self, part: str) -> None:
        """The guide's pin for that part comes first."""
        console, pins = self.console, self.console.settings.pins

        def use(pin: int | None) -> None:
            console.change_settings(pins=dataclasses.replace(pins, **{part: pin}))

        taken = {pin for other, pin in pins.fitted().items() if other != part}
        free = [pin for pin in HEADER_GPIOS if pin not in taken]
        free.sort(key=lambda pin: pin != getattr(STANDARD_PINS, part))
        names = {None: "Not connected"} | {pin: f"GPIO {pin}" for pin in free}
        console.pick(f"Which pin is the {PARTS[part].lower()} on?", choices(names, getattr(pins, part), use))


class Doctor(Screen):
    """The checks open the devices themselves, so the app lets go of them until the checks are done."""

    adapts = True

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
        try:
            for check in run_checks(settings.camera, settings.tower, settings.pins, speaking=settings.speak):
                self.checks.append(check)
                if self._left:
                    return
        except Exception as error:  # or the checks that were never made would pass for "all is well"
            logging.getLogger(__name__).exception("The doctor failed")
            self.checks.append(Check("Doctor", False, f"The checks stopped: {error!r}.", "Save a report."))

    def follow(self) -> None:
        super().follow()
        self._busy, self._shown = self._thread.is_alive(), list(self.checks)

    def tick(self) -> bool:
        return self._busy != self._thread.is_alive() or self._shown != self.checks

    def draw(self, canvas: Canvas, room: Box) -> None:
        faults = sum(not check.ok for check in self._shown)
        verdict = f"{faults} to fix" if faults else "all is well"
        rows = by_room(room, 4, 6, 7)
        shown, turners = self.paged(sorted(self._shown, key=lambda check: check.ok), rows)
        ask_where = partial(pick_folder, self.console, "Save the report where?", self._save_report)
        report = Option("Save a report", None if self._busy else ask_where, "to ask for help")
        body = self.frame(canvas, room, f"Doctor: {'checking' if self._busy else verdict}", *turners, report)
        for check, row in zip(shown, body.grid(1, rows, gap=4), strict=False):
            canvas.panel(row)
            mark, name, words = row.inset(10, 1).columns(36, 90, 0)
            if check.ok:
                canvas.icon(mark.inset(5), icons.DONE, theme.GOOD)
            else:
                canvas.label(mark, "FIX", 20, theme.BAD, bold=True)
            canvas.label(name, CHECK_NAMES.get(check.name, check.name), 20, bold=True)
            canvas.label(words, f"{check.found} {check.fix}", 17)

    def _save_report(self, folder: Path) -> None:
        from pressbox.devices.report import write_report  # loaded late, to keep the launch quick

        words = (
            f"{write_report(folder, self.checks)}\n\nIt has these checks, your settings, the log, and "
            "pictures of the last throws that you corrected. It has not been sent anywhere."
        )
        self.console.tell("The report is saved", words)

    def close(self) -> None:
        self._left = True
        self._thread.join(DOCTOR_WAIT_SECONDS)
        self.console.devices.start(self.console.settings)
