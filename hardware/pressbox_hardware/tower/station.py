"""A computer being a tower: the tower's end of the protocol on a serial port, on its own thread."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from pressbox_hardware import HardwareError
from pressbox_hardware.tower.dice import MAX_DICE, write_dice
from pressbox_hardware.tower.events import TowerDie
from pressbox_hardware.tower.ports import Port, Stopwatch
from pressbox_hardware.tower.protocol import TowerEnd, new_boot_id

RETRY_SECONDS = 0.25
MAX_TROUBLE = 200  # characters, so that it fits a line


@dataclass(frozen=True)
class Question:
    console: str
    ask: int
    kinds: tuple[str, ...]


class Station:
    """Keeps the heartbeat going however long a picture takes to read.

    A port that cannot be opened at the start is an error. One that fails later is reopened for ever.
    """

    def __init__(self, port: str, name: str) -> None:
        self._port_name = port
        self._port: Port | None = Port(port)
        self._end = TowerEnd(new_boot_id(), name, ["roll"])
        self._lock = threading.Lock()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="station", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._thread.join(2.0)

    @property
    def question(self) -> Question:
        with self._lock:
            return Question(self._end.console, self._end.ask, tuple(self._end.wanted))

    @property
    def delivering(self) -> bool:
        """Whether a console that is there has yet to acknowledge a throw."""
        with self._lock:
            return bool(self._end.waiting) and self._end.connected

    def report(self, dice: Sequence[TowerDie]) -> None:
        if not 1 <= len(dice) <= MAX_DICE:
            raise HardwareError(f"A throw is 1 to {MAX_DICE} dice, not {len(dice)}.")
        with self._lock:
            if not self._end.report("ROLL", write_dice(dice)):
                raise HardwareError("Too many throws are waiting for a console.")

    def set_trouble(self, text: str) -> None:
        """What the console should show instead of "connected". Empty when all is well."""
        printable = "".join(letter if " " <= letter <= "~" and letter != "<" else " " for letter in text)
        with self._lock:
            self._end.trouble = printable[:MAX_TROUBLE]

    def _run(self) -> None:
        clock = Stopwatch()
        while not self._stopping.is_set():
            try:
                self._port = self._port or Port(self._port_name)
                received = self._port.read()
                with self._lock:
                    reply = self._end.step(received, clock.lap())
                if reply:
                    self._port.write(reply)
            except HardwareError:
                self._close()
                self._stopping.wait(RETRY_SECONDS)
        self._close()

    def _close(self) -> None:
        if self._port:
            self._port.close()
        self._port = None
