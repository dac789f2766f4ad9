"""A tower with no hardware: a pseudo-terminal that the real driver opens like any port."""

import os
import select
import tty
from contextlib import suppress
from pathlib import Path
from typing import Self

from pressbox_hardware import HardwareError
from pressbox_hardware.tower.ports import CHUNK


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
