"""What `pressbox doctor` and the doctor screen try, and how to fix each failure."""

import ctypes.util
import os
import queue
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pressbox.files.data_folder import data_folder
from pressbox.storage.settings import FIND_TOWER
from pressbox_hardware import HardwareError, system
from pressbox_hardware.pins import Pins
from pressbox_hardware.speech import Espeak
from pressbox_hardware.tower import LinkState, TowerEvent, TowerLink, find_ports

LEAST_FREE_MB = 50
WORDS_A_MINUTE, SPEECH_SECONDS = 175, 10
DARKEST, BRIGHTEST = 12, 245  # a frame's mean, of 255


@dataclass(frozen=True)
class Check:
    name: str
    ok: bool
    found: str
    fix: str = ""


@dataclass(frozen=True)
class Machine:
    """The computer that is examined."""

    root: Path = system.ROOT
    environment: Mapping[str, str] = field(default_factory=lambda: os.environ)
    find_library: Callable[[str], str | None] = ctypes.util.find_library
    find_ports: Callable[[], Sequence[str]] = find_ports
    pin_factory: object = None
    power_command: Sequence[str] = system.GET_THROTTLED
    speech_command: Sequence[str] = ("espeak-ng",)
    least_free_mb: int = LEAST_FREE_MB
    listen_seconds: float = 2.0


def run_checks(
    camera: str | None,
    tower: str | None,
    pins: Pins | None = None,
    machine: Machine | None = None,
    speaking: bool = False,
) -> Iterator[Check]:
    """Try each part in turn, which takes a few seconds. A part that is None is not in use, and passes.

    The devices are really opened, so whoever holds them must let go first.
    """
    machine = machine or Machine()
    yield check_display(machine)
    yield check_camera(camera, machine)
    yield check_tower(tower, machine)
    yield check_gpio(pins or Pins(), machine)
    yield check_disk(data_folder(), machine)
    yield check_power(machine)
    if speaking:
        yield check_speech(machine)


def check_display(machine: Machine) -> Check:
    if sys.platform != "linux":
        return Check("Display", True, "This computer's own.")
    screens = system.screens(machine.root)
    desktop = machine.environment.get("DISPLAY")
    if not desktop and machine.environment.get("WAYLAND_DISPLAY"):
        fix = "Run: sudo apt install xwayland. Then log in again."
        return Check("Display", False, "This desktop cannot show X11 programs.", fix)
    if not screens and not desktop:
        fix = "Plug in a screen and start the desktop, or play in the terminal: pressbox play --text"
        return Check("Display", False, "No screen and no desktop.", fix)
    if not machine.find_library("GL"):
        fix = "Run: sudo apt install libgl1 libegl1 libgl1-mesa-dri"
        return Check("Display", False, "OpenGL is not installed.", fix)
    return Check("Display", True, ", ".join(screens) or f"The desktop at {desktop}")


def check_camera(source: str | None, machine: Machine) -> Check:
    from pressbox_hardware import camera  # OpenCV loads slowly, so the first check is shown before it

    if source is None:
        labels = ", ".join(choice.label for choice in camera.list_cameras(machine.root))
        return Check("Camera", True, f"Not in use. Plugged in: {labels or 'none'}.")
    try:
        if os.path.isdir(source):  # noqa: PTH112 - Path raises on a long name
            picture = camera.load_picture(camera.list_pictures(source)[0])
        else:
            with camera.open_camera(source) as opened:
                picture = next(opened.frames()).picture
    except HardwareError as error:
        fix = "Check the cable (a ribbon only with the power off), or choose another camera in Settings."
        return Check("Camera", False, str(error), fix)
    height, width = picture.shape[:2]
    found, level = f"{width}x{height} pictures from {source}", picture.mean()
    if level < DARKEST:
        return Check("Camera", False, f"{found}, nearly black.", "Uncover the lens and light the tray.")
    if level > BRIGHTEST:
        return Check("Camera", False, f"{found}, nearly white.", "Soften the light, or line the tray.")
    return Check("Camera", True, f"{found}.")


def check_tower(port: str | None, machine: Machine) -> Check:
    if port is None:
        return Check(
            "Tower", True, f"Not in use. USB serial ports: {', '.join(machine.find_ports()) or 'none'}."
        )
    events: queue.SimpleQueue[TowerEvent] = queue.SimpleQueue()
    link = TowerLink(None if port == FIND_TOWER else port, events.put, find=machine.find_ports)
    link.start()
    time.sleep(machine.listen_seconds)  # long enough for a greeting, and for any trouble to follow it
    link.stop()
    heard = [events.get() for _ in range(events.qsize())]
    state = [event for event in heard if isinstance(event, LinkState)][-1]
    if not state.connected:
        fix = "Use a USB cable that carries data, check the tower itself, or choose another port in Settings."
        return Check("Tower", False, state.text, fix)
    return Check("Tower", True, f"{state.text}.")


def check_gpio(pins: Pins, machine: Machine) -> Check:
    if not pins.fitted():
        return Check("GPIO", True, "Not in use.")
    from pressbox_hardware.gpio import Panel

    try:
        panel = Panel(pins, lambda button: None, machine.pin_factory)
    except HardwareError as error:
        return Check(
            "GPIO",
            False,
            str(error),
            "Correct the pins in Settings, or turn the buttons and lamps off there.",
        )
    panel.show(2, "123")
    panel.tray_light(True)
    panel.beep()
    time.sleep(machine.listen_seconds / 2)
    held = panel.held_buttons()
    panel.close()
    if panel.trouble:
        return Check("GPIO", False, panel.trouble, "Choose another pin in Settings. The other parts work.")
    if held:
        fix = "A button joins its pin to ground only while it is pressed. Look for a short."
        return Check("GPIO", False, f"Stuck down: {', '.join(held)}.", fix)
    return Check("GPIO", True, f"{len(pins.fitted())} pins work. Each lamp should have lit for a moment.")


def check_speech(machine: Machine) -> Check:
    try:
        Espeak(machine.speech_command).begin("Play ball!", WORDS_A_MINUTE).wait(SPEECH_SECONDS)
    except HardwareError as error:
        return Check("Speech", False, str(error), "Or turn the announcer off in Settings.")
    return Check("Speech", True, 'espeak-ng works. You should have heard "Play ball".')


def check_disk(folder: Path, machine: Machine) -> Check:
    try:
        nearest = next(path for path in (folder.absolute(), *folder.absolute().parents) if path.exists())
        with tempfile.TemporaryFile(dir=nearest, buffering=0) as trial:
            trial.write(b"Play ball")
            os.fsync(trial.fileno())
        free = shutil.disk_usage(nearest).free // 1_000_000
    except OSError as error:
        fix = "Free some space or correct the folder's owner. PRESSBOX_HOME chooses another folder."
        return Check("Disk", False, f"Cannot write to {folder}: {error.strerror}.", fix)
    found = f"{free:,} MB free for {folder}."
    if free < machine.least_free_mb:
        return Check("Disk", False, found, f"Delete other files until {machine.least_free_mb} MB are free.")
    return Check("Disk", True, found)


def check_power(machine: Machine) -> Check:
    model = system.pi_model(machine.root)
    if model is None:
        return Check("Power", True, "Not checked: this is not a Raspberry Pi.")
    try:
        warnings = system.power_warnings(machine.power_command)
    except HardwareError as error:
        return Check("Power", False, str(error), "Run hardware/pi/install, then log in again.")
    if warnings:
        fix = "Use the official power supply and give the Pi air. Weak power freezes the camera."
        return Check("Power", False, " ".join(warnings), fix)
    return Check("Power", True, f"{model} has given no warning.")
