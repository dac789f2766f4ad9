"""The thread that keeps a tower connected."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from pressbox_hardware import HardwareError
from pressbox_hardware.tower.console import ConsoleEnd, Wish
from pressbox_hardware.tower.events import LinkState, TowerEvent, UnusedLine
from pressbox_hardware.tower.ports import Port, Stopwatch, find_ports
from pressbox_hardware.tower.protocol import new_boot_id

RETRY_MS = 250
MAX_PORTS = 8
# A device that floods is read more slowly. Nothing is dropped on this side.
MAX_EVENTS_A_SECOND = 200
MAX_BYTES_A_SECOND = 1_000_000


@dataclass
class _Connection:
    port: Port
    end: ConsoleEnd
    clock: Stopwatch = field(default_factory=Stopwatch)


class TowerLink:
    """Listens on `port`, or with None on every USB serial port until one speaks like a tower.

    It reconnects for ever. `on_event` is called on the link's thread, so it should only queue.
    """

    def __init__(
        self,
        port: str | None,
        on_event: Callable[[TowerEvent], None],
        *,
        find: Callable[[], Sequence[str]] = find_ports,
    ) -> None:
        self._find = (lambda: [port]) if port else find
        self._on_event = on_event
        self._boot = new_boot_id()
        self._counted: dict[str, int] = {}
        self._ends: dict[str, ConsoleEnd] = {}
        self._connections: dict[str, _Connection] = {}
        self._problem = ""
        self._state: LinkState | None = None
        self._wish = Wish()
        self._wishing = threading.Lock()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="tower", daemon=True)

    def start(self) -> None:
        """A port that is there is open when this returns, so no throw made afterwards is missed."""
        self._connect()
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        if self._thread.is_alive() and threading.current_thread() is not self._thread:
            self._thread.join(2.0)

    def want(self, kinds: Sequence[str]) -> None:
        """Call once for each new question, with no kinds if it is not a roll.

        A framed tower's throws from before the call arrive as LateRoll.
        """
        with self._wishing:
            self._wish = replace(self._wish, ask=self._wish.ask + 1, kinds=tuple(kinds))

    def tray_light(self, on: bool) -> None:
        with self._wishing:
            self._wish = replace(self._wish, light=100 if on else 0)

    def _run(self) -> None:
        clock, since_search = Stopwatch(), 0
        try:
            self._announce()
            while not self._stopping.is_set():
                for connection in list(self._connections.values()):
                    self._serve(connection)
                if not self._connections:
                    self._stopping.wait(0.05)
                since_search += clock.lap()
                if tower := next((each for each in self._connections.values() if _is_tower(each.end)), None):
                    self._close_all_but(tower)
                elif since_search >= RETRY_MS:
                    since_search = 0
                    self._connect()
                self._announce()
        finally:
            self._close_all_but(None)

    def _connect(self) -> None:
        self._problem = "No tower found. Plug one in by USB."
        for name in self._find()[:MAX_PORTS]:
            if name not in self._connections:
                try:
                    self._open(name)
                except HardwareError as error:
                    self._problem = str(error)

    def _open(self, name: str) -> None:
        port = Port(name)
        try:
            early = port.read()  # whatever comes at once began before we were listening
        except HardwareError:
            port.close()
            raise
        end = self._ends.setdefault(name, ConsoleEnd(self._boot, self._counted))
        end.opened(mid_line=bool(early) and not early.endswith(b"\n"))
        self._connections[name] = _Connection(port, end)

    def _serve(self, connection: _Connection) -> None:
        try:
            received = connection.port.read()
            events, reply = connection.end.step(received, connection.clock.lap(), self._wish)
            for event in events:
                self._on_event(event)
                if not isinstance(event, UnusedLine) and self._stopping.wait(1 / MAX_EVENTS_A_SECOND):
                    break
            if reply:
                connection.port.write(reply)
            self._stopping.wait(len(received) / MAX_BYTES_A_SECOND)
        except HardwareError as error:
            self._problem = str(error)
            self._connections.pop(connection.port.name).port.close()

    def _close_all_but(self, kept: _Connection | None) -> None:
        for name, connection in list(self._connections.items()):
            if connection is not kept:
                self._connections.pop(name).port.close()

    def _announce(self) -> None:
        if (state := self._describe()) != self._state:
            self._state = state
            self._on_event(state)

    def _describe(self) -> LinkState:
        if not self._connections:
            return LinkState(False, self._problem)
        for name, connection in self._connections.items():
            end = connection.end
            if end.answering and end.trouble:
                return LinkState(False, f"The tower on {name} cannot work: {end.trouble}")
            if end.answering and end.name:
                return LinkState(True, f"{end.name.replace('-', ' ').capitalize()} on {name}")
            if end.framed and end.spoke and not end.answering:
                return LinkState(False, f"The tower on {name} has stopped answering.")
        return LinkState(True, f"Listening on {', '.join(self._connections)}")


def _is_tower(end: ConsoleEnd) -> bool:
    return end.answering if end.framed else end.spoke
