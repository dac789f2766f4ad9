"""Serial ports: finding them, and one small face over pyserial's many ways to fail."""

import errno
import os
import sys
import time
from contextlib import suppress

import serial
from serial.tools import list_ports

from pressbox_hardware import HardwareError

BAUD = 115_200
CHUNK = 4096

if sys.platform == "win32":
    _FAILURES: tuple[type[Exception], ...] = (OSError, ValueError)
else:
    import termios

    _FAILURES = (OSError, ValueError, termios.error)


def find_ports() -> list[str]:
    """USB serial ports. Built-in ones are left alone: they are consoles and Bluetooth."""
    return sorted(port.device for port in list_ports.comports() if port.vid is not None)


class Port:
    def __init__(self, name: str) -> None:
        self.name = name
        try:
            # Exclusive, because two readers would each get half of every line.
            self._serial = serial.Serial(name, BAUD, timeout=0.02, write_timeout=0.05, exclusive=True)
        except _FAILURES as error:
            raise HardwareError(_explain(name, error)) from error

    def read(self) -> bytes:
        """What has arrived, waiting up to 20 ms for the first byte."""
        try:
            first = self._serial.read(1)
            return first and first + self._serial.read(min(self._serial.in_waiting, CHUNK))
        except _FAILURES as error:
            raise self._unplugged() from error

    def write(self, data: bytes) -> None:
        """Send, or drop what the far end will not take: the protocol repeats whatever matters."""
        try:
            self._serial.write(data)
        except serial.SerialTimeoutException:
            pass
        except _FAILURES as error:
            raise self._unplugged() from error

    def close(self) -> None:
        with suppress(*_FAILURES):
            self._serial.close()

    def _unplugged(self) -> HardwareError:
        return HardwareError(f"{self.name} was unplugged.")


class Stopwatch:
    def __init__(self) -> None:
        self._last = time.monotonic_ns() // 1_000_000

    def lap(self) -> int:
        """Milliseconds since the last lap."""
        before, self._last = self._last, time.monotonic_ns() // 1_000_000
        return self._last - before


def _explain(name: str, error: Exception) -> str:
    code = getattr(error, "errno", None)
    if code == errno.ENOENT:
        return f"Nothing is plugged in at {name}."
    if code == errno.EACCES:
        return f"You have no permission to use {name}. Join the dialout group and log in again."
    if code in (errno.EBUSY, errno.EAGAIN):
        return f"Another program is using {name}."
    return f"{name} is not a serial port that can be opened{f' ({os.strerror(code)})' if code else ''}."
