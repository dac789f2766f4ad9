"""The trigger tower, for a Raspberry Pi Pico: it tells the console that dice fell.

Copy it to the board with pins.py and protocol.py. Hold the button while plugging in for a prompt.
"""

import select
import sys
import time

import micropython
import pins
from machine import PWM, WDT, Pin, Timer
from protocol import TowerEnd, new_boot_id

BEAM_STEADY_MS = 3  # a die cuts the beam for far longer; a spark of noise does not
BUTTON_STEADY_MS = 25
THROW_GAP_MS = 700  # dice closer together than this are one throw
JAM_MS = 3000
LIGHT_HZ = 20_000  # too fast to show as bands in a camera's picture
BYTES_A_TURN = 64  # so that a flood of junk cannot starve the rest
WATCHDOG_MS = 5000


class Switch:
    """A debounced input that is closed when low. `sample` runs in an interrupt, so it allocates nothing."""

    def __init__(self, pin, steady_ms, gap_ms):
        self._pin = Pin(pin, Pin.IN, Pin.PULL_UP)
        self._steady_ms = steady_ms
        self._gap_ms = gap_ms
        self._differing_ms = 0
        self._closings = 0
        self._taken = 0
        self.closed = not self._pin.value()
        self.unchanged_ms = JAM_MS

    def sample(self):
        self.unchanged_ms = min(self.unchanged_ms + 1, JAM_MS)
        self._differing_ms = self._differing_ms + 1 if self._pin.value() == self.closed else 0
        if self._differing_ms >= self._steady_ms:
            self.closed = not self.closed
            if self.closed and self.unchanged_ms >= self._gap_ms:
                self._closings += 1
            self._differing_ms = self.unchanged_ms = 0

    def take(self):
        """True once for each closing. The two counts have one writer each, so they need no lock."""
        if self._taken == self._closings:
            return False
        self._taken += 1
        return True


def receive(poll):
    data = bytearray()
    while len(data) < BYTES_A_TURN and poll.poll(0):
        byte = sys.stdin.buffer.read(1)  # text input would die on a junk byte
        if not byte:
            break
        data += byte
    return bytes(data)


def status(tower, beat_ms):
    """Fast blink: jammed. Slow blink: no console. Steady: throw now. Dark: no dice wanted."""
    if tower.trouble:
        return beat_ms % 200 < 100
    if not tower.connected:
        return beat_ms < 500
    return bool(tower.wanted)


def run(beam, button):
    micropython.kbd_intr(-1)  # or a stray 0x03 would stop the program
    watchdog = WDT(timeout=WATCHDOG_MS)
    status_light = Pin(pins.STATUS_LIGHT, Pin.OUT)
    tray_light = PWM(Pin(pins.TRAY_LIGHT))
    tray_light.freq(LIGHT_HZ)
    tower = TowerEnd(new_boot_id(), "trigger-tower", ["drop", "button", "light"])
    poll = select.poll()
    poll.register(sys.stdin, select.POLLIN)

    def sample(_timer):
        beam.sample()
        button.sample()

    # On a timer, because a die could pass while the loop below is busy with a line.
    timer = Timer()
    timer.init(freq=1000, callback=sample)
    before, beat_ms = time.ticks_ms(), 0
    while True:
        now = time.ticks_ms()
        elapsed, before = time.ticks_diff(now, before), now  # plain subtraction fails at the wrap
        beat_ms = (beat_ms + elapsed) % 1000
        if beam.take():
            tower.report("DROP")
        if button.take():
            tower.report("BUTTON")
        tower.trouble = "its beam is blocked" if beam.closed and beam.unchanged_ms >= JAM_MS else ""
        reply = tower.step(receive(poll), elapsed)
        if reply:
            sys.stdout.buffer.write(reply)
        status_light.value(status(tower, beat_ms))
        tray_light.duty_u16(tower.light * 65535 // 100)
        watchdog.feed()
        time.sleep_ms(2)


def main():
    button = Switch(pins.BUTTON, BUTTON_STEADY_MS, 0)
    if not button.closed:
        run(Switch(pins.BEAM, BEAM_STEADY_MS, THROW_GAP_MS), button)


main()
