from types import SimpleNamespace

import gpiozero
import pytest

from pressbox_hardware import HardwareError
from pressbox_hardware.gpio import STANDARD_PINS, Panel, Pins, header_chip
from pressbox_hardware.pins import SPI_SCREEN_PINS
from tests.hardware.bench import until


@pytest.fixture
def pressed():
    return []


@pytest.fixture
def panel(board, pressed):
    panel = Panel(STANDARD_PINS, pressed.append, board, hold_seconds=0.05)
    yield panel
    panel.close()


def lit(board):
    pins = {part: board.pin(number) for part, number in STANDARD_PINS.fitted().items()}
    return {part for part, pin in pins.items() if pin.function == "output" and pin.state}


@pytest.mark.parametrize(
    ("outs", "bases", "lamps"),
    [
        (0, "---", set()),
        (1, "1-3", {"one_out", "first_base", "third_base"}),
        (2, "-2-", {"one_out", "two_out", "second_base"}),
    ],
)
def test_the_lamps_are_a_scorefield(board, panel, outs, bases, lamps):
    panel.show(2, "123")
    panel.show(outs, bases)
    assert lit(board) == lamps


def test_a_press_is_reported_once(board, panel, pressed):
    for pin in (STANDARD_PINS.undo, STANDARD_PINS.confirm):
        board.pin(pin).drive_low()
        board.pin(pin).drive_high()
    assert pressed == ["undo", "confirm"]


def test_shutdown_comes_when_the_button_is_held(board, panel, pressed):
    board.pin(STANDARD_PINS.shutdown).drive_low()
    assert until(lambda: pressed) == ["shutdown"]


def test_a_knock_on_the_shutdown_button_does_nothing(board, pressed):
    panel = Panel(Pins(shutdown=22), pressed.append, board, hold_seconds=600)
    board.pin(22).drive_low()
    board.pin(22).drive_high()
    panel.close()
    assert pressed == []


def test_a_beep_ends_by_itself(board, panel):
    buzzer = board.pin(STANDARD_PINS.buzzer)
    panel.beep()
    until(lambda: [change.state for change in buzzer.states] == [False, True, False])
    assert lit(board) == set()


def test_closing_puts_the_lights_out_and_frees_the_pins(board, panel):
    panel.tray_light(True)
    assert lit(board) == {"tray_light"}
    panel.close()
    assert not board.pin(STANDARD_PINS.tray_light).state
    Panel(STANDARD_PINS, print, board).close()


def test_every_part_is_optional(board):
    panel = Panel(Pins(second_base=19), print, board)
    panel.show(2, "123")
    panel.beep()
    panel.tray_light(True)
    assert lit(board) == {"second_base"}


@pytest.mark.parametrize(
    ("pins", "cause"),
    [(Pins(undo=5, buzzer=5), "GPIO 5 is set for both undo and buzzer"), (Pins(undo=40), "GPIO 2 to 27")],
)
def test_impossible_pins_are_named(board, pins, cause):
    with pytest.raises(HardwareError, match=cause):
        Panel(pins, print, board)


def test_a_pin_in_use_is_named_and_loses_only_its_own_part(board):
    with gpiozero.LED(23, pin_factory=board):
        panel = Panel(STANDARD_PINS, print, board)
        panel.show(1, "---")
        panel.beep()
        assert (panel.trouble, lit(board)) == ("GPIO 23, set for buzzer, is already in use.", {"one_out"})
        panel.close()
        with pytest.raises(HardwareError, match="23, set for buzzer, is already"):
            Panel(Pins(buzzer=23), print, board)
    Panel(STANDARD_PINS, print, board).close()


def test_the_pins_for_a_small_screen_lie_beyond_it(board):
    places = [next(board.board_info.find_pin(pin))[1].number for pin in SPI_SCREEN_PINS.fitted().values()]
    assert len(set(places)) == 9 and min(places) > 26


def chips(folder, labels):
    """The part of lgpio that finds a chip. One whose label is None may not be opened."""

    def gpiochip_open(number):
        if labels[number] is None:
            raise OSError("can not open gpiochip")
        return number

    for number in labels:
        (folder / f"gpiochip{number}").touch()
    return SimpleNamespace(
        error=OSError,
        gpiochip_open=gpiochip_open,
        gpiochip_close=lambda handle: 0,
        gpio_get_chip_info=lambda handle: [0, 54, f"gpiochip{handle}", labels[handle]],
    )


@pytest.mark.parametrize(
    ("labels", "header"),
    [
        ({0: "pinctrl-bcm2711", 1: "raspberrypi-exp-gpio"}, 0),
        ({0: "gpio-brcmstb@107d508500", 4: "pinctrl-rp1"}, 4),
        ({11: "gpio-brcmstb@107d508500", 12: None, 15: "pinctrl-rp1"}, 15),
    ],
)
def test_the_headers_chip_is_found_by_its_label(tmp_path, labels, header):
    assert header_chip(chips(tmp_path, labels), tmp_path) == header


@pytest.mark.parametrize(("labels", "cause"), [({}, "no Raspberry Pi GPIO"), ({0: None}, "gpio group")])
def test_a_chip_that_cannot_be_had_is_explained(tmp_path, labels, cause):
    with pytest.raises(HardwareError, match=cause):
        header_chip(chips(tmp_path, labels), tmp_path)
