"""A serial dice tower as a source of dice."""

from collections.abc import Callable

from pressbox.devices.events import Post, Pressed, Sighting, Status, Thrown, Wanted
from pressbox.storage.settings import FIND_TOWER, Colour
from pressbox_hardware.tower import ButtonPressed, LateRoll, LinkState, TowerEvent, TowerLink, TowerRoll


class TowerSource:
    def __init__(self, port: str, post: Post, on_drop: Callable[[], None]) -> None:
        self._post, self._on_drop = post, on_drop
        self._wanted = Wanted()
        self._link = TowerLink(None if port == FIND_TOWER else port, self._hear)

    def start(self) -> None:
        self._link.tray_light(True)
        self._link.start()

    def want(self, wanted: Wanted) -> None:
        if (wanted.ticket, wanted.missing) != (self._wanted.ticket, self._wanted.missing):
            self._link.want(wanted.missing)
        self._wanted = wanted

    def stop(self) -> None:
        self._link.stop()

    def _hear(self, event: TowerEvent) -> None:
        match event:
            case TowerRoll(dice) | LateRoll(dice):
                seen = (
                    Sighting(die.kind, die.value, die.sure, Colour(die.colour or ""), (die.value,))
                    for die in dice
                )
                ticket = self._wanted.ticket if isinstance(event, TowerRoll) else None
                self._post(Thrown("tower", ticket, tuple(seen)))
            case LinkState(connected, text):
                self._post(Status("tower", connected, text))
            case ButtonPressed():
                self._post(Pressed("confirm"))
            case _:
                self._on_drop()
