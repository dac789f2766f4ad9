"""Which GPIO pin does what on the console. Apart from gpio.py, so that settings need no gpiozero."""

from dataclasses import asdict, dataclass, replace

from pressbox_hardware import HardwareError

HEADER_GPIOS = range(2, 28)


@dataclass(frozen=True)
class Pins:
    """GPIO (BCM) numbers. A part that is not fitted is None."""

    undo: int | None = None
    confirm: int | None = None
    shutdown: int | None = None
    one_out: int | None = None
    two_out: int | None = None
    first_base: int | None = None
    second_base: int | None = None
    third_base: int | None = None
    buzzer: int | None = None
    tray_light: int | None = None

    def fitted(self) -> dict[str, int]:
        return {part: pin for part, pin in asdict(self).items() if pin is not None}

    def check(self) -> None:
        owners: dict[int, str] = {}
        for part, pin in self.fitted().items():
            if pin not in HEADER_GPIOS:
                raise HardwareError(f"The {part} pin is {pin}, but the header has GPIO 2 to 27.")
            if owners.setdefault(pin, part) != part:
                raise HardwareError(f"GPIO {pin} is set for both {owners[pin]} and {part}.")


# The build guide's wiring. It leaves I2C, SPI and the serial console free.
STANDARD_PINS = Pins(
    undo=17,
    confirm=27,
    shutdown=22,
    one_out=5,
    two_out=6,
    first_base=13,
    second_base=19,
    third_base=26,
    buzzer=23,
    tray_light=24,
)

# A small SPI screen covers header pins 1 to 26, and uses GPIO 17, 22, 24 and 25. Nine pins are left,
# so the tray light is wired straight to 5 V.
SPI_SCREEN_PINS = replace(STANDARD_PINS, undo=16, confirm=20, shutdown=21, buzzer=12, tray_light=None)
