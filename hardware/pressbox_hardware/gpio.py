"""The console's buttons, Scorefield lamps, buzzer and tray light."""

import warnings
from collections.abc import Callable
from typing import Any

import gpiozero

from pressbox_hardware import HardwareError
from pressbox_hardware.pins import STANDARD_PINS, Pins

__all__ = ["BUTTONS", "STANDARD_PINS", "Panel", "Pins"]

BUTTONS = ("undo", "confirm", "shutdown")
BOUNCE_SECONDS = 0.03
BEEP_SECONDS = 0.06
SHUTDOWN_HOLD_SECONDS = 2.0


class Panel:
    """Whichever parts `pins` names. Using one that is not fitted does nothing.

    `on_button` gets a name from BUTTONS, on gpiozero's thread. The shutdown button must be held.
    """

    def __init__(
        self,
        pins: Pins,
        on_button: Callable[[str], None],
        pin_factory: object = None,
        hold_seconds: float = SHUTDOWN_HOLD_SECONDS,
    ) -> None:
        pins.check()
        self._on_button = on_button
        self._hold_seconds = hold_seconds
        self._parts: dict[str, Any] = {}
        for part, pin in pins.fitted().items():
            try:
                with warnings.catch_warnings(action="ignore"):  # one for each GPIO library it tries
                    self._parts[part] = self._open(part, pin, pin_factory)
            except Exception as error:  # each GPIO library raises errors of its own
                self.close()
                raise HardwareError(_explain(part, pin, error)) from error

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


def _explain(part: str, pin: int, error: Exception) -> str:
    if isinstance(error, gpiozero.BadPinFactory):
        return "No GPIO pins can be reached. On a Pi, hardware/pi/install sets them up."
    if isinstance(error, gpiozero.GPIOPinInUse):
        return f"GPIO {pin}, set for {part}, is already in use."
    return f"GPIO {pin}, set for {part}, cannot be used: {error}"
