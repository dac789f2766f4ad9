"""The devices that the settings ask for, used together. They post to one queue."""

import queue
from collections.abc import Callable
from typing import TYPE_CHECKING

from pressbox.devices.card_reader import CardReader
from pressbox.devices.events import DeviceEvent, DiceSource, Pressed, Shown, Status, Wanted
from pressbox.storage.settings import Settings
from pressbox_hardware import HardwareError
from pressbox_rules.baseball.state import State

if TYPE_CHECKING:
    from pressbox.devices.camera import CameraSource
    from pressbox.devices.tower import TowerSource
    from pressbox.game.corrections import SavedGame
    from pressbox_hardware.camera import Camera
    from pressbox_hardware.gpio import Panel


class Devices:
    """`opener` and `pin_factory` stand in for the real camera and pins. `pace` slows a recording.

    Unless it is to use `taught` dice, the camera neither reads nor adds to what the player has taught it.
    """

    def __init__(
        self,
        pace: float = 0,
        opener: "Callable[[str], Camera] | None" = None,
        pin_factory: object = None,
        taught: bool = True,
        card_reader: CardReader | None = None,
    ) -> None:
        self.card_reader = card_reader or CardReader()
        self._pace, self._opener, self._pin_factory, self._taught = pace, opener, pin_factory, taught
        self._events: queue.SimpleQueue[DeviceEvent] = queue.SimpleQueue()
        self._sources: list[DiceSource] = []
        self._wanted = Wanted()
        self._book: SavedGame | None = None
        self._card_given = False
        self._running: tuple[object, ...] = ()
        self.camera: CameraSource | None = None
        self.tower: TowerSource | None = None
        self.panel: Panel | None = None
        self.statuses: dict[str, Status] = {}
        self.last_ticket = 0  # a new game counts on from here, so that no late throw can answer it

    def start(self, settings: Settings) -> None:
        """Call it again when settings change. The devices are reopened only if their own settings did."""
        asked = (settings.camera, settings.view, settings.tower, settings.pins)
        if asked != self._running:
            self.stop()
            self._running = asked
            self._open(settings)
        if self.camera:
            self.camera.tray = settings.tray

    def _open(self, settings: Settings) -> None:
        if settings.camera:
            from pressbox.devices.camera import CameraSource

            self.camera = CameraSource(settings, self._events.put, self._pace, self._opener, self._taught)
            self._sources.append(self.camera)
            if self._book:
                self.follow(self._book)
            self.statuses["camera"] = Status("camera", True, "Starting.")
        if settings.tower:
            from pressbox.devices.tower import TowerSource

            on_drop = self.camera.dice_fell if self.camera else lambda: None
            self.tower = TowerSource(settings.tower, self._events.put, on_drop)
            self._sources.append(self.tower)
        for source in self._sources:
            source.want(self._wanted)
            source.start()
        if settings.pins.fitted():
            from pressbox_hardware.gpio import Panel

            try:
                self.panel = Panel(
                    settings.pins, lambda name: self._events.put(Pressed(name)), self._pin_factory
                )
                self.panel.tray_light(True)
                if self.panel.trouble:
                    self._events.put(Status("GPIO", False, self.panel.trouble))
            except HardwareError as error:
                self._events.put(Status("GPIO", False, str(error)))

    def follow(self, book: "SavedGame") -> None:
        """Name the game that is in play. A recording goes on from where it left that game."""
        self._book = book
        if self.camera:
            self.camera.bookmark.follow(book)

    @property
    def reading_dice(self) -> bool:
        return any(status.ok for status in self.statuses.values() if status.source != "GPIO")

    @property
    def busy(self) -> bool:
        """Whether an event is waiting, or a recording's next throw is on its way."""
        return bool(self.camera and self.camera.busy) or not self._events.empty()

    def want(self, wanted: Wanted) -> None:
        self._wanted, self.last_ticket = wanted, max(self.last_ticket, wanted.ticket)
        for source in self._sources:
            source.want(wanted)
        if self._card_given and self.camera:
            self.camera.card_heard()
        self._card_given = False

    def light_lamps(self, state: State | None) -> None:
        """Show the outs and the runners, or nothing when no game is open."""
        if self.panel:
            self.panel.show(state.outs if state else 0, state.bases if state else "---")

    def next_event(self, wait: float = 0) -> DeviceEvent | None:
        try:
            event = self._events.get(wait > 0, wait or None)
        except queue.Empty:
            return None
        if isinstance(event, Status):
            self.statuses[event.source] = event
        self._card_given |= isinstance(event, Shown)
        return event

    def stop(self) -> None:
        for source in self._sources:
            source.stop()
        if self.panel:
            self.panel.close()
        while self.next_event():
            pass
        self._sources, self._running, self.statuses = [], (), {}
        self.camera = self.tower = self.panel = None
