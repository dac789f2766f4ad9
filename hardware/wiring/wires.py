"""Each signal wire, from the pins that the software uses. The diagrams and the guide follow this."""

from dataclasses import dataclass

from gpiozero.pins.mock import MockFactory

from firmware.trigger_tower import pins as pico
from pressbox_hardware.gpio import BUTTONS, STANDARD_PINS


@dataclass(frozen=True)
class Wire:
    part: str
    signal: str
    pin: int  # its place on the board's edge
    circuit: str

    @property
    def caption(self) -> str:
        return f"{self.part}: {self.signal} (pin {self.pin})"


def _console_wire(part: str, gpio: int) -> Wire:
    _, place = next(MockFactory().board_info.find_pin(gpio))
    circuit = "button" if part in BUTTONS else {"buzzer": "buzzer", "tray_light": "strip"}.get(part, "lamp")
    return Wire(part.replace("_", " ").capitalize(), f"GPIO {gpio}", place.number, circuit)


def _pico_wire(part: str, gp: int, circuit: str) -> Wire:
    assert gp <= 15, "only the Pico's left edge is numbered here"
    return Wire(part, f"GP{gp}", gp + 1 + (gp + 2) // 4, circuit)  # every fifth pin is a ground


CONSOLE = [_console_wire(part, gpio) for part, gpio in STANDARD_PINS.fitted().items()]
TRIGGER_TOWER = [
    _pico_wire("Beam", pico.BEAM, "beam"),
    _pico_wire("Button", pico.BUTTON, "button"),
    _pico_wire("Status light", pico.STATUS_LIGHT, "lamp"),
    _pico_wire("Tray light", pico.TRAY_LIGHT, "strip"),
]
