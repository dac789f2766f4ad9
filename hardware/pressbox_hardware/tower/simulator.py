"""A tower with no hardware: a pseudo-terminal that the real driver opens like any port."""

import os
import random
import select
import tty
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Self

from pressbox_hardware import HardwareError
from pressbox_hardware.tower.dice import FACES, parse_dice, write_dice
from pressbox_hardware.tower.events import TowerDie
from pressbox_hardware.tower.ports import CHUNK, Stopwatch
from pressbox_hardware.tower.protocol import TowerEnd, new_boot_id

ORDERS = "Enter throws the dice wanted. Or type dice (1 3 2 2), drop, button, unplug, plug or reset."


class PtyCable:
    """The tower's end of a make-believe USB cable. `port` is a link that comes and goes with the plug.

    As a plain tower: `cable.write(b"1 3 2 2\\n")`.
    """

    def __init__(self, port: str | Path) -> None:
        self.port = str(port)
        self._ends: tuple[int, int] | None = None
        self.plug_in()

    def plug_in(self) -> None:
        near, far = os.openpty()
        tty.setraw(far)
        os.set_blocking(near, False)
        try:
            Path(self.port).symlink_to(os.ttyname(far))
        except OSError as error:
            os.close(near)
            os.close(far)
            raise HardwareError(f"Cannot make the port {self.port}: {error.strerror}.") from error
        self._ends = near, far  # the far end stays open, or reading would fail while no console has it

    def unplug(self) -> None:
        if ends := self._ends:
            self._ends = None
            Path(self.port).unlink(missing_ok=True)
            for end in ends:
                os.close(end)

    def fileno(self) -> int:
        """For handing this end to a program, such as firmware under MicroPython."""
        if not self._ends:
            raise HardwareError(f"{self.port} is unplugged.")
        return self._ends[0]

    def read(self, wait: float = 0.02) -> bytes:
        """What the console has sent, waiting a moment for it."""
        ready, _, _ = select.select(self._ends[:1] if self._ends else [], [], [], wait)
        return os.read(ready[0], CHUNK) if ready else b""

    def write(self, data: bytes) -> None:
        """Send to the console. As on a real wire, what nobody reads is lost in the end."""
        with suppress(BlockingIOError):
            while data and self._ends and select.select([], self._ends[:1], [], 0.05)[1]:
                data = data[os.write(self._ends[0], data) :]

    def close(self) -> None:
        self.unplug()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class SimulatedTower:
    """A framed tower on a PtyCable. It acts on typed orders, and talks whenever `step` is called."""

    def __init__(
        self, cable: PtyCable, dice: random.Random, trace: Callable[[str], None] = lambda line: None
    ) -> None:
        self._cable = cable
        self._dice = dice
        self._trace = trace
        self._clock = Stopwatch()
        self._reset()

    @property
    def wanted(self) -> list[str]:
        return self._end.wanted if self._end.connected else []

    def step(self) -> None:
        received = self._cable.read()
        sent = self._end.step(received, self._clock.lap())
        self._cable.write(sent)
        for speaker, data in (("console", received), ("tower  ", sent)):
            for line in data.decode("ascii", errors="replace").splitlines():
                self._trace(f"{speaker} {line}")

    def finish(self) -> None:
        """See the last reports delivered, if a console is there to take them."""
        while self._end.waiting and self._end.connected:
            self.step()

    def obey(self, order: str) -> str:
        """Carry out one of ORDERS, and say what was done."""
        order = order.strip().lower()
        if order in ("drop", "button"):
            return self._report(order.upper(), "")
        if action := {"unplug": self._cable.unplug, "plug": self._replug, "reset": self._reset}.get(order):
            action()
            return order.upper()
        dice = parse_dice(order) if order else self._throw()
        if dice is None:
            raise HardwareError(f"{order[:40]!r} is not an order. {ORDERS}")
        return self._report("ROLL", write_dice(dice))

    def _throw(self) -> tuple[TowerDie, ...]:
        if not self.wanted:
            raise HardwareError("No console is asking for dice.")
        if unknown := set(self.wanted) - set(FACES):
            raise HardwareError(f"The simulator has no {min(unknown)}.")
        return tuple(TowerDie(self._dice.choice(FACES[kind])) for kind in self.wanted)

    def _report(self, verb: str, detail: str) -> str:
        if not self._end.report(verb, detail):
            raise HardwareError("Too many reports are waiting for a console.")
        return f"{verb} {detail}".rstrip()

    def _replug(self) -> None:
        self._cable.unplug()
        self._cable.plug_in()

    def _reset(self) -> None:
        self._end = TowerEnd(new_boot_id(), "simulated-tower", ["roll", "drop", "button"])
