"""The console's buttons, Scorefield lamps, buzzer and tray light."""

import os
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gpiozero

from pressbox_hardware import HardwareError, system
from pressbox_hardware.pins import STANDARD_PINS, Pins

__all__ = ["BUTTONS", "STANDARD_PINS", "Panel", "Pins"]

BUTTONS = ("undo", "confirm", "shutdown")
BOUNCE_SECONDS = 0.03
BEEP_SECONDS = 0.06
SHUTDOWN_HOLD_SECONDS = 2.0
NO_PINS = "This computer has no Raspberry Pi GPIO pins."
HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2")  # a Pi 5's chip, and every earlier Pi's


class Panel:
    """Whichever parts `pins` names. Using one that is not fitted does nothing.

    `on_button` gets a name from BUTTONS, on gpiozero's thread. The shutdown button must be held.
    A pin that cannot be had loses only its own part, and `trouble` says so. If none can, that is an error.
    """

    def __init__(
        self,
        pins: Pins,
        on_button: Callable[[str], None],
        pin_factory: object = None,
        hold_seconds: float = SHUTDOWN_HOLD_SECONDS,
    ) -> None:
        pins.check()
        self._own_factory = None if pin_factory else _header_factory()
        self._on_button = on_button
        self._hold_seconds = hold_seconds
        self._parts: dict[str, Any] = {}
        faults = []
        for part, pin in pins.fitted().items():
            try:
                with warnings.catch_warnings(action="ignore"):  # one for each GPIO library it tries
                    self._parts[part] = self._open(part, pin, pin_factory or self._own_factory)
            except Exception as error:  # each GPIO library raises errors of its own
                faults.append(_explain(part, pin, error))
        self.trouble = " ".join(dict.fromkeys(faults))
        if faults and not self._parts:
            self.close()
            raise HardwareError(faults[0])

    def show(self, outs: int, bases: str) -> None:
        """Light the Scorefield. `bases` is three characters, as in "1-3"."""
        self._switch("one_out", outs >= 1)
        self._switch("two_out", outs >= 2)
        for lamp, runner in zip(("first_base", "second_base", "third_base"), bases, strict=True):
            self._switch(lamp, runner != "-")

    def beep(self) -> None:
        if buzzer := self._parts.get("buzzer"):
            buzzer.blink(on_time=BEEP_SECONDS, off_time=0, n=1)

    def tray_light(self, on: bool) -> None:
        self._switch("tray_light", on)

    def held_buttons(self) -> list[str]:
        return [name for name in BUTTONS if name in self._parts and self._parts[name].is_pressed]

    def close(self) -> None:
        parts, self._parts = self._parts, {}
        for name, part in parts.items():
            if name not in BUTTONS:
                part.off()
            part.close()
        if self._own_factory:
            self._own_factory.close()

    def _switch(self, name: str, on: bool) -> None:
        if part := self._parts.get(name):
            part.value = on

    def _open(self, part: str, pin: int, factory: object) -> object:
        if part not in BUTTONS:
            return gpiozero.DigitalOutputDevice(pin, pin_factory=factory)
        button = gpiozero.Button(
            pin, bounce_time=BOUNCE_SECONDS, hold_time=self._hold_seconds, pin_factory=factory
        )
        if part == "shutdown":
            button.when_held = lambda: self._on_button(part)
        else:
            button.when_pressed = lambda: self._on_button(part)
        return button


def header_chip(lgpio: Any, devices: Path = Path("/dev")) -> int:
    """The chip that has the header's pins. Its number differs from one Pi and kernel to the next."""
    fault = NO_PINS
    for path in sorted(devices.glob("gpiochip[0-9]*")):
        number = int(path.name.removeprefix("gpiochip"))
        try:
            handle = lgpio.gpiochip_open(number)
        except lgpio.error as error:
            fault = f"{path} would not open ({error}). Join the gpio group and log in again."
            continue
        *_, label = lgpio.gpio_get_chip_info(handle)
        lgpio.gpiochip_close(handle)
        if label.startswith(HEADER_LABELS):
            return number
    raise HardwareError(fault)


def _header_factory() -> Any:
    """None leaves the choice to gpiozero, which looks only at chips 0 and 4."""
    if os.environ.get("GPIOZERO_PIN_FACTORY"):
        return None
    try:
        from gpiozero.pins.lgpio import LGPIOFactory, lgpio

        return LGPIOFactory(header_chip(lgpio))
    except ImportError:
        return None
    except HardwareError:
        raise
    except Exception as error:  # lgpio has errors of its own, and writes files as it loads
        raise HardwareError(f"The GPIO pins cannot be reached: {error}") from error


def _explain(part: str, pin: int, error: Exception) -> str:
    if isinstance(error, gpiozero.BadPinFactory):
        if system.pi_model() is None:
            return NO_PINS
        return "The GPIO library, python3-lgpio, is missing. Run: sudo hardware/pi/install"
    which = f"GPIO {pin}, set for {part.replace('_', ' ')},"
    if isinstance(error, gpiozero.GPIOPinInUse) or "busy" in str(error):
        return f"{which} is already in use."
    return f"{which} cannot be used: {error}."
