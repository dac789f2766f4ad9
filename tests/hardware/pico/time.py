"""Stands in for a Pico's clock: 30 bits wide, about to wrap, and moved only by sleeping.

So a pulse is exactly as long as its script says, however busy this machine is.
"""

import machine
import utime

PERIOD = 1 << 30
_now = PERIOD - 300


def ticks_ms():
    return _now


def ticks_diff(later, earlier):
    return (later - earlier + PERIOD // 2) % PERIOD - PERIOD // 2


def sleep_ms(length):
    global _now
    utime.sleep_us(length * (200 if machine.busy() else 1000))
    for _ in range(length):
        _now = (_now + 1) % PERIOD
        if _now == 0:
            machine.note("wrapped", 1)
        machine.pass_a_millisecond()
