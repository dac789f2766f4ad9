"""Stands in for a Pico's `machine` under desktop MicroPython.

Inputs are played from the file `script`, a line a step: pin, level, milliseconds to hold it.
Each change of an output is a line in the file `log`.
"""

_script = open("script")  # noqa: PTH123, SIM115 - open for the board's whole life
_log = open("log", "a")  # noqa: PTH123, SIM115
_levels = {}
_timers = []
_hold_ms = 0


def note(name, level):
    if _levels.get(name) != level:
        _levels[name] = level
        _log.write(f"{name} {level}\n")
        _log.flush()


def _play():
    global _hold_ms
    _hold_ms -= 1
    if _hold_ms > 0:
        return
    step = _script.readline().split()
    if step:
        _levels[int(step[0])], _hold_ms = int(step[1]), int(step[2])


def pass_a_millisecond():
    _play()
    for callback in _timers:
        callback(None)


def busy():
    return _hold_ms > 0


class Pin:
    IN, OUT, PULL_UP = 0, 1, 2

    def __init__(self, number, mode=None, pull=None):
        self.number = number
        self._idle = int(pull == Pin.PULL_UP)

    def value(self, level=None):
        if level is None:
            return _levels.get(self.number, self._idle)
        return note(self.number, int(level))


class PWM:
    def __init__(self, pin):
        self._number = pin.number

    def freq(self, hertz):
        note("hertz", hertz)

    def duty_u16(self, duty):
        note(self._number, duty)


class Timer:
    def init(self, freq, callback):
        assert freq == 1000
        _timers.append(callback)


class WDT:
    def __init__(self, timeout):
        note("watchdog", timeout)

    def feed(self):
        note("fed", 1)


_play()
